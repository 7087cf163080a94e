// Bodies that lie on the ground and move along it.

import assert from "node:assert/strict";
import { test } from "node:test";
import { assertNear } from "../support/assertions.js";
import { box, line, list, rect, run, stray, worldOf } from "../support/worlds.js";

/** A ball at rest on the side of half a regular polygon. */
function bowl(sides, settings) {
  const at = (i, r = 200) => [Math.cos, Math.sin].map((part) => r * part((Math.PI * i) / sides));
  const ball = {
    position: at(sides / 8 + 0.5, 200 * Math.cos(Math.PI / sides / 2) - 10),
    radius: 10,
  };
  return worldOf(
    { gravity: [0, 500], ...settings },
    [ball],
    list(sides, (i) => line(...at(i), ...at(i + 1))),
  );
}

/** The height that the first ball could reach. */
function swing(world) {
  const { position, velocity } = world.body(0);
  return 190 - position[1] + Math.hypot(...velocity) ** 2 / 1000;
}

test("a ball in a bowl of 2,048 sides loses only what its joints take, in every mode", () => {
  for (const on_collision of ["bounce", "merge", "report"]) {
    const world = bowl(2048, { restitution: 0, on_collision });
    const first = swing(world);
    run(world, 600);
    // By sliding along each side, and keeping the cosine of the turn at each joint.
    assertNear(swing(world) / first, 0.989, 0.001);
  }
});

test("its swing is the same among 2,000 distant bodies", () => {
  const [alone, crowded] = list(2, () => bowl(64, { restitution: 0.3 }));
  list(2000, (i) =>
    crowded.add({ position: [1e5 + 100 * (i % 50), -1e6 + 100 * Math.floor(i / 50)], radius: 10 }),
  );
  for (const world of [alone, crowded]) run(world, 120, 1 / 30);
  assertNear(swing(crowded) / swing(alone), 1);
});

test("an elastic ball keeps its speed over the joints of a flat floor, and so does a point", () => {
  for (const radius of [16, 0]) {
    const ball = { position: [0, 100 - radius - (radius ? 0 : 1e-9)], velocity: [100, 0], radius };
    const world = worldOf(
      { gravity: [0, 1000] },
      [ball],
      list(150, (i) => rect(8 * i - 40, 100, 8, 16)),
    );
    run(world, 600);
    assertNear(world.body(0).velocity[0], 100);
  }
});

test("a ball leaves a disc where theory says, at any restitution", () => {
  for (const restitution of [0, 1]) {
    const ball = { position: [0, -50], velocity: [0.5, 0], radius: 10 };
    const world = worldOf(
      { gravity: [0, 500], restitution },
      [ball],
      [{ type: "circle", x: 0, y: 0, r: 40 }],
    );
    assertNear(stray(world, 150), 0, 1e-4);
    // It leaves at two thirds of its height, and keeps the sideways speed that it has there.
    assertNear(world.body(0).velocity[0] / ((2 / 3) * Math.sqrt((2 / 3) * 500 * 50)), 1, 2e-3);
  }
});

test("an elastic heap that is struck keeps its energy, though it has hardly any room", () => {
  const rows = list(6, (row) =>
    list(6 - (row % 2), (i) => ({
      position: [10 + 20 * i + 10 * (row % 2), 990 - 10 * Math.sqrt(3) * row],
      radius: 10,
    })),
  );
  const world = worldOf({ gravity: [0, 500], bounds: box(120.001, 1000) }, rows.flat());
  run(world, 120);
  assert.equal(world.stats().asleep, world.size);
  world.add({ position: [63, 780], radius: 10 });
  assertNear(stray(world, 600), 0, 1e-3);
});
