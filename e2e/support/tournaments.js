// Tournaments that are set up through the API.

import { request } from "@playwright/test";
import { PASSWORD } from "./online.js";
import { expect } from "./test.js";

/** @typedef {import("@playwright/test").APIRequestContext} Client */

/**
 * Returns the JSON of a POST that must succeed. It waits out a rate limit.
 * @param {Client} client
 * @param {string} path
 * @param {unknown} body
 */
async function postJson(client, path, body) {
  const options = { data: JSON.stringify(body), headers: { "content-type": "application/json" } };
  let response = await client.post(`/api/${path}`, options);
  while (response.status() === 429 && (await response.json()).refused === "slow-down") {
    await new Promise((resolve) => setTimeout(resolve, 1_000));
    response = await client.post(`/api/${path}`, options);
  }
  await expect(response).toBeOK();
  return response.json();
}

/**
 * @param {string} baseURL
 * @param {string[]} names
 * @returns {Promise<Client[]>}
 */
export async function signUpClients(baseURL, names) {
  const clients = [];
  for (const username of names) {
    clients.push(await request.newContext({ baseURL }));
    await postJson(clients.at(-1), "sign-up", { username, password: PASSWORD });
  }
  return clients;
}

/**
 * Starts a tournament of three days a move, organised by the first of `clients`.
 * @param {Client[]} clients
 * @param {"knockout" | "league" | "swiss"} format
 * @returns {Promise<string>} Its token.
 */
export async function createTournament(clients, format) {
  const terms = { rules: "naija", clock: "3d" };
  const token = await postJson(clients[0], "tournaments", {
    name: "Yaba Open",
    schedule: { format },
    terms,
  });
  for (const client of clients) await postJson(client, `tournaments/${token}`, "enter");
  await postJson(clients[0], `tournaments/${token}`, "start");
  return token;
}

/**
 * The organiser sets each running game on the first page of the current round to a draw.
 * @param {Client} organiser
 * @param {string} token
 */
export async function drawRound(organiser, token) {
  const view = await (await organiser.get(`/api/tournaments/${token}?section=matches`)).json();
  const games = view.section.matches.columns.flat().flatMap((match) => match.games);
  for (const { number } of games.filter((game) => !game.result)) {
    await postJson(organiser, `tournaments/${token}`, { correct: [number, "draw"] });
  }
}
