import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { ROOT } from "../../tools/run.js";

const output = (command, ...args) => execFileSync(command, args, { cwd: ROOT, encoding: "utf8" });

test("the Node script lands every planet near where JPL has it", () => {
  const misses = [
    ...output(process.execPath, "dist/examples/solar-system.js").matchAll(/is (\d+) km/g),
  ];
  assert.ok(misses.length === 9 && misses.every(([, km]) => km > 0 && km < 7500));
});

test("in the Rust example, sweep and step agree and energy is kept", () => {
  const text = output(
    "cargo",
    "run",
    "--locked",
    "--quiet",
    "--profile",
    "test",
    "--example",
    "billiards",
  );
  assert.match(text, /after (0\.151\d) s\n.* after \1 s\n\d\d+ collisions kept 1\.0+ of/);
});
