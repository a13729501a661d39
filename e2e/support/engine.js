// The same fixed-node search, in the browser's engine and in the command line's.

import { execFileSync } from "node:child_process";
import { binary } from "./server.js";

/** Runs the worker's script on `page` itself, and returns the address of the wasm that it chose. */
export async function loadEngine(page, { simd = true } = {}) {
  await page.goto("/");
  const script = await page.locator("meta[name=engine]").getAttribute("content");
  await page.goto("/manifest.webmanifest");
  if (!simd) await page.evaluate("WebAssembly.validate = () => false, null");
  await page.addScriptTag({ url: script });
  return page.evaluate("ready.then(() => ENGINE)");
}

/** The three best lines from the start, and how long they took. */
export const browserLines = (page, rules, nodes) =>
  page.evaluate(
    async (job) => {
      await fetchNetwork(job);
      const began = performance.now();
      const lines = JSON.parse(wasm_bindgen.answer(job)).map((it) => `${it.lead} ${it.moves}`);
      return { lines, ms: performance.now() - began };
    },
    JSON.stringify({ game: { rules, draw_rule: 40, moves: "" }, question: { Lines: nodes } }),
  );

export function nativeLines(rules, nodes) {
  const input = `setoption name MultiPV value 3\ngo nodes ${nodes}\n`;
  const output = execFileSync(binary, ["engine", "--rules", rules], { input, encoding: "utf8" });
  const infos = [...output.matchAll(/score cp (\S+) .* time (\d+) pv (.*)/g)].slice(-3);
  return { lines: infos.map(([, lead, , moves]) => `${lead} ${moves}`), ms: Number(infos[0][2]) };
}
