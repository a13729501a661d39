import { fen, legalRoutes, square } from "../support/board.js";
import { passAndPlay } from "../support/solo.js";
import { percentile, slowPhone, spread } from "./phone.js";

const PLIES = 30;

/** Keeps a real engine worker searching at full strength until the page closes. */
function keepEngineThinking() {
  const worker = new Worker(document.querySelector("meta[name=engine]").content);
  const game = { rules: "naija", draw_rule: 40, moves: "" };
  const ask = () =>
    worker.postMessage(JSON.stringify({ game, question: { Move: { level: "master", seed: 1 } } }));
  ask();
  return new Promise((started) => {
    worker.onmessage = () => started(ask());
  });
}

export async function touch(browser, url, row) {
  for (const rules of ["naija", "street"]) {
    await measureTouch(browser, url, rules, (name, value) => row(`${name} (${rules})`, value));
  }
}

async function measureTouch(browser, url, rules, row) {
  const { context, page, devtools } = await slowPhone(browser, url);
  const finger = (type, ...touchPoints) =>
    devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
  const centre = async (name) => {
    const { x, y, width } = await square(page, name).boundingBox();
    return { x: x + width / 2, y: y + width / 2 };
  };
  await passAndPlay(page, { rules });

  // The browser's own measure, from the touch to the frame on screen, in steps of 8 ms.
  await page.evaluate(() => {
    window.timed = [];
    window.touches = [];
    addEventListener("pointerdown", ({ timeStamp }) => window.touches.push(timeStamp), true);
    new PerformanceObserver((list) => {
      window.timed.push(...list.getEntries().filter(({ name }) => name === "pointerdown"));
    }).observe({ type: "event", durationThreshold: 16 });
  });
  for (let ply = 0; ply < PLIES; ply++) {
    // Each move is two taps, its first square and its last, so a forced chain is a fallback.
    const routes = legalRoutes(rules, await fen(page, "WB"[ply % 2])).map((it) => it.split(/[-x]/));
    const steps = routes.filter((route) => route.length === 2);
    const route = steps[(ply * 5) % steps.length] ?? routes[0];
    const points = await Promise.all([route[0], route.at(-1)].map(centre));
    for (const point of points) {
      await page.waitForTimeout(350);
      await finger("touchStart", point);
      await page.waitForTimeout(70);
      await finger("touchEnd");
    }
  }
  await page.waitForTimeout(500);
  // It leaves out the taps that took less than its threshold.
  const taps = await page.evaluate(() =>
    window.touches.map(
      (at) => window.timed.find((it) => Math.abs(it.startTime - at) < 5)?.duration ?? 16,
    ),
  );

  await page.evaluate(keepEngineThinking);
  const from = await centre(legalRoutes(rules, await fen(page, "W"))[0].split(/[-x]/)[0]);
  await finger("touchStart", from);
  const frames = page.evaluate(async () => {
    const times = [];
    while (times.length < 300) times.push(await new Promise(requestAnimationFrame));
    return times.slice(1).map((time, nth) => time - times[nth]);
  });
  let dragging = true;
  frames.then(() => {
    dragging = false;
  });
  for (let turn = 0; dragging; turn += 0.08) {
    await finger("touchMove", { x: 180 + 110 * Math.cos(turn), y: 280 + 110 * Math.sin(turn) });
  }
  const gaps = await frames;
  await context.close();
  const rate = (1000 * gaps.length) / gaps.reduce((sum, gap) => sum + gap);
  row(`Touch to a cap picked up, ${PLIES} taps`, spread(taps.filter((_, nth) => nth % 2 === 0)));
  row(`Touch to a move shown, ${PLIES} taps`, spread(taps.filter((_, nth) => nth % 2 === 1)));
  row(
    "Dragging while the engine thinks",
    `${rate.toFixed(1)} frames a second, longest ${Math.round(percentile(gaps, 1))} ms`,
  );
}
