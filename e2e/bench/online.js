import { moves } from "../support/board.js";
import { begin, move, outages, playOut, signUp, startGame, visitor } from "../support/online.js";
import { button } from "../support/test.js";
import { kB, spread } from "./phone.js";

/** How long each outage lasts after it has begun, so that it ends at different points of a retry. */
const OUTAGES_MS = [300, 2_100, 4_600, 21_900];
const IDLE_SECONDS = 30;

export async function online(browser, url, row) {
  const pair = (nth) =>
    Promise.all(
      ["Ada", "Bola"].map((name) => visitor(browser, url, `${name} ${nth}`).then(signUp)),
    );
  const leave = (pages) => Promise.all(pages.map((page) => page.context().close()));

  const players = await pair("whole");
  const { network } = players[0];
  await players[0].waitForTimeout(1000);
  network.bytes = 0;
  const plies = await playOut(await startGame(...players));
  await button(players[0], "Leave table").waitFor();
  row(`A game of ${plies} plies, from opening the table, both ways`, kB(network.bytes));
  await players[0].waitForTimeout(2000);
  Object.assign(network, { bytes: 0, packets: 0 });
  await players[0].waitForTimeout(IDLE_SECONDS * 1000);
  const perMinute = (count) => Math.round((count * 60) / IDLE_SECONDS);
  row(
    "An idle minute at a table",
    `${perMinute(network.bytes)} bytes in ${perMinute(network.packets)} packets`,
  );
  await leave(players);

  for (const [nth, [name, outage]] of Object.entries(outages).entries()) {
    const [steady, shaky] = await begin(...(await pair(nth)));
    const times = [];
    for (const length of OUTAGES_MS) {
      const restore = await outage(shaky);
      await move(steady);
      await steady.waitForTimeout(length);
      const [plies, start] = [await moves(steady).count(), performance.now()];
      await restore();
      await shaky.waitForFunction(
        (n) => document.querySelectorAll(".moves li").length === n,
        plies,
      );
      times.push(performance.now() - start);
      await move(shaky);
    }
    row(`Missed move shown after ${name}`, spread(times));
    await leave([steady, shaky]);
  }
}
