// Discs that fall into a pile and lie there, beside the physics engines.

import assert from "node:assert/strict";
import { DT, box2d, rapier, sceneWorld } from "./engines.js";
import { figure, lab, race, ratio, table } from "./measure.js";
import { pile } from "./scenes.js";

/** @import { Engine } from "./engines.js" */

const scene = pile(10_000, 250);
const { radius, gravity, discs } = scene;
const [FALLING_STEPS, ALL_STEPS] = [6 / DT, 15 / DT];
/** Turns of several steps, so that each engine works from warm caches as it would alone. */
const TURN = 10;

/** @param {ArrayLike<number>} values */
const sumOfSquares = (values) => Array.from(values).reduce((sum, value) => sum + value * value, 0);

/** For discs of mass 1, measured from the ground.
 * @param {Engine} engine
 */
function energy(engine) {
  const heights = Array.from(engine.positions()).filter((_, i) => i % 2 === 1);
  return sumOfSquares(engine.velocities()) / 2 + gravity * heights.reduce((sum, y) => sum + y);
}

/** The deepest, as a share of the two radii.
 * @param {Engine} engine
 */
function overlap(engine) {
  const at = engine.positions();
  const pairs = lab.overlapping_pairs(discs.flatMap((_, i) => [at[2 * i], at[2 * i + 1], radius]));
  let nearest = 2 * radius;
  for (let k = 0; k < pairs.length; k += 2) {
    const [i, j] = [2 * pairs[k], 2 * pairs[k + 1]];
    nearest = Math.min(nearest, Math.hypot(at[i] - at[j], at[i + 1] - at[j + 1]));
  }
  return 1 - nearest / (2 * radius);
}

/** Steps an engine, and follows its time and how far its energy climbs above an earlier low.
 * @param {string} name @param {Engine} engine
 */
function watch(name, engine) {
  const first = energy(engine);
  let lowest = first;
  const run = { name, engine, ms: 0, rise: 0, turn };
  function turn() {
    for (let i = 0; i < TURN; i++) {
      const start = performance.now();
      engine.step();
      run.ms += performance.now() - start;
      const now = energy(engine);
      lowest = Math.min(lowest, now);
      run.rise = Math.max(run.rise, (now - lowest) / first);
    }
  }
  return run;
}

const world = sceneWorld(scene);
const runs = [
  watch("collision-lab", {
    step: () => (lab.step(world, DT), assert.equal(world.stats().lost_time, 0)),
    positions: () => world.positions(),
    velocities: () => world.velocities(),
  }),
  watch("Box2D v3", await box2d(scene)),
  watch("Rapier", await rapier(scene)),
];

/** @param {string} title @param {number[]} times */
function report(title, times) {
  const percent = (/** @type {number} */ share) => `${(100 * share).toFixed(3)}%`;
  const rows = runs.map(({ name, engine, rise }, i) => [
    name,
    figure(times[i]),
    i > 0 ? ratio(times[i], times[0]) : "",
    percent(rise),
    percent(overlap(engine)),
    Math.sqrt(sumOfSquares(engine.velocities()) / discs.length).toFixed(2),
  ]);
  table(title, ["Engine", "ms a step", "Ratio", "Energy rise", "Overlap", "rms speed"], rows);
}

/** @param {number} steps */
function advance(steps) {
  for (let done = 0; done < steps; done += TURN) runs.forEach(({ turn }) => turn());
}

advance(FALLING_STEPS);
report(
  "Pile: 10,000 discs, the first 6 s",
  runs.map(({ ms }) => ms / FALLING_STEPS),
);

advance(ALL_STEPS - FALLING_STEPS);
const turns = runs.map(({ engine }) => () => {
  for (let i = 0; i < TURN; i++) engine.step();
});
report(
  "Pile: the same after 15 s",
  race(turns, { warmUp: 0, rounds: 11 }).map((ms) => ms / TURN),
);

// One ball in flight keeps the step from skipping everything.
world.add({
  position: [50, scene.size[1] - 50],
  velocity: [100, 0],
  force: [0, gravity],
  restitution: 1,
});
const [stirring] = race([turns[0]], { rounds: 51 });
table(
  "Pile: the same with one ball in flight above it",
  ["Asleep", "ms a step"],
  [[figure(world.stats().asleep), figure(stirring / TURN)]],
);
runs.forEach(({ engine }) => engine.free?.());
