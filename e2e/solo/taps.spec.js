// A tap does what was meant: double taps, near misses, and messages that must not be hidden.

import { moves, playLine, square, status, tap } from "../support/board.js";
import { passAndPlay, playComputer, seed, won } from "../support/solo.js";
import { button, expect, link, test } from "../support/test.js";

async function getCentre(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
}

/**
 * Taps `control`, waits for `effect`, and taps the same spot again. The page's timers stand still
 * meanwhile, so the second tap counts as quick on a machine of any speed.
 */
async function doubleTap(page, control, effect) {
  await control.click({ trial: true });
  // The app may see a trial's click before Playwright stops it, and then shields that spot.
  await expect(page.locator(".tap-shield")).toHaveCount(0);
  const point = await getCentre(control);
  await page.evaluate(() => {
    const { setTimeout } = window;
    const held = [];
    window.setTimeout = (run, ms) => (ms >= 400 ? -held.push([run, ms]) : setTimeout(run, ms));
    window.releaseTimers = () => {
      window.setTimeout = setTimeout;
      for (const [run, ms] of held) setTimeout(run, ms);
    };
  });
  await page.touchscreen.tap(...point);
  await effect();
  await page.touchscreen.tap(...point);
  await page.evaluate(() => window.releaseTimers());
  await expect(page.locator(".tap-shield")).toHaveCount(0);
}

test("a double tap on Take back spends one, and a later tap spends another", async ({ page }) => {
  await passAndPlay(page);
  await playLine(page, "c3-d4 f6-g5 b2-c3");
  const takeBack = button(page, "Take back");
  await doubleTap(page, takeBack, () => expect(moves(page)).toHaveCount(2));
  await expect(takeBack).toHaveAccessibleDescription("2 left");
  await takeBack.click();
  await expect(moves(page)).toHaveCount(1);
});

test("a double tap on Next puzzle skips none", async ({ page }) => {
  await page.goto("/puzzles/english/3");
  let nextAddress;
  await doubleTap(page, page.getByText("Next puzzle"), async () => {
    await page.waitForURL((url) => !url.pathname.endsWith("/3"));
    nextAddress = page.url();
  });
  await expect(page).toHaveURL(nextAddress);
});

test("a double tap on Play now picks up no cap", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 780 });
  await page.goto("/");
  const playNow = button(page.locator(".home:not(.first)"), "Play now");
  const [, y] = await getCentre(playNow);
  await doubleTap(page, playNow, async () => {
    await expect(square(page, "e3")).toHaveAccessibleDescription("can move");
    // The second tap is only a test if the button was over the row of caps that can move.
    const [, rowY] = await getCentre(square(page, "e3"));
    expect(Math.abs(rowY - y)).toBeLessThan(40);
  });
  await expect(page.locator(".held")).toHaveCount(0);
  await expect(status(page)).toHaveText("Your move");
});

test("a double tap in a sheet presses nothing under the sheet", async ({ page }) => {
  await passAndPlay(page);
  await playLine(page, "c3-d4");
  await button(page, "Give up").click();
  const isClosed = () => expect(page.getByRole("dialog")).toHaveCount(0);
  await doubleTap(page, button(page, "Keep playing"), isClosed);
  await expect(moves(page)).toHaveCount(1);
  await expect(button(page, "Hint")).toHaveAccessibleDescription("1 left");
});

test("a page that loads within a double tap starts shielded", async ({ page }) => {
  await page.addInitScript(() => {
    Object.defineProperty(Event.prototype, "timeStamp", { get: () => 100 });
    const { setTimeout } = window;
    window.setTimeout = (run, ms) => {
      if (ms === 400) window.endShield = run;
      else return setTimeout(run, ms);
    };
  });
  await page.goto("/learn");
  const lesson = link(page, "Take a step");
  await page.touchscreen.tap(...(await getCentre(lesson)));
  await expect(page).toHaveURL("/learn");
  await page.evaluate(() => window.endShield());
  await page.touchscreen.tap(...(await getCentre(lesson)));
  await expect(page).toHaveURL("/learn/step");
});

test("quick taps on Next each step one move", async ({ page }) => {
  await seed(page, [won(1)]);
  await page.goto("/replay/1");
  await doubleTap(page, button(page, "Next"), () => square(page, "d4").waitFor());
  await expect(square(page, "a5")).toHaveAccessibleName("a5, red man");
});

test("a refusal gives way to a hint and to the answer to a draw offer", async ({ page }) => {
  await playComputer(page, { rules: "brazilian", fen: "W:Wa3,g1,h2:Bb4,b8,d8,f8,h8" });
  for (const [action, expected] of [
    ["Offer draw", "No draw yet"],
    ["Hint", "Hint: a3xc5"],
  ]) {
    await tap(page, "g1");
    await expect(status(page)).toHaveText("You must jump");
    await button(page, action).click();
    await expect(status(page)).toContainText(expected);
  }
});

test("tapping a held cap puts it down, and its circular capture is played by hops", async ({
  page,
}) => {
  await passAndPlay(page, { fen: "W:We3,a1:Bd4,d6,f6,f4,h8" });
  await tap(page, "e3");
  await expect(square(page, "e3")).toHaveAccessibleDescription("selected");
  await tap(page, "e3");
  await expect(square(page, "e3")).toHaveAccessibleDescription("can move");
  await tap(page, "e3", "c5", "e3");
  await expect(moves(page)).toHaveText(["e3xc5xe7xg5xe3"]);
});

test("a tap beside a cap or a landing square is forgiven if only one is near", async ({ page }) => {
  await passAndPlay(page, { rules: "street" });
  await expect(square(page, "32")).toHaveAccessibleDescription("can move");
  await expect(page.locator(".tap-shield")).toHaveCount(0);
  const tapBeside = async (name, share) => {
    const { x, y, width } = await square(page, name).boundingBox();
    await page.touchscreen.tap(x + width * (0.5 + share), y + width / 2);
  };
  await tapBeside("32", 0.75);
  await expect(square(page, "32")).toHaveAccessibleDescription("selected");
  await tapBeside("27", 0.75);
  await expect(moves(page)).toHaveText(["32-27"]);
});

test("Back and a reload restore the scroll position, and a new screen starts at the top", async ({
  page,
}) => {
  const getScroll = () => page.evaluate(() => Math.round(scrollY));
  await page.goto("/learn");
  await link(page, "Move in pairs").scrollIntoViewIfNeeded();
  await link(page, "Move in pairs").click({ trial: true });
  const expected = await getScroll();
  expect(expected).toBeGreaterThan(200);
  await link(page, "Move in pairs").click();
  await button(page, "Next lesson").waitFor();
  expect(await getScroll()).toBe(0);
  await page.goBack();
  await expect.poll(getScroll).toBe(expected);

  // The page is too short at first, like a list that is still loading.
  await page.addInitScript(() => {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync("section { display: none }");
    document.adoptedStyleSheets = [sheet];
  });
  await page.reload();
  await link(page, "Back").waitFor();
  expect(await getScroll()).toBe(0);
  await page.evaluate(() => document.adoptedStyleSheets.pop());
  await expect.poll(getScroll).toBe(expected);
});
