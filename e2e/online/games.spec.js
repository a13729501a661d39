import { fen, moves, status } from "../support/board.js";
import {
  begin,
  giveUp,
  inTurnOrder,
  move,
  playOut,
  result,
  scoreboard,
  startGame,
  test,
} from "../support/online.js";
import { button, expect } from "../support/test.js";

test("a whole game is played, watched, scored and replayed, on little data @main", async ({
  player,
}) => {
  test.slow();
  const calm = { reducedMotion: "reduce" };
  const [ada, bola, chi] = [
    await player("Ada", calm),
    await player("Bola", calm),
    await player("Chi", calm),
  ];
  ada.network.bytes = 0;
  const players = await startGame(ada, bola);
  await expect(players[0]).toHaveTitle(/Your move/);
  await expect(players[1]).not.toHaveTitle(/Your move/);
  await expect(ada.getByRole("button", { name: /Hint|Take back/ })).toHaveCount(0);
  await expect(button(ada, "Give up")).toBeInViewport({ ratio: 1 });
  await chi.goto(new URL(ada.url()).pathname);

  const plies = await playOut(players);
  await expect(scoreboard(ada)).toHaveCount(2);
  expect(ada.network.bytes).toBeLessThan(30_000);
  await expect(chi.locator("dialog.result")).toBeVisible();
  await expect(moves(chi)).toHaveCount(plies);
  const last = await fen(chi, "W");

  await ada.evaluate(() => {
    const note = () => {
      window.sawClosed ||= document.body.textContent.includes("This table has closed");
    };
    const changes = { subtree: true, childList: true, characterData: true };
    new MutationObserver(note).observe(document.body, changes);
  });
  await button(ada, "Leave table").click();
  await expect(bola.locator("dialog.result")).toContainText("Ada has left the table");
  await expect(ada).toHaveURL(/online$/);
  expect(await ada.evaluate(() => window.sawClosed)).toBe(false);
  await ada.getByRole("link", { name: /^Bola \w+ Naija Draughts/ }).click();
  await button(ada, "End").click();
  await expect.poll(() => fen(ada, "W")).toBe(last);
});

test("giving up, a rematch and a draw keep the score and the scoreboard", async ({ player }) => {
  const [first, second] = await begin(await player("Ada"), await player("Bola"));
  const home = await first.context().newPage();
  await home.goto("/online");
  await expect(home.getByText("who is the boss")).toBeVisible();
  await giveUp(second);
  await expect(result(first, "You win")).toContainText(`${first.name} 1–0 ${second.name}`);
  const rows = [`1${first.name} Boss You100`, `2${second.name} You lead 1–0001`];
  await expect(scoreboard(first)).toHaveText(rows);
  await expect(scoreboard(home)).toHaveText(rows);

  await button(result(second, `${first.name} wins`), "Rematch").click();
  await expect(result(first, "You win")).toContainText(`${second.name} wants a rematch`);
  await button(first, "Rematch").click();
  expect((await inTurnOrder(first, second))[0].name).toBe(second.name);
  await expect(first.locator(".seat.near")).toContainText("1 win");

  await move(second);
  await button(second, "Offer draw").click();
  await button(first, "Play on").click();
  await expect(second.getByText("No draw yet")).toBeVisible();
  await button(first, "Offer draw").click();
  await button(second, "Accept draw").click();
  await expect(result(second, "Draw")).toContainText("0–1 1 drawn");
  await expect(scoreboard(second).first()).toHaveText(
    `1${first.name} Boss You trail 0–1, 1 drawn110`,
  );
});

test("banter is heard until it is muted", async ({ player }) => {
  const [first, second] = await startGame(await player("Ada"), await player("Bola"));
  const say = async (line) => {
    await button(first, "Banter").click();
    await button(first, line).click();
  };
  await say("I don chop you");
  await expect(second.locator(".seat.far")).toContainText("I don chop you");
  await button(second, "Banter").click();
  await second.getByRole("switch", { name: "Mute banter" }).check();
  await second.reload();
  await expect(status(second)).toContainText("to move");
  await say("No wahala");
  await move(first);
  await expect(moves(second)).toHaveCount(1);
  expect(await second.locator(".bubble").count()).toBe(0);
});

test("a chime follows the opponent's move, and not your own", async ({ player }) => {
  const [first, second] = await begin(await player("Ada"), await player("Bola"));
  await first.waitForTimeout(1000);
  for (const page of [first, second]) {
    await page.evaluate(() => {
      window.sounds = 0;
      AudioBufferSourceNode.prototype.start = () => window.sounds++;
    });
  }
  await move(first);
  await expect.poll(() => second.evaluate(() => window.sounds)).toBe(2);
  expect(await first.evaluate(() => window.sounds)).toBe(1);
});
