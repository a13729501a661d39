// The computer's characters, and the names, clock and score of pass and play.

import { playLine, status } from "../support/board.js";
import { giveUp, playComputer, savedGame, seed } from "../support/solo.js";
import { button, expect, link, test } from "../support/test.js";

const getSeat = (page, end) => page.locator(`.seat.${end}`);
const getClock = (page, end) => getSeat(page, end).getByRole("timer");

test("a character greets the player and, once beaten, points to the next", async ({ page }) => {
  await playComputer(page, { fen: "W:Wc3:Bd4", choices: ["Easy"] });
  await expect(getSeat(page, "far")).toContainText("Small Tunde Easy");
  await expect(page.getByText("I learned this last week!")).toBeVisible();
  await playLine(page, "c3xe5");
  await expect(page.getByRole("dialog")).toContainText("One more, before my homework.");
  await button(page, "Next: Mama Nkechi Normal").click();
  await expect(getSeat(page, "far")).toContainText("Mama Nkechi Normal");

  await button(page, "Settings").click();
  await page.getByLabel("Mute the computer’s banter").check();
  await page.reload();
  await playLine(page, "c3xe5");
  await expect(button(page, "Next: Conductor Sule Hard")).toBeVisible();
  await expect(page.locator(".bubble, .quote")).toHaveCount(0);
});

test("pass and play keeps names and a score, and swaps colours @main", async ({ page }) => {
  await page.goto("/pass-and-play");
  await page.getByLabel("Cream’s name").fill(" Ada ");
  await page.getByLabel("Red’s name").fill("<b>Bọ́lá</b>");
  await button(page, "Start game").click();
  await playLine(page, "c3-d4");
  await expect(status(page)).toHaveText("<b>Bọ́lá</b> to move");
  await giveUp(page);
  await expect(page.locator(".score")).toHaveText("Ada 1–0 <b>Bọ́lá</b>");
  await button(page, "Play again").click();
  await expect(getSeat(page, "near")).toContainText("Ada 1 win");
  await page.reload();
  await expect(getSeat(page, "near").locator("> .red")).toBeVisible();
  await giveUp(page);
  await expect(page.locator(".score")).toHaveText("Ada 2–0 <b>Bọ́lá</b>");
  await page.goto("/pass-and-play");
  await expect(page.getByLabel("Red’s name")).toHaveValue("Ada");
});

test("the clock pauses by its button and off screen, and keeps its time", async ({ page }) => {
  await page.goto("/");
  await link(page, "Pass and play").click();
  await page.getByLabel("3 min").check();
  await button(page, "Start game").click();
  await playLine(page, "c3-d4");
  await expect(getClock(page, "far")).toHaveText(/2:5[0-8]/);
  const readStoredMs = () =>
    page.evaluate(() => {
      const key = Object.keys(localStorage).find((key) => key.startsWith("crowncap.game."));
      return JSON.parse(localStorage[key]).data.series.remaining_ms[1];
    });
  await page.reload();
  const afterReloadMs = await readStoredMs();
  expect(afterReloadMs).toBeLessThanOrEqual(178_000);

  await button(page, "Pause the clock").click();
  await page.reload();
  await expect(status(page)).toHaveText("The clock is paused");
  const pausedMs = await readStoredMs();
  await button(page, "Start the clock").click();
  await expect(status(page)).toHaveText("Red to move");
  await page.goBack();
  await link(page, "Carry on").waitFor();
  expect(await readStoredMs()).toBeLessThan(pausedMs);
});

test("a player whose clock runs out loses", async ({ page }) => {
  const series = { names: ["Ada", "Bola"], clock_minutes: 3, remaining_ms: [1_500, 90_000] };
  await seed(page, [savedGame(1, { computer: null, series })]);
  await link(page, "Carry on").click();
  await expect(page.getByRole("dialog", { name: "Bola wins" })).toContainText("ran out of time");
  await expect(getClock(page, "near")).toHaveText("0:00");
});

test("starting another game keeps a series whose next game has no moves", async ({ page }) => {
  await page.goto("/pass-and-play");
  await page.getByLabel("Cream’s name").fill("Ada");
  await button(page, "Start game").click();
  await playLine(page, "c3-d4");
  await giveUp(page);
  await button(page, "Play again").click();
  await expect(getSeat(page, "near")).toContainText("Ada 1 win");
  const address = page.url();
  await page.goto("/computer");
  await button(page, "Start game").click();
  await expect(status(page)).toHaveText("Your move");
  await page.goto(address);
  await expect(getSeat(page, "near")).toContainText("Ada 1 win");
});
