import {
  dragByFinger,
  dragByMouse,
  fen,
  greedy,
  legalRoutes,
  moves,
  play,
  playLine,
  status,
} from "../support/board.js";
import { passAndPlay, playComputer } from "../support/solo.js";
import { button, expect, link, test } from "../support/test.js";

const core = ["naija", "classic", "english", "flying", "flying-most"];

for (const [nth, rules] of core.entries()) {
  const how = nth % 2 ? "drag" : "tap";
  test(`a whole ${rules} game against the computer by ${how}`, async ({ page }) => {
    test.slow();
    const [side, turn] = how === "tap" ? ["Cream", "W"] : ["Red", "B"];
    const drag = how === "drag" && [dragByFinger, dragByMouse][nth >> 1];
    await playComputer(page, { rules, choices: ["Hard", side] });

    for (let move = 0; ; move++) {
      await expect(status(page)).toHaveText(/Your move|wins?|^Draw/);
      if (!(await status(page).textContent()).includes("Your move")) break;
      const played = await moves(page).count();
      const routes = legalRoutes(rules, await fen(page, turn));
      const route = routes[(move * 7 + nth) % routes.length];
      await play(page, route, drag);
      await expect(moves(page).nth(played)).toHaveText(route);
    }

    const result = page.getByRole("dialog");
    await expect(result).toContainText(/(has|have) no (caps|move) left|three times|moves each/);
    expect(await page.evaluate(() => [scrollY, document.body.scrollHeight])).toEqual([0, 640]);
    await button(result, "Play again").click();
    await expect(page.locator(".cap:not(.gone)")).toHaveCount(24);
  });
}

test("a first visitor is playing Naija Draughts on Normal, moving first, in two taps", async ({
  page,
}) => {
  await page.goto("/");
  await link(page, "Play the computer").click();
  await button(page, "Start game").click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Naija Draughts");
  await expect(page.locator(".seat.far")).toContainText("Normal");
  await expect(status(page)).toHaveText("Your move");
  await expect(button(page, "c3, cream man")).toHaveAccessibleDescription("can move");
});

test("a first visitor makes a move in three taps, and back leads home @main", async ({ page }) => {
  await page.goto("/");
  await button(page, "Play now").click();
  await playLine(page, "c3-d4");
  await expect(moves(page)).toHaveText(["c3-d4", /./]);
  await page.goBack();
  await expect(link(page, "Carry on")).toHaveAccessibleDescription("Naija Draughts · Normal");
});

for (const [nth, rules] of ["naija", "flying-most"].entries()) {
  test(`a whole ${rules} game of pass and play${nth ? "" : " @main"}`, async ({ page }) => {
    test.slow();
    await passAndPlay(page, { rules });
    const plies = await playOutAlone(page, rules, nth);
    await expect(page.getByRole("dialog")).toContainText(/has no (caps|move) left|three times/);
    await page.goto("/records");
    await page.getByRole("link", { name: /Pass and play/ }).click();
    await button(page, "Next").click();
    await expect(status(page)).toHaveText(`Turn 1 of ${plies}`);
  });
}

/** Plays both sides until the game ends, and returns its plies. */
async function playOutAlone(page, rules, seed) {
  for (let ply = 0; ; ply++) {
    const turn = (await status(page).textContent()).match(/^(Cream|Red) to move/)?.[1];
    if (!turn) return ply;
    const route = greedy(
      legalRoutes(rules, await fen(page, turn === "Red" ? "B" : "W")),
      ply + seed,
    );
    await play(page, route);
    await expect(moves(page).last()).toHaveText(route);
  }
}
