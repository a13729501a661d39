import { status } from "../support/board.js";
import { field, giveUp, move, test } from "../support/online.js";
import { installPseudoLocale } from "../support/pseudo-locale.js";
import { inspect } from "../support/screens.js";
import { button, expect, link } from "../support/test.js";
import { createTournament, drawRound, signUpClients } from "../support/tournaments.js";

const NAMES = ["Ada", "Bola", "Chidi", "Dayo", "Efe", "Funke", "Gbenga", "Oluwadamilola Bakare"];
const getHeading = (page, name) => page.getByRole("heading", { name, level: 2 });

/** Plays one move each at the tables of `pages`. Returns the winners: the earlier of each two. */
async function playRound(pages) {
  const tables = new Map();
  for (const page of pages) {
    await page.waitForURL(/\/t\//, { timeout: 60_000 });
    const { pathname } = new URL(page.url());
    tables.set(pathname, [...(tables.get(pathname) ?? []), page]);
  }
  expect(tables.size).toBe(pages.length / 2);
  const playGame = async ([winner, loser]) => {
    for (const page of [winner, loser]) await status(page).waitFor({ timeout: 60_000 });
    await expect(status(winner)).toContainText(" move");
    const isWinnerFirst = (await status(winner).textContent()).includes("Your move");
    for (const page of isWinnerFirst ? [winner, loser] : [loser, winner]) await move(page);
    await giveUp(loser);
    await button(loser, "Back to the tournament").click();
    await winner
      .getByRole("button", { name: /Back to the tournament|Play your next game/ })
      .click();
    await winner.waitForURL((url) => url.href !== tableUrls.get(winner));
    return winner;
  };
  const tableUrls = new Map(pages.map((page) => [page, page.url()]));
  return Promise.all([...tables.values()].map(playGame));
}

test("eight players go from a group's link to the winner of a knockout", async ({ player }) => {
  test.slow();
  const pages = [];
  for (const name of NAMES) pages.push(await player(name));
  const [ada, ...members] = pages;
  await link(ada, "Groups").click();
  await link(ada, "New group").click();
  await field(ada, "Group name").fill("Yaba Draughts");
  await button(ada, "Create group").click();
  await ada.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await button(ada, "Copy link").click();
  const groupLink = new URL(await ada.evaluate(() => navigator.clipboard.readText()));
  await link(ada, "New tournament").click();
  await field(ada, "Tournament name").fill("Sunday <b>Cup</b>");
  await ada.getByLabel("10 min").check();
  await button(ada, "Create tournament").dblclick();
  await button(ada, "Enter tournament").click();
  await expect(button(ada, "Start tournament")).toBeDisabled();

  for (const page of members) {
    await page.goto(groupLink.pathname);
    await button(page, "Join group").click();
    await page.getByRole("link", { name: "Sunday <b>Cup</b>" }).click();
    await button(page, "Enter tournament").click();
    await expect(page.getByText("You are in.")).toBeVisible();
  }
  await expect(ada.getByText("8 players")).toBeVisible();
  await button(ada, "Start tournament").click();

  let survivors = pages;
  while (survivors.length > 1) {
    survivors = await playRound(survivors);
    // A game that began before its player was back on the page has a button.
    for (const page of survivors.length > 1 ? survivors : []) {
      const play = page.getByRole("link", { name: /^Play / });
      await expect(play.or(status(page))).toBeVisible({ timeout: 60_000 });
      if (await play.isVisible()) await play.click({ timeout: 1_000 }).catch(() => {});
    }
  }
  for (const page of pages) await expect(getHeading(page, "Ada wins")).toBeVisible();

  const loser = members.at(-1);
  await expect(loser.locator(".pairing .winner")).toHaveCount(7);
  await loser.locator(".pairing").last().click();
  await link(loser, "Replay").click();
  await expect(button(loser, "Review")).toBeVisible();
  await loser.goBack();
  const download = loser.waitForEvent("download");
  await link(loser, "Games (PDN)").click();
  expect((await download).suggestedFilename()).toBe("games.pdn");
  await button(ada, "Share").click();
  await expect(ada.getByRole("dialog", { name: "Share" }).getByRole("img")).toBeVisible();
});

test("every tournament screen fits every device, and axe finds nothing", async ({
  player,
  host,
}) => {
  test.slow();
  const ada = await player("Ada", { reducedMotion: "reduce", timezoneId: "Africa/Lagos" });
  const others = await signUpClients(host.url, NAMES.slice(1, 8));
  await installPseudoLocale(ada);
  await ada.goto("/tournaments/new?rules=english");
  await field(ada, "Tournament name").fill("Sunday Cup");
  await ada.getByLabel("Start at a set time").check();
  await inspect(ada, "tournament-new", field(ada, "Start time"));
  await button(ada, "Create tournament").click();
  await button(ada, "Enter tournament").click();
  await expect(getHeading(ada, /Starts/)).toContainText(/GMT\+1|WAT/);
  await inspect(ada, "tournament-open", ada.getByText("You are in."));

  const swiss = await createTournament([ada.request, ...others.slice(1)], "swiss");
  for (let round = 0; round < 2; round++) await drawRound(ada.request, swiss);
  await ada.goto(`/tournaments/${swiss}`);
  await inspect(ada, "tournament-swiss", ada.locator(".crosstable"));
  await ada.getByRole("radio", { name: "Games" }).check();
  await ada.locator(".pairing").first().click();
  await inspect(ada, "tournament-match", link(ada, "Watch"));
  await button(ada, "Correct result").click();
  await inspect(ada, "tournament-correction", button(ada, "Both forfeited"));
  await button(ada, "Both forfeited").click();
  await expect(ada.locator(".corrections")).toContainText("Both forfeited");

  const knockout = await createTournament([ada.request, ...others], "knockout");
  await ada.goto(`/tournaments/${knockout}`);
  await expect(getHeading(ada, "Quarter-finals")).toBeVisible();
  for (let round = 0; round < 6; round++) await drawRound(ada.request, knockout);
  await inspect(ada, "tournament-won", button(ada, "Share"));
  await ada.goto("/tournaments");
  await inspect(ada, "tournaments", ada.getByText("Won by"));
});

test("Home announces a tournament that is about to start", async ({ player }) => {
  const ada = await player("Ada");
  const data = {
    name: "Sunday Cup",
    schedule: { format: "knockout" },
    terms: { rules: "naija", clock: "5+5" },
    starts_at: Date.now() + 25 * 60_000,
  };
  const token = await (await ada.request.post("/api/tournaments", { data })).json();
  const headers = { "content-type": "application/json" };
  await ada.request.post(`/api/tournaments/${token}`, { data: '"enter"', headers });
  await ada.goto("/");
  const announcement = ada.getByRole("link", { name: /^Sunday Cup Starts in 2\d min$/ });
  await inspect(ada, "home-tournament", announcement);
  await announcement.click();
  await expect(ada.getByRole("heading", { level: 1 })).toHaveText("Sunday Cup");
});
