import { launchOptions } from "../support/browsers.js";
import { expect, test } from "../support/test.js";

// The headless shell reports no installability errors for any page.
test.use({ launchOptions, serviceWorkers: "allow" });

test("the app can be installed, with icons", async ({ page, context }) => {
  await page.goto("/");
  await page.evaluate(async () => void (await navigator.serviceWorker.ready));
  const devtools = await context.newCDPSession(page);
  const { installabilityErrors } = await devtools.send("Page.getInstallabilityErrors");
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
});
