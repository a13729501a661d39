import { readFileSync } from "node:fs";
import { fen, moves, status } from "../support/board.js";
import {
  begin,
  giveUp,
  inTurnOrder,
  join,
  move,
  openTable,
  outages,
  reconnecting,
  result,
  scoreboard,
  startGame,
  test,
} from "../support/online.js";
import { startServer } from "../support/server.js";
import { button, expect } from "../support/test.js";

async function expectInStep(pages, plies) {
  for (const page of pages) {
    await expect(moves(page)).toHaveCount(plies);
    await expect(reconnecting(page)).toHaveCount(0);
    await expect.poll(async () => (await fen(page, "W")) === (await fen(pages[0], "W"))).toBe(true);
  }
}

test("after each kind of outage the missed move arrives and play goes on", async ({ player }) => {
  const [steady, shaky] = await begin(await player("Ada"), await player("Bola"));
  let plies = 2;
  for (const [name, outage] of Object.entries(outages)) {
    await test.step(name, async () => {
      const restore = await outage(shaky);
      await move(steady);
      await restore();
      await move(shaky);
      plies += 2;
      await expectInStep([steady, shaky], plies);
    });
  }
});

test("a move is applied once, whether it or its answer was lost @main", async ({ player }) => {
  const [first, second] = await begin(await player("Ada"), await player("Bola"));
  first.network.cut();
  await move(first);
  await expect(status(first)).toContainText("goes as soon as you are back");
  await expect(moves(second)).toHaveCount(2);
  first.network.restore();
  await expectInStep([first, second], 3);

  // The first thing that the page sends from now on gets through, and nothing comes back.
  second.network.rewrite = (text) => {
    if (text.length > 40) second.network.cut();
    return text;
  };
  await move(second);
  await expect(moves(first)).toHaveCount(4);
  await expect(reconnecting(second)).toBeVisible();
  second.network.rewrite = (text) => text;
  second.network.restore();
  await move(first);
  await expectInStep([first, second], 5);
});

test("a move made with no connection outlives its page, and is played once", async ({ player }) => {
  const [first, second] = await begin(await player("Ada"), await player("Bola"));
  first.network.cut();
  const route = await move(first);
  const comeBack = await outages["a reload"](first);
  first.network.reset();
  first.network.restore();
  await comeBack();
  await expect(moves(second).nth(2)).toHaveText(route);
  await move(second);
  await first.reload();
  await expectInStep([first, second], 4);
  await expect(status(first)).toHaveText("Your move");
});

test("version 1 of an unsent move is played, but only in its own turn", async ({ player }) => {
  const [first, second] = await startGame(await player("Ada"), await player("Bola"));
  const fixture = `${import.meta.dirname}/../../crates/web/play/tests/data/unsent-1.json`;
  const kept = readFileSync(fixture, "utf8").replace("KJDW", first.url().slice(-4));
  const reloadWith = async (text) => {
    await first.evaluate((text) => localStorage.setItem("crowncap.unsent", text), text);
    await first.reload();
  };
  await reloadWith(kept.replace("[1,0]", "[2,0]"));
  await expect(status(first)).toContainText("Your move");
  await reloadWith(kept);
  await expect(moves(second)).toHaveText(["g3-h4"]);
});

test("no timer wakes an idle game that has no clock", async ({ player }) => {
  const [page] = await begin(await player("Ada"), await player("Bola"));
  await page.addInitScript(() => {
    window.woken = 0;
    for (const name of ["setTimeout", "setInterval", "requestAnimationFrame"]) {
      const set = window[name];
      window[name] = (run, ms) => set((time) => [window.woken++, run(time)], ms);
    }
  });
  await page.reload();
  const woken = () => page.waitForTimeout(4000).then(() => page.evaluate(() => window.woken));
  await expect.poll(async () => (await woken()) - (await woken()), { timeout: 60_000 }).toBe(0);
});

test("a list whose request is lost is asked for again", async ({ player }) => {
  const page = await player("Ada");
  await page.route("**/api/scoreboard*", (route) => route.abort(), { times: 2 });
  await page.reload();
  await expect(page.getByText("who is the boss")).toBeVisible();
});

test("a host who is in WhatsApp keeps the table, and a second tab shares the seat", async ({
  player,
}) => {
  const [ada, bola] = [await player("Ada"), await player("Bola")];
  const code = await openTable(ada);
  const comeBack = await outages["a switch to WhatsApp"](ada);
  await join(bola, code);
  await expect(bola.getByText("Away for now")).toBeVisible();
  await comeBack();
  await button(ada, "Start game").click();

  const [first, second] = await inTurnOrder(ada, bola);
  const tab = await first.context().newPage();
  await tab.goto("/online");
  await tab.getByRole("link", { name: /Carry on/ }).click();
  for (const page of [tab, second, first]) await move(page);
  await expectInStep([first, second, tab], 3);
});

test.describe(() => {
  test.use({ flags: ["--absence-seconds=3"] });

  test("a player who stays away can be waited for or beaten, and is told", async ({ player }) => {
    const [stays, goes] = await begin(await player("Ada"), await player("Bola"), "10 min");
    const comeBack = await outages["a reload"](goes);
    await expect(button(stays, "Claim a draw")).toBeVisible();
    await button(stays, "Keep waiting").click();
    await expect(stays.locator(".seat.far")).toContainText("Away for");
    const seconds = await stays.locator(".seat.far small").evaluate((line) => {
      const seen = [];
      return new Promise((done) => {
        const note = () => seen.push(Number(line.textContent.slice(-2))) === 4 && done(seen);
        new MutationObserver(note).observe(line, { subtree: true, characterData: true });
      });
    });
    expect(seconds.map((second) => second - seconds[0])).toEqual([0, 1, 2, 3]);
    await button(stays, "Claim").click();
    await button(stays, "Claim the win").click();
    await expect(result(stays, "You win")).toBeVisible();

    await comeBack();
    await expect(goes.getByText(`too long, so ${stays.name} claimed the win`)).toBeVisible();
    await goes.goto("/online");
    await expect(goes.getByText("Lost while away")).toBeVisible();
  });
});

test("after kill -9 everything is there, and the browsers carry on", async ({ player, host }) => {
  const [ada, bola, chi] = [await player("Ada"), await player("Bola"), await player("Chi")];
  const waiting = await openTable(chi);
  const [winner, loser] = await begin(ada, bola);
  await giveUp(loser);
  await button(result(winner, "You win"), "Rematch").click();
  await button(result(loser, `${winner.name} wins`), "Rematch").click();
  await move(loser);
  await expect(moves(winner)).toHaveCount(1);

  await host.stop("SIGKILL");
  for (const page of [ada, bola, chi]) await expect(reconnecting(page)).toBeVisible();
  await move(winner);
  Object.assign(host, await startServer({ ...host, listen: new URL(host.url).host }));
  await move(loser);
  await expectInStep([winner, loser], 3);

  await loser.goto("/online");
  await expect(scoreboard(loser).first()).toContainText(`${winner.name} Boss You trail 0–1`);
  await join(loser, waiting);
  await expect(button(chi, "Start game")).toBeEnabled();
});

test("a client older than the server is told to update, and keeps its game", async ({ player }) => {
  const [first, second] = await begin(await player("Ada"), await player("Bola"));
  first.network.rewrite = (text) => text.replace(/(?<=^GET \/api\S*[?&]v=)\d/, "0");
  first.network.reset();
  await expect(first.getByText("Crowncap has been updated")).toBeVisible();
  await expect(moves(first)).toHaveCount(2);
  first.network.rewrite = (text) => text;
  await Promise.all([first.waitForEvent("load"), button(first, "Update").click()]);
  await move(first);
  await expectInStep([first, second], 3);
});
