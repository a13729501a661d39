import { fen, moves } from "../support/board.js";
import { inTurnOrder, join, openTable, playOut, scoreboard, test } from "../support/online.js";
import { button, expect } from "../support/test.js";

const CHOICES = {
  naija: [/^Naija Draughts/],
  "flying-most": [/^Flying Kings/, /^Take the most/],
};

for (const [rules, choices] of Object.entries(CHOICES)) {
  test(`a whole ${rules} game is played over slow lines that drop`, async ({ player }) => {
    test.slow();
    const calm = { reducedMotion: "reduce" };
    const [ada, bola] = [await player("Ada", calm), await player("Bola", calm)];
    await join(bola, await openTable(ada));
    await button(ada, "Change rules").click();
    for (const choice of choices) await ada.getByLabel(choice).check();
    await button(ada, "Done").click();
    for (const { network } of [ada, bola]) Object.assign(network, { lagMs: 100, bytes: 0 });
    await button(ada, "Start game").click();

    const players = await inTurnOrder(ada, bola);
    const plies = await playOut(players, rules, (ply) => {
      // In turn, the mover's line and the other's drop: one with a word, the next in silence.
      const { network } = players[(ply + Math.floor(ply / 18)) % 2];
      if (ply % 18 === 4) network.reset();
      if (ply % 18 === 13) {
        network.cut();
        setTimeout(network.restore, 1000);
      }
    });
    for (const page of players) {
      await expect(moves(page)).toHaveCount(plies);
      await expect(scoreboard(page)).toHaveCount(2, { timeout: 40_000 });
      expect(page.network.bytes).toBeLessThan(50_000);
    }
    expect(await fen(ada, "W")).toBe(await fen(bola, "W"));
  });
}
