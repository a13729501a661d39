import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, mkdirSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { moves, playLine } from "../support/board.js";
import { begin, giveUp, result, signUp, visitor } from "../support/online.js";
import { binary, startServer } from "../support/server.js";
import { playComputer } from "../support/solo.js";
import { expect, test } from "../support/test.js";

const run = (program, words, options) => execFileSync(program, words, options).toString().trim();

test("the binary from each package plays games from an empty folder", async ({ browser }, info) => {
  test.slow();
  const env = { ...process.env, CROWNCAP: binary };
  const script = join(import.meta.dirname, "../../scripts/package");
  const [deb, tarball] = run(script, [], { env, stdio: "pipe" }).split("\n");
  const [system, unpacked] = ["system", "unpacked"].map((name) => info.outputPath(name));
  run("dpkg-deb", ["--extract", deb, system]);
  mkdirSync(unpacked);
  run("tar", ["--extract", "--strip-components=1", "--file", tarball, "--directory", unpacked]);
  const shipped = ["crowncap.service", "crowncap-backup.service", "crowncap-backup.timer", "docs"];
  expect(readdirSync(unpacked)).toEqual(expect.arrayContaining(shipped));
  expect(run("dpkg-deb", ["--info", deb, "postinst"])).toContain("enable 'crowncap-backup.timer'");
  const notices = [join(system, "usr/share/doc/crowncap"), unpacked].map((directory) =>
    readFileSync(join(directory, "THIRD-PARTY-LICENSES.txt"), "utf8"),
  );
  for (const text of notices)
    expect(text).toMatch(/^leptos: MIT.*^tokio: MIT.*Tokio Contributors/ms);
  expect(run("dpkg-deb", ["--contents", deb])).toMatch(/^-rw------- root.*crowncap\.env$/m);

  for (const program of [join(system, "usr/bin/crowncap"), join(unpacked, "crowncap")]) {
    const home = `${program}-home`;
    mkdirSync(home);
    const server = await startServer({ program, options: { cwd: home, env: { HOME: home } } });
    try {
      expect(await (await fetch(`${server.url}/licenses.txt`)).text()).toBe(notices[0]);
      const pages = [];
      for (const name of ["Ada", "Bola"]) {
        pages.push(await signUp(await visitor(browser, server.url, name)));
      }
      const [first, second] = await begin(...pages);
      await giveUp(first);
      await expect(result(second, "You win")).toBeVisible();
      await playComputer(first);
      await playLine(first, "c3-d4");
      await expect(moves(first)).toHaveCount(2);
      expect(existsSync(join(home, ".local/share/crowncap/crowncap.db"))).toBe(true);
      for (const page of pages) await page.context().close();
    } finally {
      await server.stop();
    }
  }
});

test("crowncap-admin finds its tools whatever path cron gives it", () => {
  const packaging = join(import.meta.dirname, "../../packaging");
  const script = readFileSync(join(packaging, "crowncap-admin"), "utf8");
  const words = ["--norc", "-c", script.replaceAll("/etc/crowncap", packaging)];
  const { stdout, stderr } = spawnSync("/bin/bash", words, { env: { PATH: "/nowhere" } });
  expect(`${stderr}`).not.toContain("not found");
  expect(`${stdout}${stderr}`).toMatch(/needs root|runuser: |Usage: crowncap/);
});
