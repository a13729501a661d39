import { dragByFinger, moves, playLine, square, status, tap } from "../support/board.js";
import { startGame, test } from "../support/online.js";
import { expect, link } from "../support/test.js";

test("a premove is played if it is legal, dropped if not, and cancelled by a tap", async ({
  player,
}) => {
  const [cream, red] = await startGame(await player("Ada"), await player("Bola"), "5 min");
  await expect(red.locator(".movable")).toHaveCount(0);
  await dragByFinger(red, "f6", "e5");
  await expect(status(red)).toContainText("Premove set");
  await playLine(cream, "c3-d4");
  await expect(moves(cream)).toHaveText(["c3-d4", "f6-e5"]);

  await tap(red, "g7", "e5", "e5");
  await playLine(cream, "d4xf6");
  await expect(moves(cream).nth(3)).toHaveText("g7xe5");

  await tap(red, "e5", "d4");
  await expect(status(red)).toContainText("Premove set");
  await playLine(cream, "e3-d4");
  await expect(status(red)).toHaveText("Your move");
  await playLine(red, "b6-a5");

  await tap(red, "h6", "g5");
  await expect(status(red)).toContainText("Premove set");
  await tap(red, "c7");
  await expect(status(red)).not.toContainText("Premove set");
  await playLine(cream, "g3-h4");
  await expect(status(red)).toHaveText("Your move");
  await expect(square(red, "c7")).toHaveAccessibleDescription("selected");
  await expect(moves(red)).toHaveCount(7);

  await red.goto("/");
  await link(red, `${cream.name} Your game is under way`).click();
  await expect(moves(red)).toHaveCount(7);
});
