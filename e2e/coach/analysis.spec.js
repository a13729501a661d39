import { readFileSync } from "node:fs";
import { dragByFinger, fen, moves, playLine, status, tap } from "../support/board.js";
import { linkTo } from "../support/games.js";
import { giveUp, seed, won } from "../support/solo.js";
import { button, expect, expectAccessible, link, test } from "../support/test.js";

const opening = linkTo("/analysis", { moves: "c3-d4 f6-e5 d4xf6 g7xe5", cream: '<b>"Ada"' });
const current = (page) => page.locator(".moves [aria-current]");

async function fromMenu(page, item) {
  await button(page, "More").click();
  await button(page, item).click();
}

async function paste(page, text) {
  await page.goto("/pdn");
  await page.getByLabel("Paste PDN").fill(text);
  await button(page, "Read text").click();
}

test("buttons, keys and swipes step through a game", async ({ page }) => {
  await page.goto(opening);
  await button(page, "Next").click();
  await expect(current(page)).toHaveText("c3-d4");
  await page.keyboard.press("ArrowRight");
  await expect(current(page)).toHaveText("f6-e5");
  await dragByFinger(page, "g5", "a5");
  await expect(current(page)).toHaveText("d4xf6");
  await dragByFinger(page, "a5", "g5");
  await expect(current(page)).toHaveText("f6-e5");
  await button(page, "End").click();
  await expect(current(page)).toHaveText("g7xe5");
});

test("another line can be tried, with the engine's moves as arrows", async ({ page }) => {
  await page.goto(`${opening}&ply=1`);
  await expect(page.locator(".board .arrow")).toHaveCount(3);
  await expectAccessible(page);
  await playLine(page, "b6-a5");
  await page.getByRole("group", { name: "Best moves" }).getByRole("button").first().click();
  await expect(moves(page)).toHaveText(["c3-d4", "f6-e5", "b6-a5", /./, "d4xf6", "g7xe5"]);
  await page.reload();
  await button(page, "Back to game").click();
  await expect(moves(page)).toHaveCount(6);
  await expect(current(page)).toHaveText("c3-d4");
});

test("a position is set up, shared as a link and played unrecorded", async ({ page, browser }) => {
  await page.goto("/analysis");
  await fromMenu(page, "Set up a position");
  await page.getByLabel("Rules").selectOption("russian");
  await button(page, "Clear").click();
  await expect(button(page, "Analyse")).toBeDisabled();
  await tap(page, "c3", "e3", "e3", "b8");
  await expect(status(page)).toContainText("crowning row");
  await page.getByLabel("red king", { exact: true }).check();
  await tap(page, "h6");
  await expect(page).toHaveURL(/Kh6/);
  await page.reload();
  await expect(page.getByLabel("FEN")).toHaveValue("W:Wc3:BKh6");
  await expectAccessible(page);
  await button(page, "Analyse").click();

  await fromMenu(page, "Share or export");
  await expectAccessible(page);
  const friend = await browser.newPage();
  await friend.goto(await page.getByRole("textbox", { name: "Link to the position" }).inputValue());
  await expect(friend.getByRole("heading", { level: 1 })).toHaveText("Russian");
  expect(await fen(friend, "W")).toBe("W:Wc3:BKh6");
  await friend.close();

  await button(page, "Close").click();
  await fromMenu(page, "Play the computer from here");
  await button(page, "Start game").click();
  await playLine(page, "c3-d4");
  await giveUp(page);
  await page.goto("/records");
  await expect(page.getByText("No results yet")).toBeVisible();
});

test("an exported game opens again as the same game, names and all", async ({ page }) => {
  await page.goto(opening);
  await fromMenu(page, "Share or export");
  const download = page.waitForEvent("download");
  await button(page, "Save as a PDN file").click();
  const path = await (await download).path();
  expect(readFileSync(path, "utf8")).toContain('[White "<b>\\"Ada\\""]');

  await page.goto("/pdn");
  await page.locator("input[type=file]").setInputFiles(path);
  await page.getByRole("link", { name: /^<b>"Ada"/ }).click();
  await expect(moves(page)).toHaveText(["c3-d4", "f6-e5", "d4xf6", "g7xe5"]);
});

test("saved games export as PDN", async ({ page }) => {
  await seed(page, [won(1), won(2)]);
  await link(page, "Records").click();
  const download = page.waitForEvent("download");
  await button(page, "Save as PDN").click();
  const text = readFileSync(await (await download).path(), "utf8");
  expect(text.match(/\[Result "1-0"\][\s\S]*?1\. c3-d4 b6-a5 \*/g)).toHaveLength(2);
});

test("moves pasted from a chat ask for their rules when several fit", async ({ page }) => {
  await paste(page, "see this one: 1. C3-D4 f6-e5");
  await page.getByRole("button", { name: /^Brazilian/ }).click();
  await page.getByRole("link", { name: /Game 1/ }).click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Brazilian");
  await paste(page, "W:Wa8:Bb8");
  await expect(page.getByText("a8 is a light square")).toBeVisible();
  await paste(page, "hello");
  await expect(page.getByRole("status")).toHaveText("There is no game in that.");
});

test("a UTF-16 file lists its games, names its faulty one, and keeps comments @main", async ({
  page,
}) => {
  const game = (name, body) => `[White "${name}"]\r\n[GameType "25"]\r\n${body} *\r\n`;
  const games = Array.from({ length: 200 }, (_, nth) => game(`Игрок ${nth}`, "1. c3-d4 {Solid}"));
  const buffer = Buffer.from(`\ufeff${game("X", "1. c3-e5")}${games.join("")}`, "utf16le");
  await page.goto("/pdn");
  await page
    .locator("input[type=file]")
    .setInputFiles({ name: "a.pdn", mimeType: "text/plain", buffer });
  await expect(page.getByRole("status")).toHaveText("200 games read, and 1 not.");
  await expect(page.getByText("Game 1, line 3: 1. c3-e5 is not a legal move")).toBeVisible();
  await page.getByLabel("Find a player").fill("игрок 199");
  await expect(page.locator(".rows a")).toHaveCount(1);
  await expectAccessible(page);
  await page.locator(".rows a").click();
  await button(page, "Next").click();
  await expect(page.locator(".note")).toHaveText("Solid");
  await page.goBack();
  await expect(page.locator(".rows a")).toHaveCount(1);
});

test("a faulty link names its fault", async ({ page }) => {
  await page.goto("/analysis?moves=c3-d4+c3-d4");
  await expect(page.getByRole("main")).toContainText("turn 2 is faulty");
});

test("an ending is scored by the tables, and a known win shows its distance", async ({ page }) => {
  const scores = page.getByRole("group", { name: "Best moves" }).locator("b");
  await page.goto(linkTo("/analysis", { rules: "english", fen: "W:W30,K23:B12,K28" }));
  await expect(scores.first()).toHaveText("Even", { timeout: 30_000 });

  await page.goto(linkTo("/analysis", { rules: "english", fen: "W:WK29,K30:BK1" }));
  await expect(scores.first()).toHaveText(/^Cream wins in \d+$/, { timeout: 30_000 });
  const moveCount = Number((await scores.first().textContent()).match(/\d+/));
  await scores.first().click();
  await expect(scores.first()).toHaveText(`Cream wins in ${moveCount - 1}`);
});
