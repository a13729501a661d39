import { status } from "../support/board.js";
import {
  begin,
  field,
  giveUp,
  inTurnOrder,
  join,
  openTable,
  result,
  test,
} from "../support/online.js";
import { button, expect, link } from "../support/test.js";

const findListing = (page, host) =>
  page.getByRole("link", { name: new RegExp(`^${host} .*Waiting`) });

test("a rematch request lapses when its asker opens Review", async ({ player }) => {
  const [winner, loser] = await begin(await player("Ada"), await player("Bola"));
  await giveUp(loser);
  const sheet = result(winner, "You win");
  await button(result(loser, `${winner.name} wins`), "Rematch").click();
  await expect(sheet).toContainText(`${loser.name} wants a rematch`);
  await link(loser, "Review").click();
  await expect(sheet).toContainText(`${loser.name} has gone`);

  await button(sheet, "Rematch").click();
  await expect(button(sheet, "Rematch")).toBeDisabled();
  await loser.goBack();
  await expect(result(loser, `${winner.name} wins`)).toContainText("wants a rematch");
});

test("the host of an open table chooses before quick match seats anyone", async ({ player }) => {
  const [ada, bola] = [await player("Ada"), await player("Bola")];
  await button(bola, "Quick match").click();
  await expect(bola.getByText("Looking for an opponent")).toBeVisible();
  await button(ada, "Open a table").click();
  await ada.getByLabel(/^Classic Checkers/).check();
  await field(ada, "3 min").check();
  await button(ada, "Open table").click();
  await expect(bola.getByRole("timer")).toHaveText(["3:00", "3:00"]);
  await expect(bola.getByRole("heading", { level: 1 })).toHaveText("Classic Checkers");
});

test("Back from a lobby table frees the seat", async ({ player }) => {
  const [ada, bola] = [await player("Ada"), await player("Bola")];
  await openTable(ada, "Open a table");
  for (const goBack of [() => link(bola, "Back").click(), () => bola.goBack()]) {
    await findListing(bola, "Ada").click();
    await expect(bola.getByText("Waiting for Ada to start")).toBeVisible();
    await expect(button(ada, "Start game")).toBeEnabled();
    await goBack();
    await expect(ada.getByText("Free seat")).toBeVisible();
    await expect(findListing(bola, "Ada")).toBeVisible();
    await expect(bola.getByText("Your tables")).toHaveCount(0);
  }
});

test("a host whose opponent walks out keeps the table, and both are told", async ({ player }) => {
  const [ada, bola] = [await player("Ada"), await player("Bola")];
  await join(bola, await openTable(ada, "Open a table"));
  await button(ada, "Start game").click();
  await inTurnOrder(ada, bola);
  await giveUp(bola);
  await expect(ada.getByText("Bola left before the game began")).toBeVisible();
  await expect(ada.getByText("Free seat")).toBeVisible();
  await expect(bola.getByText("your seat is free for somebody else")).toBeVisible();
  await expect(status(bola)).toHaveCount(0);
});

test.describe(() => {
  test.use({ flags: ["--idle-seconds=4", "--absence-seconds=1"] });

  test("an expired search or table is described to its own host", async ({ player }) => {
    const [ada, bola] = [await player("Ada"), await player("Bola")];
    await button(ada, "Quick match").click();
    await openTable(bola);
    for (const [page, expected] of [
      [ada, "This search has ended without an opponent"],
      [bola, "Your table has expired"],
    ]) {
      await expect(page.getByText(expected)).toBeVisible();
      await page.reload();
      await expect(page.getByText(expected)).toBeVisible();
    }
    await button(ada, "Look again").click();
    await expect(ada.getByText("Looking for an opponent")).toBeVisible();
  });
});
