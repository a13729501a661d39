// Playing on the board as a person does, knowing only what the screen shows.

import { execFileSync } from "node:child_process";
import { binary } from "./server.js";
import { expect } from "./test.js";

export const square = (page, name) => page.locator(`.square[aria-label^="${name},"]`);
export const status = (page) => page.locator(".status").getByRole("status");
export const moves = (page) => page.getByRole("list", { name: "Moves" }).getByRole("listitem");

async function centre(page, name) {
  // A tap on a button shields its spot for a moment, and a raw touch does not wait as a click does.
  await expect(page.locator(".tap-shield")).toHaveCount(0);
  // Playwright scrolls the page when it has to wait for a button, and that can hide the board.
  await square(page, name).evaluate((it) => {
    const { x, y, width } = it.getBoundingClientRect();
    if (!document.elementFromPoint(x + width / 2, y + width / 2)?.closest(".board, dialog"))
      it.scrollIntoView({ block: "center" });
  });
  const box = await square(page, name).boundingBox();
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

export async function tap(page, ...names) {
  for (const name of names) {
    const { x, y } = await centre(page, name);
    // Playwright cannot touch an ordinary Firefox.
    const isFirefox = page.context().browser().browserType().name() === "firefox";
    await (isFirefox ? page.mouse.click(x, y) : page.touchscreen.tap(x, y));
  }
}

export async function dragByMouse(page, from, to) {
  const [start, end] = [await centre(page, from), await centre(page, to)];
  await page.mouse.move(start.x, start.y);
  await page.mouse.down();
  await page.mouse.move(end.x, end.y, { steps: 2 });
  await page.mouse.up();
}

export async function dragByFinger(page, from, to) {
  const [start, end] = [await centre(page, from), await centre(page, to)];
  const devtools = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) =>
    devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
  await touch("touchStart", start);
  await touch("touchMove", { x: (start.x + end.x) / 2, y: (start.y + end.y) / 2 });
  await touch("touchMove", end);
  await touch("touchEnd");
  await devtools.detach();
}

/** Enters a route hop by hop, by tapping or with `drag`, and picks it if the board asks which. */
export async function play(page, route, drag) {
  const names = route.split(/[-x]/);
  if (drag) {
    for (const [hop, to] of names.slice(1).entries()) await drag(page, names[hop], to);
  } else {
    await tap(page, ...names);
  }
  const picker = page.getByRole("dialog", { name: "Which way?" });
  if (await picker.isVisible()) await picker.getByText(route, { exact: true }).click();
}

/** Plays each of the routes in `line` once the board offers it. */
export async function playLine(page, line) {
  for (const route of line.split(" ")) {
    await expect(square(page, route.split(/[-x]/)[0])).toHaveAccessibleDescription("can move");
    await play(page, route);
  }
}

/** The position that the squares' names spell out, with `turn` ("W" or "B") to move. */
export async function fen(page, turn) {
  const labels = await page.locator(".square").evaluateAll((all) => all.map((it) => it.ariaLabel));
  const pieces = (side) =>
    labels
      .filter((label) => label.includes(side))
      .map((label) => (label.includes("king") ? "K" : "") + label.split(",")[0])
      .sort();
  return `${turn}:W${pieces("cream")}:B${pieces("red")}`;
}

export function legalRoutes(rules, position) {
  const output = execFileSync(binary, ["moves", "--rules", rules, "--fen", position]);
  return output.toString().split("\n").filter(Boolean);
}

/** One of the routes that take the most, which keeps a game short. */
export function greedy(routes, seed) {
  const longest = Math.max(...routes.map((route) => route.split("x").length));
  const best = routes.filter((route) => route.split("x").length === longest);
  return best[(seed * 7) % best.length];
}
