// The 10×10 board and house rules in games on this device.

import { readFileSync } from "node:fs";
import { fen, greedy, legalRoutes, moves, play, playLine, status } from "../support/board.js";
import { expectFigures, giveUp, importFile, passAndPlay, playComputer } from "../support/solo.js";
import { button, expect, link, test } from "../support/test.js";

/** Plays the longest legal route for `turn`, "W" or "B", and returns it once it is listed. */
async function playGreedyMove(page, rules, turn, seed = 0) {
  const plyCount = await moves(page).count();
  const route = greedy(legalRoutes(rules, await fen(page, turn)), seed);
  await play(page, route);
  await expect(moves(page).nth(plyCount)).toHaveText(route);
  return route;
}

test("a whole street game against the computer is played, recorded and replayed", async ({
  page,
}) => {
  test.slow();
  await playComputer(page, { rules: "street", choices: ["Hard"] });
  await expect(page.locator(".cap")).toHaveCount(40);
  for (let move = 0; ; move++) {
    await expect(status(page)).toHaveText(/Your move|wins?|^Draw/);
    if (!(await status(page).textContent()).includes("Your move")) break;
    await playGreedyMove(page, "street", "W", move);
  }
  await expect(
    page.getByRole("dialog", { name: /(Tunde|Nkechi|Sule|Bisi|Oloye) wins/ }),
  ).toBeVisible();
  const finalPosition = await fen(page, "W");
  await page.goto("/records");
  const table = page.getByRole("table", { name: "Naija Street 10×10" });
  await expect(table.getByRole("row", { name: "Hard 0 0 1" })).toBeVisible();
  await page.getByRole("link", { name: /Lost/ }).click();
  await button(page, "End").click();
  await expect(status(page)).toContainText(/ wins\. You have no/);
  expect(await fen(page, "W")).toBe(finalPosition);
});

test("street is played on one phone, and carries on after a reload @main", async ({ page }) => {
  await passAndPlay(page, { rules: "street" });
  const line = [];
  for (let ply = 0; !line.some((route) => route.includes("x")); ply++) {
    await expect(status(page)).toContainText(ply % 2 ? "Red to move" : "Cream to move");
    line.push(await playGreedyMove(page, "street", ply % 2 ? "B" : "W", ply));
  }
  await page.reload();
  await expect(moves(page)).toHaveText(line);
  await button(page, "Take back").click();
  await expect(moves(page)).toHaveText(line.slice(0, -1));
});

test("house rules get hints, take-backs and a tally of their own, and survive an export", async ({
  page,
  browser,
  baseURL,
}) => {
  for (const rules of ["street", "street.crown-stops"]) {
    await playComputer(page, { rules, choices: ["Easy"] });
    await button(page, "Hint").click();
    await expect(status(page)).toHaveText(/^Hint: \d+-\d+/, { timeout: 60_000 });
    const hint = (await status(page).textContent()).match(/\d+-\d+/)[0];
    await playLine(page, hint);
    await expect(moves(page)).toHaveText([hint, /^\d+-\d+$/]);
    await button(page, "Take back").click();
    await expect(moves(page)).toHaveCount(0);
    await giveUp(page);
  }
  await page.goto("/records");
  const download = page.waitForEvent("download");
  await button(page, "Export").click();
  const file = readFileSync(await (await download).path(), "utf8");
  expect(JSON.parse(file).data.games.map(({ game }) => game.rules)).toEqual([
    "street.crown-stops",
    "street",
  ]);

  const otherPhone = await browser.newPage({ baseURL });
  await otherPhone.goto("/");
  await link(otherPhone, "Records").click();
  await importFile(otherPhone, file);
  await expectFigures(otherPhone, { Losses: 2 });
  await expect(otherPhone.locator("caption")).toHaveText([
    /^Naija Street 10×10, house rules ?\S/,
    "Naija Street 10×10",
  ]);
  await otherPhone.close();
});
