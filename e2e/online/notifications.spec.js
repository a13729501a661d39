import { status } from "../support/board.js";
import { launchOptions } from "../support/browsers.js";
import { begin, giveUp, inTurnOrder, move } from "../support/online.js";
import { installPseudoLocale } from "../support/pseudo-locale.js";
import { listNotifications, test } from "../support/push.js";
import { inspect } from "../support/screens.js";
import { button, expect, link } from "../support/test.js";

// The headless shell shows no notifications.
test.use({ launchOptions });

const LONG_NAME = "Oluwadamilolaoluwase";

/** Starts a game of a day a move, and leaves it on `waiting`'s turn to wait. */
async function startSlowGame(waiting, other) {
  await other.goto(`/online/challenge?name=${waiting.name}`);
  await button(other, "Send challenge").click();
  await waiting.getByRole("link", { name: /Answer$/ }).click();
  await button(waiting, "Accept").click();
  const [first] = await inTurnOrder(waiting, other);
  if (first === waiting) await move(waiting);
}

test("a player who has left a slow game is notified, and the notification opens it", async ({
  subscriber,
  player,
}) => {
  const [ada, bola] = [await subscriber("Ada"), await player("Bola")];
  await expect(button(ada, "Notify me")).toHaveCount(0);
  await startSlowGame(ada, bola);
  const tableUrl = ada.url();
  await button(ada, "Notify me").click();
  await expect(button(ada, "Notify me")).toHaveCount(0);

  // This move is seen, so it is not the first message.
  await move(bola);
  await move(ada);
  await ada.goto("/online");
  await move(bola);
  const older = await ada.receivePush();
  await expect.poll(() => listNotifications(ada)).toEqual(["Your move: Bola is waiting for you."]);

  await giveUp(bola);
  await ada.receivePush();
  await expect.poll(() => listNotifications(ada)).toEqual(["You won: You beat Bola."]);
  await ada.deliverPush(older);
  await link(ada, "Account: Ada").click();
  await link(ada, "Notifications").click();
  await ada.getByRole("switch", { name: "Results" }).uncheck();
  await expect.poll(async () => (await ada.request.get("/api/push")).text()).toContain('"result"');
  await installPseudoLocale(ada);
  await ada.reload();
  await expect(ada.getByRole("switch", { name: "Results" })).not.toBeChecked();
  await inspect(ada, "notifications", button(ada, "Turn all off"));
  expect(await listNotifications(ada)).toEqual(["You won: You beat Bola."]);

  // A script cannot tap a notification, so the worker is given the event and a hidden page.
  await ada.goto("/online");
  const [worker] = ada.context().serviceWorkers();
  await worker.evaluate(async () => {
    Object.defineProperty(WindowClient.prototype, "visibilityState", { value: "hidden" });
    WindowClient.prototype.focus = async function () {
      return this;
    };
    ExtendableEvent.prototype.waitUntil = () => {};
    const [notification] = await self.registration.getNotifications();
    self.dispatchEvent(new NotificationEvent("notificationclick", { notification }));
  });
  await expect(ada).toHaveURL(tableUrl);

  await ada.goto("/online/account");
  await button(ada, "Sign out").click();
  await expect.poll(() => ada.evaluate(() => localStorage.getItem("test.subscription"))).toBeNull();
});

test("an iPhone is told how to get notifications, and is offered a nudge", async ({ player }) => {
  const [ada, bola] = [await player("Ada"), await player("Bola")];
  await ada.addInitScript(() => {
    delete globalThis.PushManager;
    navigator.standalone = false;
  });
  await installPseudoLocale(ada);
  await ada.reload();
  await startSlowGame(ada, bola);
  await inspect(ada, "push-offer", button(ada, "See how"));
  await button(ada, "See how").click();
  await inspect(ada, "push-advice", ada.getByText("Add to Home Screen"));
  const nudge = await link(ada.getByRole("dialog"), "Nudge on WhatsApp").getAttribute("href");
  await bola.goto(new URL(new URL(nudge).searchParams.get("text").match(/http[!-~]+/)[0]).pathname);
  await expect(status(bola)).toContainText("Your move");

  await button(ada, "Close").click();
  await button(ada, "Not now").click();
  await ada.reload();
  await expect(link(ada, "Nudge on WhatsApp")).toBeAttached();
  await expect(button(ada, "See how")).toHaveCount(0);
});

test("a name in past games challenges that player, who can decline or block", async ({
  player,
}) => {
  test.slow();
  const options = { reducedMotion: "reduce" };
  const [ada, other] = [await player("Ada", options), await player(LONG_NAME, options)];
  await begin(ada, other);
  await giveUp(other);
  for (const page of [ada, other]) {
    await installPseudoLocale(page);
    await page.goto("/online");
  }
  const pastGame = link(ada.locator(".past-game"), `Challenge ${LONG_NAME}`);
  await pastGame.scrollIntoViewIfNeeded();
  await inspect(ada, "past-game", pastGame);
  await pastGame.click();
  await inspect(ada, "challenge", button(ada, "Send challenge"));
  await button(ada, "Send challenge").click();
  await inspect(ada, "challenge-sent", button(ada, "Withdraw challenge"));
  const received = other.getByRole("link", { name: /Answer/ });
  await received.click();
  await inspect(other, "challenge-received", button(other, "Accept"));
  await button(other, "Decline").click();
  await expect(ada.getByText("Your challenge was declined.")).toBeVisible();
  await button(ada, "OK").click();

  await pastGame.click();
  await button(ada, "Send challenge").click();
  await received.click();
  await button(other, "Block Ada").click();
  await button(other, "Yes, block").click();
  for (const page of [ada, other]) await expect(page.getByText("no longer open")).toBeVisible();
  await other.goto("/online/account");
  await link(other, "Blocked players").click();
  await inspect(other, "blocks", button(other, "Unblock Ada"));
  await button(other, "Unblock Ada").click();
  await expect(other.getByText("Nobody is blocked.")).toBeVisible();
});
