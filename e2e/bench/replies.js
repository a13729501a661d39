import { loadEngine } from "../support/engine.js";
import { casualGame } from "./games.js";
import { slowPhone, spread } from "./phone.js";

/** Runs in the page: a level plays itself, and each search is timed. */
async function selfPlay({ level, rules, plyCount }) {
  const times = [];
  const game = { rules, draw_rule: 40, moves: "" };
  await fetchNetwork(JSON.stringify({ game, question: "Judge" }));
  for (let seed = 0; seed < plyCount; seed++) {
    const began = performance.now();
    try {
      const answer = wasm_bindgen.answer(
        JSON.stringify({ game, question: { Move: { level, seed } } }),
      );
      game.moves += ` ${JSON.parse(answer)}`;
    } catch (error) {
      if (error.message === "the game is over") break;
      throw error;
    }
    times.push(performance.now() - began);
  }
  return times;
}

/** Runs in the page: judges each move of a game in turn, as a review does. */
async function review({ rules, routes }) {
  const began = performance.now();
  for (const ply of routes.keys()) {
    const game = { rules, draw_rule: 40, moves: routes.slice(0, ply + 1).join(" ") };
    const job = JSON.stringify({ game, question: "Judge" });
    await fetchNetwork(job);
    wasm_bindgen.answer(job);
  }
  return performance.now() - began;
}

/** Runs in the page: times each step of the endgame tables, which a reply may have to wait for. */
function buildTables({ rules, fen }) {
  const game = { rules, draw_rule: 40, fen, moves: "" };
  wasm_bindgen.answer(JSON.stringify({ game, question: { Move: { level: "easy", seed: 0 } } }));
  const times = [];
  for (let isComplete = false; !isComplete;) {
    const began = performance.now();
    isComplete = wasm_bindgen.prepare();
    times.push(performance.now() - began);
  }
  return times;
}

const LEVELS = ["easy", "normal", "hard", "expert", "master"];

async function openEngine(browser, url) {
  // Chromium cannot slow a worker down, so the worker's script runs on the slowed page instead.
  const { page } = await slowPhone(browser, url);
  await loadEngine(page);
  return page;
}

export async function replies(browser, url, row) {
  const page = await openEngine(browser, url);
  for (const level of LEVELS) {
    const [times, plyCount] = [[], level === "master" ? 16 : 60];
    for (const rules of ["naija", "classic", "english", "flying", "flying-most"]) {
      times.push(...(await page.evaluate(selfPlay, { level, rules, plyCount })));
    }
    row(`Search at ${level}, ${times.length} moves`, spread(times));
  }
  const times = [];
  for (const rules of ["naija", "english", "flying"]) {
    times.push(await page.evaluate(review, { rules, routes: casualGame(rules, 60) }));
  }
  row("Review of a 60-ply game, 3 games", spread(times));
  for (const rules of ["english", "russian"]) {
    const steps = await page.evaluate(buildTables, { rules, fen: "W:WK29:BK1" });
    row(`${rules}: ${steps.length} steps of the endgame tables`, spread(steps));
  }
  await page.context().close();
}

/** Each level's replies over a whole game, and reviews, on 10×10. `PLIES` shortens a trial run. */
export async function replies10(browser, url, row) {
  const page = await openEngine(browser, url);
  const plyCount = Number(process.env.PLIES ?? 100);
  for (const rules of ["street", "international"]) {
    const steps = await page.evaluate(buildTables, { rules, fen: "W:WK47:BK5" });
    row(`${rules}: ${steps.length} steps of the endgame tables`, spread(steps));
    for (const level of LEVELS) {
      const times = await page.evaluate(selfPlay, { level, rules, plyCount });
      row(`${rules}: search at ${level}, ${times.length} moves`, spread(times));
    }
    const times = [];
    for (let gameCount = 0; gameCount < 3; gameCount++) {
      times.push(await page.evaluate(review, { rules, routes: casualGame(rules, plyCount) }));
    }
    row(`${rules}: review of a ${plyCount}-ply game, 3 games`, spread(times));
  }
  await page.context().close();
}
