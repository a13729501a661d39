import {
  enter,
  giveUp,
  inTurnOrder,
  join,
  move,
  openTable,
  reconnecting,
  test,
} from "../support/online.js";
import { installPseudoLocale } from "../support/pseudo-locale.js";
import { inspect } from "../support/screens.js";
import { button, expect, link } from "../support/test.js";

test.use({ flags: ["--absence-seconds=2", "--first-move-seconds=600"] });

test("every online screen fits every device, and axe finds nothing", async ({ player, visit }) => {
  test.slow();
  const small = { viewport: { width: 320, height: 568 }, reducedMotion: "reduce" };
  const [ada, bola] = [await player("Ada", small), await visit("Oluwadamilola Bakare", small)];
  for (const page of [ada, bola]) await installPseudoLocale(page);
  await ada.reload();
  await button(ada, "Quick match").click();
  await inspect(ada, "search", ada.getByText("Looking for an opponent"));
  await button(ada, "Stop looking").click();
  const code = await openTable(ada);
  await ada.getByLabel("10 min").check();
  await inspect(ada, "table", button(ada, "Add computer"));
  await button(ada, "QR code").click();
  await inspect(ada, "qr", ada.getByRole("img", { name: /QR code/ }));
  await button(ada, "Close").click();

  await bola.goto(`/t/${code}`);
  await enter(bola, "Create account", { password: "short" });
  await inspect(bola, "sign-in", bola.getByText("needs at least"));
  await enter(bola, "Create account");
  await inspect(bola, "welcome", button(bola, "Continue"));
  await button(bola, "Continue").click();
  await inspect(bola, "guest", bola.getByText("Waiting for Ada"));

  await button(ada, "Start game").click();
  for (const page of await inTurnOrder(ada, bola)) await move(page);
  await button(bola, "Banter").click();
  await inspect(bola, "banter", button(bola, "No wahala"));
  await button(bola, "I don chop you").click();
  await inspect(ada, "online-game", button(ada, "Give up"));
  await button(bola, "Offer draw").click();
  await inspect(ada, "offer", button(ada, "Accept draw"));
  bola.network.cut();
  await inspect(bola, "reconnecting", reconnecting(bola));
  bola.network.reset();
  await inspect(ada, "claim", button(ada, "Claim the win"));
  bola.network.restore();
  await expect(reconnecting(bola)).toHaveCount(0);
  await giveUp(bola);
  await inspect(ada, "online-result", button(ada, "Leave table"));
  await button(ada.getByRole("dialog"), "Share").click();
  await inspect(ada, "share-sheet", ada.locator(".share-picture img"));
  await ada.keyboard.press("Escape");
  await button(ada, "Close").click();
  await ada.locator(".plate").scrollIntoViewIfNeeded();
  await inspect(ada, "beneath", ada.locator(".scoreboard"));

  await button(bola, "Leave table").click();
  await openTable(bola, "Open a table");
  await button(ada, "Leave").click();
  await join(ada, "AAAA");
  await inspect(ada, "lobby", ada.getByText(/Waiting \W*\d/));
  await link(ada, "Account: Ada").click();
  await inspect(ada, "account", button(ada, "Sign out"));
  await button(ada, "Change password").click();
  await inspect(ada, "password", button(ada, "Save new password"));

  await ada.goto("/t/AAAA");
  await inspect(ada, "no-table", link(ada, "Find a game"));
  await ada.route("**/api/**", (route) => route.abort());
  await ada.goto("/online");
  await inspect(ada, "offline", ada.getByText("No connection."));
});
