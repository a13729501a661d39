import { readFileSync } from "node:fs";
import { moves, playLine, status } from "../support/board.js";
import { button, expect, expectAccessible, link, test } from "../support/test.js";

const ANNOTATED = readFileSync(
  new URL("../../crates/web/study/tests/data/annotated.pdn", import.meta.url),
  "utf8",
);
const MOVE_COUNT = 10;
const getCurrentMove = (page) => page.locator(".moves [aria-current]");

async function openGame(page, pdn) {
  await page.goto("/pdn");
  const file = { name: "game.pdn", mimeType: "text/plain", buffer: Buffer.from(pdn) };
  await page.locator("input[type=file]").setInputFiles(file);
  await page.getByRole("link", { name: /Adaeze/ }).click();
  await expect(moves(page)).toHaveCount(MOVE_COUNT);
}

async function openSharing(page) {
  await button(page, "More").click();
  await button(page, "Share or export").click();
}

async function savePdn(page) {
  const download = page.waitForEvent("download");
  await button(page, "Save as a PDN file").click();
  return readFileSync(await (await download).path(), "utf8").replaceAll("\n", " ");
}

test("a file's players, result, marks, comments and variations are shown", async ({ page }) => {
  await openGame(page, ANNOTATED);
  const players = page.getByRole("group", { name: "Players" });
  await expect(players).toHaveText("Adaeze Okonkwo0–1Bayo");
  await expect(players.getByRole("img", { name: "Bayo wins" })).toBeVisible();
  await expect(page.locator(".note")).toHaveText("Played under the mango tree.");
  await button(page, "Next").click();
  await expect(getCurrentMove(page)).toHaveText("c3-d4!");
  await expectAccessible(page);

  await button(page, "f6-e5!?, variation").click();
  await expect(page.locator(".note")).toContainText("Sharper:");
  await page.keyboard.press("ArrowDown");
  await expect(getCurrentMove(page)).toHaveText("b6-a5");
  await button(page, "Back to game").click();
  await page.keyboard.press("End");
  await expect(status(page)).toHaveText("Bayo wins");
});

test("a reload, a link and a PDN file keep everything from any line", async ({ page }) => {
  await openGame(page, ANNOTATED);
  await button(page, "End").click();
  await playLine(page, "g3-h4");
  await button(page, "Start").click();
  await playLine(page, "a3-b4 b6-a5");
  await expect(moves(page)).toHaveCount(MOVE_COUNT + 4);
  await page.reload();
  await expect(moves(page)).toHaveCount(MOVE_COUNT + 4);
  await expect(getCurrentMove(page)).toHaveText("b6-a5");

  await openSharing(page);
  const saved = await savePdn(page);
  for (const expected of [
    '[Event "Yaba Open, round 2"]',
    '[Result "0-1"]',
    "c3-d4! {The centre.} (1. a3-b4 b6-a5)",
    "{Also possible.}",
    "g7-f6 (2... g7-f6 3. g3-h4)",
  ]) {
    expect(saved).toContain(expected);
  }

  const field = page.getByRole("textbox", { name: "Link to the game" });
  await field.focus();
  const friend = await page.context().newPage();
  await friend.goto(await field.inputValue());
  await expect(getCurrentMove(friend)).toHaveText("b6-a5");
  await openSharing(friend);
  expect(await savePdn(friend)).toBe(saved);
});

test("a game too long for a link says so, and still survives a reload", async ({ page }) => {
  await openGame(page, ANNOTATED.replace("The centre.", "Центр. ".repeat(2500)));
  await playLine(page, "a3-b4");
  await expect(page).toHaveURL(/study=/);
  await page.reload();
  await expect(getCurrentMove(page)).toHaveText("a3-b4");
  await openSharing(page);
  await expect(page.getByText("This game is too long for a link")).toBeVisible();
  await expect(page.getByRole("textbox", { name: "Link to the game" })).toHaveCount(0);
  expect((await savePdn(page)).match(/Центр/g)).toHaveLength(2500);
});

test("a version 1 link's side line opens beside its game, and Back returns to it", async ({
  page,
}) => {
  await page.goto("/analysis?moves=c3-d4+f6-e5&ply=2&line=c3-d4+b6-a5+a3-b4");
  await expect(moves(page)).toHaveText(["c3-d4", "f6-e5", "b6-a5", "a3-b4"]);
  await button(page, "Next").click();
  await button(page, "More").click();
  await button(page, "Set up a position").click();
  await link(page, "Back").click();
  await expect(getCurrentMove(page)).toHaveText("a3-b4");
});
