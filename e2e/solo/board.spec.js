import { readFileSync } from "node:fs";
import {
  dragByFinger,
  dragByMouse,
  moves,
  play,
  playLine,
  square,
  status,
  tap,
} from "../support/board.js";
import { passAndPlay, playComputer } from "../support/solo.js";
import { button, expect, test } from "../support/test.js";

const table = readFileSync(
  `${import.meta.dirname}/../../crates/rules/tests/data/routes.tsv`,
  "utf8",
);
const rows = table
  .split("\n")
  .slice(2, -1)
  .map((line) => line.split("\t"));

const awkward = [
  ["a step and a capture share both ends", "naija"],
  ["two captures share both ends", "naija"],
  ["a man circles to its own square", "naija"],
  ["a king circles to its own square", "english"],
  ["far row in mid-capture", "russian"],
  ["only one landing square goes on", "pool"],
];
for (const [name, rules] of awkward) {
  test(`every route can be played when ${name}`, async ({ page }) => {
    const [, , fen, routes] = rows.find((row) => row[0] === name && row[1] === rules);
    // A spare man on each side keeps the game going, so that each move can be taken back.
    const spare = { naija: "h6", english: "28" }[name.includes("circles") && rules];
    const position = spare ? fen.replace(rules === "naija" ? ":B" : ":W", `$&${spare},`) : fen;
    await passAndPlay(page, { rules, fen: position, choices: ["Practice"] });
    for (const [nth, route] of routes.split(" ").entries()) {
      await play(page, route, [undefined, dragByMouse, dragByFinger][nth % 3]);
      await expect(moves(page)).toHaveText([route]);
      if (await button(page, "Take back").isVisible()) await button(page, "Take back").click();
      else await button(page, "Play again").click();
      await expect(moves(page)).toHaveCount(0);
    }
  });
}

test("the board asks, and never guesses, when moves share both ends @main", async ({ page }) => {
  await passAndPlay(page, { fen: "W:WKg3:BKc3,Kc5,Kf4" });
  const picker = page.getByRole("dialog", { name: "Which way?" });
  await tap(page, "g3", "e1");
  await expect(picker.locator(".route")).toHaveText(["Take 3 g3xd6xb4xe1", "Step g3-e1"]);
  await page.keyboard.press("Escape");
  await expect(moves(page)).toHaveCount(0);
  await dragByMouse(page, "g3", "e1");
  await button(picker, "Step g3-e1").click();
  await expect(moves(page)).toHaveText(["g3-e1"]);
});

test("a chain follows its route from its last square, and its victims leave", async ({ page }) => {
  await passAndPlay(page, { fen: "W:Wc3:Bd4,f6,f8,a7" });
  await page.evaluate(() => {
    const cap = document.querySelector(".cap.cream:not(.gone)");
    window.stops = [];
    const watcher = new MutationObserver(() => window.stops.push(cap.style.transform));
    watcher.observe(cap, { attributeFilter: ["style"] });
  });
  await tap(page, "c3", "g7");
  await expect(page.locator(".cap.red:not(.gone)")).toHaveCount(2);
  expect(await page.evaluate(() => [...new Set(window.stops)])).toEqual([
    "translate(400%, 300%)",
    "translate(600%, 100%)",
  ]);
  await expect(page.locator(".trail")).toHaveCount(3);
  await expect(page.getByRole("img", { name: "2 caps taken" })).toBeVisible();
  await playLine(page, "a7-b6 g7-h8");
  await expect(button(page, "h8, cream king")).toBeVisible();
  await expect(page.locator(".cap.king:not(.gone)")).toHaveCount(1);
});

test("a half-entered chain can be cancelled, but never left as the move", async ({ page }) => {
  await passAndPlay(page, { fen: "W:Wa3,g3:Bb4,f4,f6" });
  await tap(page, "g3", "e5", "a3");
  await expect(status(page)).toHaveText("Finish the jump");
  await expect(square(page, "e5")).toHaveClass(/culprit/);
  await button(page, "Cancel move").click();
  await tap(page, "g3", "e5");
  await page.reload();
  await playLine(page, "g3-h4");
  await expect(moves(page)).toHaveText(["g3-h4"]);
});

test("a refused move says why and points at the piece that has to move", async ({ page }) => {
  await passAndPlay(page, { rules: "brazilian", fen: "W:Wa3,e1,g3:Bb4,f4,f6" });
  await dragByFinger(page, "e1", "d2");
  await expect(status(page)).toHaveText("You must jump");
  await expect(page.locator(".culprit")).toHaveAccessibleName("g3, cream man");
  await tap(page, "a3", "c5");
  await expect(status(page)).toHaveText("Take the most: 2");
  await expect(moves(page)).toHaveCount(0);
});

test("the player's side is at the bottom, and pass and play can turn the board", async ({
  page,
}) => {
  const corner = page.locator(".square").last();
  await playComputer(page, { choices: ["Red"] });
  await expect(corner).toHaveAccessibleName("b8, red man");
  await passAndPlay(page, { choices: ["Turn the board"] });
  await expect(corner).toHaveAccessibleName("g1, cream man");
  await playLine(page, "c3-d4");
  await expect(corner).toHaveAccessibleName("b8, red man");
  await playLine(page, "f6-e5");
  await expect(corner).toHaveAccessibleName("g1, cream man");
});

test("the whole game screen fits without scrolling, upright or on its side", async ({ page }) => {
  await playComputer(page, { rules: "flying-most" });
  for (const [width, height] of [
    [320, 568],
    [360, 640],
    [568, 320],
    [768, 1024],
    [800, 720],
    [1280, 800],
  ]) {
    await page.setViewportSize({ width, height });
    for (const part of [".frame", ".actions", ".seat.far", ".seat.near", ".moves"]) {
      await expect(page.locator(part)).toBeInViewport({ ratio: 0.99 });
    }
    const size = () => [
      document.documentElement.scrollWidth,
      document.documentElement.scrollHeight,
    ];
    expect(await page.evaluate(size)).toEqual([width, height]);
  }
});

test("a link with an impossible position names the fault", async ({ page }) => {
  await page.goto("/pass-and-play?fen=W:Wb8:B<b>h6");
  await expect(page.getByRole("main")).toContainText("“<b>h6” is not a square");
});
