import { moves, playLine, status } from "../support/board.js";
import { startReleases } from "../support/releases.js";
import { playComputer } from "../support/solo.js";
import { test as base, button, expect, expectAccessible, link } from "../support/test.js";

const test = base.extend({
  serviceWorkers: "allow",
  host: async ({ server }, use) => {
    const host = await startReleases(server.url);
    await use(host);
    host.stop();
  },
  baseURL: ({ host }, use) => use(host.url),
});

async function visitOnce(page) {
  await page.goto("/");
  await expect(page.getByText("Ready to play offline")).toBeVisible({ timeout: 60_000 });
}

/** Looks for a new release, and returns the state that its service worker ends in. */
const update = (page) =>
  page.evaluate(async () => {
    const registration = await (await navigator.serviceWorker.ready).update();
    const worker = registration.installing ?? registration.waiting ?? registration.active;
    while (!["activated", "redundant"].includes(worker.state)) {
      await new Promise((changed) => worker.addEventListener("statechange", changed));
    }
    return worker.state;
  });

const expectRelease = (page, release) =>
  expect(page.locator("html")).toHaveAttribute("data-release", `${release}`);

test("after one visit every page, level and rule set works with no network @main", async ({
  page,
  host,
}) => {
  await visitOnce(page);
  host.reachable = false;
  for (const [path, title] of [
    ["/records", "Records"],
    ["/settings", "Settings"],
    ["/learn/chain", "Keep jumping"],
    ["/rules", "Rule sets"],
  ]) {
    await page.goto(path);
    await expect(page.getByRole("heading", { level: 1 })).toHaveText(title);
  }
  const levels = ["Easy", "Normal", "Hard", "Expert", "Master"];
  const games =
    "naija:Red classic:Red english:Cream flying:Cream flying-most:Cream pool:Cream brazilian:Red russian:Red street:Red international:Red street.most:Red street.no-fly:Red street.optional:Red";
  for (const [nth, game] of games.split(" ").entries()) {
    const [rules, side] = game.split(":");
    await playComputer(page, { rules, choices: [levels[nth % 5], side] });
    await expect(moves(page)).toHaveCount(1);
  }
  await page.reload();
  await expect(status(page)).toHaveText("Your move");
});

/** The sorted names of the networks in the caches of `release`. */
const listCachedNetworks = (page, release = 1) =>
  page.evaluate(async (prefix) => {
    const build = (await caches.keys()).find((name) => name.startsWith(prefix));
    const requests = await (await caches.open(build)).keys();
    return requests.flatMap(({ url }) => url.match(/[\w-]+(?=\.bin$)/) ?? []).sort();
  }, `r${release}-`);

test("the cache holds the networks that are played or chosen, through an update too", async ({
  page,
  host,
}) => {
  await visitOnce(page);
  expect(await listCachedNetworks(page)).toEqual(["naija"]);
  await playComputer(page, { rules: "street", choices: ["Easy", "Red"] });
  await expect.poll(() => listCachedNetworks(page)).toEqual(["naija", "street"]);

  await page.goto("/settings");
  const getSwitch = (name) => page.getByRole("switch", { name });
  await expect(getSwitch("Naija Street")).toBeChecked();
  host.reachable = false;
  await getSwitch("Russian").click();
  await expect(getSwitch(/Russian.*Not downloaded/)).not.toBeChecked();
  host.reachable = true;
  for (const name of ["Russian", "International"]) {
    await getSwitch(name).check();
    await expect(getSwitch(name)).toHaveAccessibleName(/On this device/);
  }
  await getSwitch("Naija Street").uncheck();
  await expectAccessible(page);
  const expected = ["international", "naija", "russian"];
  await expect.poll(() => listCachedNetworks(page)).toEqual(expected);

  host.release = 2;
  await expect.poll(() => update(page), { timeout: 60_000 }).toBe("activated");
  expect(await listCachedNetworks(page, 2)).toEqual(expected);
});

test("Master and hints answer offline in a rule set whose network is not cached", async ({
  page,
  host,
}) => {
  await visitOnce(page);
  host.reachable = false;
  await playComputer(page, { rules: "international", choices: ["Master", "Red"] });
  await expect(moves(page)).toHaveCount(1);
  await button(page, "Hint").click();
  await expect(page.locator(".board .arrow")).toHaveCount(1);
  expect(await listCachedNetworks(page)).toEqual(["naija"]);
});

test("an update arrives whole, and the game in progress never notices @main", async ({
  page,
  host,
}) => {
  await visitOnce(page);
  await playComputer(page);

  Object.assign(host, { release: 2, withheld: /worker.*\.wasm/ });
  expect(await update(page)).toBe("redundant");
  await page.reload();
  await expectRelease(page, 1);
  await playLine(page, "c3-d4");
  await expect(moves(page)).toHaveCount(2);

  host.withheld = /^$/;
  await expect.poll(() => update(page)).toBe("activated");
  // The open page still has to load release 1's engine, which the server no longer has.
  await button(page, "Hint").click();
  await button(page, "Take back").click();
  await playLine(page, "g3-h4");
  await expect(moves(page)).toHaveText(["g3-h4", /./]);
  await expectRelease(page, 1);

  host.reachable = false;
  const loaded = [];
  page.on("request", (request) => loaded.push(...(request.url().match(/\/assets\/r\d/) ?? [])));
  await page.goto("/");
  await expectRelease(page, 2);
  await link(page, "Carry on").click();
  await button(page, "Take back").click();
  await playLine(page, "a3-b4");
  await expect(moves(page)).toHaveText(["a3-b4", /./]);
  expect(new Set(loaded)).toEqual(new Set(["/assets/r2"]));
  await expect
    .poll(() => page.evaluate(() => caches.keys()))
    .toEqual([expect.stringMatching(/^r2-/)]);
});

test("review, PDN and puzzles work with no network", async ({ page, host }) => {
  await visitOnce(page);
  host.reachable = false;
  await page.goto("/review?moves=c3-d4+b6-a5");
  await expect(page.getByText("Accuracy")).toBeVisible();
  await page.goto("/pdn");
  await page.getByLabel("Paste PDN").fill('[GameType "21"] 1. 11-15');
  await button(page, "Read text").click();
  await expect(page.getByRole("status")).toHaveText("1 game read.");
  await page.goto("/puzzles/daily");
  await expect(status(page)).toContainText("to move");
});

test("what has been used works offline before the rest has come, and the rest follows", async ({
  page,
  host,
}) => {
  host.withheld = /coach|reader|online/;
  await page.goto("/");
  await expect(page.getByText("Downloading the rest")).toBeVisible();
  await expect.poll(() => page.evaluate(() => !!navigator.serviceWorker.controller)).toBe(true);
  await button(page, "Play now").click();
  await playLine(page, "c3-d4");
  await expect(moves(page)).toHaveCount(2);

  host.reachable = false;
  await page.goto("/");
  await link(page, "Carry on").click();
  await button(page, "Take back").click();
  await playLine(page, "g3-h4");
  await expect(moves(page)).toHaveText(["g3-h4", /./]);
  await link(page, "Back").click();
  await expect(page.getByText("Downloading the rest")).toBeVisible();

  Object.assign(host, { reachable: true, withheld: /^$/ });
  await expect(page.getByText("Ready to play offline")).toBeVisible({ timeout: 60_000 });
});

test("files used before the service worker arrived are kept without a second download", async ({
  page,
  context,
  host,
}) => {
  Object.assign(host, { hasHttpCache: true, withheld: /sw\.js/ });
  await playComputer(page);
  await playLine(page, "c3-d4");
  await expect(moves(page)).toHaveCount(2);
  host.withheld = /\.(wasm|bin|css|svg)$|\.\w+\.js$/;
  await expect.poll(() => page.evaluate(() => !!navigator.serviceWorker.controller)).toBe(true);

  host.reachable = false;
  await (await context.newCDPSession(page)).send("Network.clearBrowserCache");
  await page.reload();
  await button(page, "Take back").click();
  await playLine(page, "g3-h4");
  await expect(moves(page)).toHaveText(["g3-h4", /./]);
});

test("a release during the first download never leaves a page with missing files", async ({
  page,
  host,
}) => {
  host.withheld = /coach\.wasm/;
  await page.goto("/");
  await expect.poll(() => page.evaluate(() => !!navigator.serviceWorker.controller)).toBe(true);
  await expect(page.getByText("Downloading the rest")).toBeVisible();
  Object.assign(host, { release: 2, withheld: /r2-.*\.bin/ });
  await page.goto("/records");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Records");
  await expectRelease(page, 2);
});

test("the server's own paths reach the server", async ({ page }) => {
  await visitOnce(page);
  for (const path of ["/readyz", "/healthz", "/api/me", "/a-path-of-the-proxy"]) {
    expect((await page.goto(path)).fromServiceWorker(), path).toBe(false);
  }
  expect((await page.goto("/settings")).fromServiceWorker()).toBe(true);
});
