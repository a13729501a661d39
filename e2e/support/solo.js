// Getting a solo game on screen.

import { button, expect, link } from "./test.js";

/** Starts a game from the set-up screen, after picking each of the named `choices`. */
export async function start(page, path, { rules = "naija", fen, choices = [] } = {}) {
  await page.goto(`${path}?${new URLSearchParams({ rules, ...(fen && { fen }) })}`);
  for (const choice of choices) await page.getByLabel(new RegExp(`^${choice}\\b`)).check();
  await button(page, "Start game").click();
  await expect(page.getByRole("group", { name: "Board" })).toBeVisible();
}

export const passAndPlay = (page, options) => start(page, "/pass-and-play", options);
export const playComputer = (page, options) => start(page, "/computer", options);

export async function giveUp(page) {
  await button(page, "Give up").click();
  await button(page, "Yes, give up").click();
  await expect(button(page, "Play again")).toBeVisible();
}

/** A stored game against Normal, with the player as Cream. */
export function savedGame(id, { moves = "c3-d4 b6-a5", outcome, ...rest } = {}) {
  return {
    id,
    revision: 3,
    played_at: 1_790_000_000_000 + id,
    computer: { level: "normal", side: "red" },
    practice: false,
    game: { rules: "naija", draw_rule: 40, moves, outcome },
    take_backs_used: 0,
    hints_used: 0,
    ...rest,
  };
}

export const won = (id) => savedGame(id, { outcome: { win: ["cream", "gave-up"] } });

/** Puts games into the browser's storage as earlier visits would have. */
export async function seed(page, games) {
  await page.goto("/");
  await page.evaluate((games) => {
    for (const data of games) {
      localStorage.setItem(`crowncap.game.${data.id}`, JSON.stringify({ crowncap: 1, data }));
    }
  }, games);
  await page.reload();
  await expect(link(page, "Records")).toBeVisible();
}

/** Checks the figures at the top of the records page, which must be open. */
export async function expectFigures(page, figures) {
  for (const [name, figure] of Object.entries(figures)) {
    await expect(page.locator(".figures div", { hasText: name })).toHaveText(`${name}${figure}`);
  }
}

/** Picks a file with this `content` on the records page, which must be open. */
export const importFile = (page, content) =>
  page
    .locator("input[type=file]")
    .setInputFiles({ name: "mine.json", mimeType: "text/plain", buffer: Buffer.from(content) });
