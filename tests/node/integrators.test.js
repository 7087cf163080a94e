import assert from "node:assert/strict";
import { test } from "node:test";
import { step } from "collision-lab";
import { assertNear, distance, solarSystem } from "../support/assertions.js";
import { run, totalEnergy, weighted, worldOf } from "../support/worlds.js";

const ORDERS = { euler: 1, "semi-implicit-euler": 1, rk2: 2, rk4: 4, verlet: 2 };

for (const [integrator, order] of Object.entries(ORDERS)) {
  test(`${integrator} converges at order ${order} on an orbit`, () => {
    const error = (steps) => {
      const world = worldOf({ integrator, G: 1 }, [
        { position: [0, 0], radius: 0.1, fixed: true },
        { position: [1, 0], velocity: [0, 1], radius: 0.1 },
      ]);
      run(world, steps, 2 / steps);
      return distance(world.body(1).position, [Math.cos(2), Math.sin(2)]);
    };
    assertNear(Math.log2(error(200) / error(400)), order, 0.1);
  });

  test(`${integrator} treats uniform gravity and a body's force alike`, () => {
    const world = worldOf({ integrator, dimensions: 3, gravity: [0, 0, -2] }, [
      { position: [0, 0, 0], velocity: [1, 0, 0], mass: 4, force: [0, 8, 0] },
    ]);
    step(world, 1);
    const fall = { euler: 0, "semi-implicit-euler": 2 }[integrator] ?? 1;
    assertNear([...world.positions(), ...world.velocities()], [1, fall, -fall, 1, 2, -2], 0);
  });
}

const planets = (bodies) =>
  bodies.map(({ position, velocity, mass, radius }) => ({ position, velocity, mass, radius }));

test("RK4 follows the real solar system for ten years", () => {
  const { G, bodies, later_days } = solarSystem;
  const world = worldOf({ dimensions: 3, integrator: "rk4", G }, planets(bodies));
  const [energy, momentum] = [totalEnergy(world), weighted(world, "velocity")];
  assert.equal(run(world, later_days * 4, 0.25), 0);
  bodies.forEach((body, id) => {
    assert.ok(distance(world.body(id).position, body.later_newtonian) < 1e-5, body.name);
    assert.ok(distance(world.body(id).position, body.later_de421) < 5e-5, body.name);
  });
  assertNear(totalEnergy(world) / energy, 1, 1e-9);
  assertNear(weighted(world, "velocity"), momentum, 1e-18);
});

test("only semi-implicit Euler at 10 days a step puts Venus into an enlarged Sun", () => {
  const inner = solarSystem.bodies.filter(({ name }) =>
    ["Sun", "Venus", "Earth", "Mars"].includes(name),
  );
  const enlarged = planets(inner).map((body, i) => ({ ...body, radius: i === 0 ? 0.6 : 0.05 }));
  for (const integrator of Object.keys(ORDERS)) {
    for (const dt of [1, 10]) {
      const world = worldOf(
        { dimensions: 3, integrator, G: solarSystem.G, on_collision: "merge" },
        enlarged,
      );
      while (world.time < 1826 && step(world, dt) === 0);
      const [hit] = world.collisions();
      if (integrator === "semi-implicit-euler" && dt === 10) {
        assert.ok(hit.a === 0 && hit.b === 1 && hit.time > 30 && hit.time < 40);
      } else if (integrator !== "euler") {
        assert.equal(hit, undefined, `${integrator} at ${dt}`);
      } else {
        assert.notEqual(hit?.a, 0);
      }
    }
  }
});

test("energy counts motion, attraction and uniform gravity", () => {
  const world = worldOf({ G: 2, gravity: [0, -10] }, [
    { position: [0, 1], velocity: [3, 4], mass: 2 },
    { position: [3, 5], mass: 5 },
  ]);
  assert.deepEqual(world.energy(), { kinetic: 25, potential: 20 + 250 - 4 });
});

test("bodies on one centre attract without NaN, however they collide", () => {
  for (const on_collision of ["bounce", "merge", "report"]) {
    for (const radius of [0, 1]) {
      const world = worldOf({ G: 1, on_collision }, Array(3).fill({ position: [1, 1], radius }));
      run(world, 20);
      assert.ok([...world.positions(), totalEnergy(world)].every(Number.isFinite));
    }
  }
});

test("a change between steps reaches the next step's forces", () => {
  const pair = [{ position: [0, 0] }, { position: [10, 0] }];
  const changed = worldOf({ G: 1 }, pair);
  step(changed, 1);
  changed.set(1, { mass: 50 });
  const fresh = worldOf({ G: 1 }, [changed.body(0), changed.body(1)]);
  step(changed, 1);
  step(fresh, 1);
  assert.deepEqual(changed.positions(), fresh.positions());
});
