import { status } from "../support/board.js";
import { move, signUp, visitor } from "../support/online.js";
import { getSlowGame, startSlowGame } from "../support/slow-games.js";
import { button, expect } from "../support/test.js";

/** How long the player looks at the board, during which the socket sends its heartbeats. */
const THINKING_MS = 10_000;
/** Chromium checks the service worker's script a few seconds after a navigation. */
const SETTLING_MS = 5_000;

/** The data for one move in an installed app, from opening the notification's address. */
export async function slowGames(browser, url, row) {
  const host = await signUp(await visitor(browser, url, "Slow Ada"));
  const page = await signUp(await visitor(browser, url, "Slow Bola", { serviceWorkers: "allow" }));
  const code = await startSlowGame(host, page, "1d");
  await startSlowGame(host, page);
  await page.goto("/");
  await page.locator(".offline-status .ready").waitFor({ timeout: 120_000 });
  await page.goto("about:blank");
  await page.waitForTimeout(SETTLING_MS);

  page.network.reset();
  page.network.bytes = 0;
  await page.goto(`/t/${code}`);
  await expect(status(page)).toContainText("Your move");
  await page.waitForTimeout(THINKING_MS);
  await move(page);
  await button(page, "Next game").waitFor();
  await expect.poll(async () => (await getSlowGame(host, code)).is_own_turn).toBe(true);
  await page.waitForTimeout(SETTLING_MS);
  row("A slow game's move, from opening its address, both ways", `${page.network.bytes} bytes`);
  await Promise.all([host, page].map((it) => it.context().close()));
}
