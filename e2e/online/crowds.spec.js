import { addPlayers, ask, befriend, connect, playRoutes, seat, signIn } from "../support/crowd.js";
import { scoreboard, test } from "../support/online.js";
import { button, expect } from "../support/test.js";

test("a big scoreboard comes compressed, and shows its top and the reader", async ({
  host,
  visit,
}) => {
  addPlayers(host, 200);
  befriend(host, 199);
  const page = await visit();
  await signIn(page, host.url, 7);
  const answer = page.waitForResponse(/api\/scoreboard/);
  await page.goto("/online");
  expect((await (await answer).request().sizes()).responseBodySize).toBeLessThan(2000);
  await expect(scoreboard(page)).toHaveCount(11);
  await expect(scoreboard(page).last()).toContainText("Player 7 You");
  for (let taps = 0; taps < 4; taps++) await button(page, "More friends").click();
  await expect(scoreboard(page)).toHaveCount(101);
  await expect(button(page, "More friends")).toHaveCount(0);
});

test("a table's row stays under the finger while others come and go", async ({ host, visit }) => {
  addPlayers(host, 3);
  const open = async (player) =>
    connect(host, player, await ask(host, player, "tables", { kind: "open" }));
  const [page, sockets] = [await visit(), [await open(1)]];
  await signIn(page, host.url, 3);
  await page.goto("/online");
  const rows = page.getByRole("link", { name: /Waiting \d/ });
  const row = await rows.elementHandle();
  sockets.push(await open(2));
  await expect(rows).toHaveCount(2);
  expect(await row.evaluate((it) => it.isConnected)).toBe(true);
  for (const socket of sockets) socket.close();
  await expect(page.getByText("Nobody is waiting")).toBeVisible();
});

test("Back from a replay restores the older games and the scroll position", async ({
  host,
  visit,
}) => {
  const gameCount = 12;
  addPlayers(host, gameCount + 1);
  for (let opponent = 2; opponent <= gameCount + 1; opponent++) {
    const table = await seat(host, opponent, 1);
    await playRoutes(host, table, ["c3-d4", "b6-a5"]);
    const socket = connect(host, opponent, table.code);
    await socket.next("table");
    socket.send({ do: { game: [1, "give-up"] } });
    do socket.send("sync");
    while ((await socket.next("table")).phase !== "over");
    socket.close();
    await ask(host, opponent, `tables/${table.code}/leave`, {});
  }
  const page = await visit();
  await signIn(page, host.url, 1);
  await page.goto("/online");
  const rows = page.getByRole("link", { name: / Won / });
  await button(page, "Older games").click();
  await expect(rows).toHaveCount(gameCount);
  await rows.last().click();
  await button(page, "End").waitFor();
  await page.goBack();
  await expect(rows).toHaveCount(gameCount);
  await expect(rows.last()).toBeInViewport();
});
