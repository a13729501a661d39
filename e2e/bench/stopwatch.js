// Times taps on the slow phone, by the browser's own measures.

import { fen, legalRoutes, square } from "../support/board.js";
import { button } from "../support/test.js";
import { slowPhone } from "./phone.js";

/** The least time from asking for a page to the first tap on it. */
const READING_MS = 2000;

/** Runs in each page. Event Timing leaves out what took under 16 ms, and long tasks under 50. */
function observe() {
  const note = (kind) => (list) => {
    for (const { duration, name } of list.getEntries()) {
      if (/^(self|pointerdown|pointerup|click)$/.test(name)) window.timed[kind].push(duration);
    }
  };
  window.timed = { taps: [16], pauses: [0] };
  new PerformanceObserver(note("taps")).observe({ type: "event", durationThreshold: 16 });
  new PerformanceObserver(note("pauses")).observe({ type: "longtask" });
  // Chromium leaves some clicks' entries open until the next navigation, so they could go unseen.
  const untilPainted = ({ timeStamp }) =>
    requestAnimationFrame(() => {
      const painted = () => window.timed.taps.push(performance.now() - timeStamp);
      scheduler.postTask(painted, { priority: "user-blocking" });
    });
  addEventListener("click", untilPainted, { capture: true });
}

/** A slow phone that notes, for each named tap, its time to a frame or any longer pause after it. */
export async function timedPhone(browser, url) {
  const { context, page, devtools } = await slowPhone(browser, url);
  await page.addInitScript(observe);
  const finger = (type, ...touchPoints) =>
    devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
  const reset = () => page.evaluate(() => Object.assign(window.timed, { taps: [16], pauses: [0] }));
  const longest = () =>
    page.evaluate(() => Math.round(Math.max(...window.timed.taps, ...window.timed.pauses)));
  const times = new Map();

  /** `until` is the wait for whatever the tap starts, if that takes a while. */
  async function tap(name, target = button(page, name), until = () => page.waitForTimeout(500)) {
    await target.scrollIntoViewIfNeeded();
    await page.waitForFunction((ms) => performance.now() > ms, READING_MS, { polling: 100 });
    const { x, y, width, height } = await target.boundingBox();
    await page.waitForTimeout(200);
    await reset();
    await finger("touchStart", { x: x + width / 2, y: y + height / 2 });
    await page.waitForTimeout(70);
    await Promise.all([finger("touchEnd"), until()]);
    times.set(name, Math.max(times.get(name) ?? 0, await longest()));
  }

  /** Makes a step in a Naija game, for `turn`. */
  async function step(name, turn) {
    const route = legalRoutes("naija", await fen(page, turn)).find((it) => it.includes("-"));
    for (const at of route.split("-")) await tap(name, square(page, at));
  }

  /** The taps since this was last called, the slowest first. */
  function report() {
    const ranked = [...times].toSorted((a, b) => b[1] - a[1]);
    times.clear();
    return ranked.map(([name, ms]) => `${name} ${ms} ms`).join(", ");
  }

  return { context, page, tap, step, reset, longest, report };
}

/** How long `work` takes, as text. */
export async function took(work) {
  const began = performance.now();
  await work();
  const ms = performance.now() - began;
  return `${ms.toFixed(ms < 10 ? 1 : 0)} ms`;
}
