// Attraction under the default integrator.

import assert from "node:assert/strict";
import { test } from "node:test";
import { step } from "collision-lab";
import { plummer } from "../../bench/scenes.js";
import { assertNear, distance, solarSystem } from "../support/assertions.js";
import { run, stray, totalEnergy, weighted, worldOf } from "../support/worlds.js";

/** Two bodies at their farthest, on an orbit whose semi-major axis is 1, for G = 1. */
function binary(eccentricity, mass, [x, y] = [0, 0]) {
  const speed = Math.sqrt((1 - eccentricity) / (1 + eccentricity) / (1 + mass));
  return [
    { position: [x, y], velocity: [0, -speed * mass], radius: 1e-6 },
    { position: [x + 1 + eccentricity, y], velocity: [0, speed], radius: 1e-6, mass },
  ];
}

for (const eccentricity of [0, 0.9, 0.9999]) {
  test(`an orbit of eccentricity ${eccentricity} keeps its size for 100 turns, at any dt`, () => {
    for (const [steps, mass, centre] of [
      [1, 1],
      [37, 1e-9],
      [2001, 1, [1e4, -1e4]],
      [60_000, 1e-9],
    ]) {
      const world = worldOf({ G: 1 }, binary(eccentricity, mass, centre));
      for (let i = 0; i < steps; i++) {
        step(world, (200 * Math.PI) / Math.sqrt(1 + mass) / steps);
        assertNear(-mass / 2 / totalEnergy(world), 1, 1e-5);
      }
      assert.equal(world.stats().lost_time, 0);
    }
  });
}

test("a comet of eccentricity 0.99 is back after three years of one-day steps", () => {
  const world = worldOf({ G: 4 * Math.PI ** 2 }, [
    {
      position: [1.99, 0],
      velocity: [0, 2 * Math.PI * Math.sqrt(0.01 / 1.99)],
      mass: 1e-12,
      radius: 4e-5,
    },
    { position: [0, 0], radius: 0.00465 },
  ]);
  run(world, 1095, 1 / 365);
  assertNear(world.body(0).position, [1.99, 0], 1e-5);
});

test("the real solar system is followed for ten years, in steps of a day or of a year", () => {
  const { G, bodies, later_days } = solarSystem;
  for (const [steps, allowed] of [
    [later_days, 1e-4],
    [10, 0.02],
  ]) {
    const world = worldOf(
      { dimensions: 3, G },
      bodies.map(({ position, velocity, mass, radius }) => ({ position, velocity, mass, radius })),
    );
    run(world, steps, later_days / steps);
    bodies.forEach((body, id) =>
      assertNear(distance(world.body(id).position, body.later_newtonian), 0, allowed),
    );
  }
});

test("a ball keeps its energy as it bounces off a star, or slides round one", () => {
  for (const [restitution, radius, ball] of [
    [1, 8, { position: [300, 0], velocity: [0, 12], radius: 2 }],
    [1, 90, { position: [100, 0], velocity: [0, 120], radius: 10 }],
    [0, 90, { position: [100, 0], velocity: [0, 120], radius: 10 }],
  ]) {
    const world = worldOf({ G: 1, restitution }, [
      { position: [0, 0], mass: 4e6, radius, fixed: true },
      ball,
    ]);
    assertNear(stray(world, 3600), 0, restitution ? 1e-6 : 2e-3);
  }
});

test("a cluster of 500 stars keeps its energy and its momentum, in short steps or long", () => {
  for (const [steps, dt] of [
    [300, 1 / 60],
    [3, 1],
  ]) {
    const world = worldOf({ dimensions: 3, G: 1, on_collision: "report" }, plummer(500));
    const momentum = weighted(world, "velocity");
    assertNear(stray(world, steps, dt), 0, 5e-4);
    assertNear(weighted(world, "velocity"), momentum, 1e-12);
  }
});

test("two points that fall head on come out again with their energy, or merge", () => {
  const points = [-1, 1].map((x) => ({ position: [x, 0], radius: 0 }));
  for (const on_collision of ["bounce", "report"]) {
    const world = worldOf({ G: 1, on_collision }, points);
    // They meet after π/√2, and then after each twice that.
    assert.equal(run(world, 600, Math.PI / Math.SQRT2 / 99.5), 3);
    assertNear(totalEnergy(world), -0.5, 1e-5);
  }
  const world = worldOf({ G: 1, on_collision: "merge" }, points);
  assert.deepEqual([run(world, 600), world.size], [1, 1]);
});

test("a binary that is a million times too fast loses time, and costs its planets none", () => {
  const [apart, radii] = [1e-6, [0.1, 1]];
  const stars = [-0.5, 0.5].map((side) => ({
    position: [side * apart, 0],
    velocity: [0, side * Math.sqrt(2 / apart)],
    radius: 0,
  }));
  const planets = radii.map((r) => ({
    position: [r, 0],
    velocity: [0, Math.sqrt(2 / r)],
    radius: 0,
    mass: 1e-9,
  }));
  const world = worldOf({ G: 1 }, [...stars, ...planets]);
  const energy = totalEnergy(world);
  step(world, 0.01);
  assert.ok(world.stats().lost_time > 0.009);
  assertNear(totalEnergy(world) / energy, 1, 1e-3);
  radii.forEach((r, i) => {
    const angle = 0.01 * Math.sqrt(2 / r ** 3);
    assertNear(world.body(2 + i).position, [r * Math.cos(angle), r * Math.sin(angle)], 1e-5);
  });
});
