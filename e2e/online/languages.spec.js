import { tap } from "../support/board.js";
import { loadMessages } from "../support/languages.js";
import { field, getInvitationLink, PASSWORD, test } from "../support/online.js";
import { inspectFit } from "../support/screens.js";
import { button, expect, link } from "../support/test.js";
import { createTournament, signUpClients } from "../support/tournaments.js";

for (const tag of ["fr", "pcm", "pt", "ru"]) {
  test(`in ${tag}, players with Cyrillic and Yoruba names meet on screens that fit`, async ({
    visit,
  }) => {
    test.slow();
    const getMessage = loadMessages(tag);
    const options = { locale: tag, viewport: { width: 320, height: 568 }, reducedMotion: "reduce" };
    const [host, guest] = [await visit("Пётр", options), await visit("Adébáyọ̀", options)];
    const press = (page, id) => button(page, getMessage(id)).click();
    const check = (page, name, selector) =>
      inspectFit(page, `${tag}-${name}`, page.locator(selector).first());

    await host.goto("/online");
    await field(host, getMessage("field-username")).fill(host.name);
    await field(host, getMessage("field-password")).fill(PASSWORD);
    await check(host, "sign-in", "form");
    await press(host, "sign-in-create");
    await press(host, "recovery-continue");
    await check(host, "lobby", ".club-links");
    await press(host, "online-private-table");
    await check(host, "table", ".plate");

    await guest.goto(new URL(await getInvitationLink(host)).pathname);
    await field(guest, getMessage("invite-your-name")).fill(guest.name.normalize("NFD"));
    await check(guest, "invitation", "form");
    await press(guest, "table-sit-down");
    await press(host, "button-start-game");
    await expect(host.locator(".seat.far")).toContainText(guest.name);
    await guest.locator(".board").waitFor();
    const isHostFirst = await host.locator(".seat.near.to-move").isVisible();
    const [first, second] = isHostFirst ? [host, guest] : [guest, host];
    await tap(first, "c3", "d4");
    await second.locator(".movable").first().waitFor();
    await tap(second, "b6", "a5");
    await first.locator(".movable").first().waitFor();
    await check(host, "online-game", ".action");
    await press(guest, "button-offer-draw");
    await check(host, "offer", ".prompt");
    await press(guest, "button-give-up");
    await press(guest, "table-give-up-confirm");
    await check(host, "online-result", ".score");

    await host.goto("/groups");
    await link(host, getMessage("group-new")).click();
    await field(host, getMessage("group-name-label")).fill("Ẹgbẹ́ Шашки");
    await press(host, "group-create");
    await inspectFit(host, `${tag}-group`, link(host, getMessage("tournament-new")));
    await link(host, getMessage("tournament-new")).click();
    await check(host, "new-tournament", "form");
    const others = await signUpClients(host.network.url, ["Ada", "João", "Chị́ọma"]);
    await host.goto(`/tournaments/${await createTournament([host.request, ...others], "league")}`);
    await check(host, "tournament", "table");
  });
}
