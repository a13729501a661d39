import { fen, status } from "../support/board.js";
import { findShownPuzzle, playWrongMove, readPuzzles, solvePuzzle } from "../support/puzzles.js";
import { button, expect, expectAccessible, link, test } from "../support/test.js";

/** Playwright's own clock gives timers ids beyond 32 bits, which wasm could not cancel. */
async function freezeDate(page, time) {
  const freeze = (ms) => {
    Date.now = () => ms;
  };
  await page.addInitScript(freeze, Date.parse(time));
  await page.evaluate(freeze, Date.parse(time));
}

test("a failed puzzle lowers the rating once, is solved move by move, and comes back", async ({
  page,
}) => {
  await freezeDate(page, "2027-03-01T12:00Z");
  const puzzle = readPuzzles("english").find(({ plies }) => plies.length === 5);
  await page.goto(`/puzzles/english/${puzzle.number}`);
  await playWrongMove(page, "english", puzzle);
  await expect(status(page)).toContainText("Try again");
  await page.reload();
  await button(page, "Hint").click();
  await expect(page.locator(".board .arrow")).toBeVisible();
  await expectAccessible(page);
  await solvePuzzle(page, puzzle);
  await expect(status(page)).toContainText("Solved");

  await link(page, "Back").click();
  await expect(page.locator(".next-step")).toContainText(/rating8\d\d1 solved/);
  await freezeDate(page, "2027-03-02T12:00Z");
  await page.reload();
  await link(page, "Retry one you missed").click();
  await expect(page).toHaveURL(`/puzzles/english/${puzzle.number}`);
});

test("only the chosen rules' puzzles are fetched, and a failed fetch can be retried", async ({
  page,
}) => {
  const fetched = [];
  page.on("request", (request) => fetched.push(...(request.url().match(/puzzles-[\w-]+/) ?? [])));
  await page.goto("/puzzles");
  await page.route("**/*.puzzles-street.txt", (route) => route.abort(), { times: 1 });
  await page.getByLabel("Puzzles for").selectOption("street");
  await button(page, "Try again").click();
  await page.getByRole("link", { name: /^Give and take/ }).click();
  await solvePuzzle(page, await findShownPuzzle(page, "street"));
  await expect(status(page)).toContainText(/Solved: Give and take\. Rating 9\d\d \(\+\d+\)/);
  await button(page, "Next puzzle").click();
  await expect(page).toHaveURL(/street\/\d+\?theme=shot$/);
  expect(fetched).toEqual(["puzzles-naija", "puzzles-street", "puzzles-street"]);
});

test("the daily puzzle is the same in every time zone, and changes each day", async ({
  browser,
  baseURL,
}) => {
  const puzzleAt = async (timezoneId, time) => {
    const page = await browser.newPage({ baseURL, timezoneId });
    await freezeDate(page, time);
    await page.goto("/puzzles/daily");
    await expect(status(page)).toContainText("to move");
    const position = await fen(page, "W");
    await page.close();
    return position;
  };
  const lagos = await puzzleAt("Africa/Lagos", "2027-03-01T01:00Z");
  expect(await puzzleAt("America/Los_Angeles", "2027-03-01T23:00Z")).toBe(lagos);
  expect(await puzzleAt("Africa/Lagos", "2027-03-02T01:00Z")).not.toBe(lagos);
});

test("the daily puzzle follows the player's rules, and keeps a streak", async ({ page }) => {
  await page.goto("/computer?rules=russian");
  await button(page, "Start game").click();
  for (const day of [1, 2]) {
    await freezeDate(page, `2027-03-0${day}T12:00Z`);
    await page.goto("/puzzles/daily");
    await solvePuzzle(page, await findShownPuzzle(page, "russian"));
    await expect(status(page)).toContainText(`${day}-day streak`);
  }
});

test("a run keeps its clock and score across a reload, and ends with its misses", async ({
  page,
}) => {
  await freezeDate(page, "2027-03-01T12:00:00Z");
  await page.goto("/puzzles/run");
  await button(page, "Start the clock").click();
  await solvePuzzle(page, await findShownPuzzle(page, "naija"));
  const missed = await findShownPuzzle(page, "naija");
  await playWrongMove(page, "naija", missed);
  await expect(page.getByRole("timer")).toHaveText("2:50");
  await page.reload();
  await expect(page.getByRole("main")).toContainText("2:50 1 solved");
  await freezeDate(page, "2027-03-01T12:02:50Z");
  await expect(page.getByText("Your best is 1")).toBeVisible();
  await expect(link(page, `Puzzle ${missed.number}`)).toBeVisible();
});
