import assert from "node:assert/strict";
import { test } from "node:test";
import { step } from "collision-lab";
import { seeded } from "../../www/demos/random.js";
import { assertNear } from "../support/assertions.js";
import {
  allInside,
  box,
  crowd,
  rain,
  rmsSpeed,
  run,
  totalEnergy,
  weighted,
  worldOf,
  worstOverlap,
} from "../support/worlds.js";

const INTEGRATORS = ["adaptive", "euler", "semi-implicit-euler", "rk2", "rk4", "verlet"];

for (const [dimensions, across] of [
  [2, 20],
  [3, 7],
]) {
  const bounds = box(...Array(dimensions).fill(10 * across));

  test(`a ${dimensions}D gas keeps its energy, its distance and its box for 600 steps`, () => {
    const world = worldOf({ dimensions, bounds }, crowd(dimensions, across));
    const energy = totalEnergy(world);
    for (let i = 0; i < 600; i++) {
      assert.ok(step(world, 1 / 60) > 0);
      assert.ok(worstOverlap(world) < 1e-11 && allInside(world, bounds), `step ${i}`);
    }
    assertNear(totalEnergy(world) / energy, 1, 1e-12);
  });

  test(`a ${dimensions}D gas keeps its energy under gravity`, () => {
    const gravity = [0, 300, 0].slice(0, dimensions);
    const world = worldOf({ dimensions, bounds, gravity }, crowd(dimensions, across));
    const [energy, { kinetic }] = [totalEnergy(world), world.energy()];
    run(world, 600);
    assertNear(totalEnergy(world), energy, 1e-9 * kinetic);
    assert.ok(worstOverlap(world) < 1e-9);
  });

  for (const restitution of [1, 0.5, 0]) {
    test(`without walls a ${dimensions}D implosion keeps its momentum at restitution ${restitution}`, () => {
      const bodies = crowd(dimensions, across, { speed: 10 });
      for (const body of bodies) body.velocity = body.velocity.map((v, i) => v - body.position[i]);
      const world = worldOf({ dimensions, restitution }, bodies);
      const momentum = weighted(world, "velocity");
      let energy = totalEnergy(world);
      for (let i = 0; i < 600; i++) {
        step(world, 1 / 60);
        assert.ok(totalEnergy(world) <= energy * (1 + 1e-9), `energy rose in step ${i}`);
        energy = totalEnergy(world);
      }
      assertNear(weighted(world, "velocity"), momentum, 1e-9 * Math.hypot(...momentum));
      assert.ok(worstOverlap(world) < 0.01);
    });
  }

  test(`a ${dimensions}D gas that crosses its box in a step stays exact`, () => {
    const world = worldOf({ dimensions, bounds }, crowd(dimensions, across, { speed: 10_000 }));
    const energy = totalEnergy(world);
    for (let i = 0; i < 10; i++) {
      step(world, 1 / 60);
      assert.ok(worstOverlap(world) < 1e-9);
      assert.ok(world.collisions().at(-1).time > world.time - 1e-4, "the whole step was flown");
      assert.equal(world.stats().lost_time, 0);
    }
    assertNear(totalEnergy(world) / energy, 1, 1e-12);
  });

  test(`a ${dimensions}D bullet passes through no one in a still crowd`, () => {
    const bodies = crowd(dimensions, across, { speed: 0 });
    const velocity = [9e4, 7e4, 5e4].slice(0, dimensions);
    const fly = (steps) => {
      const world = worldOf({ dimensions }, [
        ...bodies,
        { position: velocity.map((v) => -v / 5e3), velocity },
      ]);
      const log = Array.from(
        { length: steps },
        () => (step(world, 3e-3 / steps), world.collisions()),
      );
      return log
        .flat()
        .map(({ a, b }) => [a, b])
        .slice(0, 25);
    };
    assert.equal(fly(1).length, 25);
    assert.deepEqual(fly(1), fly(3000));
  });
}

test("two discs bounce at any closing speed, from any start", () => {
  const random = seeded(3);
  for (const speed of [1e-6, 1e4, 1e9, 1e15, 1e30]) {
    for (let trial = 0; trial < 50; trial++) {
      const gap = random(0, 100);
      const world = worldOf({}, [
        { position: [0, 0], velocity: [speed / 2, 0] },
        { position: [2 + gap, 0], velocity: [-speed / 2, 0] },
      ]);
      assert.equal(run(world, 3, Math.max(1 / 60, 50 / speed)), 1);
      assertNear(world.velocities(), [-speed / 2, 0, speed / 2, 0], speed * 1e-14);
    }
  }
});

test("points with no radius bounce head on", () => {
  const world = worldOf({}, [
    { position: [0.1, 0], velocity: [0.7, 0], radius: 0 },
    { position: [1.3, 0], velocity: [-0.3, 0], radius: 0 },
  ]);
  assert.equal(run(world, 5, 1), 1);
  assertNear(world.velocities(), [-0.3, 0, 0.7, 0]);
});

test("a body knocked away in mid-step hits what lies on its new path", () => {
  const bystanders = Array.from({ length: 200 }, (_, i) => ({ position: [5 * i, 900] }));
  const world = worldOf({}, [
    { position: [0, 0], velocity: [1000, 0] },
    { position: [102, 0] },
    { position: [604, 0] },
    ...bystanders,
  ]);
  assert.equal(step(world, 1), 2);
  assertNear(
    world.collisions().map(({ time }) => time),
    [0.1, 0.6],
  );
  assertNear(world.positions().slice(0, 6), [100, 0, 602, 0, 1004, 0]);
});

for (const [name, settings] of Object.entries({
  "in space": {},
  "on a floor": { gravity: [0, 500], bounds: { min: [-99, -99], max: [999, 0.1] } },
})) {
  test(`Newton's cradle ${name} passes the motion to the last ball`, () => {
    const row = Array.from({ length: 100 }, (_, i) => ({ position: [0.2 * i, 0], radius: 0.1 }));
    const world = worldOf(settings, [{ position: [-1, 0], velocity: [3, 0], radius: 0.1 }, ...row]);
    assert.equal(run(world, 60), 100);
    assertNear(world.velocities(), [...Array(200).fill(0), 3, 0]);
  });
}

test("a creeping ball rebounds from a wall and from another ball", () => {
  for (const restitution of [1, 0.5]) {
    const creeper = { position: [8.9995, 5], velocity: [0.001, 0] };
    const walled = worldOf({ bounds: box(10, 10), restitution }, [creeper]);
    assert.equal(run(walled, 60), 1);
    assertNear(walled.velocities(), [-0.001 * restitution, 0], 1e-18);
    const blocked = worldOf({ restitution }, [creeper, { position: [11, 5], fixed: true }]);
    assert.equal(run(blocked, 60), 1);
    assertNear(blocked.body(0).velocity, [-0.001 * restitution, 0], 1e-17);
  }
});

for (const [name, gravity] of Object.entries({ "in space": [0, 0], "on a floor": [0, -9.81] })) {
  test(`Galperin's two blocks ${name} count the digits of pi`, () => {
    for (const [mass, digits] of [
      [1, 3],
      [1e6, 3141],
      [1e10, 314_159],
    ]) {
      const world = worldOf({ gravity, bounds: box(1e9, 10) }, [
        { position: [5, 1] },
        { position: [10, 1], velocity: [-1, 0], mass },
      ]);
      assert.equal(run(world, 30, 1), digits);
      assertNear(world.energy().kinetic / (mass / 2), 1);
    }
  });
}

for (const [name, settings, others] of [
  ["the floor", { bounds: box(600, 400) }, []],
  ["a fixed ball", {}, [{ position: [300, 450], radius: 50, fixed: true }]],
]) {
  test(`an elastic ball on ${name} keeps its height for 20,000 steps`, () => {
    const world = worldOf({ gravity: [0, 500], ...settings }, [
      { position: [300, 100], radius: 5 },
      ...others,
    ]);
    assert.ok(run(world, 20_000) > 150);
    const { position, velocity } = world.body(0);
    assertNear(position[1] - velocity[1] ** 2 / 1000, 100, 1e-6);
  });
}

test("an elastic ball keeps even a tiny hop", () => {
  const world = worldOf({ gravity: [0, 500], bounds: box(600, 400) }, [
    { position: [9, 394.999], radius: 5 },
  ]);
  const energy = totalEnergy(world);
  assert.ok(run(world, 600) > 2000);
  assertNear(totalEnergy(world), energy, 1e-6);
});

for (const integrator of INTEGRATORS) {
  test(`under ${integrator} an inelastic ball comes to rest, rolls on, and stops colliding`, () => {
    const settings = { integrator, gravity: [0, 500], bounds: box(600, 400), restitution: 0.5 };
    const world = worldOf(settings, [{ position: [10, 100], velocity: [20, 0], radius: 5 }]);
    run(world, 540);
    assert.equal(run(world, 60), 0);
    assertNear([...world.positions(), ...world.velocities()], [210, 395, 20, 0]);
  });
}

for (const [integrator, seed] of [
  ["adaptive", 1],
  ["verlet", 2],
  ["semi-implicit-euler", 3],
  ["euler", 4],
]) {
  test(`1,000 dropped balls are at rest after 15 s (${integrator}, seed ${seed})`, () => {
    const bounds = box(600, 400);
    const world = worldOf(
      { integrator, gravity: [0, 500], bounds, restitution: 0.5 },
      rain(1000, seed),
    );
    run(world, 900);
    assert.ok(rmsSpeed(world) < 1, `rms speed ${rmsSpeed(world)}`);
    assert.ok(worstOverlap(world) < 0.02, `overlap ${worstOverlap(world)}`);
    assert.ok(allInside(world, bounds));
  });
}

test("mixed spheres settle into a pile", () => {
  const bounds = box(70, 70, 70);
  const world = worldOf(
    { dimensions: 3, gravity: [0, 0, -100], bounds, restitution: 0.3 },
    crowd(3, 7).map((body) => ({ ...body, radius: 2.5 + body.radius / 2, mass: 1 + body.radius })),
  );
  run(world, 1200);
  assert.ok(
    rmsSpeed(world) < 1 && worstOverlap(world) < 0.02 && allInside(world, bounds),
    `${rmsSpeed(world)} ${worstOverlap(world)}`,
  );
});

test("an elastic stack at rest stays at rest", () => {
  const stack = Array.from({ length: 8 }, (_, i) => ({ position: [50, 395 - 10 * i], radius: 5 }));
  const world = worldOf({ gravity: [0, 500], bounds: box(100, 400) }, stack);
  run(world, 300);
  assert.ok(rmsSpeed(world) < 0.1 && worstOverlap(world) < 0.01, `${rmsSpeed(world)}`);
});

test("overlapping bodies collide at the start, once, and are eased apart without energy", () => {
  for (const dimensions of [2, 3]) {
    const position = Array(dimensions).fill(7);
    const two = worldOf({ dimensions }, [{ position }, { position, mass: 3 }]);
    assert.equal(step(two, 1 / 60), 1);
    assert.equal(two.collisions()[0].time, 0);
    assert.equal(run(two, 30), 0);
    assertNear(
      weighted(two, "position"),
      position.map((at) => 4 * at),
    );
    const many = worldOf({ dimensions }, Array(100).fill({ position }));
    run(many, 400);
    for (const world of [two, many]) {
      assert.ok(worstOverlap(world) < 1e-3, `${worstOverlap(world)}`);
      assert.equal(totalEnergy(world), 0);
    }
  }
});

test("a body outside the walls is brought inside, and one too large for them is centred", () => {
  const world = worldOf({ bounds: box(100, 10) }, [
    { position: [-50, 500], velocity: [1, 0] },
    { position: [50, 0], velocity: [6, 5], radius: 8 },
    { position: [-50, -50], fixed: true },
  ]);
  step(world, 1);
  assertNear(world.positions(), [2, 9, 56, 5, -50, -50]);
});

for (const restitution of [1, 0.5]) {
  test(`an overfull box stays finite, inside and gains no energy at restitution ${restitution}`, () => {
    const bounds = box(60, 60);
    const world = worldOf(
      { bounds, restitution },
      crowd(2, 20).map((body) => ({ ...body, radius: 3 })),
    );
    const energy = totalEnergy(world);
    run(world, 30);
    assert.ok(allInside(world, bounds) && totalEnergy(world) <= energy * (1 + 1e-9));
  });
}

test("a body that outruns its neighbourhood at every bounce flies the whole step", () => {
  const [side, velocity] = [1e6, [3e9, 4e9]];
  const world = worldOf({ bounds: box(side, side) }, [
    { position: [9, 99], velocity },
    ...crowd(2, 7, { speed: 0 }).map((body) => ({
      ...body,
      position: [1e5, 5e5].map((at, i) => at + body.position[i]),
    })),
  ]);
  // It meets a wall for each width of the box that it travels on each axis.
  const crossings = velocity.map((speed) => Math.floor(speed / (side - 2)));
  assert.equal(step(world, 1), crossings[0] + crossings[1]);
  assert.deepEqual(world.stats(), { impacts: 7000, contacts: 0, lost_time: 0, asleep: 49 });
});

test("a huge dt returns, with the bodies apart and their energy kept", () => {
  for (const [across, dt] of [
    [1, 1e12],
    [3, 1e9],
    [20, 1e6],
    [20, 1e40],
  ]) {
    const bounds = box(10 * across, 10 * across);
    const world = worldOf({ bounds }, crowd(2, across));
    const energy = totalEnergy(world);
    assert.ok(step(world, dt) > 0);
    assert.equal(world.time, dt);
    assert.ok(world.stats().lost_time > 0.5 * dt);
    assert.ok(allInside(world, bounds) && worstOverlap(world) < 1e-6);
    assertNear(totalEnergy(world) / energy, 1, 1e-9);
  }
});
