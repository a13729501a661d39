import { moves, playLine, square, status } from "../support/board.js";
import { addPlayers, playRoutes, seat, signIn } from "../support/crowd.js";
import {
  field,
  giveUp,
  inTurnOrder,
  join,
  move,
  openTable,
  result,
  test,
} from "../support/online.js";
import { inspect } from "../support/screens.js";
import { button, expect, link } from "../support/test.js";

const HOUSE_RULES = "street.crown-stops";
/** A Russian game that ends by the five-move count of a lone king against two pieces. */
const LONE_KING_GAME = `c3-d4 h6-g5 d2-c3 g5-h4 d4-c5 b6xd4 e3xc5 d6xb4xd2 e1xc3 c7-d6 c3-b4 d8-c7
  b4-a5 c7-b6 a5xc7xe5 f6xd4 b2-c3 d4xb2 a1xc3 a7-b6 c1-d2 e7-d6 f2-e3 h4xf2xd4xb2 a3xc1 b6-c5 d2-e3
  g7-h6 e3-d4 c5xe3 c1-b2 h8-g7 b2-a3 f8-e7 g1-f2 e3xg1 h2-g3 h6-g5 g3-f4 g5xe3 a3-b4 d6-c5
  b4xd6xf8xh6xd2 g1-b6 d2-h6 b6-a5 h6-f8 b8-c7 f8-c5 a5-c3 c5-f2 c7-d6 f2-g1`.split(/\s+/);

test("house rules are shown before sitting down, and are played on 10x10", async ({ player }) => {
  test.slow();
  const options = { reducedMotion: "reduce" };
  const [ada, bola] = [await player("Ada", options), await player("Mowunmioluwadamilomo", options)];
  await button(ada, "Open a table").click();
  await ada.getByLabel(/^Naija Street/).check();
  await inspect(ada, "open-table", button(ada, "Open table"));
  await ada.setViewportSize({ width: 360, height: 640 });
  await ada.getByRole("button", { name: /^House rules/ }).click();
  await ada.getByLabel(/^Crowning ends the turn/).check();
  await button(ada, "Done").click();
  await button(ada, "Open table").click();
  await button(ada, "Copy code").waitFor();
  const code = await field(ada, "Table code").textContent();
  await inspect(ada, "house-rules-host", ada.getByText(/^House rules: /));

  const listing = bola.getByRole("link", { name: /^Ada Naija Street 10×10 .* House rules: / });
  await inspect(bola, "house-rules-lobby", listing);
  const differences = bola.locator("section", { hasText: "Different from Naija Street" });
  for (const arrive of [
    () => listing.click(),
    () => join(bola, code),
    () => bola.goto(`/t/${code}`),
  ]) {
    await bola.goto("/online");
    await arrive();
    await expect(differences).toContainText(/crowned/i);
    await expect(button(bola, "Sit down")).toBeVisible();
    await expect(ada.getByText("Free seat")).toBeVisible();
  }
  await inspect(bola, "house-rules-visitor", button(bola, "Sit down"));
  await button(bola, "Sit down").click();
  await button(ada, "Start game").click();

  const [first, second] = await inTurnOrder(ada, bola);
  for (const page of [first, second]) await page.setViewportSize({ width: 360, height: 640 });
  for (const page of [first, second, first, second]) await move(page, HOUSE_RULES);
  expect((await square(ada, "1").boundingBox()).width).toBeGreaterThanOrEqual(33);
  for (const part of [ada.locator(".seat.far"), ada.locator(".board"), button(ada, "Give up")]) {
    await expect(part).toBeInViewport({ ratio: 1 });
  }
  expect(await ada.evaluate(() => window.scrollY)).toBe(0);
  await inspect(ada, "online-10x10", button(ada, "Give up"));

  const chi = await player("Chi");
  await chi.goto(`/t/${code}`);
  await expect(status(chi)).toContainText("Watching");
  await expect(chi.locator(".square")).toHaveCount(50);
  await expect(moves(chi)).toHaveCount(4);

  await giveUp(ada);
  await inspect(ada, "long-name-result", result(ada, `${bola.name} wins`));
  await button(ada, "Leave table").click();
  await ada
    .getByRole("link", { name: /^Mowunmioluwadamilomo Lost Naija Street 10×10, house/ })
    .click();
  await button(ada, "End").click();
  await expect(status(ada)).toContainText(`${bola.name} wins`);
  await expect(ada.locator(".square")).toHaveCount(50);
});

test("quick match remembers the board size, and pairs only on it", async ({ player }) => {
  const [ada, bola, chi] = [await player("Ada"), await player("Bola"), await player("Chi")];
  await field(ada, "10×10").check();
  await ada.reload();
  await expect(field(ada, "10×10")).toBeChecked();
  await openTable(chi, "Open a table");
  await button(ada, "Quick match").click();
  await expect(ada.getByText("Looking for an opponent")).toBeVisible();

  // Chi's 8x8 table has waited longest, and goes to the later seeker.
  await button(bola, "Quick match").click();
  await inTurnOrder(bola, chi);
  await expect(bola.locator(".square")).toHaveCount(32);

  const dayo = await player("Dayo");
  await button(dayo, "Quick match").click();
  await expect(dayo.getByText("Looking for an opponent")).toBeVisible();
  await field(dayo, "10×10").click();
  await inTurnOrder(ada, dayo);
  await expect(dayo.locator(".square")).toHaveCount(50);
  await link(dayo, "Back").click();
  await expect(field(dayo, "10×10")).toBeChecked();
});

test("a federation's draw count shows its countdown, and then its reason", async ({
  host,
  visit,
}) => {
  addPlayers(host, 2);
  const table = await seat(host, 1, 2, { rules: "russian", clock: null });
  const page = await visit();
  await signIn(page, host.url, table.players[0]);
  await page.goto(`/t/${table.code}`);
  const pausePly = LONE_KING_GAME.length - 4;
  await playRoutes(host, table, LONE_KING_GAME.slice(0, pausePly));
  await expect(status(page)).toContainText(/Draw in 2 moves/);
  await playRoutes(host, table, LONE_KING_GAME.slice(0, -1), pausePly);
  await playLine(page, LONE_KING_GAME.at(-1));
  await expect(result(page, "Draw")).toContainText(/lone king/i);
});
