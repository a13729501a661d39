import { addGroup, addPlayers, addRatings, signIn } from "../support/crowd.js";
import { enter, field, giveUp, inTurnOrder, move, openTable, test } from "../support/online.js";
import { installPseudoLocale } from "../support/pseudo-locale.js";
import { inspect } from "../support/screens.js";
import { button, expect, link } from "../support/test.js";

const GROUP_NAME = "<b>Ọjà</b> & Sons";
const getLadderRows = (page) => page.locator(".ladder tbody tr");

test.use({ flags: ["--first-move-seconds=600"] });

test("a group is made, joined by its link, played in and handed over", async ({
  player,
  visit,
}) => {
  test.slow();
  const options = { reducedMotion: "reduce" };
  const [ada, bola] = [await player("Ada", options), await visit("Oluwadamilola Bakare", options)];
  for (const page of [ada, bola]) await installPseudoLocale(page);
  await link(ada, "Groups").click();
  await inspect(ada, "groups-empty", link(ada, "New group"));
  await link(ada, "New group").click();
  await button(ada, "Create group").click();
  await inspect(ada, "group-new", ada.getByText("A name has 1 to 40 characters."));
  await field(ada, "Group name").fill(` ${GROUP_NAME} `);
  await button(ada, "Create group").click();
  await expect(ada.getByRole("heading", { level: 1 })).toHaveText(GROUP_NAME);
  await expect(button(ada, "Copy link")).toBeVisible();
  const message = await ada.locator('a[href^="https://wa.me"]').getAttribute("href");
  const [path] = decodeURIComponent(message).match(/\/g\/\w+/);

  const html = await (await bola.request.get(path)).text();
  expect(html).toMatch(/og:title" content="&lt;b&gt;Ọjà&lt;.+b&gt; &amp; Sons"/);
  await bola.goto(path);
  await inspect(bola, "group-join", button(bola, "Join group"));
  await button(bola, "Join group").click();
  await enter(bola, "Create account");
  await button(bola, "Continue").click();
  await expect(getLadderRows(bola)).toHaveCount(2);
  await expect(getLadderRows(ada).getByRole("img", { name: "Online" })).toHaveCount(2);

  await link(bola, "Challenge Ada").click();
  await bola.getByRole("switch", { name: /^\W*Rated/ }).check();
  await button(bola, "Send challenge").click();
  await ada.getByRole("link", { name: /, \W*rated.*Answer/ }).click();
  await button(ada, "Accept").click();
  for (const page of await inTurnOrder(ada, bola)) await move(page);
  await giveUp(bola);
  await expect(ada.locator(".rating-changes p")).toHaveText([
    "Your rating Provisional 1662? +162",
    `${GROUP_NAME} ladder Provisional 1662? +162`,
  ]);
  await inspect(bola, "rated-result", bola.locator(".rating-changes p").last());

  await ada.goto(path);
  await expect(getLadderRows(ada).first()).toContainText("Boss 1 W, 0 L");
  await inspect(ada, "group", ada.getByText("Ada beat Oluwadamilola Bakare"));
  await getLadderRows(ada).last().getByRole("link").first().click();
  await inspect(ada, "profile", ada.getByText("You lead 1–0"));
  await expect(ada.getByText("Recent public games")).toHaveCount(0);
  await link(ada, "Back").click();

  await link(ada, "Group settings").click();
  await inspect(ada, "group-settings", button(ada, "Delete the group"));
  await button(ada, `Manage ${bola.name}`).click();
  await inspect(ada, "group-member", button(ada, "Make an admin"));
  await button(ada, "Hand the group over").click();
  await button(ada, "Hand over").click();
  await expect(button(ada, "Delete the group")).toHaveCount(0);
  await bola.goto(path);
  await link(bola, "Group settings").click();
  await button(bola, "Manage Ada").click();
  await button(bola, "Remove from the group").click();
  await expect(ada.getByText("You are not in that group")).toBeVisible();
});

test("a guest sees that a private table is rated before sitting down", async ({ player }) => {
  const [ada, bola] = [await player("Ada"), await player("Bola")];
  const code = await openTable(ada);
  await ada.getByRole("switch", { name: /^Rated/ }).check();
  await ada.reload();
  await expect(ada.getByRole("switch", { name: /^Rated/ })).toBeChecked();
  await inspect(ada, "rated-host", button(ada, "Add computer"));
  await bola.goto(`/t/${code}`);
  await inspect(bola, "rated-guest", bola.getByText("It changes both players' ratings"));
  await button(bola, "Sit down").click();
  await button(ada, "Start game").click();
  await expect(bola.locator(".seat.near")).toContainText("Rated");
});

test("a full group and a leaderboard show their top rows, and more on request", async ({
  host,
  visit,
}) => {
  addPlayers(host, 500);
  addGroup(host, 500);
  addRatings(host, 500);
  const page = await visit();
  await signIn(page, host.url, 400);
  await page.goto("/groups/1");
  await expect(getLadderRows(page)).toHaveCount(17);
  await expect(getLadderRows(page).last()).toContainText("Player 400");
  await inspect(page, "group-full", page.getByText("500 members, 1 online"));
  await field(page, "Find a member").fill(" player 49");
  await expect(getLadderRows(page)).toHaveCount(11);

  await page.goto("/leaderboard");
  await button(page, "Show more").click();
  await expect(page.locator(".ranking tbody tr")).toHaveCount(40);
  await inspect(page, "leaderboard", button(page, "Show more"));
  await page.getByRole("link", { name: /^Player 40 / }).click();
  await inspect(page, "profile-full", page.getByRole("img", { name: /last 100 games/ }));
  await page.goBack();
  await expect(page.locator(".ranking tbody tr")).toHaveCount(40);
  await field(page, "Rules").selectOption("pool");
  await expect(page.getByText("Nobody is on this leaderboard yet.")).toBeVisible();
});
