// The nginx settings that are shipped, with only their ports, certificate and syslog changed.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { moves } from "../support/board.js";
import { phone } from "../support/browsers.js";
import { begin, move, signUp } from "../support/online.js";
import { startServer } from "../support/server.js";
import { expect, test } from "../support/test.js";

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

function startNginx(cwd, changes) {
  const request = "req -x509 -newkey rsa:2048 -nodes -subj /CN=localhost";
  const files = "-keyout privkey.pem -out fullchain.pem";
  execFileSync("openssl", `${request} ${files}`.split(" "), { cwd, stdio: "pipe" });
  let site = readFileSync(`${import.meta.dirname}/../../packaging/nginx.conf`, "utf8");
  for (const [from, to] of Object.entries(changes)) {
    expect(site).toContain(from);
    site = site.replaceAll(from, to);
  }
  const spools = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"];
  const http = `access_log access.log; ${spools.map((it) => `${it}_temp_path .;`).join("")}\n${site}`;
  const main = "daemon off; master_process off; pid pid; error_log error.log info; events {}";
  writeFileSync(`${cwd}/nginx.conf`, `${main} http { ${http} }`);
  const env = { PATH: `${process.env.PATH}:/usr/sbin` };
  const words = ["-p", cwd, "-c", "nginx.conf", "-e", "stderr"];
  return spawn("nginx", words, { cwd, env, stdio: "inherit" });
}

test("a game is played over HTTPS, and outlasts a restart", async ({ browser, request }, info) => {
  const [plain, secure, listen] = [await freePort(), await freePort(), await freePort()].map(
    (port) => `127.0.0.1:${port}`,
  );
  const baseURL = `https://${secure}`;
  const flags = ["--public-url", baseURL, "--trusted-proxy", "127.0.0.1"];
  let server = await startServer({ listen, flags });
  const nginx = startNginx(info.outputPath(), {
    "127.0.0.1:8080": listen,
    "listen 80;": `listen ${plain};`,
    "listen 443": `listen ${secure}`,
    "[::]:80": plain.replace("127.0.0.1", "[::1]"),
    "[::]:443": secure.replace("127.0.0.1", "[::1]"),
    "syslog:server=unix:/dev/log,nohostname": "failures.log",
    "/etc/letsencrypt/live/draughts.example/": "",
  });
  const direct = { ignoreHTTPSErrors: true, maxRedirects: 0 };
  const readLog = (name) => readFileSync(info.outputPath(`${name}.log`), "utf8");
  try {
    await expect(async () => {
      const moved = await request.get(`http://${plain}/t/ABCD`, { maxRedirects: 0 });
      expect(moved.headers().location).toBe("https://127.0.0.1/t/ABCD");
    }).toPass();
    const link = `${baseURL}/analysis?moves=${"x".repeat(64_000)}`;
    await expect(await request.get(link, direct)).toBeOK();
    const pages = [];
    for (const name of ["Ada", "Bola"]) {
      const options = { ...phone, baseURL, ignoreHTTPSErrors: true, serviceWorkers: "block" };
      pages.push(await signUp(Object.assign(await browser.newPage(options), { name })));
    }
    const cookies = await pages[0].context().cookies();
    expect(cookies.map((cookie) => cookie.secure)).toEqual([true, true]);
    const [first, second] = await begin(...pages);

    for (const [scheme, address, status] of [
      ["http", plain, 301],
      ["https", secure, 200],
    ]) {
      const url = `${scheme}://${address.replace("127.0.0.1", "[::1]")}/t/ABCD`;
      expect((await request.get(url, direct)).status()).toBe(status);
    }

    await server.stop();
    expect((await request.get(`${baseURL}/t/ABCD`, direct)).status()).toBe(502);
    server = await startServer({ listen, flags, database: server.database });
    await move(first);
    await expect(moves(second)).toHaveCount(3);
    for (const page of pages) await page.close();
    expect(readLog("failures")).toContain("status=502");
    expect(["access", "error", "failures"].map(readLog).join()).not.toMatch(/ABCD|table=|client:/);
  } finally {
    nginx.kill();
    await server.stop();
  }
});
