// Slow games that are set up over HTTP, without their screens.

import { expect } from "./test.js";

async function post(page, path, data) {
  const response = await page.request.post(`/api/${path}?v=2`, { data });
  await expect(response).toBeOK();
  return response.json();
}

/** The slow game at the table `code`, as the server lists it for `page`'s player. */
export async function getSlowGame(page, code) {
  const tables = await (await page.request.get("/api/tables?v=2")).json();
  return tables.find((table) => table.code === code).game;
}

/** Starts a game in which `guest` has the turn, and returns its code. */
export async function startSlowGame(host, guest, clock = "3d") {
  const code = await post(host, "tables", { kind: "private", terms: { rules: "naija", clock } });
  await post(guest, `tables/${code}/join`, {});
  if ((await getSlowGame(host, code)).is_own_turn) {
    await post(host, `tables/${code}/move`, { game: 1, ply: 0, route: "c3-d4" });
  }
  return code;
}
