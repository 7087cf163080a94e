import assert from "node:assert/strict";
import { test } from "node:test";
import { World, step } from "collision-lab";
import { assertNear } from "../support/assertions.js";
import {
  box,
  line,
  list,
  rain,
  rect,
  rmsSpeed,
  run,
  worldOf,
  worstOverlap,
} from "../support/worlds.js";

const FALLING = { gravity: [0, 500], restitution: 0.3 };

function untilAsleep(world, count = world.size) {
  for (let i = 0; i < 1200 && (i === 0 || world.stats().asleep < count); i++) step(world, 1 / 60);
  assert.equal(world.stats().asleep, count);
  return world;
}

/** Three balls on a shelf, three on a fixed ball, one that hangs from a hook, and one far off on the floor. */
function furnished() {
  const stack = (x) => list(3, (i) => ({ position: [x, 90 - 20 * i], radius: 10 }));
  const world = worldOf(
    { ...FALLING, bounds: box(900, 400) },
    [
      ...stack(50),
      ...stack(250),
      { position: [450, 120], radius: 10 },
      { position: [800, 390], radius: 10 },
      { position: [250, 120], radius: 20, fixed: true },
      { position: [450, 20], fixed: true },
    ],
    [rect(0, 100, 100, 10)],
  );
  world.add_spring(9, 6, { stiffness: 100, damping: 10 });
  return untilAsleep(world, 8);
}

test("a pile sleeps: it does not move, and reads as still", () => {
  const world = untilAsleep(worldOf({ ...FALLING, bounds: box(600, 400) }, rain(1000)));
  const [positions, stats] = [world.positions(), world.stats()];
  assert.equal(run(world, 100), 0);
  assert.deepEqual(
    [world.positions(), rmsSpeed(world), world.stats().contacts],
    [positions, 0, stats.contacts],
  );
  assert.ok(worstOverlap(world) <= 0.002 && stats.contacts > 1000);
  assert.equal(World.restore(world.save()).stats().asleep, 1000);
});

for (const [name, change, moved] of [
  ["its shelf is removed", (world) => world.remove_obstacle(0), [0, 1, 2]],
  [
    "its shelf is moved",
    (world) => world.set_obstacle(0, { shape: rect(0, 150, 100, 10) }),
    [0, 1, 2],
  ],
  ["its shelf sets off", (world) => world.set_obstacle(0, { velocity: [0, 1] }), [0, 1, 2]],
  ["the ball under it is removed", (world) => world.remove(1), [2]],
  ["the ball under it is moved", (world) => world.set(0, { position: [150, 390] }), [0, 1, 2]],
  ["the ball under it shrinks", (world) => world.set(1, { radius: 5 }), [1, 2]],
  ["the fixed ball under it is removed", (world) => world.remove(8), [3, 4, 5]],
  ["the fixed ball under it is freed", (world) => world.set(8, { fixed: false }), [3, 4, 5, 8]],
  ["its hook is moved", (world) => world.set(9, { position: [450, 30] }), [6, 9]],
  ["its hook is removed", (world) => world.remove(9), [6]],
  ["its spring is removed", (world) => world.remove_spring(0), [6]],
  ["it gets a spring", (world) => world.add_spring(9, 7, { length: 100 }), [7]],
  ["it gets a force", (world) => world.set_forces(list(20, (i) => Number(i === 14))), [7]],
  ["it gets a velocity", (world) => world.set(7, { velocity: [1, 0] }), [7]],
  ["an obstacle is put on it", (world) => world.add_obstacle(rect(805, 0, 50, 400)), [7]],
  [
    "a fixed ball is put on it",
    (world) => world.add({ position: [815, 390], radius: 10, fixed: true }),
    [7],
  ],
  [
    "a ball hits it",
    (world) => world.add({ position: [770, 390], velocity: [50, 0], radius: 10 }),
    [7],
  ],
  [
    "a paddle reaches it",
    (world) => world.add_obstacle(line(780, 0, 780, 400), { velocity: [40, 0] }),
    [7],
  ],
  ["the floor is taken away", (world) => world.configure({ bounds: null }), [7]],
]) {
  test(`a sleeper wakes when ${name}, after a restore too`, () => {
    const world = furnished();
    const before = list(10, (id) => world.body(id).position);
    change(world);
    for (const each of [World.restore(world.save()), world]) {
      run(each, 30);
      const hasMoved = (id) =>
        each.body(id)?.position.some((at, axis) => Math.abs(at - before[id][axis]) > 0.05);
      assert.deepEqual(list(10, (id) => id).filter(hasMoved), moved);
    }
  });
}

test("a change wakes only what it touches, and one that changes nothing wakes none", () => {
  const world = furnished();
  world.set_positions(world.positions());
  world.configure(world.settings);
  world.set(7, { velocity: [1, 0] });
  step(world, 1 / 60);
  assert.equal(world.stats().asleep, 7);
});

test("a sensor that is put on a sleeper reports it, once", () => {
  const world = furnished();
  world.add_obstacle(rect(790, 380, 20, 20), { sensor: true });
  assert.deepEqual([run(world, 1), run(world, 200), world.stats().asleep], [1, 0, 8]);
});

test("what is slow but driven, or slow and never slowed, stays awake", () => {
  const pair = [0, 1].map((i) => ({ position: [100 + 20 * i, 390], radius: 10 }));
  const floor = { ...FALLING, bounds: box(900, 400) };
  for (const [settings, bodies, way] of [
    [{}, [{ position: [100, 0], velocity: [1e-9, 0] }], 2e-8],
    [floor, [{ ...pair[0], velocity: [1e-6, 0] }], 2e-5],
    [{ ...floor, gravity: [1e-6, 500] }, [pair[0]], 2e-4],
    [{ ...floor, drag: 5 }, [{ ...pair[0], force: [1e-4, 0] }], 2e-5 * 19.8],
    [floor, [{ ...pair[0], force: [2e-3, 0] }, pair[1]], 0.2],
    [
      floor,
      [
        { ...pair[0], velocity: [0.01, 0] },
        { position: [100, 370], velocity: [0.01, 0], radius: 10 },
      ],
      0.2,
    ],
    [{ G: 1e-6 }, [{ position: [100, 0] }, { position: [200, 0], fixed: true }], 2e-8],
  ]) {
    const world = worldOf(settings, bodies);
    run(world, 1200);
    assert.equal(world.stats().asleep, 0);
    assertNear((world.body(0).position[0] - 100) / way, 1, 0.01);
  }
});

test("drag brings a ball to rest, and attraction a ball on a planet", () => {
  const dragged = untilAsleep(
    worldOf({ drag: 2 }, [{ position: [0, 0], velocity: [100, 0], radius: 10 }]),
  );
  assertNear(dragged.positions(), [50, 0], 0.01);
  const planet = { position: [0, 0], radius: 90, mass: 4e6, fixed: true };
  const landed = untilAsleep(
    worldOf({ G: 1, restitution: 0.5 }, [{ position: [150, 0], radius: 10 }, planet]),
    1,
  );
  assertNear(landed.body(0).position, [100, 0], 0.01);
  landed.add({ position: [100, 400], mass: 4e6, fixed: true });
  run(landed, 30);
  assert.ok(landed.body(0).position[1] > 1);
});
