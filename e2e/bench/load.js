import { button, expect, link } from "../support/test.js";
import { kB, slowPhone, spread, startMeter, timeToShow } from "./phone.js";

/** Home as the app draws it, in place of the first visitor's copy. */
const APP_HOME = ".home:not(.first)";

export async function load(browser, url, row) {
  const [shown, first, repeat] = [[], [], []];
  for (let visit = 0; visit < 5; visit++) {
    const meter = await startMeter(url);
    const { context, page } = await slowPhone(browser, meter.url);
    first.push(await timeToShow(page, "/", APP_HOME));
    await link(page, "Pass and play").click();
    await button(page, "Start game").click();
    await page.locator(".movable").first().waitFor();
    await page.waitForTimeout(700);
    if (visit === 0) row("Transferred up to a playable board", kB(meter.bytes));
    await context.close();
    const other = await slowPhone(browser, url);
    shown.push(await timeToShow(other.page, "/", ".home"));
    await other.context.close();
  }

  const meter = await startMeter(url);
  const { page } = await slowPhone(browser, meter.url, "allow");
  await page.goto("/");
  await expect(page.getByText("Ready to play offline")).toBeVisible({ timeout: 120_000 });
  row("Transferred for the whole offline cache", kB(meter.bytes));
  for (let visit = 0; visit < 5; visit++) {
    await page.goto("about:blank");
    repeat.push(await timeToShow(page, "/", APP_HOME));
  }
  await page.context().close();
  row("First visit: Home shows and takes a tap", spread(shown));
  row("First visit: the app has started", spread(first));
  row("Repeat visit usable", spread(repeat));
}
