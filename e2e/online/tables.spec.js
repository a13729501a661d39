import { moves, status } from "../support/board.js";
import { enter, field, inTurnOrder, join, move, openTable, test } from "../support/online.js";
import { button, expect, link } from "../support/test.js";

test("an invitation previews, survives signing up, and the host runs the table", async ({
  player,
  visit,
}) => {
  const ada = await player("Ada", { permissions: ["clipboard-read", "clipboard-write"] });
  const code = await openTable(ada);
  const invitation = `${ada.network.url}/t/${code}`;
  await button(ada, "Copy code").click();
  await expect.poll(() => ada.evaluate(() => navigator.clipboard.readText())).toBe(code);
  const shared = new URL(await link(ada, "Share to WhatsApp").getAttribute("href"));
  expect(shared.searchParams.get("text")).toContain(`${code}: ${ada.network.url}/i/`);
  const html = await (await fetch(invitation)).text();
  expect(html).toContain(`property="og:title" content="Table ${code} · `);
  const picture = await fetch(html.match(/og:image" content="(.*?)"/)[1]);
  expect(picture.headers.get("content-type")).toBe("image/png");

  const bola = await visit("Bola");
  await bola.goto(`/t/${code.toLowerCase()}`);
  await enter(bola, "Create account");
  await button(bola, "Continue").click();
  await expect(ada).toHaveTitle(/Bola sat down/);

  const chi = await player("Chi");
  await join(chi, "AAAA");
  await expect(chi.getByText("No table has that code")).toBeVisible();
  await join(chi, code);
  await expect(chi.getByText("That table is full")).toBeVisible();
  await button(ada, "Remove").click();
  await expect(bola.getByText("The host has removed you")).toBeVisible();
  await join(chi, ` ${[...code.toLowerCase()].join(" ")} `);

  await button(ada, "Change rules").click();
  await ada.getByLabel(/^Classic Checkers/).check();
  await button(ada, "Done").click();
  await field(ada, "3 min").check();
  await expect(chi.getByText("Classic Checkers")).toBeVisible();
  await expect(chi.getByText("3 min each, plus 3 s a move")).toBeVisible();
  await button(ada, "Start game").click();
  await expect(chi.getByRole("timer")).toHaveText(["3:00", "3:00"]);

  await link(bola, "Find a game").click();
  await join(bola, code);
  await expect(bola.getByText("has already started")).toBeVisible();
  await link(bola, "Watch instead").click();
  await expect(status(bola)).toContainText("Watching");
});

test("the lobby lists open tables live, and never private ones", async ({ player }) => {
  const [ada, bola, chi] = [await player("Ada"), await player("Bola"), await player("Chi")];
  await openTable(chi);
  await openTable(ada, "Open a table");
  const listed = bola.locator("section", { hasText: "Open tables" }).getByRole("link");
  await expect(listed).toHaveText([/^Ada Naija Draughts · 5 min Waiting \d+ s$/]);
  await expect(field(ada, "None")).toHaveCount(0);
  await listed.click();
  await button(ada, "Start game").click();
  await expect(bola.getByRole("timer")).toHaveText(["5:00", "5:00"]);
});

test("quick match starts by itself, and the clock runs @main", async ({ player }) => {
  const [ada, bola] = [await player("Ada"), await player("Bola")];
  await button(ada, "Quick match").click();
  await expect(ada.getByText("Looking for an opponent")).toBeVisible();
  await button(bola, "Quick match").click();
  const [first, second] = await inTurnOrder(ada, bola);
  await move(first);
  await move(second);
  await expect(field(second, "Cream's clock")).toHaveText(/^4:5\d$/);
  await expect(field(second, "Red's clock")).toHaveText("5:00");

  // Until a move reaches the server, it is still its player's turn on the clocks.
  first.network.cut();
  await move(first);
  await expect(first.locator(".seat.near")).toHaveClass(/to-move/);
});

test("with nobody free, the computer takes the seat", async ({ player }) => {
  const ada = await player("Ada");
  await openTable(ada);
  await button(ada, "Add computer").click();
  await ada.getByRole("button", { name: /^Expert/ }).click();
  await button(ada, "Start game").click();
  await expect(ada.locator(".seat.far")).toContainText("Computer (Expert)");
  await move(ada);
  await move(ada);
  await expect(moves(ada).nth(2)).toBeVisible();
});

test.describe(() => {
  test.use({ flags: ["--first-move-seconds=2", "--idle-seconds=6"] });

  test("a game that nobody begins is called off, and its table expires", async ({ player }) => {
    const [ada, bola] = [await player("Ada"), await player("Bola")];
    const code = await openTable(ada);
    await ada.getByLabel("10 min").check();
    await join(bola, code);
    await button(ada, "Start game").click();
    await expect(status(bola)).toContainText("Called off, and not counted");
    await expect(status(bola)).toContainText("This table has closed");
    await button(bola, "Leave").click();
    await join(bola, code);
    await expect(bola.getByText("That table has expired")).toBeVisible();
    await expect(bola.getByText("Past games")).toHaveCount(0);
  });
});
