// Players in browsers of their own, each on a network of their own.

import { fen, greedy, legalRoutes, moves, play, status } from "./board.js";
import { phone } from "./browsers.js";
import { startNetwork } from "./network.js";
import { startServer } from "./server.js";
import { test as base, button, collectErrors, expect } from "./test.js";

export const PASSWORD = "suya by the lagoon";
export const field = (page, name) => page.getByLabel(name, { exact: true });
export const reconnecting = (page) => page.getByText("Reconnecting…");
export const result = (page, title) => page.getByRole("dialog", { name: title });
export const scoreboard = (page) => page.locator(".scoreboard tbody tr");

/** A page with the `name` that its player will use and the `network` that it is on. */
export async function visitor(browser, serverUrl, name, options = {}) {
  const network = await startNetwork(serverUrl);
  const settings = { ...phone, serviceWorkers: "block", baseURL: network.url, ...options };
  const context = await browser.newContext(settings);
  context.once("close", network.stop);
  const errors = collectErrors(context);
  return Object.assign(await context.newPage(), { name, network, errors });
}

/** Makes the account without its screens, and opens the online home page. */
export async function signUp(page) {
  const data = { username: page.name, password: PASSWORD };
  await expect(await page.request.post("/api/sign-up", { data })).toBeOK();
  await page.goto("/online");
  await button(page, "Quick match").waitFor();
  return page;
}

/** Fills in the form and presses `action`. */
export async function enter(page, action, { name = page.name, password = PASSWORD } = {}) {
  await field(page, "Username").fill(name);
  await field(page, "Password").fill(password);
  await button(page, action).click();
}

/** Adds `flags` for a server of the test's own, and `visit` and `player`, which make browsers. */
export const test = base.extend({
  flags: [[], { option: true }],
  host: async ({ flags }, use) => {
    const host = await startServer({ flags });
    await use(host);
    await host.stop();
  },
  visit: async ({ browser, host }, use) => {
    const pages = [];
    await use(async (name, options) => {
      pages.push(await visitor(browser, host.url, name, options));
      return pages.at(-1);
    });
    for (const page of pages) await page.context().close();
    expect(pages.flatMap((page) => page.errors)).toEqual([]);
  },
  player: ({ visit }, use) => use(async (name, options) => signUp(await visit(name, options))),
});

/** Returns the code. */
export async function openTable(page, kind = "Private table") {
  await button(page, kind).click();
  if (kind === "Open a table") await button(page, "Open table").click();
  await expect(button(page, "Copy code")).toBeVisible();
  return field(page, "Table code").textContent();
}

/** The link that the table on `page` shares. */
export async function getInvitationLink(page) {
  const whatsApp = page.getByRole("link", { name: /WhatsApp/ }).first();
  const message = new URL(await whatsApp.getAttribute("href")).searchParams.get("text");
  return message.match(/http:\S+\/i\/\w+/)[0];
}

/** Opens a private table, and returns the path of its invitation link. */
export async function createInvitation(host) {
  await openTable(host);
  return new URL(await getInvitationLink(host)).pathname;
}

/** Takes an invitation's seat with no account. */
export async function sitDown(page, name = page.name) {
  await field(page, "Your name").fill(name);
  await button(page, "Sit down").click();
}

export async function join(page, code) {
  await field(page, "Table code").fill(code);
  await button(page, "Join").click();
}

/** The two players of a game that has just begun, the first mover first. */
export async function inTurnOrder(...pages) {
  for (const page of pages) await expect(status(page)).toContainText(" move");
  const isFirst = (await status(pages[0]).textContent()).includes("Your move");
  return isFirst ? pages : pages.reverse();
}

/** `clock` is the label of a live clock. The default is no clock. */
export async function startGame(host, guest, clock) {
  const code = await openTable(host);
  if (clock) await field(host, clock).check();
  await join(guest, code);
  await button(host, "Start game").click();
  return inTurnOrder(host, guest);
}

/** Plays a legal move, a capture if there is one, and returns it. */
export async function move(page, rules = "naija") {
  await expect(status(page)).toContainText("Your move");
  await page.locator(".movable").first().waitFor();
  const played = await moves(page).count();
  const turn = (await page.locator(".seat.near > .cream").count()) ? "W" : "B";
  const route = greedy(legalRoutes(rules, await fen(page, turn)), played);
  await play(page, route);
  await expect(moves(page).nth(played)).toHaveText(route);
  return route;
}

/** A game in which each side has moved once. */
export async function begin(host, guest, clock) {
  const players = await startGame(host, guest, clock);
  for (const page of players) await move(page);
  await expect(moves(players[0])).toHaveCount(2);
  return players;
}

export async function playOut(players, rules, beforePly = () => {}) {
  for (let ply = 0; ; ply++) {
    const line = status(players[ply % 2]);
    await expect(line).toContainText(/Your move(?! goes)|wins?|^Draw/);
    if (!(await line.textContent()).includes("Your move")) return ply;
    await beforePly(ply);
    await move(players[ply % 2], rules);
  }
}

export async function giveUp(page) {
  await button(page, "Give up").click();
  await button(page, "Yes, give up").click();
}

/** Stops the page's scripts and timers as a phone does, and returns the way to wake them. */
async function suspend(page) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Debugger.enable");
  await devtools.send("Debugger.pause");
  return async () => {
    await devtools.detach();
    await page.evaluate(() =>
      document.dispatchEvent(new Event("visibilitychange", { bubbles: true })),
    );
  };
}

/** Each way to lose the server. It returns the step that brings the network back. */
export const outages = {
  "a reload": async (page) => {
    const address = page.url();
    await page.goto("about:blank");
    return () => page.goto(address, { waitUntil: "commit" });
  },
  "a phone that sleeps": async (page) => {
    const wake = await suspend(page);
    page.network.cut();
    return () => Promise.all([page.network.restore(), wake()]);
  },
  "a switch to WhatsApp": async (page) => {
    const wake = await suspend(page);
    page.network.reset();
    return wake;
  },
  "a change of network": async (page) => {
    page.network.cut();
    await page.context().setOffline(true);
    await expect(reconnecting(page)).toBeVisible();
    return () => Promise.all([page.network.restore(), page.context().setOffline(false)]);
  },
  "a socket that dies silently": async (page) => {
    page.network.cut();
    await expect(reconnecting(page)).toBeVisible();
    return () => page.network.restore();
  },
};
