import { readFileSync } from "node:fs";
import { moves, playLine } from "../support/board.js";
import { linkTo } from "../support/games.js";
import { importFile, savedGame, seed, won } from "../support/solo.js";
import { button, expect, expectAccessible, link, test } from "../support/test.js";

const OPENING = linkTo("/analysis", { moves: "c3-d4 f6-e5 d4xf6", ply: 1 });

async function writeComment(page, comment) {
  await button(page, "Edit").click();
  await page.getByLabel("Comment").fill(comment);
  await button(page, "Done").click();
}

test("a variation is marked, promoted and deleted, and each step is undone @main", async ({
  page,
}) => {
  await page.goto(OPENING);
  await playLine(page, "b6-a5");
  await button(page, "Edit").click();
  await button(page, "Good move").click();
  await page.getByLabel("Comment").pressSequentially("Safer");
  await expectAccessible(page);
  await button(page, "Promote variation").click();
  await expect(moves(page)).toHaveText(["c3-d4", "b6-a5!", "f6-e5", "d4xf6"]);
  await button(page, "Edit").click();
  await button(page, "Delete from here").click();
  await expect(moves(page)).toHaveText(["c3-d4", "f6-e5", "d4xf6"]);

  await button(page, "Undo").click();
  await button(page, "Undo").click();
  await expect(page.locator(".note")).toHaveText("Safer");
  await page.keyboard.press("Control+z");
  await expect(page.locator(".note")).toHaveCount(0);
  await page.keyboard.press("Control+Shift+z");
  await page.reload();
  await expect(moves(page)).toHaveText(["c3-d4", "f6-e5", "b6-a5!", "d4xf6"]);
  await expect(page.locator(".note")).toHaveText("Safer");
});

test("a study follows a second tab, travels in the export, and is deleted only when asked", async ({
  page,
  browser,
  baseURL,
}) => {
  await page.goto(OPENING);
  await writeComment(page, "First");
  await expect(page).toHaveURL(/study=\d+/);
  const other = await page.context().newPage();
  await other.goto(page.url());
  await button(page, "Edit").click();
  await writeComment(other, "<b>Second</b>");
  await expect(page.getByLabel("Comment")).toHaveValue("<b>Second</b>");
  await expect(page.locator(".note")).toHaveText("<b>Second</b>");

  await page.goto("/records");
  const download = page.waitForEvent("download");
  await button(page, "Export").click();
  const file = readFileSync(await (await download).path());
  const phone = await browser.newPage({ baseURL });
  await phone.goto("/records");
  await importFile(phone, file);
  await expect(phone.getByText("Added or updated 1 study.")).toBeVisible();
  await link(phone, "Your studies").click();
  await phone.getByRole("link", { name: /^Untitled study/ }).click();
  await button(phone, "Next").click();
  await expect(phone.locator(".note")).toHaveText("<b>Second</b>");
  await phone.close();

  await link(page, "Your studies").click();
  await button(page, "Delete Untitled study").click();
  await button(page, "Delete").click();
  await expect(page.getByText("No studies yet")).toBeVisible();
});

test("a study that storage refuses says so, and its address keeps it", async ({ page }) => {
  await page.addInitScript(() => {
    Storage.prototype.setItem = IDBObjectStore.prototype.put = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  page.on("dialog", (dialog) => dialog.accept());
  await page.goto(OPENING);
  await button(page, "Edit").click();
  await page.getByLabel("Comment").fill("Keep me");
  await expect(page.getByRole("dialog").getByRole("status")).toContainText(/full/i);
  await expect(page).toHaveURL(/comment=1\.Keep\+me/);
  await page.reload();
  await expect(page.locator(".note")).toHaveText("Keep me");
});

test("the engine shows its depth, goes deeper when asked, and stays off", async ({ page }) => {
  await page.goto(OPENING);
  const getDepth = async () => Number((await page.locator(".depth").textContent()).match(/\d+/));
  await expect.poll(getDepth).toBeGreaterThan(8);
  await page.waitForTimeout(2000);
  const briefDepth = await getDepth();
  await button(page, "Deeper").click();
  await expect.poll(getDepth, { timeout: 60_000 }).toBeGreaterThan(briefDepth + 2);
  await page.getByRole("switch", { name: "Engine on" }).uncheck();
  await expect(page.locator(".board .arrow")).toHaveCount(0);
  await page.reload();
  await expect(page.getByRole("switch", { name: "Engine on" })).not.toBeChecked();
});

test("the explorer counts the player's own games, and opens one where it matches", async ({
  page,
}) => {
  const lost = savedGame(3, { moves: "c3-d4 f6-e5", outcome: { win: ["red", "gave-up"] } });
  await seed(page, [won(1), won(2), lost]);
  await page.goto("/analysis");
  await page.getByLabel("Openings").check();
  await button(page, "c3-d4 3 games. Cream won 2, 0 drawn, Red won 1.").click();
  await button(page, "f6-e5 1 game. Cream won 0, 0 drawn, Red won 1.").click();
  await page.getByRole("link", { name: /Red wins/ }).click();
  await expect(page).toHaveURL(/end=cream-gave-up.*ply=2/);
});

test("the explorer indexes an opened file, and names its English openings", async ({ page }) => {
  const formatGame = (name, line) => `[Black "${name}"]\n[GameType "21"]\n${line} 1-0\n`;
  const games = formatGame("Ada", "1. 9-13 22-18").repeat(1200);
  await page.goto("/pdn");
  await importFile(page, games + formatGame("Bola", "1. 11-15 22-18 2. 15x22"));
  await link(page, "Explore its openings").click();
  await expect(page.getByRole("button", { name: /^9-13 1,?200 games/ })).toBeVisible();
  for (const move of ["11-15", "22-18", "15x22"]) {
    await page.getByRole("button", { name: `${move} 1 game.` }).click();
  }
  await page.reload();
  await expect(page.locator(".opening")).toHaveText(/^Single Corner Ballot \d+$/);
  await page.getByRole("link", { name: /^Bola/ }).click();
  await expect(page.locator(".moves [aria-current]")).toHaveText("15x22");
});
