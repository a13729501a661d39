import { fen, legalRoutes, moves, playLine, status } from "../support/board.js";
import { giveUp, passAndPlay, playComputer } from "../support/solo.js";
import { button, expect, link, test } from "../support/test.js";

/** Plays the first legal route and waits for the computer's reply. */
async function exchange(page) {
  const before = await moves(page).count();
  await playLine(page, legalRoutes("naija", await fen(page, "W"))[0]);
  await expect(moves(page)).toHaveCount(before + 2);
}

test("three take-backs undo the move and the reply, even while the computer thinks", async ({
  page,
}) => {
  await playComputer(page, { choices: ["Master"] });
  const [takeBack, first] = [button(page, "Take back"), await fen(page, "W")];
  await playLine(page, "c3-d4");
  await takeBack.click();
  await page.waitForTimeout(1500);
  for (const left of ["2", "1"]) {
    await expect(moves(page)).toHaveCount(0);
    await expect(takeBack).toContainText(left);
    await exchange(page);
    await takeBack.click();
  }
  expect(await fen(page, "W")).toBe(first);
  await exchange(page);
  await expect(takeBack).toBeDisabled();
});

test("the one hint shows the best move on the board, and outlasts a reload @main", async ({
  page,
}) => {
  await playComputer(page, { rules: "english", fen: "W:Wc3,e3,f2,g1:Bc5,e5", choices: ["Easy"] });
  await button(page, "Hint").click();
  await expect(status(page)).toHaveText("Hint: 23-18");
  await page.reload();
  await expect(page.locator(".board .arrow")).toBeVisible();
  await playLine(page, "23-18");
  await expect(moves(page)).toHaveCount(2);
  await expect(button(page, "Hint")).toBeDisabled();
});

test("practice has no limits and no record", async ({ page }) => {
  await playComputer(page, { choices: ["Practice"] });
  for (let round = 0; round < 4; round++) {
    await playLine(page, "c3-d4");
    await button(page, "Take back").click();
    if (round < 2) {
      await button(page, "Hint").click();
      await expect(status(page)).toContainText("Hint: ");
    }
  }
  await giveUp(page);
  await page.goto("/records");
  await expect(page.getByText("No results yet")).toBeVisible();
});

test("a loss can be taken back three moves and played on", async ({ page }) => {
  await playComputer(page, { choices: ["Easy"] });
  for (let move = 0; move < 4; move++) await exchange(page);
  await giveUp(page);
  await button(page, "Take back three moves").click();
  await expect(moves(page)).toHaveCount(2);
  await exchange(page);
});

test("the computer takes a draw only when the game has settled and it is not ahead", async ({
  page,
}) => {
  await playComputer(page);
  await button(page, "Offer draw").click();
  await expect(status(page)).toContainText("No draw yet");
  await playComputer(page, { fen: "W:Wa1:Bb8,d8,Kf8,h6" });
  await button(page, "Offer draw").click();
  await expect(status(page)).toContainText("No draw yet");
  await playComputer(page, { fen: "W:WKa1,Kc1,Ke1,g1,h2:Bb8" });
  await button(page, "Offer draw").click();
  await expect(page.getByRole("dialog", { name: "Draw" })).toContainText("agreed");
});

test("in pass and play the other player answers a draw offer", async ({ page }) => {
  await passAndPlay(page);
  await button(page, "Offer draw").click();
  await expect(page.getByRole("dialog")).toContainText("Red, do you accept?");
  await button(page, "Play on").click();
  await button(page, "Offer draw").click();
  await button(page, "Accept draw").click();
  await expect(page.getByRole("dialog", { name: "Draw" })).toBeVisible();
});

test("a draw by repetition is announced first", async ({ page }) => {
  await passAndPlay(page, { rules: "classic", fen: "W:WKg1:BKb8" });
  await playLine(page, "g1-h2 b8-a7 h2-g1 a7-b8");
  await expect(status(page)).toContainText("Same position twice");
  await playLine(page, "g1-h2 b8-a7 h2-g1 a7-b8");
  await expect(page.getByRole("dialog", { name: "Draw" })).toContainText("three times");
});

test("a slow draw is counted down from ten moves", async ({ page }) => {
  await passAndPlay(page, { rules: "russian", fen: "W:WKa1,h2:BKa7,a5" });
  const cream = "a1 b2 c3 e5 f6 g7 h8".split(" ");
  const red = "a7 b6 c5 e3 f2".split(" ");
  const step = (squares, n) =>
    `${squares[n % squares.length]}-${squares[(n + 1) % squares.length]}`;
  for (let move = 0; move < 15; move++) {
    if (move < 5) await expect(status(page)).not.toContainText("Draw in");
    else await expect(status(page)).toContainText(`Draw in ${15 - move} move`);
    await playLine(page, `${step(cream, move)} ${step(red, move)}`);
  }
  await expect(page.getByRole("dialog", { name: "Draw" })).toContainText("15 moves each");
});

test("leaving a game ends the computer's search", async ({ page }) => {
  // A worker that never answers stands for a search that is still running.
  await page.route("**/*.worker*.wasm", () => {});
  await playComputer(page, { choices: ["Red"] });
  await expect.poll(() => page.workers().length).toBe(1);
  await link(page, "Back").click();
  await expect.poll(() => page.workers().length).toBe(0);
});

test("an engine that could not be fetched is tried again", async ({ page }) => {
  await page.route("**/*.worker.js", (route) => route.abort());
  await playComputer(page, { choices: ["Red"] });
  await expect(status(page)).toContainText("Check your connection");
  await page.unrouteAll();
  await expect(status(page)).toHaveText("Your move");
});

test("the second half of a double tap answers no question", async ({ page }) => {
  await passAndPlay(page);
  // The page's clock stands still, so however slow the machine, both taps are one double tap.
  await page.clock.install();
  for (const name of ["Give up", "Offer draw"]) {
    await button(page, name).click({ trial: true });
    const { x, y, width } = await button(page, name).boundingBox();
    await page.clock.pauseAt(await page.evaluate(() => Date.now() + 5000));
    for (const _ of [1, 2]) {
      await page.touchscreen.tap(x + width / 2, y + 10);
      await page.waitForTimeout(250);
    }
    await page.clock.resume();
    await button(page, "Close").click();
    await expect(status(page)).toHaveText("Cream to move");
  }
});
