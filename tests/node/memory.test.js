// In a file of its own, because wasm memory never shrinks and other tests' would hide any growth.

import assert from "node:assert/strict";
import { test } from "node:test";
import { memory_size } from "collision-lab";
import { gas } from "../../bench/scenes.js";
import { box, run, worldOf } from "../support/worlds.js";

test("a gas takes no more memory after its first steps", () => {
  const { side, discs } = gas(10_000);
  const world = worldOf({ bounds: box(side, side) }, discs);
  run(world, 10);
  const early = memory_size();
  run(world, 1_500);
  assert.equal(memory_size(), early);
});
