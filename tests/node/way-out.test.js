// Bodies that lie in solids, or are pressed against them.

import assert from "node:assert/strict";
import { test } from "node:test";
import { closest_points, step } from "collision-lab";
import { seeded } from "../../www/demos/random.js";
import { assertNear, distance } from "../support/assertions.js";
import { box, line, list, rect, run, worldOf, worstOverlap } from "../support/worlds.js";

const MODES = ["bounce", "merge", "report"];
const JAR = {
  type: "polygon",
  points: [-20, 0, 0, 0, 0, 600, 440, 600, 440, 0, 460, 0, 460, 620, -20, 620],
};
const tiles = (isSolid) =>
  list(100, (i) => i)
    .filter(isSolid)
    .map((i) => rect(16 * (i % 10) - 80, 16 * Math.floor(i / 10) - 40, 16, 16));

for (const [name, obstacles, ball, end] of [
  ["leaves a jar's inner corner", [JAR], { position: [20, 582], radius: 22 }, [22, 578]],
  ["comes out of tiles on top", tiles(() => true), { position: [3, -20], radius: 5 }, [3, -45]],
  ["does so from a seam", tiles(() => true), { position: [0, -8], radius: 5 }, [0, -45]],
  [
    "backs out of a wedge",
    [line(0, 0, 400, 100), line(0, 0, 400, -100)],
    { position: [30, 0], radius: 15 },
    [15 * Math.sqrt(17), 0],
  ],
  [
    "slips out from between two pegs",
    [-8, 8].map((x) => ({ type: "circle", x, y: 0, r: 5 })),
    { position: [0, 1e-3], radius: 5 },
    [0, 6],
  ],
  [
    "gets out from under a crate",
    [line(-99, 0, 99, 0), rect(-20, -90, 50, 90)],
    { position: [0, -5], radius: 5 },
    [-25, -5],
  ],
  [
    "stays in a corridor that is too low",
    [rect(-99, 0, 198, 1), rect(-99, -9, 198, 1)],
    { position: [0, -4], radius: 5 },
    [0, -4],
  ],
]) {
  test(`a ball ${name}, and gains no speed`, () => {
    for (const on_collision of MODES) {
      const world = worldOf({ on_collision }, [ball], obstacles);
      for (let i = 0; i < 30; i++) {
        step(world, 1 / 60);
        assert.deepEqual(world.body(0).velocity, [0, 0]);
      }
      assertNear(world.body(0).position, end, 0.02);
    }
  });
}

test("a wedged ball reads as still, whatever pulls on it", () => {
  const ball = { position: [0, -4], velocity: [50, 0], radius: 5 };
  const world = worldOf(
    { gravity: [300, 500] },
    [ball],
    [line(-99, 0, 99, 0), line(-99, -8, 99, -8)],
  );
  run(world, 30);
  assert.deepEqual([...world.positions(), ...world.velocities()], [0, -4, 0, 0]);
});

test("a ball stays in a jar's corner when a larger one lies on it", () => {
  const balls = [
    { position: [20, 582], radius: 22 },
    { position: [54, 514], radius: 54 },
  ];
  const world = worldOf({ gravity: [0, 1000], restitution: 0.1 }, balls, [JAR]);
  run(world, 1);
  assertNear(world.body(0).position, [22, 578], 0.2);
});

test("a ball that is buried under gravity comes out, and lies still", () => {
  const world = worldOf(
    { gravity: [0, 500], restitution: 0.5 },
    [{ position: [3, -20], radius: 5 }],
    tiles(() => true),
  );
  run(world, 300);
  assertNear([...world.positions(), ...world.velocities()], [3, -45, 0, 0], 1e-3);
});

test("among random tiles, a buried ball goes to the nearest place that has room", () => {
  const random = seeded(1);
  for (let trial = 0; trial < 30; trial++) {
    const [solids, radius] = [tiles((i) => i === 44 || random() < 0.85), random(1, 7.9)];
    const start = [random(-16, 0), random(24, 40)];
    const world = worldOf({}, [{ position: start, radius }], solids);
    run(world, 60);
    const gapAt = ([x, y]) =>
      Math.min(...solids.map((solid) => closest_points(solid, { type: "point", x, y }).distance)) -
      radius;
    const way = distance(start, world.body(0).position);
    assert.ok(gapAt(world.body(0).position) > -0.01, `trial ${trial} ends in a tile`);
    for (let i = 0; i < 100; i++) {
      const [length, angle] = [0.98 * way * random() ** 0.2, random(0, 7)];
      assert.ok(
        gapAt([start[0] + length * Math.cos(angle), start[1] + length * Math.sin(angle)]) < 0,
        `trial ${trial} has a shorter way`,
      );
    }
  }
});

test("a press drives no ball through the floor of its tub, thick or thin", () => {
  const TUBS = [
    [rect(-20, 0, 140, 100), rect(-20, -999, 20, 999), rect(100, -999, 20, 999)],
    [rect(-1, 0, 102, 1), rect(-1, -999, 1, 999), rect(100, -999, 1, 999)],
    [line(0, 0, 100, 0), line(0, -999, 0, 0), line(100, -999, 100, 0)],
  ];
  for (const [tub, on_collision] of TUBS.flatMap((tub) => MODES.map((mode) => [tub, mode]))) {
    const balls = list(12, (i) => ({
      position: [10.4 + 21 * (i % 4) + 0.2 * Math.sin(i), -11 - 21 * Math.floor(i / 4)],
      radius: 10,
    }));
    const world = worldOf({ gravity: [0, 500], restitution: 0.5, on_collision }, balls, tub);
    const press = world.add_obstacle(rect(0, -170, 100, 20), { velocity: [0, 40] });
    for (let i = 0; i < 360; i++) {
      if (i === 223) world.set_obstacle(press, { velocity: [0, -40] });
      step(world, 1 / 60);
      assert.ok(
        world.positions().every((at, k) => (k % 2 ? at < 0 : at > 0 && at < 100)),
        `${on_collision}, step ${i}`,
      );
    }
  }
});

test("a fast press crushes an elastic point without costing it time", () => {
  const world = worldOf(
    { gravity: [0, 500] },
    [{ position: [84, -60], radius: 0 }],
    [line(0, 0, 100, 0)],
  );
  world.add_obstacle(line(-10, -270, 110, -270), { velocity: [0, 1000] });
  for (let i = 0; i < 30; i++) {
    step(world, 1 / 60);
    assert.ok(world.stats().lost_time === 0 && world.body(0).position[1] < 0, `step ${i}`);
  }
});

test("a ball comes out on top of a press that stops on it, or a crate that is put on it", () => {
  for (const speed of [40, 0]) {
    const world = worldOf(
      { gravity: [0, 500] },
      [{ position: [0, -5], radius: 5 }],
      [rect(-99, 0, 198, 1)],
    );
    run(world, 1);
    const press = world.add_obstacle(rect(-99, speed ? -100 : -60, 198, 60), {
      velocity: [0, speed],
    });
    run(world, 60);
    world.set_obstacle(press, { velocity: [0, 0] });
    run(world, 60);
    assertNear(world.positions(), [0, -65], 0.02);
  }
});

test("a pile whose floor is raised comes apart again", () => {
  const balls = list(100, (i) => ({
    position: [10 + 20 * (i % 10) + 4 * (Math.floor(i / 10) % 2), 590 - 20 * Math.floor(i / 10)],
    radius: 10,
  }));
  const world = worldOf({ gravity: [0, 980], restitution: 0.3, bounds: box(205, 600) }, balls);
  run(world, 240);
  world.configure({ bounds: box(205, 500) });
  run(world, 1200);
  assertNear(worstOverlap(world), 0, 0.002);
});
