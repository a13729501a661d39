// Reading the puzzle collections, and solving the puzzle on the board.

import { readFileSync } from "node:fs";
import { fen, legalRoutes, play, playLine } from "./board.js";
import { expect } from "./test.js";

/** Each puzzle's number, position and plies. A ply lists the solution's route, then any others. */
export function readPuzzles(rules) {
  const path = `${import.meta.dirname}/../../crates/web/play/puzzles/${rules}.txt`;
  return readFileSync(path, "utf8")
    .trim()
    .split("\n")
    .map((line, index) => {
      const [position, ...plies] = line.split("\t")[0].split(" ");
      return { number: index + 1, position, plies: plies.map((ply) => ply.split("/")) };
    });
}

/** The puzzle of `rules` that the board shows, once it can be played. */
export async function findShownPuzzle(page, rules) {
  await expect(page.locator(".movable").first()).toBeVisible();
  const sortSquares = (position) => position.split(/:[WB]/).map((it) => it.split(",").sort());
  const shown = String(sortSquares(await fen(page, "W")).slice(1));
  return readPuzzles(rules).find((it) => String(sortSquares(it.position).slice(1)) === shown);
}

export async function solvePuzzle(page, { plies }) {
  for (const [route] of plies.filter((_, ply) => ply % 2 === 0)) {
    await expect(page.locator(".movable").first()).toBeVisible();
    await play(page, route);
    await expect(page.locator(".movable")).toHaveCount(0);
  }
}

export const playWrongMove = (page, rules, { position, plies }) =>
  playLine(
    page,
    legalRoutes(rules, position).find((route) => !plies[0].includes(route)),
  );
