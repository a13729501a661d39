import { playLine, square, status } from "../support/board.js";
import { button, expect, link, test } from "../support/test.js";

test("a finished lesson is marked, and the next step moves on", async ({ page }) => {
  await page.goto("/learn");
  await link(page, "Start learning").click();
  await playLine(page, "c3-d4");
  await expect(status(page)).toContainText("That is a move");
  await page.goto("/learn");
  await expect(link(page, "Take a step Finished")).toBeVisible();
  await link(page, "Keep learning").click();
  await expect(page).toHaveURL("/learn/jump");
});

test("an endgame takes back a move that spoils the win, and is played to its end", async ({
  page,
}) => {
  await page.goto("/learn/opposition?rules=classic");
  await playLine(page, "d2-c1");
  await expect(status(page)).toContainText("gives the win away");
  await expect(square(page, "d2")).toHaveAccessibleName("d2, cream king");
  for (let moveCount = 5; moveCount > 0; moveCount--) {
    await button(page, "Hint").click();
    await expect(status(page)).toContainText("along the arrow");
    await playLine(page, (await status(page).textContent()).match(/Try (\S+),/)[1]);
    await expect(status(page)).toContainText(
      moveCount > 1 ? `${moveCount - 1} more` : "out of room",
    );
  }
  await link(page, "Back").click();
  await expect(link(page, "The opposition Finished")).toBeVisible();
});
