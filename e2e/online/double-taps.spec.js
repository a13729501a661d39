import { begin, inTurnOrder, join, openTable, outages, result, test } from "../support/online.js";
import { button, expect } from "../support/test.js";

test.use({ flags: ["--absence-seconds=2"] });

/**
 * Taps `control`, and taps the same point again once `replacement` has appeared there. The page's
 * long timers are slowed meanwhile, so the taps are a double tap however slow the machine is.
 */
async function doubleTap(page, control, replacement, widthFraction = 0.5) {
  await control.click({ trial: true });
  const box = await control.boundingBox();
  const [x, y] = [box.x + box.width * widthFraction, box.y + box.height / 2];
  await page.evaluate(() => {
    window.realSetTimeout = window.setTimeout;
    window.setTimeout = (run, ms) =>
      window.realSetTimeout.call(window, run, ms >= 300 ? ms * 12 : ms);
  });
  await page.touchscreen.tap(x, y);
  const next = await replacement.boundingBox();
  expect(
    [x - next.x, next.x + next.width - x, y - next.y, next.y + next.height - y].map(Math.sign),
  ).toEqual([1, 1, 1, 1]);
  await page.touchscreen.tap(x, y);
  await page.evaluate(() => {
    window.setTimeout = window.realSetTimeout;
  });
}

/** A rematch request is disabled only once the server has accepted it, at a table that is open. */
async function expectTableOpen(sheet) {
  await button(sheet, "Rematch").click();
  await expect(button(sheet, "Rematch")).toBeDisabled();
}

test("a double tap on Start game offers no draw", async ({ player }) => {
  const [ada, bola] = [await player("Ada"), await player("Bola")];
  await join(bola, await openTable(ada));
  await doubleTap(ada, button(ada, "Start game"), button(ada, "Offer draw"));
  await inTurnOrder(ada, bola);
  // An offer would have arrived before this later message on the same socket.
  await button(ada, "Banter").click();
  await button(ada, "No wahala").click();
  await expect(bola.locator(".bubble")).toBeVisible();
  await expect(button(bola, "Accept draw")).toHaveCount(0);
});

test("a double tap on Accept draw keeps the table", async ({ player }) => {
  const [first, second] = await begin(await player("Ada"), await player("Bola"));
  await button(first, "Offer draw").click();
  await doubleTap(second, button(second, "Accept draw"), button(second, "Leave"), 0.8);
  await expectTableOpen(result(second, "Draw"));
});

test("a double tap on Claim the win keeps the table", async ({ player }) => {
  const [present, absent] = await begin(await player("Ada"), await player("Bola"), "10 min");
  await outages["a reload"](absent);
  await doubleTap(present, button(present, "Claim the win"), button(present, "Leave"));
  await expectTableOpen(result(present, "You win"));
});
