import { moves, status } from "../support/board.js";
import {
  createInvitation,
  enter,
  field,
  giveUp,
  inTurnOrder,
  move,
  sitDown,
  test,
} from "../support/online.js";
import { installPseudoLocale } from "../support/pseudo-locale.js";
import { inspect } from "../support/screens.js";
import { button, expect, link } from "../support/test.js";

test.use({ flags: ["--first-move-seconds=600"] });

const getRow = (page, title) => page.getByRole("link").filter({ hasText: title });

test("a friend with no account sits, changes browser and adds a password @main", async ({
  player,
  visit,
}) => {
  test.slow();
  const [ada, inApp, browser, spectator] = [
    await player("Ada"),
    await visit("Bola"),
    await visit("Bola"),
    await visit("Bayo"),
  ];
  for (const page of [inApp, browser, spectator]) await installPseudoLocale(page);
  const path = await createInvitation(ada);

  const wasmFiles = [];
  inApp.on("request", (request) => wasmFiles.push(...(request.url().match(/\w+\.wasm$/) ?? [])));
  await inApp.goto(path);
  await inspect(inApp, "invitation", inApp.getByText("Ada invites you to play"));
  await expect(inApp.getByText("Naija Draughts")).toBeVisible();
  expect(new Set(wasmFiles)).toEqual(new Set(["invite.wasm"]));
  await sitDown(inApp, "ADA");
  await expect(inApp.getByText("That name is in use")).toBeVisible();
  expect(wasmFiles).toContain("lobby.wasm");
  await sitDown(inApp);
  await expect(ada.getByText("Bola (guest)")).toBeVisible();
  await button(ada, "Start game").click();
  for (const page of await inTurnOrder(ada, inApp)) await move(page);

  await spectator.goto(path);
  await inspect(spectator, "invitation-full", spectator.getByText("This table is full"));
  await link(spectator, "Watch").click();
  await expect(moves(spectator)).toHaveCount(2);

  await getRow(inApp, "Move to your browser").click();
  await inspect(inApp, "handover", inApp.getByText("Open in browser"));
  const { pathname, search, hash } = new URL(inApp.url());
  await browser.goto(pathname + search + hash);
  await inspect(browser, "handover-confirm", button(browser, "Continue as Bola (guest)"));
  await button(browser, "Continue as Bola (guest)").click();
  await move((await inTurnOrder(ada, browser))[0]);
  await expect(moves(spectator)).toHaveCount(3);

  await browser.goto("/online");
  await inspect(browser, "anonymous-home", getRow(browser, "Add a password"));
  await expect(button(browser, "Quick match")).toHaveCount(0);
  await getRow(browser, "Add a password").click();
  await inspect(browser, "anonymous-account", button(browser, "Create account"));
  await expect(field(browser, "Username")).toHaveValue("Bola");
  await enter(browser, "Create account");
  await button(browser, "Continue").click();
  await browser.goto(path);
  await expect(ada.getByText("(guest)")).toHaveCount(0);
  await giveUp(browser);
  await expect(status(spectator)).toContainText("Ada wins");
});

test("a seat survives a lost response and a reload, and follows a sign-in", async ({
  player,
  visit,
}) => {
  const [ada, bola] = [await player("Ada"), await visit("Bola")];
  await player("Bolanle");
  const path = await createInvitation(ada);
  await bola.goto(path);
  await field(bola, "Your name").waitFor();

  await ada.getByLabel("10 min").check();
  await expect(async () => {
    const response = await ada.request.get(path.replace("/i/", "/api/invitations/"));
    expect((await response.json()).terms.clock).toBe("10+10");
  }).toPass();
  await sitDown(bola);
  await expect(bola.getByText(/10 min/)).toBeVisible();
  await expect(field(bola, "Your name")).toHaveValue("Bola");

  // Node's own client, so that the response's cookie never reaches the browser.
  await bola.route("**/join?*", async (route) => {
    const request = route.request();
    await fetch(request.url(), {
      method: "POST",
      headers: request.headers(),
      body: request.postData(),
    });
    await route.abort();
  });
  await button(bola, "Sit down").click();
  await expect(ada.getByText("Bola (guest)")).toBeVisible();
  await bola.unrouteAll({ behavior: "wait" });
  await bola.reload();
  await expect(bola.getByText("Waiting for Ada")).toBeVisible();

  await getRow(bola, "Add a password").click();
  await enter(bola, "Sign in", { name: "Bolanle" });
  await expect(ada.getByText("Bolanle")).toBeVisible();

  await bola.goto(path.slice(0, -1));
  await expect(bola.getByText("That link is incomplete")).toBeVisible();
});
