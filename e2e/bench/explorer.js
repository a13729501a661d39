import { mkdtempSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { link } from "../support/test.js";
import { casualPdn } from "./games.js";
import { slowPhone, spread } from "./phone.js";
import { timedPhone, took } from "./stopwatch.js";

const TIMEOUT = { timeout: 300_000 };

/** Runs in the page: the time from a tap on the first listed move until the list has changed. */
function timeAnswer() {
  const getText = () => document.querySelector(".explored-moves").textContent;
  const [before, began] = [getText(), performance.now()];
  document.querySelector(".explored-moves button").click();
  return new Promise((resolve) => {
    const check = () =>
      getText() === before
        ? requestAnimationFrame(check)
        : setTimeout(() => resolve(performance.now() - began));
    requestAnimationFrame(check);
  });
}

/** Runs in the page: indexes `gameCount` copies of `game`, and times that and some queries. */
async function timeWorker({ game, gameCount }) {
  const ask = (request) => JSON.parse(wasm_bindgen.answer(JSON.stringify(request)));
  wasm_bindgen.load(new TextEncoder().encode(game.repeat(gameCount)));
  ask({ Read: null });
  const began = performance.now();
  while (ask("IndexFile") < gameCount);
  const indexingMs = performance.now() - began;
  const queryTimes = Array.from({ length: 10 }, () => {
    const began = performance.now();
    ask({ Explore: { rules: "english", fen: "B:W21-32:B1-12", count: 10 } });
    return performance.now() - began;
  });
  return { indexingMs, queryTimes };
}

/** Every game of the file is the same, so each position matches all of them: the worst case. */
export async function measureExplorer(browser, url, row) {
  const game = casualPdn();
  const path = join(mkdtempSync(join(tmpdir(), "crowncap-")), "games.pdn");
  for (const gameCount of [5000, 50_000]) {
    const { context, page, reset, longest } = await timedPhone(browser, url);
    writeFileSync(path, game.repeat(gameCount));
    await page.goto("/pdn");
    await page.locator("input[type=file]").setInputFiles(path);
    await link(page, "Explore its openings").click(TIMEOUT);
    await page.locator(".explorer").waitFor();
    await reset();
    const heading = page.getByRole("heading", { name: new RegExp(`^${gameCount / 1000},?000 `) });
    const indexed = await took(() => heading.waitFor(TIMEOUT));
    row(`Index ${gameCount} games`, `${indexed}, longest pause ${await longest()} ms`);
    const times = [];
    for (let ply = 0; ply < 20; ply++) {
      await page.waitForTimeout(600);
      times.push(await page.evaluate(timeAnswer));
    }
    row(`From a move to the explorer's answer, ${gameCount} games`, spread(times));
    await context.close();
  }

  // Chromium cannot slow a worker down, so the worker's script also runs on the slowed page.
  const { context, page } = await slowPhone(browser, url);
  await page.goto("/licenses.txt");
  const shell = await (await page.request.get("/pdn")).text();
  await page.addScriptTag({ url: shell.match(/\/assets\/\w+\.reader\.js/)[0] });
  await page.evaluate(() => loaded);
  const { indexingMs, queryTimes } = await page.evaluate(timeWorker, { game, gameCount: 50_000 });
  row("The worker's share, slowed: indexing 50000 games", `${Math.round(indexingMs)} ms`);
  row("The worker's share, slowed: a query", spread(queryTimes));
  await context.close();
}
