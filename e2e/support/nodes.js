// Two nodes on real PostgreSQL and Redis, behind nginx.

import { test as base, signUp, visitor } from "./online.js";
import { startRig } from "./rig.js";
import { startServer } from "./server.js";
import { expect } from "./test.js";

/**
 * Adds `site`, and a `player` who comes through an nginx that sends each request to the next of
 * the nodes named, and to the other node only if those fail.
 */
export const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from it.
  site: async ({}, use) => {
    const rig = startRig();
    const database = await rig.ask("postgres");
    const flags = ["--redis", await rig.ask("redis"), "--trusted-proxy", "127.0.0.1"];
    const nodes = await Promise.all([0, 1].map(() => startServer({ database, flags })));
    await use({ rig, nodes });
    await Promise.all(nodes.map((node) => node.stop()));
    await rig.stop();
  },
  player: async ({ browser, site }, use) => {
    const pages = [];
    const addresses = site.nodes.map((node) => new URL(node.url).host);
    await use(async (name, chosen) => {
      const first = addresses.filter((_, nth) => chosen.includes(nth));
      const spares = addresses.filter((address) => !first.includes(address));
      const url = await site.rig.ask(`nginx ${first.join(" ")} or ${spares.join(" ")}`);
      const page = await visitor(browser, url, name, { reducedMotion: "reduce" });
      pages.push(page);
      const ping = async () => (await page.request.get("/api/ping")).headers()["x-node"];
      expect(new Set([await ping(), await ping()])).toEqual(new Set(first));
      return signUp(page);
    });
    for (const page of pages) await page.context().close();
    expect(pages.flatMap((page) => page.errors)).toEqual([]);
  },
});
