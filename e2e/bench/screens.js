import { square } from "../support/board.js";
import { CROWDED, linkTo } from "../support/games.js";
import { button } from "../support/test.js";
import { timedPhone } from "./stopwatch.js";

/** Every kind of tap on one device, on small inputs and on a board of flying kings. */
export async function screens(browser, url, row) {
  const newcomer = await timedPhone(browser, url);
  await newcomer.page.goto("/");
  await newcomer.tap("Play now");
  await newcomer.step("Move", "W");
  row("A first visitor's three taps", newcomer.report());
  await newcomer.context.close();

  const { context, page, tap, step, report } = await timedPhone(browser, url);
  const follow = (name) => tap(name, page.getByRole("link", { name }).first());

  await page.goto("/settings");
  for (const name of ["Dark", "Light", "Coordinates"])
    await tap("A setting", page.getByLabel(name));
  await page.goto("/");
  await follow("Play the computer");
  for (const name of [/^Flying Kings/, /^Naija Draughts/])
    await tap("A choice", page.getByLabel(name));
  await tap("Start game");
  await step("Move", "W");
  await page.locator(".movable").first().waitFor();
  for (const name of ["Hint", "Take back", "Offer draw", "Rules", "Close"]) await tap(name);
  for (const name of ["Give up", "Yes, give up", "Play again"]) await tap(name);
  row("Taps in a game against the computer", report());

  await page.goto("/learn");
  await follow("Take a step");
  await tap("Next lesson");
  await follow("Back");
  await follow("All of them");
  await tap("A rule set", page.getByLabel("Russian"));
  await page.goto("/puzzles");
  await follow("Daily puzzle");
  for (const name of ["Hint", "Next puzzle"]) await tap(name);
  await follow("Back");
  await follow("Three-minute run");
  for (const name of ["Start the clock", "Skip (−10 s)"]) await tap(name);
  row("Taps in lessons and puzzles", report());

  await page.goto(linkTo("/analysis", { moves: "c3-d4 f6-e5 d4xf6", ply: 2 }));
  for (const name of ["Edit", "Good move", "Delete from here", "Undo", "Deeper"]) await tap(name);
  await tap("Openings", page.getByLabel("Openings"));
  row("Taps in a study", report());

  await page.goto(linkTo("/position", { fen: CROWDED }));
  for (let twice = 0; twice < 2; twice++) await tap("Place a cap", square(page, "b4"));
  await tap("Analyse");
  await page.goto(linkTo("/pass-and-play", { rules: "naija", fen: CROWDED }));
  await button(page, "Start game").click();
  await tap("Pick up", square(page, "a5"));
  await tap("Put down", square(page, "a5"));
  await tap("Pick up", square(page, "a5"));
  await tap("Ask which way", square(page, "b4"));
  await tap("Pick a way", page.locator(".route").first());
  row("Taps among flying kings with 107 routes", report());
  await context.close();
}
