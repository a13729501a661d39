// Many players without browsers, on a server of their own.

import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { on } from "node:events";
import WebSocket from "ws";

const RUN_SQL = "import sqlite3, sys; sqlite3.connect(sys.argv[1]).executescript(sys.stdin.read())";
const sql = (server, input) => execFileSync("python3", ["-c", RUN_SQL, server.database], { input });

/** The server's key for the name "Player `id`", in which look-alike characters are one. */
const getLikeness = (id) =>
  `player${id}`.replace(/[015]/g, (digit) => ({ 0: "o", 1: "l", 5: "s" })[digit]);

/** Writes the accounts "Player 1" to "Player `count`", each signed in with its number as token. */
export function addPlayers(server, count) {
  const rows = Array.from({ length: count }, (_, nth) => {
    const [id, hash] = [
      nth + 1,
      createHash("sha256")
        .update(`${nth + 1}`)
        .digest("hex"),
    ];
    return `INSERT INTO accounts (id, name, likeness, password_hash, recovery_hash, device_key, created_at)
      VALUES (${id}, 'Player ${id}', '${getLikeness(id)}', '', '', '', 0);
      INSERT INTO sessions (token_hash, account_id, created_at) VALUES ('${hash}', ${id}, ${Date.now()});`;
  });
  sql(server, `BEGIN; ${rows.join("\n")} COMMIT;`);
}

/** Gives players 1 to 100 a score against each of the players up to `friends` + 1. */
export const befriend = (server, friends) =>
  sql(
    server,
    `WITH pairs (one, other) AS (
       SELECT a.id, b.id FROM accounts AS a, accounts AS b
       WHERE a.id <= 100 AND b.id > a.id AND b.id <= ${friends + 1})
     INSERT OR IGNORE INTO scores SELECT one, other, one % 7, 1, other % 7, -other
     FROM (SELECT * FROM pairs UNION ALL SELECT other, one FROM pairs ORDER BY 1, 2)`,
  );

/** Gives players 1 to `count` a falling, established rating in `pool`, and 100 games each in it. */
function addPool(server, count, pool, groupId) {
  const now = Date.now();
  sql(
    server,
    `INSERT INTO ratings SELECT id, '${pool}', ${groupId}, (2100 - 2 * id) * 1000000, 60000000, 60000,
       70 - id / 10, 5, 25 + id / 10, ${now} FROM accounts WHERE id <= ${count};
     WITH RECURSIVE
       steps (n, gap) AS (SELECT 100, 0 UNION ALL SELECT n - 1, gap + n * n * 7 % 23 - 9 FROM steps WHERE n > 0),
       games AS (SELECT new.n, old.gap AS before, new.gap AS after FROM steps AS old, steps AS new WHERE new.n = old.n + 1)
     INSERT INTO rating_changes SELECT id, id || '-' || n, '${pool}', ${groupId}, n, ${now} - (100 - n) * 3600000 - id,
       (id + n) % ${count} + 1, IIF(after < before, 'win', 'loss'), ${groupId} IS NULL,
       2100 - 2 * id - before, 2100 - 2 * id - after, 0 FROM accounts, games WHERE id <= ${count}`,
  );
}

export const addRatings = (server, count) => addPool(server, count, "naija", "NULL");

/** Makes group 1, with players 1 to `count` on its ladder and the first as its owner. */
export function addGroup(server, count) {
  sql(
    server,
    `INSERT INTO player_groups VALUES (1, 'Surulere Kings', '${"a".repeat(32)}', '{"rules":"street","clock":"1d"}');
     INSERT INTO group_members SELECT 1, id, IIF(id = 1, 'owner', 'member'), id FROM accounts WHERE id <= ${count}`,
  );
  addPool(server, count, "group:1", 1);
}

export const signIn = (page, url, player) =>
  page.context().addCookies([{ name: "crowncap_session", value: `${player}`, url }]);

export async function ask(server, player, path, body) {
  const response = await fetch(`${server.url}/api/${path}`, {
    method: body ? "POST" : "GET",
    headers: { cookie: `crowncap_session=${player}`, "content-type": "application/json" },
    body: body && JSON.stringify(body),
  });
  if (!response.ok) throw new Error(`${path}: ${await response.text()}`);
  return response.json();
}

/** A socket to a table, or to the lobby, that stays until it is closed. */
export function connect(server, player, code) {
  const address = `${server.url.replace("http", "ws")}/api/socket${code ? `?table=${code}` : ""}`;
  const socket = new WebSocket(address, { headers: { cookie: `crowncap_session=${player}` } });
  const inbox = on(socket, "message", { close: ["close"] });
  const send = (message) => socket.send(JSON.stringify(message));
  const alive = setInterval(() => socket.readyState === WebSocket.OPEN && send("here"), 5000);
  socket.once("close", () => clearInterval(alive));
  /** Waits for the next message of this kind. */
  async function next(kind) {
    for (;;) {
      const message = JSON.parse((await inbox.next()).value[0]);
      if (message.refused) throw new Error(message.refused);
      if (message[kind]) return message[kind];
    }
  }
  return { send, next, close: () => socket.terminate() };
}

/** Seats two players at a private table, and starts its game. Cream's socket comes first. */
export async function seat(server, host, guest, terms) {
  const code = await ask(server, host, "tables", { kind: "private", terms });
  await ask(server, guest, `tables/${code}/join`, {});
  const socket = connect(server, host, code);
  let table = await socket.next("table");
  socket.send({ do: "start" });
  while (!table.game) {
    socket.send("sync");
    table = await socket.next("table");
  }
  socket.close();
  return { code, players: table.game.host_side === "cream" ? [host, guest] : [guest, host] };
}

/**
 * Plays `routes` from ply `first` on, and returns each move's time from sending to receipt. None
 * may end the game, because the server then sends `changed` in place of `moved`.
 */
export async function playRoutes(server, { code, players }, routes, first = 0) {
  const times = [];
  // Fresh sockets keep this within one socket's allowance of messages.
  for (let ply = first; ply < routes.length;) {
    const sockets = players.map((player) => connect(server, player, code));
    for (const socket of sockets) await socket.next("table");
    for (const end = Math.min(ply + 300, routes.length); ply < end; ply++) {
      const began = performance.now();
      sockets[ply % 2].send({
        do: { game: [1, { move: { ply, route: routes[ply], think_ms: 0 } }] },
      });
      await Promise.all(sockets.map((socket) => socket.next("moved")));
      times.push(performance.now() - began);
    }
    for (const socket of sockets) socket.close();
  }
  return times;
}
