import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import semver from "semver";
import { ROOT, isExecutable } from "../../tools/run.js";
import { sizes } from "../../tools/sizes.js";
import { inChild } from "../support/child.js";

const read = (path) => readFileSync(join(ROOT, path), "utf8");

for (const { what, size, budget } of sizes().filter(({ budget }) => budget))
  test(`${what} is within ${budget} kB`, () => assert.ok(size <= budget, `${size}`));

test("importing starts no wasm, and a call starts only what it needs", () => {
  const started = inChild([], ({ World, circle_circle, memory_size, vertices }) => {
    const { Instance } = WebAssembly;
    const exported = [memory_size()];
    WebAssembly.Instance = function (module, imports) {
      const instance = new Instance(module, imports);
      exported.push(
        ["circle_circle", "vertices", "step"].filter((name) => name in instance.exports),
      );
      return instance;
    };
    for (const x of [0, 1]) {
      circle_circle(x, 0, 1, 0, 0, 1);
      vertices({ type: "point", x, y: 0 });
      new World();
    }
    return exported;
  });
  assert.deepEqual(started, [0, ["circle_circle"], ["circle_circle", "vertices"], ["step"]]);
});

test("each script starts with the notices of the code in it, and of no other", () => {
  const inWasm = [/talc.*Copyright/, /libm.*Copyright.*Sun Micro/, /tiny-inflate: Copyright/];
  const inLessons = [/@codemirror\/view: Copyright/, /@lezer\/lr: Copyright/];
  for (const [files, own, others] of [
    [["index.js", "collision-shapes.js", "collision-lab.js"], inWasm, inLessons],
    [["lesson.js", "collision-lesson.js"], inLessons, inWasm],
  ]) {
    for (const file of files) {
      const [head] = /^\/\*![^]*?\*\//.exec(read(`dist/${file}`));
      for (const notice of [...own, /Permission is hereby granted/]) assert.match(head, notice);
      for (const notice of others) assert.doesNotMatch(head, notice);
    }
  }
});

test("every tool accepts the Node versions that the README names", () => {
  const [, a, b, c] = /Node\s+([\d.]+),\s+([\d.]+)\s+or\s+(\d+)/.exec(read("README.md"));
  for (const folder of [".", "bench", "tests/hosts"]) {
    const { packages } = JSON.parse(read(join(folder, "package-lock.json")));
    for (const [name, { engines, optional }] of Object.entries(packages)) {
      for (const version of optional ? [] : [`${a}.0`, `${b}.0`, `${c}.0.0`])
        assert.ok(semver.satisfies(version, engines?.node ?? "*"), `${name} refuses ${version}`);
    }
  }
});

test("a folder is not taken for a program", () => {
  const folder = mkdtempSync(join(tmpdir(), "collision-path-"));
  mkdirSync(join(folder, "firefox"));
  assert.deepEqual(
    [isExecutable(join(folder, "firefox")), isExecutable(process.execPath)],
    [false, true],
  );
  rmSync(folder, { recursive: true });
});

test("npm test names its parts when it is given one that it lacks", () => {
  const { status, stderr } = spawnSync(process.execPath, ["tools/test.js", "nodes"], { cwd: ROOT });
  assert.equal(status, 1);
  assert.match(`${stderr}`, /no part "nodes".*lint, rust, node, browser/);
});
