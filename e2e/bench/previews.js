// Times link previews and GIFs over loopback, from the request to the last byte. None is cached.

import { longGame } from "../support/games.js";

/** All parts together stay within the burst that one address is allowed. */
const PREVIEW_COUNT = 40;
const GIF_COUNT = 3;

/** @param {string} url */
async function fetchImage(url) {
  const start = performance.now();
  const response = await fetch(url);
  const { byteLength } = await response.arrayBuffer();
  if (!response.ok) throw new Error(`${url} returned status ${response.status}`);
  return { ms: performance.now() - start, byteLength };
}

/**
 * @param {number} count
 * @param {(index: number) => string} getUrl
 */
async function measureImages(count, getUrl) {
  const samples = [];
  for (let index = 0; index < count; index++) samples.push(await fetchImage(getUrl(index)));
  const times = samples.map((it) => Math.round(it.ms)).sort((a, b) => a - b);
  const kilobytes = Math.round(Math.max(...samples.map((it) => it.byteLength)) / 1000);
  return `median ${times[count >> 1]} ms, slowest ${times.at(-1)} ms, largest ${kilobytes} kB`;
}

/** The GIF's address, which the Share page of the long game's first `plyCount` plies requests. */
async function findGifUrl(browser, url, plyCount) {
  const page = await browser.newPage();
  await page.goto(`${url}/share?moves=${longGame(plyCount).join("+")}`);
  const [request] = await Promise.all([
    page.waitForRequest(/shared\.gif/),
    page.getByRole("button", { name: "Save GIF" }).click(),
  ]);
  await request.response();
  await page.close();
  return request.url();
}

export async function previews(browser, url, row) {
  const game = `${url}/previews/shared.png?rules=street&end=red-gave-up&red=Oluwadamilola`;
  row("The first preview after start-up", await measureImages(1, () => game));
  const getGameUrl = (index) => `${game}&cream=Chukwuemeka+${index}`;
  row("A preview of a full 10×10 board", await measureImages(PREVIEW_COUNT, getGameUrl));
  const getPuzzleUrl = (index) => `${url}/previews/puzzles/naija/${index + 1}.png`;
  row("A puzzle's preview", await measureImages(PREVIEW_COUNT, getPuzzleUrl));
  for (const plyCount of [60, 300]) {
    const gif = await findGifUrl(browser, url, plyCount);
    row(`A GIF of ${plyCount} plies`, await measureImages(GIF_COUNT, (it) => `${gif}&cream=${it}`));
  }
}
