import { play, status } from "../support/board.js";
import { field, move, openTable, test } from "../support/online.js";
import { installPseudoLocale } from "../support/pseudo-locale.js";
import { inspect } from "../support/screens.js";
import { getSlowGame, startSlowGame } from "../support/slow-games.js";
import { button, expect } from "../support/test.js";

const getOwnTurns = (page) => page.getByRole("region", { name: /Your\W+move/ }).getByRole("link");

/** Records each count that is put on the app's icon, in `window.badge`. */
function recordBadge() {
  navigator.setAppBadge = async (count) => {
    window.badge = count;
  };
}

test("a host leaves, a friend sits down, and Home leads from game to game", async ({ player }) => {
  test.slow();
  const options = { reducedMotion: "reduce" };
  const [ada, bola] = [await player("Ada", options), await player("Oluwadamilola Bakare", options)];
  for (const page of [ada, bola]) await installPseudoLocale(page);
  await bola.addInitScript(recordBadge);
  await ada.reload();
  const code = await openTable(ada);
  await ada.getByLabel("Custom").check();
  await ada.getByLabel("Seconds added").selectOption("0");
  await inspect(ada, "custom-clock", ada.getByText("for the whole game"));
  await field(ada, "7 days").check();
  await inspect(ada, "slow-table", ada.getByText("You need not wait"));
  await ada.goto("about:blank");

  await bola.goto(`/t/${code}`);
  await button(bola, "Sit down").click();
  await expect(bola.getByRole("timer").first()).toContainText("days");
  if ((await getSlowGame(bola, code)).is_own_turn) await move(bola);
  await expect.poll(async () => (await getSlowGame(ada, code)).is_own_turn).toBe(true);
  const codes = [];
  for (const clock of ["7d", "1d", "3d"]) codes.push(await startSlowGame(ada, bola, clock));

  await bola.goto("/online");
  await inspect(bola, "your-move", getOwnTurns(bola).nth(2));
  await bola.goto("/");
  await inspect(bola, "home-your-move", bola.getByText("more game"));
  expect(await bola.evaluate(() => window.badge)).toBe(3);
  await bola.getByRole("link", { name: "Settings" }).click();
  await bola.goBack();
  await getOwnTurns(bola).first().click();
  await expect(bola).toHaveURL(`/t/${codes[1]}`);
  await move(bola);
  await inspect(bola, "next-game", button(bola, "Next game"));
  expect(await bola.evaluate(() => window.badge)).toBe(2);
  await button(bola, "Next game").click();
  await expect(bola).toHaveURL(`/t/${codes[2]}`);
  await expect(status(bola)).toContainText("Your move");
});

test("a move made offline is sent from Home on the next connection", async ({ player }) => {
  const [ada, bola] = [await player("Ada"), await player("Bola")];
  const code = await startSlowGame(ada, bola);
  const { ply } = await getSlowGame(bola, code);
  await expect(getOwnTurns(bola)).toHaveCount(1);
  await installPseudoLocale(bola);

  await bola.route("**/api/**", (route) => route.abort());
  await bola.goto("/online");
  await inspect(bola, "offline-list", bola.getByText("You can still move"));
  await getOwnTurns(bola).click();
  await inspect(bola, "offline-game", bola.getByText("It is sent when you are back online"));
  await play(bola, ply === 0 ? "c3-d4" : "b6-a5");
  await bola.reload();
  await expect(status(bola)).toContainText("Your move goes as soon as you are back");
  await bola.goto("/");
  expect((await getSlowGame(ada, code)).ply).toBe(ply);

  await bola.unroute("**/api/**");
  await bola.evaluate(() => dispatchEvent(new Event("online")));
  await expect
    .poll(() => getSlowGame(ada, code))
    .toMatchObject({ ply: ply + 1, is_own_turn: true });
  await expect(getOwnTurns(bola)).toHaveCount(0);
});

test("Home loads no online code for a player who has not signed in", async ({ visit }) => {
  const [page, addresses] = [await visit("Ada"), []];
  page.on("request", (request) => addresses.push(request.url()));
  await page.goto("/", { waitUntil: "networkidle" });
  await expect(button(page, "Play now")).toBeVisible();
  expect(addresses.filter((address) => /lobby|\/api\//.test(address))).toEqual([]);
});
