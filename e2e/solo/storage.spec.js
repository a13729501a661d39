import { readFileSync } from "node:fs";
import { moves, playLine, status } from "../support/board.js";
import {
  expectFigures,
  giveUp,
  importFile,
  passAndPlay,
  playComputer,
  savedGame,
  seed,
  won,
} from "../support/solo.js";
import { button, expect, link, test } from "../support/test.js";

test("a tab closed straight after a move carries on from it", async ({ page, context }) => {
  await playComputer(page);
  await playLine(page, "a3-b4");
  await button(page, "Take back").click();
  await playLine(page, "c3-d4");
  await page.close();

  const next = await context.newPage();
  await next.goto("/");
  await link(next, "Carry on").click();
  await expect(moves(next)).toHaveText(["c3-d4", /./]);
  await expect(button(next, "Take back")).toHaveAccessibleDescription("2 left");
});

test("giving up counts as a loss, ends the streak, and can be replayed", async ({ page }) => {
  await seed(page, [won(1), won(2), savedGame(3)]);
  await link(page, "Carry on").click();
  await giveUp(page);
  await page.goto("/records");
  await expectFigures(page, { Wins: 2, Losses: 1, "Best streak": 2, "Streak now": 0 });
  await expect(page.getByRole("table", { name: "Naija Draughts" }).getByRole("cell")).toHaveText([
    "2",
    "0",
    "1",
  ]);

  await page.getByRole("link", { name: /Lost/ }).click();
  await button(page, "Next").click();
  await expect(button(page, "d4, cream man")).toBeVisible();
  await button(page, "End").click();
  await expect(status(page)).toContainText("gave up");
});

test("two tabs on one game follow each other and record one result @main", async ({
  page,
  context,
}) => {
  await playComputer(page);
  const other = await context.newPage();
  await other.goto(page.url());
  await playLine(page, "c3-d4");
  await expect(moves(other)).toHaveCount(2);
  await expect(moves(page)).toHaveText(await moves(other).allTextContents());
  await giveUp(other);
  await expect(
    page.getByRole("dialog", { name: /(Tunde|Nkechi|Sule|Bisi|Oloye) wins/ }),
  ).toBeVisible();
  await page.goto("/records");
  await expectFigures(page, { Losses: 1 });
});

test("a tab that missed the end of its game cannot overwrite the result", async ({ page }) => {
  await seed(page, [savedGame(1)]);
  await link(page, "Carry on").click();
  await expect(moves(page)).toHaveCount(2);
  // A page hears no storage event for its own write, just as a frozen tab hears none.
  const finished = JSON.stringify({ crowncap: 1, data: { ...won(1), revision: 4 } });
  await page.evaluate((text) => localStorage.setItem("crowncap.game.1", text), finished);
  await playLine(page, "g3-h4");
  await expect(page.getByRole("dialog", { name: "You win" })).toBeVisible();
  expect(await page.evaluate(() => localStorage.getItem("crowncap.game.1"))).toBe(finished);
});

test("two tabs that finish different games keep both results", async ({ page, context }) => {
  await seed(page, [savedGame(1), savedGame(2)]);
  const other = await context.newPage();
  await Promise.all([page.goto("/game/1"), other.goto("/game/2")]);
  await Promise.all([giveUp(page), giveUp(other)]);
  await other.goto("/records");
  await expectFigures(other, { Losses: 2 });
});

test("older games move to the archive, and still count and replay @main", async ({ page }) => {
  await seed(
    page,
    Array.from({ length: 30 }, (_, nth) => won(nth + 1)),
  );
  await passAndPlay(page);
  await expect.poll(() => page.evaluate(() => localStorage.getItem("crowncap.game.1"))).toBeNull();
  await page.goto("/records");
  await expectFigures(page, { Wins: 30 });
  await button(page, "Show more").click();
  await page.getByRole("link", { name: /Won/ }).nth(29).click();
  await expect(page).toHaveURL("/replay/1");
  await expect(moves(page)).toHaveCount(2);
});

test("damaged data is reported and left as it was", async ({ page }) => {
  const damaged = {
    "crowncap.settings": '{"crowncap":1,"da',
    "crowncap.game.7": "\u0000\u0000",
    "crowncap.game.8": JSON.stringify({ crowncap: 1, data: savedGame(8, { moves: "c3-c4" }) }),
  };
  await seed(page, [won(1)]);
  await page.evaluate((damaged) => Object.assign(localStorage, damaged) && 0, damaged);
  await playComputer(page, { choices: ["Easy"] });
  await expect(page.getByRole("alert")).toContainText("could not be read");
  await playLine(page, "c3-d4");
  await giveUp(page);
  await page.goto("/records");
  await expectFigures(page, { Wins: 1, Losses: 1 });
  expect(await page.evaluate(() => ({ ...localStorage }))).toMatchObject(damaged);

  await page.goto("/settings");
  await button(page, "Replace saved settings").click();
  await page.reload();
  await expect(page.getByLabel("Sound")).toBeChecked();
  await expect(button(page, "Replace saved settings")).toBeHidden();
});

test("the first result, and nothing before it, asks for persistent storage", async ({ page }) => {
  await page.addInitScript(() => {
    navigator.storage.persist = async () => sessionStorage.setItem("asked", "yes");
  });
  await passAndPlay(page);
  await playLine(page, "c3-d4");
  expect(await page.evaluate(() => sessionStorage.asked)).toBeUndefined();
  await giveUp(page);
  expect(await page.evaluate(() => sessionStorage.asked)).toBe("yes");
});

test("records go to another phone in a file, and importing twice adds nothing", async ({
  page,
  browser,
  baseURL,
}) => {
  await seed(page, [won(1), won(2), savedGame(3)]);
  await link(page, "Records").click();
  const download = page.waitForEvent("download");
  await button(page, "Export").click();
  const file = readFileSync(await (await download).path(), "utf8");

  const phone = await browser.newPage({ baseURL });
  await seed(phone, [won(2), won(4)]);
  await link(phone, "Records").click();
  for (const [text, report] of [
    [
      file.slice(0, -9),
      "mine.json was not imported. It was not saved by Crowncap, or it is cut short",
    ],
    [file.replace("c3-d4", "c3-e5"), "Game 1 in it is damaged: turn 1 is faulty"],
    [file.replace('"crowncap":2', '"crowncap":3'), "saved by a newer Crowncap"],
    [
      `\ufeff${JSON.stringify(JSON.parse(file), null, 2).replaceAll("\n", "\r\n")}`,
      "Added 2 games",
    ],
    [file, "already here"],
  ]) {
    await importFile(phone, text);
    await expect(phone.getByRole("status")).toContainText(report);
  }
  await expectFigures(phone, { Wins: 3 });
  await link(phone, "Back").click();
  await expect(link(phone, "Carry on")).toBeVisible();
  await phone.close();
});

test("settings last, and a game keeps the rules that it began with", async ({ page }) => {
  await page.goto("/settings");
  for (const name of ["60 moves", "Take the most", "Dark", "Coordinates", "Plain flat board"]) {
    await page.getByLabel(name).check();
  }
  await link(page, "Back").click();
  await link(page, "Pass and play").click();
  await page.getByLabel("Flying Kings").check();
  await button(page, "Start game").click();
  await expect(page.locator("html")).toHaveClass(/(?=.*dark)(?=.*flat)(?=.*coordinates)/);

  await page.goto("/settings");
  await page.getByLabel("80 moves").check();
  await page.getByLabel("Take the most").uncheck();
  await page.goBack();
  await button(page, "Rules").click();
  await expect(page.getByRole("dialog", { name: "Flying Kings, take the most" })).toContainText(
    "After 60 moves each",
  );
});

test("thousands of games go in, count and come out whole, even from a UTF-16 file", async ({
  page,
}) => {
  const games = Array.from({ length: 2400 }, (_, nth) => won(2400 - nth));
  const buffer = Buffer.from(
    `\ufeff${JSON.stringify({ crowncap: 1, data: { games } })}`,
    "utf16le",
  );
  await page.goto("/records");
  await importFile(page, buffer);
  await expectFigures(page, { Wins: 2400 });
  const download = page.waitForEvent("download");
  await button(page, "Export").click();
  expect(JSON.parse(readFileSync(await (await download).path(), "utf8")).data.games).toEqual(games);
});

test("leaving in the middle of an import asks first", async ({ page }) => {
  await page.route("**/*.reader.wasm", () => {});
  await page.goto("/records");
  await importFile(page, "{}");
  await expect(page.getByText("Reading the file")).toBeVisible();
  const asked = page.waitForEvent("dialog").then((dialog) => dialog.dismiss());
  await Promise.all([asked, link(page, "Back").click({ noWaitAfter: true })]);
  await expect(page).toHaveURL("/records");
});
