import { readFileSync } from "node:fs";
import { moves } from "../support/board.js";
import {
  expectFigures,
  giveUp,
  importFile,
  playComputer,
  savedGame,
  seed,
  won,
} from "../support/solo.js";
import { button, expect, expectAccessible, link, test } from "../support/test.js";

const importData = (page, data) => importFile(page, JSON.stringify({ crowncap: 1, data }));
const listRows = (page, title) =>
  page.locator("section", { has: page.getByRole("heading", { name: title }) }).getByRole("link");

test("an import keeps both results of a game that went differently, and says so", async ({
  page,
}) => {
  await seed(page, [won(1), savedGame(2)]);
  await link(page, "Records").click();
  const lost = savedGame(1, { revision: 9, outcome: { win: ["red", "gave-up"] } });
  const further = savedGame(2, { revision: 5, moves: "c3-d4 b6-a5 g3-h4 h6-g5" });
  const games = [lost, further, won(3)];
  await importData(page, { games });
  await expect(page.getByRole("status")).toHaveText(
    "Added 1 game. Brought 1 game up to date. 1 game went differently on the other phone, so both versions are kept.",
  );
  await expectFigures(page, { Wins: 2, Losses: 1 });
  await expectAccessible(page);
  await importData(page, { games });
  await expect(page.getByRole("status")).toContainText("already here");
});

test("every unfinished game is listed, and a new game gives none of them up", async ({ page }) => {
  await seed(page, [savedGame(100)]);
  await link(page, "Records").click();
  await importData(page, { games: Array.from({ length: 25 }, (_, index) => savedGame(index + 1)) });
  await expect(listRows(page, "Unfinished games")).toHaveCount(20);
  await expect(page.getByRole("status")).toHaveText("Added 25 games.");
  await expect(page.getByRole("status")).toBeInViewport({ ratio: 1 });

  await playComputer(page);
  await page.goto("/");
  await page.getByRole("link", { name: /^\d+ more$/ }).click();
  await button(page, "Show more").click();
  await expect(listRows(page, "Unfinished games")).toHaveCount(27);
  await expect(page.getByText("No results yet")).toBeVisible();
  await listRows(page, "Unfinished games").last().click();
  await expect(page).toHaveURL("/game/1");
  await expect(moves(page)).toHaveCount(2);
  await giveUp(page);
  await page.goto("/records");
  await expectFigures(page, { Losses: 1 });
});

test("giving up before the first move records no loss", async ({ page }) => {
  await seed(page, [won(1)]);
  await playComputer(page);
  await giveUp(page);
  await expect(page.getByRole("dialog")).toContainText("does not count");
  await page.goto("/records");
  await expectFigures(page, { Losses: 0, "Streak now": 1 });
});

test("puzzle progress goes out in the export and comes in with an import", async ({ page }) => {
  const path = `${import.meta.dirname}/../../crates/web/play/tests/data/backup-2.json`;
  const file = readFileSync(path, "utf8");
  await page.goto("/records");
  await importFile(page, file);
  await expect(page.getByRole("status")).toHaveText(/Added 1 solved puzzle\. Added 1 missed win\./);
  await page.reload();
  const download = page.waitForEvent("download");
  await button(page, "Export").click();
  const { puzzles } = JSON.parse(readFileSync(await (await download).path(), "utf8")).data;
  expect(puzzles).toEqual({ ...JSON.parse(file).data.puzzles, searched: [] });
});

test("Back returns to the same game in a long list", async ({ page }) => {
  await seed(
    page,
    Array.from({ length: 50 }, (_, index) => won(index + 1)),
  );
  await link(page, "Records").click();
  await button(page, "Show more").click();
  const row = listRows(page, "Past games").nth(40);
  await row.click();
  await expect(moves(page)).toHaveCount(2);
  await link(page, "Back").click();
  await expect(listRows(page, "Past games")).toHaveCount(50);
  await expect(row).toBeInViewport();
});

test("an export that leaves out an unreadable game or study says so", async ({ page }) => {
  await seed(page, [won(1)]);
  for (const key of ["crowncap.game.2", "crowncap.study.2"]) {
    await page.goto("/records");
    await page.evaluate((key) => localStorage.setItem(key, "{"), key);
    const download = page.waitForEvent("download");
    await button(page, "Export").click();
    expect(JSON.parse(readFileSync(await (await download).path(), "utf8")).data.games).toHaveLength(
      1,
    );
    await expect(page.locator(".toast")).toContainText("may be incomplete");
    await page.evaluate((key) => localStorage.removeItem(key), key);
  }
});
