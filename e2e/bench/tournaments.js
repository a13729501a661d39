import { addPlayers, ask, connect, signIn } from "../support/crowd.js";
import { startServer } from "../support/server.js";
import { percentile } from "./phone.js";
import { timedPhone, took } from "./stopwatch.js";

const PLAYER_COUNT = 256;
const ROUND_COUNT = 8;
const SAMPLE_COUNT = 30;
const PLAYERS = Array.from({ length: PLAYER_COUNT }, (_, index) => index + 1);

/** @typedef {Awaited<ReturnType<typeof startServer>>} Server */

/**
 * Waits for the round at `roundIndex`. One player of each game then resigns.
 * @param {Server} server
 * @param {string} path
 * @param {number} roundIndex
 */
async function playRound(server, path, roundIndex) {
  let view = await ask(server, 1, path);
  while (view.round_index < roundIndex) {
    view = (await ask(server, 1, `${path}?after=${view.revision}`)) ?? view;
  }
  const views = await Promise.all(PLAYERS.map((player) => ask(server, player, path)));
  const losers = new Map(views.map((it, index) => [it.own_entry.game[0], PLAYERS[index]]));
  const resignGame = async ([number, player]) => {
    const { table } = await ask(server, player, `${path}/games/${number}`);
    // Protocol 1 has no clocks in days.
    const socket = connect(server, player, `${table.slice("/t/".length)}&v=2`);
    await socket.next("table");
    socket.send({ do: { game: [1, "give-up"] } });
    await socket.next("changed");
    socket.close();
  };
  await Promise.all([...losers].map(resignGame));
}

/**
 * The crosstables of a Swiss and a league of 256 players, over HTTP and on the slow phone.
 * @param {import("@playwright/test").Browser} browser
 * @param {string} _url
 * @param {(label: string, figure: string) => void} printRow
 */
export async function measureTournaments(browser, _url, printRow) {
  const server = await startServer({ flags: ["--address-allowance=100"] });
  addPlayers(server, PLAYER_COUNT);
  const { context, page, tap, report } = await timedPhone(browser, server.url);
  try {
    await signIn(page, server.url, 1);
    for (const format of ["swiss", "league"]) {
      const request = {
        name: "Open",
        schedule: { format },
        terms: { rules: "naija", clock: "3d" },
      };
      const path = `tournaments/${await ask(server, 1, "tournaments", request)}`;
      await Promise.all(PLAYERS.map((player) => ask(server, player, path, "enter")));
      await ask(server, 1, path, "start");
      for (let index = 0; index < ROUND_COUNT; index++) await playRound(server, path, index);

      const times = [];
      for (const player of PLAYERS.slice(-SAMPLE_COUNT)) {
        times.push(Number.parseFloat(await took(() => ask(server, player, path))));
      }
      const label = `a ${format} of ${PLAYER_COUNT} after ${ROUND_COUNT} rounds`;
      printRow(`Crosstable of ${label}, over HTTP`, `${percentile(times, 0.5).toFixed(1)} ms`);

      await page.goto(`/${path}?page=0`);
      const waitForPage = () => page.waitForTimeout(1_500);
      await tap("Next page", undefined, waitForPage);
      await tap("Games", page.getByRole("radio", { name: "Games" }), waitForPage);
      await tap("A match", page.locator(".pairing").first());
      await tap("Close");
      await tap("Standings", page.getByRole("radio", { name: "Standings" }), waitForPage);
      printRow(`Taps in ${label}`, report());
    }
  } finally {
    await context.close();
    await server.stop();
  }
}
