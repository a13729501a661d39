import { moves } from "../support/board.js";
import { launchPersistent } from "../support/kill.js";
import { startNetwork } from "../support/network.js";
import { enter, inTurnOrder, move, reconnecting, startGame, test } from "../support/online.js";
import { startServer } from "../support/server.js";
import { button, expect } from "../support/test.js";

async function readSeconds(clock) {
  const [minutes, seconds] = (await clock.textContent()).split(":").map(Number);
  return minutes * 60 + seconds;
}

test("an unsent move survives SIGKILL of the browser one second after it shows", async ({
  player,
  host,
}, testInfo) => {
  const network = await startNetwork(host.url);
  const device = await launchPersistent(testInfo, network.url);
  try {
    const page = device.page;
    await page.goto("/online");
    await enter(page, "Create account", { name: "Ada" });
    await button(page, "Continue").click();
    const opponent = await player("Bola");
    const [first] = await startGame(page, opponent);
    if (first === opponent) await move(opponent);
    const address = page.url();

    await page.locator(".movable").first().waitFor();
    network.cut();
    const route = await move(page);
    await page.waitForTimeout(1000);
    const reopened = await device.killAndReopen();
    await expect(moves(opponent)).toHaveCount(first === opponent ? 1 : 0);
    network.reset();
    network.restore();
    await reopened.goto(address);
    // Chromium writes cookies to disk every 30 s, so a sign-in this recent may be gone.
    await expect(button(reopened, "Sign in").or(button(reopened, "Give up"))).toBeVisible();
    if (await button(reopened, "Sign in").isVisible()) {
      await enter(reopened, "Sign in", { name: "Ada" });
    }
    await expect(moves(opponent).last()).toHaveText(route);
  } finally {
    await device.close();
    network.stop();
  }
});

test("the clock on screen stands still while the server is down", async ({ player, host }) => {
  const [ada, bola] = [await player("Ada"), await player("Bola")];
  for (const page of [ada, bola]) await button(page, "Quick match").click();
  const [first, second] = await inTurnOrder(ada, bola);
  for (const page of [first, second]) await move(page);
  const clock = first.locator(".seat.near").getByRole("timer");
  await expect(clock).toHaveText(/^4:5\d$/);

  await host.stop("SIGKILL");
  await expect(reconnecting(first)).toBeVisible();
  const atOutage = await readSeconds(clock);
  await first.waitForTimeout(4000);
  expect(await readSeconds(clock)).toBe(atOutage);

  Object.assign(host, await startServer({ ...host, listen: new URL(host.url).host }));
  await expect(reconnecting(first)).toHaveCount(0);
  await expect.poll(() => readSeconds(clock)).toBeLessThan(atOutage);
  await expect(clock).not.toHaveClass(/stopped/);

  // The server's clock runs on for a phone that knows that the fault is its own.
  first.network.cut();
  await first.context().setOffline(true);
  await expect(reconnecting(first)).toBeVisible();
  const atDisconnection = await readSeconds(clock);
  await expect.poll(() => readSeconds(clock)).toBeLessThan(atDisconnection - 1);
});
