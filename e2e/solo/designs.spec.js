import { passAndPlay } from "../support/solo.js";
import { expect, test } from "../support/test.js";

const DEFICIENCIES = ["none", "protanopia", "deuteranopia", "tritanopia", "achromatopsia"];

/** Runs in the page: the mean and the greatest luminance of each dark quarter's centre in `png`. */
async function measureSample(png) {
  const image = await createImageBitmap(new Blob([Uint8Array.from(png)]));
  const canvas = new OffscreenCanvas(image.width, image.height).getContext("2d");
  canvas.drawImage(image, 0, 0);
  const toLinear = (byte) => (byte / 255) ** 2.2;
  const measure = (...box) => {
    const { data } = canvas.getImageData(...box.map((share) => Math.round(share * image.width)));
    const values = Array.from({ length: data.length / 4 }, (_, index) =>
      [0.2126, 0.7152, 0.0722].reduce(
        (sum, it, at) => sum + it * toLinear(data[4 * index + at]),
        0,
      ),
    );
    return { mean: values.reduce((a, b) => a + b) / values.length, max: Math.max(...values) };
  };
  return {
    red: measure(0.62, 0.12, 0.26, 0.26),
    cream: measure(0.12, 0.62, 0.26, 0.26),
    square: measure(0.52, 0.45, 0.03, 0.03),
  };
}

test("on every board, each design's caps differ in lightness under any colour vision", async ({
  page,
}) => {
  await page.goto("/settings");
  const devtools = await page.context().newCDPSession(page);
  const getContrast = (light, dark) => (light + 0.05) / (dark + 0.05);
  for (const [caps, board] of [
    ["Star", "Palm"],
    ["Sun", "Danfo"],
    ["Bolt", "Adire"],
    ["Sun", "Iroko"],
  ]) {
    for (const name of [caps, board]) await page.getByLabel(name, { exact: true }).check();
    await page.waitForLoadState("networkidle");
    for (const type of DEFICIENCIES) {
      await devtools.send("Emulation.setEmulatedVisionDeficiency", { type });
      const png = await page.locator(":checked + span .sample").first().screenshot();
      const { red, cream, square } = await page.evaluate(measureSample, [...png]);
      const label = `${caps} on ${board} with ${type}`;
      expect.soft(getContrast(cream.mean, red.mean), label).toBeGreaterThan(1.5);
      expect.soft(getContrast(cream.mean, square.mean), label).toBeGreaterThan(3);
      expect.soft(getContrast(red.max, square.mean), label).toBeGreaterThan(3);
    }
  }

  await passAndPlay(page);
  await expect(page.locator(".cap.red > span").first()).toHaveCSS("background-image", /sun-red/);
  await expect(page.locator(".square").first()).toHaveCSS("background-color", "rgb(69, 40, 24)");
});
