import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** The binary under test: $CROWNCAP, or the release build. */
export const binary =
  process.env.CROWNCAP ?? join(import.meta.dirname, "../../target/release/crowncap");

/** Starts the real server, by default on a free port with a new database. */
export async function startServer({
  listen = "127.0.0.1:0",
  database = join(mkdtempSync(join(tmpdir(), "crowncap-")), "crowncap.db"),
  flags = [],
  program = binary,
  options = { env: { ...process.env, CROWNCAP_DATABASE: database } },
} = {}) {
  const child = spawn(program, ["serve", "--listen", listen, "--log-level=warn", ...flags], {
    ...options,
    stdio: ["ignore", "pipe", "inherit"],
  });
  const exited = once(child, "exit");
  let printed = "";
  child.stdout.setEncoding("utf8").on("data", (text) => {
    printed += text;
  });
  await Promise.race([once(child.stdout, "data"), exited]);
  const url = printed.match(/http:\/\/\S+/)?.[0];
  if (!url) throw new Error("the server stopped before it printed its address");
  const stop = async (signal = "SIGTERM") => {
    child.kill(signal);
    await exited;
  };
  return { url, database, stop, printed: () => printed };
}
