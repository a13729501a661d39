// The catalogue's checks, and what the oldest supported browsers need.

import { globSync, readFileSync } from "node:fs";
import { playLine } from "../support/board.js";
import { findLiteralText, installPseudoLocale } from "../support/pseudo-locale.js";
import { passAndPlay } from "../support/solo.js";
import { button, expect, test } from "../support/test.js";

test("the pseudo-locale exposes a literal in text, an attribute or a variable", async ({
  page,
}) => {
  await installPseudoLocale(page);
  await page.goto("/");
  await button(page, "Play now").waitFor();
  expect(await findLiteralText(page)).toEqual([]);
  await page.evaluate(() => {
    document.querySelector("main").append("Loose text", "\u200bCan go to \u200bsomewhere");
    document.querySelector("nav").ariaLabel = "Loose label";
  });
  expect(await findLiteralText(page)).toEqual([
    "Loose text",
    "\u200bCan go to \u200bsomewhere",
    "Loose label",
  ]);
});

test("the widest 20-letter name fits the result sheet", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await passAndPlay(page, { fen: "W:Wc3:Bd4" });
  await playLine(page, "c3xe5");
  await button(page, "Play again").waitFor();
  const getOverflow = (body) => {
    for (const line of body.querySelectorAll("h2, p")) line.textContent = `${"W".repeat(20)} wins`;
    return body.parentElement.scrollWidth - body.parentElement.clientWidth;
  };
  expect(await page.locator(".result .sheet-body").evaluate(getOverflow)).toBe(0);
});

test("styles and scripts need nothing that Chrome 97, Firefox 102 or Safari 16 lacks", () => {
  const unsupported = [
    /:has\(|:nth-(last-)?child\([^)]* of |@(container|layer|property(?= --)|scope|starting-style)\b/,
    /\b(color-mix|light-dark|oklch|oklab)\(|\bsubgrid\b|\d(d|l)v[hw]\b|\dcq[whib]\b/,
    /^\s*(translate|rotate|scale):|^\s*&[ .:[]|@media[^{]*[<>]/m,
    /(?<!-webkit-user-select: \w+;\s+)(?<!-webkit-)user-select:/,
    /\.(findLast|toSorted|toReversed|toSpliced|groupBy|withResolvers|fromAsync)\(|structuredClone|AbortSignal\./,
  ];
  const paths = globSync(`${import.meta.dirname}/../../crates/web/site/static/**/*.{css,js}`);
  expect(paths.length).toBeGreaterThan(10);
  const findUses = (path) =>
    unsupported.flatMap((it) => readFileSync(path, "utf8").match(it)?.[0] ?? []);
  expect(paths.flatMap((path) => findUses(path).map((use) => `${path}: ${use}`))).toEqual([]);
});
