// What an earlier release left in a browser, under the names that it used.

import { readFileSync } from "node:fs";
import { moves } from "../support/board.js";
import { expectFigures } from "../support/solo.js";
import { button, expect, link, test } from "../support/test.js";

const path = (name) => `${import.meta.dirname}/../../crates/web/play/tests/data/${name}`;
const fixture = (name) => readFileSync(path(name), "utf8").trim();

test("version 1 of everything in localStorage opens", async ({ page }) => {
  const stored = {
    "crowncap.settings": fixture("settings-1.json"),
    "crowncap.game.9": fixture("game-1.json"),
    "crowncap.puzzles": fixture("puzzles-1.json"),
    "crowncap.online": fixture("online-1.json"),
  };
  await page.goto("/");
  await page.evaluate((stored) => Object.assign(localStorage, stored) && 0, stored);
  await page.reload();
  await expect(page.locator("html")).toHaveClass(/dark/);
  await link(page, "Carry on").click();
  await expect(moves(page)).toHaveText(["c3-d4", "b6-a5"]);
  await page.goto("/puzzles");
  await expect(page.getByText("1 position to put right")).toBeVisible();

  // Making an account writes the online habits back.
  await page.goto("/online");
  await expect(page.locator("form .primary")).toHaveText("Sign in");
  await page.getByLabel("Username").fill("Old Hand");
  await page.getByLabel("Password", { exact: true }).fill("suya by the lagoon");
  await button(page, "Create account").click();
  await button(page, "Continue").click();
  const habits = await page.evaluate(() => localStorage["crowncap.online"]);
  expect(JSON.parse(habits).data).toMatchObject(JSON.parse(stored["crowncap.online"]).data);
});

test("version 1 of the archive in IndexedDB opens, and holds what its export does", async ({
  page,
}) => {
  await page.goto("/manifest.webmanifest");
  await page.evaluate(
    async (games) => {
      const opening = indexedDB.open("crowncap", 1);
      opening.onupgradeneeded = () => {
        const store = opening.result.createObjectStore("games");
        for (const data of games) {
          store.put(JSON.stringify({ crowncap: 1, data }), `${data.id}.${data.revision}`);
        }
      };
      await new Promise((done) => opening.addEventListener("success", done));
    },
    JSON.parse(fixture("backup-1.json")).data.games,
  );
  await page.goto("/replay/7");
  await expect(moves(page)).toHaveText(["11-15", "22-18", "15x22"]);
  await page.goto("/records");
  await expectFigures(page, { Losses: 1 });
  await page.locator("input[type=file]").setInputFiles(path("backup-1.json"));
  await expect(page.getByRole("status")).toContainText("already here");
});
