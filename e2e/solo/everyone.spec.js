import { fen, legalRoutes, moves, playLine, status, tap } from "../support/board.js";
import { passAndPlay } from "../support/solo.js";
import { button, expect, link, test } from "../support/test.js";

const focused = (page) =>
  page.evaluate(() => document.activeElement.ariaLabel ?? document.activeElement.textContent);

async function tabTo(page, name) {
  for (let stop = 0; !name.test(await focused(page)); stop++) {
    expect(stop, `Tab reaches ${name}`).toBeLessThan(20);
    await page.keyboard.press("Tab");
  }
}

/** Walks the focus to a square with the arrow keys, and presses Enter on it. */
async function enter(page, name) {
  const cell = (square) => [Math.floor((square.charCodeAt(0) - 97) / 2), Number(square[1])];
  const [[fromFile, fromRank], [file, rank]] = [cell(await focused(page)), cell(name)];
  const times = (count, key) => Array(Math.max(count, 0)).fill(`Arrow${key}`);
  const keys = [
    times(file - fromFile, "Right"),
    times(fromFile - file, "Left"),
    times(rank - fromRank, "Up"),
    times(fromRank - rank, "Down"),
    "Enter",
  ];
  for (const key of keys.flat()) await page.keyboard.press(key);
}

test("a whole game is played by keyboard alone, with each move announced", async ({ page }) => {
  test.slow();
  await page.goto("/computer?rules=classic");
  await expect(button(page, "Start game")).toBeVisible();
  await tabTo(page, /^Start game/);
  await page.keyboard.press("Enter");
  await expect(status(page)).toHaveText("Your move");
  await tabTo(page, /cream man/);

  const announcement = page.locator(".status [aria-live]");
  while ((await status(page).textContent()).includes("Your move")) {
    const played = await moves(page).count();
    const route = legalRoutes("classic", await fen(page, "W")).at(-1);
    for (const name of route.split(/[-x]/)) await enter(page, name);
    if (await page.getByRole("dialog", { name: "Which way?" }).isVisible()) {
      await tabTo(page, new RegExp(`${route}$`));
      await page.keyboard.press("Enter");
    }
    await expect(moves(page).nth(played)).toHaveText(route);
    await expect(status(page)).toHaveText(/Your move|wins?|^Draw/);
    const [from, to] = (await moves(page).last().textContent()).split(/[-x]/);
    await expect(announcement).toContainText(`: ${from} to ${to}`);
  }
  await expect(button(page, "Play again")).toBeVisible();
  await tabTo(page, /^Play again/);
  await page.keyboard.press("Enter");
  await expect(moves(page)).toHaveCount(0);
});

test("with reduced motion nothing slides", async ({ page }) => {
  await passAndPlay(page);
  await page.evaluate(() => {
    window.motions = 0;
    for (const type of ["transitionrun", "animationstart"])
      addEventListener(type, () => window.motions++);
  });
  await page.emulateMedia({ reducedMotion: "reduce" });
  await playLine(page, "c3-d4 f6-e5 d4xf6 g7xe5");
  await expect(page.locator(".cap.gone")).toHaveCount(2);
  expect(await page.evaluate(() => window.motions)).toBe(0);
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await playLine(page, "a3-b4");
  await expect.poll(() => page.evaluate(() => window.motions)).toBeGreaterThan(0);
});

test("back leads from a game to home, not to its set-up, and forward returns", async ({ page }) => {
  await page.goto("/");
  await link(page, "Pass and play").click();
  await button(page, "Start game").click();
  await playLine(page, "c3-d4");
  await page.goBack();
  await expect(link(page, "Carry on")).toBeVisible();
  await page.goForward();
  await expect(moves(page)).toHaveCount(1);

  await link(page, "Back").click();
  await link(page, "Learn").click();
  await link(page, "Take a step").click();
  await button(page, "Next lesson").click();
  await link(page, "Back").click();
  await expect(page).toHaveURL("/learn");
  await page.goBack();
  await expect(page).toHaveURL("/");
});

test("a lesson takes back a wrong move, shows the right one and plays Red's reply", async ({
  page,
}) => {
  await page.goto("/learn/two-for-one");
  await playLine(page, "27-24");
  await expect(status(page)).toContainText("Try 23-18");
  await playLine(page, "23-18");
  await expect(button(page, "23, red man")).toBeVisible();
  await playLine(page, "27x18x11");
  await expect(status(page)).toContainText("One given, two taken");
});

test("one position can be tried under each rule set", async ({ page }) => {
  await page.goto("/rules");
  await page.getByLabel("Russian").check();
  await page.locator(".frame").scrollIntoViewIfNeeded();
  await tap(page, "g1");
  await expect(status(page)).toHaveText("You must jump");
  await page.getByLabel("Naija Draughts").check();
  await page.locator(".frame").scrollIntoViewIfNeeded();
  await playLine(page, "g1-h2");
  await expect(status(page)).toHaveText("g1 to h2");
});
