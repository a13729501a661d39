// The process that runs real services on loopback for a test.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { createInterface } from "node:readline";

/** Runs the services. `crates/rig/examples/rig.rs` lists what can be asked of it. */
export function startRig() {
  const program = join(import.meta.dirname, "../../target/debug/examples/rig");
  const child = spawn(program, { stdio: ["pipe", "pipe", "inherit"] });
  const answers = createInterface(child.stdout)[Symbol.asyncIterator]();
  return {
    async ask(line) {
      child.stdin.write(`${line}\n`);
      const answer = await answers.next();
      if (answer.done) throw new Error(`the rig stopped before it answered "${line}"`);
      return answer.value;
    },
    stop: () => Promise.all([once(child, "exit"), child.stdin.end()]),
  };
}
