import { button, expect, link, test } from "../support/test.js";

const getRows = (page) => page.locator(".rows a");

async function openFile(page, text) {
  await page.goto("/pdn");
  const file = { name: "a.pdn", mimeType: "text/plain", buffer: Buffer.from(text) };
  await page.locator("input[type=file]").setInputFiles(file);
}

test("Back and a reload keep the file, its list and the scroll position", async ({ page }) => {
  const formatGame = (_, index) => `[White "Player ${index + 1}"][GameType "20"] 1. 32-28 *\n`;
  await openFile(page, Array.from({ length: 100 }, formatGame).join(""));
  await button(page, "Show more").click();
  await expect(getRows(page)).toHaveCount(60);
  const row = getRows(page).nth(49);
  await row.click();
  await expect(page.getByRole("button", { name: "32, cream man" })).toBeVisible();
  await page.goBack();
  await expect(getRows(page)).toHaveCount(60);
  await expect(row).toBeInViewport();

  await row.click();
  await expect(page).toHaveURL(/\/pdn\/50/);
  await page.reload();
  await expect(page.getByText("Player 50")).toBeVisible();
  await link(page, "Back").click();
  await expect(getRows(page)).toHaveCount(60);
  await expect(row).toBeInViewport();

  await page.getByLabel("Find a player").fill("player 100");
  await expect(getRows(page)).toHaveCount(1);
  await page.reload();
  await expect(getRows(page)).toHaveText([/Player 100/]);
  await button(page, "Close these games").click();
  await expect(page.getByRole("status")).toHaveText("");
  await page.goto("/pdn/50");
  await expect(page).toHaveURL(/\/pdn$/);
});

test("errors and warnings are listed, and a choice of rules survives a reload", async ({
  page,
}) => {
  await openFile(
    page,
    `[White "Ada"][Black "Bayo"][Event "Club night"][GameType "21"][FEN "W:W18:B14"] 18x9 1-0
     [GameType "22"] 1. 21-18 *
     [Round "3] 1. CD4 FG5 *`,
  );
  await page.getByRole("button", { name: /^Russian/ }).click();
  const expectedMessages = [
    "Game 2, line 2: The variant “Italian” is not supported.",
    /^Game 1, line 1: The result “1-0” contradicts the final position, which Ada has won/,
    /^Game 3, line 3: The Round tag lacks a quotation mark/,
  ];
  await expect(page.getByRole("listitem")).toHaveText(expectedMessages);
  await page.reload();
  await expect(page.getByRole("listitem")).toHaveText(expectedMessages);
  await expect(getRows(page)).toHaveText([/Bayo v Ada.*0-1/, /Game 3\s+Russian/]);
});

test("a whole date is listed in the page's language, and any other as written", async ({
  page,
}) => {
  const dates = ["1947.05.03", "1947.??.??", "2003.02.30"];
  await openFile(
    page,
    dates.map((date) => `[Date "${date}"][GameType "20"] 1. 32-28 *\n`).join(""),
  );
  await expect(getRows(page).locator("small")).toHaveText([/May/, "1947", "2003.02.30"]);
});
