import { moves, playLine, square, status } from "../support/board.js";
import { linkTo } from "../support/games.js";
import { giveUp, passAndPlay, savedGame, seed, won } from "../support/solo.js";
import { button, expect, expectAccessible, link, test } from "../support/test.js";

/** Cream takes the bait on e5, and Red takes two. */
const bait = { rules: "classic", fen: "W:Wa1,b2,c3,e1,g3:Bb8,c7,d4,d6,h8" };
const baited = linkTo("/review", { ...bait, moves: "c3xe5 d6xf4xh2", side: "cream" });

test("a result leads to a review that explains the mistake and plays out why @main", async ({
  page,
}) => {
  await passAndPlay(page, bait);
  await playLine(page, "c3xe5 d6xf4xh2");
  await giveUp(page);
  await link(page, "Review").click();

  const sentence = "This lets Red give one cap and take two.";
  await expect(page.locator(".accuracy")).toHaveText(/Cream \d\d?%AccuracyRed 100%/);
  await expectAccessible(page);
  await page.getByRole("button", { name: `1. c3xe5 Cream Blunder ${sentence}` }).click();
  await expect(page.locator(".verdict")).toContainText(sentence);

  await button(page, "Show why").click();
  await expect(button(page, "h2, red man")).toBeVisible();
  await button(page, "Better move").click();
  await expect(button(page, "d4, red man")).toBeVisible();
  await expect(page.locator(".verdict p")).toHaveText(/^\S+ is better\.\s*$/);
  await button(page, "Back to game").click();
  await expect(button(page, "e5, cream man")).toBeVisible();
  await button(page, "Summary").click();
  await page.getByRole("slider", { name: "Who was winning" }).fill("2");
  await expect(status(page)).toHaveText("1… d6xf4xh2");
});

test("try again judges each attempt, without giving the answer away", async ({ page }) => {
  const start = { rules: "english", fen: "W:Wa1,c1,c3,e3,f2,g1:Ba7,b8,c5,d8,e5,h6" };
  await page.goto(linkTo("/review", { ...start, moves: "f2-g3", ply: 1 }));
  const verdict = page.locator(".verdict");
  await expect(verdict).toContainText("This misses 23-18");
  await button(page, "Try again").click();
  await expect(verdict).not.toContainText("23-18");
  await playLine(page, "27-24");
  await expect(verdict).toContainText("That is the move from the game");
  await playLine(page, "29-25");
  await expect(verdict).toContainText(/a better move|This lets/);
  await playLine(page, "23-18");
  await expect(verdict).toContainText("Yes, that is a good move");
  await expect(status(page)).toHaveText("Well played");
});

test("a saved game is reviewed from its replay, with progress shown", async ({ page }) => {
  await seed(page, [won(1)]);
  await page.goto("/replay/1");
  await page.route("**/*.worker.js", (route) => route.abort());
  await button(page, "Review").click();
  await expect(page.getByRole("progressbar", { name: "Reviewed" })).toBeVisible();
  await expect(page.locator(".summary")).toContainText("Check your connection");
  await page.unrouteAll();
  await expect(page.getByText("found no error")).toBeVisible();
  await link(page, "Back").click();
  await expect(page).toHaveURL("/replay/1");
});

test("the review opens the analysis board at the same move", async ({ page }) => {
  await page.goto(baited);
  await button(page, "Next error").click();
  await expect(status(page)).toHaveText("1. c3xe5");
  await button(page, "Analyse").click();
  await expect(moves(page).first()).toHaveAttribute("aria-current", "step");
});

test("Back and a reload return to the move being studied", async ({ page }) => {
  await page.goto(baited);
  await button(page, "Next error").click();
  await expect(status(page)).toHaveText("1. c3xe5");
  await button(page, "Next").click();
  await button(page, "Analyse").click();
  await link(page, "Back").click();
  await expect(page.locator(".verdict p")).toBeVisible();
  await expect(status(page)).toHaveText("1… d6xf4xh2");
  await page.reload();
  await expect(page.locator(".verdict p")).toBeVisible();
  await expect(status(page)).toHaveText("1… d6xf4xh2");
});

test("only the review of one's own game adds to the missed wins", async ({ page }) => {
  const start = { rules: "english", fen: "W:Wa1,c1,c3,e3,f2,g1:Ba7,b8,c5,d8,e5,h6" };
  const countMissed = () =>
    page.evaluate(() => JSON.parse(localStorage["crowncap.puzzles"] ?? "{}").data?.missed.length);
  await page.goto(linkTo("/review", { ...start, moves: "f2-g3", side: "cream" }));
  await expect(page.locator(".moment")).toContainText("This misses 23-18");
  expect(await countMissed()).toBeFalsy();

  const own = savedGame(1, { moves: "f2-g3", outcome: { win: ["red", "gave-up"] } });
  Object.assign(own.game, start);
  await seed(page, [own]);
  await page.goto("/replay/1");
  await button(page, "End").click();
  await expect(status(page)).toContainText("You gave up.");
  await button(page, "Review").click();
  await expect(page.locator(".moment")).toContainText("This misses 23-18");
  expect(await countMissed()).toBe(1);
});

test("a win missed in a saved game comes back as a puzzle", async ({ page }) => {
  const missed = savedGame(1, { moves: "f2-g3", outcome: { win: ["red", "gave-up"] } });
  Object.assign(missed.game, { rules: "english", fen: "W:Wa1,c1,c3,e3,f2,g1:Ba7,b8,c5,d8,e5,h6" });
  await seed(page, [missed]);
  await link(page, "Puzzles").click();
  await page.getByRole("link", { name: /1 position to put right/ }).click();
  await playLine(page, "27-24");
  await expect(square(page, "27")).toHaveAccessibleName("27, cream man");
  await playLine(page, "23-18");
  await expect(status(page)).toContainText("Solved");
  await button(page, "Next puzzle").click();
  await expect(page.getByText("Nothing to put right")).toBeVisible();
});
