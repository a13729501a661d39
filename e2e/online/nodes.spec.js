import { moves } from "../support/board.js";
import { test } from "../support/nodes.js";
import {
  begin,
  giveUp,
  inTurnOrder,
  move,
  playOut,
  result,
  scoreboard,
  startGame,
} from "../support/online.js";
import { button, expect } from "../support/test.js";

test("a whole game is played across two nodes, and watched through both", async ({ player }) => {
  test.slow();
  const [ada, bola] = [await player("Ada", [0]), await player("Bola", [1])];
  const chi = await player("Chi", [0, 1]);
  const players = await startGame(ada, bola);
  await chi.goto(new URL(ada.url()).pathname);
  const plies = await playOut(players);
  await expect(moves(chi)).toHaveCount(plies);
  for (const page of players) await expect(scoreboard(page)).toHaveCount(2);
});

test("quick match pairs players on different nodes", async ({ player }) => {
  const [ada, bola] = [await player("Ada", [0]), await player("Bola", [1])];
  await button(ada, "Quick match").click();
  await expect(ada.getByText("Looking for an opponent")).toBeVisible();
  await button(bola, "Quick match").click();
  const [first, second] = await inTurnOrder(ada, bola);
  for (const page of [first, second, first]) await move(page);
  await expect(moves(second)).toHaveCount(3);
});

test("a game outlives Redis, PostgreSQL and a node", async ({ player, site }) => {
  const [first, second] = await begin(await player("Ada", [0]), await player("Bola", [1]));
  await site.rig.ask("crash redis");
  for (const page of [first, second]) await move(page);
  await expect(moves(first)).toHaveCount(4);

  await site.rig.ask("crash postgres");
  await move(first);
  await expect(moves(second)).toHaveCount(4);
  await site.rig.ask("resume");
  await move(second);

  await site.nodes[0].stop("SIGKILL");
  for (const page of [first, second]) await move(page);
  await expect(moves(first)).toHaveCount(8);
  await giveUp(second);
  await expect(result(first, "You win")).toBeVisible();
});
