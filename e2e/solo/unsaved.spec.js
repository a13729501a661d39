// Storage that is full, blocked or about to be evicted.

import { readFileSync } from "node:fs";
import { moves, playLine } from "../support/board.js";
import { giveUp, importFile, passAndPlay, playComputer, seed, won } from "../support/solo.js";
import { button, expect, expectAccessible, link, test } from "../support/test.js";

const fillLocalStorage = (page) =>
  page.evaluate(() => {
    let filler = "";
    for (let size = 2 ** 23; size >= 1; size /= 2) {
      try {
        localStorage.setItem("filler", filler + "x".repeat(size));
        filler += "x".repeat(size);
      } catch {}
    }
  });

/** As on iOS, where the event does not exist. */
const disableBeforeUnload = (page) =>
  page.addInitScript(() =>
    addEventListener("beforeunload", (event) => event.stopImmediatePropagation()),
  );

async function readDownload(page, control) {
  const download = page.waitForEvent("download");
  await control.click();
  return JSON.parse(readFileSync(await (await download).path(), "utf8")).data;
}

test("with storage blocked, a finished game is not lost without a question", async ({ page }) => {
  await disableBeforeUnload(page);
  await page.addInitScript(() => {
    for (const name of ["localStorage", "indexedDB"]) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException("denied", "SecurityError");
        },
      });
    }
  });
  await playComputer(page);
  await expect(page.getByRole("alert")).toContainText("blocks storage");
  await button(page, "Dismiss").click();
  await playLine(page, "c3-d4");
  await giveUp(page);
  await expect(page.getByRole("alert")).toContainText("could not save your game");
  await expectAccessible(page);

  await link(page, "Review").click();
  const question = page.getByRole("dialog", { name: "Leave without saving?" });
  await button(question, "Stay").click();
  await button(page, "Play again").click();
  await link(page, "Back").click();
  await link(page, "Puzzles").click();
  const { games } = await readDownload(page, button(question, "Save to a file"));
  expect(games.flatMap(({ game }) => game.outcome ?? [])).toEqual([{ win: ["red", "gave-up"] }]);
  await link(page, "Puzzles").click();
  await expect(page).toHaveURL("/puzzles");
});

test("with only localStorage full, moves are saved and reach another tab", async ({
  page,
  context,
}) => {
  await passAndPlay(page);
  await fillLocalStorage(page);
  await playLine(page, "c3-d4 b6-a5");
  await expect(async () => {
    const other = await context.newPage();
    await other.goto(page.url());
    await expect(moves(other)).toHaveCount(2, { timeout: 5000 });
  }).toPass({ timeout: 30_000 });
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("with all storage full, the result asks, and is saved once there is room", async ({
  page,
  context,
  baseURL,
}) => {
  const devtools = await context.newCDPSession(page);
  const origin = new URL(baseURL).origin;
  await devtools.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 1 });
  await passAndPlay(page);
  await fillLocalStorage(page);
  await playLine(page, "c3-d4 b6-a5");
  await expect(page.getByRole("alert")).toContainText("Storage is full");
  await giveUp(page);
  await expect(button(page, "Save to a file")).toBeVisible();

  await devtools.send("Storage.overrideQuotaForOrigin", { origin });
  await page.evaluate(() => localStorage.removeItem("filler"));
  // The player has been to the system's settings to make room, and comes back.
  await page.evaluate(() => dispatchEvent(new Event("visibilitychange")));
  await expect(button(page, "Save to a file")).toBeHidden();
  await page.reload();
  await expect(page.getByRole("dialog", { name: "Red wins" })).toBeVisible();
});

test("an import says when storage has refused its puzzle progress", async ({ page }) => {
  const path = `${import.meta.dirname}/../../crates/web/play/tests/data/backup-2.json`;
  const backup = JSON.parse(readFileSync(path, "utf8"));
  backup.data.games = [];
  await page.addInitScript(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("The quota is exceeded", "QuotaExceededError");
    };
  });
  await page.goto("/records");
  await importFile(page, JSON.stringify(backup));
  await expect(page.locator(".toast")).toContainText("Keep the file");
});

test("Safari is offered an export once there is something to lose, unless installed", async ({
  page,
}) => {
  const reminder = button(page, "Keep your games safe");
  const defineOnNavigator = (name, value) =>
    page.addInitScript(
      ([name, value]) => Object.defineProperty(navigator, name, { value }),
      [name, value],
    );
  const expectNoReminder = async () => {
    await page.goto("/");
    await expect(link(page, "Records")).toBeVisible();
    await expect(reminder).toBeHidden();
  };
  await defineOnNavigator("vendor", "Apple Computer, Inc.");
  await expectNoReminder();

  await seed(page, [won(1)]);
  await reminder.click();
  await expect(page.getByRole("dialog")).toContainText("Add to Home Screen");
  await expectAccessible(page);
  expect((await readDownload(page, link(page, "Export"))).games).toEqual([won(1)]);
  await expectNoReminder();

  await page.clock.setFixedTime(Date.now() + 8 * 86_400_000);
  await page.reload();
  await expect(reminder).toBeVisible();
  await defineOnNavigator("standalone", true);
  await expectNoReminder();
});
