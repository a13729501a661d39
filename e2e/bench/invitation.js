import { createInvitation, field, signUp, visitor } from "../support/online.js";
import { button } from "../support/test.js";
import { kB, slowPhone, spread, startMeter, timeToShow } from "./phone.js";

const VISIT_COUNT = 5;
/** The delay between the keys of a name. */
const KEY_DELAY_MS = 400;

/** A friend with an empty cache and no account opens a link, and sits down. */
export async function invitation(browser, url, row) {
  const host = await signUp(await visitor(browser, url, "Ada invitation"));
  const path = await createInvitation(host);
  const [loadTimes, seatTimes, byteCounts] = [[], [], []];
  for (let visit = 0; visit < VISIT_COUNT; visit++) {
    const meter = await startMeter(url);
    const { context, page } = await slowPhone(browser, meter.url, "allow");
    loadTimes.push(await timeToShow(page, path, "form"));
    await page.waitForLoadState("networkidle");
    byteCounts.push(meter.bytes);
    await field(page, "Your name").pressSequentially("Bolanle", { delay: KEY_DELAY_MS });
    const start = performance.now();
    await button(page, "Sit down").click();
    await button(page, "Leave table").waitFor();
    seatTimes.push(performance.now() - start);
    await button(host, "Remove").click();
    await button(host, "Add computer").waitFor();
    await context.close();
  }
  await host.context().close();
  row("Invitation usable", spread(loadTimes));
  row("Transferred for an invitation", kB(Math.max(...byteCounts)));
  row("From Sit down to the table", spread(seatTimes));
}
