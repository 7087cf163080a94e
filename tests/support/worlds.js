import assert from "node:assert/strict";
import { World, step } from "collision-lab";
import { seeded } from "../../www/demos/random.js";

export const list = (count, make) => Array.from({ length: count }, (_, i) => make(i));
export const rect = (x, y, w, h) => ({ type: "rect", x, y, w, h });
export const line = (x1, y1, x2, y2) => ({ type: "line", x1, y1, x2, y2 });

export function worldOf(settings, bodies, obstacles = []) {
  const world = new World(settings);
  for (const shape of obstacles) world.add_obstacle(shape);
  for (const body of bodies) world.add(body);
  return world;
}

/** Steps a world, and gives the number of collisions. */
export function run(world, steps, dt = 1 / 60) {
  let collisions = 0;
  for (let i = 0; i < steps; i++) collisions += step(world, dt);
  return collisions;
}

export const box = (...max) => ({ min: max.map(() => 0), max });

export function totalEnergy(world) {
  const { kinetic, potential } = world.energy();
  return kinetic + potential;
}

/** Steps a world, which may lose no time. Gives the farthest that its total energy strays, as a share
 * of the largest kinetic energy.
 */
export function stray(world, steps, dt = 1 / 60) {
  const first = totalEnergy(world);
  let [worst, scale] = [0, world.energy().kinetic];
  for (let i = 0; i < steps; i++) {
    step(world, dt);
    assert.equal(world.stats().lost_time, 0, `step ${i}`);
    const { kinetic, potential } = world.energy();
    [worst, scale] = [
      Math.max(worst, Math.abs(kinetic + potential - first)),
      Math.max(scale, kinetic),
    ];
  }
  // A scene in which nothing moves has only rounding.
  return worst / (scale + 1e-9 * Math.abs(first) + Number.MIN_VALUE);
}

export const bodiesOf = (world) => [...world.ids()].map((id) => world.body(id));

/** The sum of a vector property, weighted by mass. */
export function weighted(world, property) {
  const bodies = bodiesOf(world);
  return bodies[0][property].map((_, axis) =>
    bodies.reduce((sum, body) => sum + body.mass * body[property][axis], 0),
  );
}

/** Bodies of mixed radius and mass, apart, on a lattice of pitch 10 that is `across` wide. */
export function crowd(dimensions, across, { speed = 100, seed = 1 } = {}) {
  const random = seeded(seed);
  const axes = Array.from({ length: dimensions }, (_, axis) => axis);
  return Array.from({ length: across ** dimensions }, (_, i) => ({
    position: axes.map((axis) => (Math.floor(i / across ** axis) % across) * 10 + random(4.5, 5.5)),
    velocity: axes.map(() => random(-speed, speed)),
    radius: random(0.5, 4),
    mass: 10 ** random(-1, 1),
  }));
}

/** The deepest overlap, as a share of the two radii. Bodies are compared along x until too far. */
export function worstOverlap(world) {
  const [positions, radii, { dimensions }] = [world.positions(), world.radii(), world];
  const x = (i) => positions[i * dimensions];
  const order = [...radii.keys()].sort((i, j) => x(i) - x(j));
  const widest = 2 * radii.reduce((most, radius) => Math.max(most, radius), 0);
  let worst = 0;
  order.forEach((i, rank) => {
    for (let next = rank + 1; x(order[next]) - x(i) <= widest; next++) {
      const j = order[next];
      let squared = 0;
      for (let axis = 0; axis < dimensions; axis++) {
        squared += (positions[i * dimensions + axis] - positions[j * dimensions + axis]) ** 2;
      }
      worst = Math.max(worst, 1 - Math.sqrt(squared) / (radii[i] + radii[j]));
    }
  });
  return worst;
}

export function allInside(world, { min, max }) {
  const [radii, { dimensions }] = [world.radii(), world];
  return world.positions().every((at, i) => {
    const [radius, axis] = [radii[Math.floor(i / dimensions)], i % dimensions];
    return at >= min[axis] + radius && at <= max[axis] - radius;
  });
}

export const rmsSpeed = (world) =>
  Math.sqrt(world.velocities().reduce((sum, v) => sum + v * v, 0) / world.size);

/** Balls of radius 5 in loose rows, ready to drop in a box 600 wide. */
export function rain(count, seed = 1) {
  const random = seeded(seed);
  return Array.from({ length: count }, (_, i) => ({
    position: [(i % 50) * 12 + random(5.1, 6.9), Math.floor(i / 50) * 12 + random(5.1, 6.9)],
    radius: 5,
  }));
}

/** Ids that have nothing to do with places. */
export const shuffled = (bodies) => bodies.map((_, i) => bodies[(i * 1013) % bodies.length]);
