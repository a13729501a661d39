import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { binary } from "../support/server.js";

const MAX_LEAVES = 100_000_000;

// Only a release build has a copy of perft for each preset, so the Rust tests do not reach those.
for (const table of ["perft.tsv", "perft-10x10.tsv"]) {
  test(`the built command gives the counts of ${table}`, () => {
    const path = `${import.meta.dirname}/../../crates/rules/tests/data/${table}`;
    const lines = readFileSync(path, "utf8").trim().split("\n");
    const rows = lines.filter((line) => !line.startsWith("#")).slice(1);
    expect(rows.length).toBeGreaterThan(10);
    for (const [rules, , fen, counts] of rows.map((row) => row.split("\t"))) {
      const expected = counts.split(" ").filter((count) => count <= MAX_LEAVES);
      const flags = [`--rules=${rules}`, `--fen=${fen}`, `--depth=${expected.length}`];
      const output = execFileSync(binary, ["perft", ...flags], { stdio: "pipe" });
      expect(output.toString().trim(), `${rules} ${fen}`).toBe(expected.at(-1));
    }
  });
}
