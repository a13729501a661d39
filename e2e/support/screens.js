// Looking at a screen on every size of device, in both themes.

import { findLiteralText } from "./pseudo-locale.js";
import { expect, expectAccessible } from "./test.js";

/** A desktop, a phone on its side, a cheap phone and, last, the smallest. */
const SIZES = [
  [1280, 800],
  [640, 360],
  [360, 640],
  [320, 568],
];

/** Runs in the page: what is wider than the screen, or than a box that does not scroll. */
function misfits() {
  const spills = (box) => {
    const { overflowX, textOverflow, display } = getComputedStyle(box);
    const mayHide = overflowX === "auto" || textOverflow === "ellipsis" || display === "inline";
    return !mayHide && box.clientWidth > 1 && box.scrollWidth > box.clientWidth + 1;
  };
  const boxes =
    "html, h1, h2, p, .button, .action, .choice, .segments, .rows > *, .tiles a, .shares, .actions, .sheet-body";
  return [...document.querySelectorAll(boxes)]
    .filter(spills)
    .map(
      (it) =>
        `${it.localName}.${it.className}: ${it.textContent.replace(/\s+/g, " ").slice(0, 70)}`,
    );
}

/**
 * Checks that the screen with this `landmark` fits each size, and that axe finds nothing in either
 * theme. Under the pseudo-locale, it also checks that all its text is from the catalogue.
 * With $SCREENSHOTS set to a folder, each is also drawn there.
 */
export async function inspect(page, name, landmark) {
  await expect(landmark).toBeVisible();
  expect.soft(await findLiteralText(page), `text of ${name} outside the catalogue`).toEqual([]);
  await page.emulateMedia({ colorScheme: "dark" });
  await expectAccessible(page);
  await inspectFit(page, name, landmark);
  await expectAccessible(page);
}

/** The check of fit alone, which leaves the page light and at the smallest size. */
export async function inspectFit(page, name, landmark) {
  await expect(landmark).toBeVisible();
  const outputDirectory = process.env.SCREENSHOTS;
  for (const colorScheme of outputDirectory ? ["dark", "light"] : ["light"]) {
    await page.emulateMedia({ colorScheme });
    for (const [width, height] of SIZES) {
      await page.setViewportSize({ width, height });
      const path = `${outputDirectory}/${name}-${width}-${colorScheme}.png`;
      if (outputDirectory) await page.screenshot({ path });
      expect.soft(await page.evaluate(misfits), `${name} at ${width}`).toEqual([]);
    }
  }
}
