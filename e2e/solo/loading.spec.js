import { expect, link, test } from "../support/test.js";

const advice = (page) => page.getByText("Check your connection");

test("an app whose download fails says so at once, and can be tried again", async ({ page }) => {
  await page.route("**/*.solo.wasm", (route) => route.abort());
  await page.goto("/");
  await expect(advice(page)).toBeVisible({ timeout: 5000 });
  await page.unrouteAll();
  await link(page, "Try again").click();
  await expect(link(page, "Pass and play")).toBeVisible();
});

test("an app whose script never comes says so after a while", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.route("**/*.solo.js", (route) => route.abort());
  await page.goto("/");
  await expect(advice(page)).toBeHidden();
  await expect(advice(page)).toBeVisible({ timeout: 30_000 });
});

test("a browser that may not run wasm is told which ones can", async ({ browser, baseURL }) => {
  const page = await browser.newPage({ baseURL, serviceWorkers: "block" });
  // This is the policy as a browser reads it if it does not know that word.
  await page.route(`${baseURL}/`, async (route) => {
    const response = await route.fetch();
    const headers = response.headers();
    const policy = headers["content-security-policy"].replace("'wasm-unsafe-eval'", "");
    await route.fulfill({ response, headers: { ...headers, "content-security-policy": policy } });
  });
  await page.goto("/");
  await expect(page.getByText("needs a newer browser")).toBeVisible();
  await page.close();
});

test("an unchanged service worker is not downloaded again", async ({ request }) => {
  const { etag } = (await request.get("/sw.js")).headers();
  const getStatus = async (tag) =>
    (await request.get("/sw.js", { headers: { "if-none-match": tag } })).status();
  expect([await getStatus(etag), await getStatus('W/"0"')]).toEqual([304, 200]);
});
