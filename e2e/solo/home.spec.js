import { playLine } from "../support/board.js";
import { button, expect, link, test } from "../support/test.js";

/** Holds back the app's wasm, and returns the function that lets it through. */
async function delayApp(page) {
  const { promise, resolve } = Promise.withResolvers();
  await page.route("**/*.solo.wasm", (route) => promise.then(() => route.continue()));
  return resolve;
}

async function describeHome(page) {
  const listBoxes = (all) => all.map((it) => JSON.stringify(it.getBoundingClientRect()));
  const boxes = await page.locator(".home :is(a, button, h1, .danfo)").evaluateAll(listBoxes);
  return [await page.locator(".home").ariaSnapshot(), boxes];
}

for (const locale of ["en-NG", "ru"]) {
  test.describe(`in ${locale}`, () => {
    test.use({ locale, reducedMotion: "reduce" });

    test("Home is the same before and after the wasm arrives", async ({ page }) => {
      const releaseApp = await delayApp(page);
      await page.goto("/", { waitUntil: "domcontentloaded" });
      await expect(page.locator(".home.first")).toBeVisible();
      const before = await describeHome(page);
      releaseApp();
      await expect(page.locator(".home.first")).toHaveCount(0);
      expect(await describeHome(page)).toEqual(before);
    });
  });
}

test("the last tap before the wasm arrives is carried out once @main", async ({ page }) => {
  const releaseApp = await delayApp(page);
  await page.goto("/", { waitUntil: "domcontentloaded" });
  await link(page, "Pass and play").click();
  await button(page, "Play now").dblclick();
  await expect(page.locator(".waiting")).toHaveAccessibleName("Play now");
  releaseApp();
  await playLine(page, "c3-d4");
  await page.goBack();
  await expect(link(page, "Carry on")).toBeVisible();
  await expect(page.locator(".others")).toHaveCount(0);
});

test("a player with a game to carry on is never offered Play now", async ({ page }) => {
  await page.goto("/");
  await button(page, "Play now").click();
  await playLine(page, "c3-d4");
  const releaseApp = await delayApp(page);
  await page.goto("/", { waitUntil: "domcontentloaded" });
  await expect(page.locator(".home")).toHaveCount(0);
  releaseApp();
  await expect(link(page, "Carry on")).toBeVisible();
});

test("Home offers today's puzzle until it is solved", async ({ page }) => {
  await page.goto("/");
  await link(page, "Today’s puzzle").click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Daily puzzle");
  for (const [dayOffset, expectedCount] of [
    [-1, 1],
    [0, 0],
  ]) {
    await page.evaluate((offset) => {
      const daily_days = [Math.floor(Date.now() / 86_400_000) + offset];
      const data = { solved: [], missed: [], searched: [], daily_days };
      localStorage.setItem("crowncap.puzzles", JSON.stringify({ crowncap: 2, data }));
    }, dayOffset);
    await page.goto("/");
    await link(page, "Records").waitFor();
    await expect(link(page, "Today’s puzzle")).toHaveCount(expectedCount);
  }
});

test("the keyboard's focus survives the arrival of the wasm", async ({ page }) => {
  const releaseApp = await delayApp(page);
  await page.goto("/", { waitUntil: "domcontentloaded" });
  await link(page, "Puzzles").focus();
  releaseApp();
  await expect(page.locator(".home.first")).toHaveCount(0);
  await expect(link(page, "Puzzles")).toBeFocused();
});
