import { addGroup, addPlayers, addRatings, ask, signIn } from "../support/crowd.js";
import { startServer } from "../support/server.js";
import { link } from "../support/test.js";
import { percentile } from "./phone.js";
import { timedPhone } from "./stopwatch.js";

const MEMBER_COUNT = 500;
const REQUEST_COUNT = 200;

/** A full group, a leaderboard and a profile, over HTTP and on the slow phone. */
export async function groups(browser, _url, row) {
  const server = await startServer();
  addPlayers(server, MEMBER_COUNT);
  addGroup(server, MEMBER_COUNT);
  addRatings(server, MEMBER_COUNT);
  const { context, page, tap, report } = await timedPhone(browser, server.url);
  try {
    for (const [name, path] of [
      [`A group of ${MEMBER_COUNT}`, "groups/1"],
      ["A leaderboard", "leaderboards/naija"],
      ["A profile", "player?name=Player%2040"],
    ]) {
      const times = [];
      for (let player = 1; player <= REQUEST_COUNT; player++) {
        const startedAt = performance.now();
        await ask(server, player, path);
        times.push(performance.now() - startedAt);
      }
      const [median, p99] = [0.5, 0.99].map((rank) => percentile(times, rank).toFixed(1));
      row(`${name}, over HTTP`, `median ${median} ms, p99 ${p99} ms`);
    }

    await signIn(page, server.url, 1);
    await page.goto("/groups");
    const waitForLadder = () => page.getByText("Recent results").waitFor();
    await tap("The group", page.getByRole("link", { name: /500 members/ }), waitForLadder);
    for (let count = 0; count < 3; count++)
      await tap("Show more", page.locator(".ladder + button"));
    for (let count = 0; count < 2; count++) await tap("Online only", page.getByRole("switch"));
    await tap("A profile", page.locator(".ladder th a").nth(1));
    await tap("Back", link(page, "Back"), waitForLadder);
    await tap("Group settings", link(page, "Group settings"));
    await tap("Manage Player 10");
    row(`Taps in a group of ${MEMBER_COUNT}`, report());
  } finally {
    await context.close();
    await server.stop();
  }
}
