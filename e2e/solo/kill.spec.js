// Chromium commits localStorage late, so only a real kill shows what is on disk.

import { moves, playLine, status } from "../support/board.js";
import { launchPersistent } from "../support/kill.js";
import { readPuzzles, solvePuzzle } from "../support/puzzles.js";
import { expectFigures, giveUp, passAndPlay, playComputer } from "../support/solo.js";
import { test as base, button, expect, link } from "../support/test.js";

const test = base.extend({
  device: async ({ baseURL }, use, testInfo) => {
    const device = await launchPersistent(testInfo, baseURL);
    await use(device);
    await device.close();
  },
});

async function killAfterOneSecond(device) {
  await device.page.waitForTimeout(1000);
  return device.killAndReopen();
}

test("moves, results, settings and solved puzzles survive a kill one second after they show", async ({
  device,
}) => {
  let { page } = device;
  const line = "c3-d4 b6-a5 d2-c3 h6-g5 e1-d2 g7-h6 g3-h4 a7-b6";
  await passAndPlay(page);
  await playLine(page, line);
  await expect(moves(page)).toHaveCount(8);
  page = await killAfterOneSecond(device);
  await page.goto("/");
  await link(page, "Carry on").click();
  await expect(moves(page)).toHaveText(line.split(" "));
  await giveUp(page);

  await playComputer(page);
  await playLine(page, "c3-d4");
  await giveUp(page);
  page = await killAfterOneSecond(device);
  await page.goto("/records");
  await expectFigures(page, { Losses: 1 });

  await page.goto("/settings");
  await page.getByLabel("Dark").check();
  await page.goto("/analysis");
  await button(page, "Edit").click();
  await page.getByLabel("Name of the study").fill("Yaba Open");
  await page.goto("/puzzles/naija/1");
  await solvePuzzle(page, readPuzzles("naija")[0]);
  await expect(status(page)).toContainText("Solved");
  page = await killAfterOneSecond(device);
  await page.goto("/puzzles");
  await expect(page.locator("html")).toHaveClass(/dark/);
  await expect(page.getByText("1 solved")).toBeVisible();
  await page.goto("/studies");
  await expect(page.getByRole("link", { name: /^Yaba Open/ })).toBeVisible();
});
