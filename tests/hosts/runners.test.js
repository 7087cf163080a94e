// The manual's set-up for Jest and Vitest, under jsdom.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { ROOT } from "../../tools/run.js";
import { samples } from "../support/manual.js";

const MODULES = join(ROOT, "tests/hosts/node_modules");
const app = mkdtempSync(join(tmpdir(), "collision-runners-"));
after(() => rmSync(app, { recursive: true }));

mkdirSync(join(app, "node_modules/collision-lab"), { recursive: true });
for (const file of ["package.json", "dist"])
  cpSync(join(ROOT, file), join(app, "node_modules/collision-lab", file), { recursive: true });
writeFileSync(join(app, "package.json"), '{ "type": "module" }');
writeFileSync(
  join(app, "game.test.js"),
  `import { World, circle_circle, contact, overlapping_pairs, step } from "collision-lab";
  import "collision-lab/element";
  test("the library", () => {
    const ball = { type: "circle", x: 0, y: 0, r: 2 };
    expect(circle_circle(0, 0, 1, 2, 0, 1)).toBe(true);
    expect(contact(ball, { ...ball, x: 3 }).depth).toBe(1);
    expect([...overlapping_pairs([0, 0, 1, 2, 0, 1])]).toEqual([0, 1]);
    expect(step(new World(), 1)).toBe(0);
    expect(() => circle_circle(0, 0, NaN, 0, 0, 1)).toThrow("c1r must be a finite number within ±1e50");
    expect(customElements.get("collision-demo")).toBeDefined();
  });`,
);

function assertPasses(...args) {
  const env = { ...process.env, NODE_PATH: MODULES, NO_COLOR: "1" };
  const { status, stdout, stderr } = spawnSync(process.execPath, args, { cwd: app, env });
  assert.equal(status, 0, `${stdout}${stderr}`);
  assert.match(`${stdout}${stderr}`, /Tests:? +1 passed/);
}

const command = (runner) =>
  samples("sh")
    .flatMap((code) => code.split("\n"))
    .find((line) => line.includes(runner))
    .split(" ");

test("Jest", () =>
  assertPasses(
    ...command("jest.js")
      .slice(1)
      .map((word) => word.replace("node_modules", MODULES)),
  ));

test("Vitest", () =>
  assertPasses(join(MODULES, "vitest/vitest.mjs"), ...command("npx vitest").slice(2), "--globals"));
