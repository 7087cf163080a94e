// A cluster of stars under the default integrator, beside Verlet.

import assert from "node:assert/strict";
import { figure, lab, table } from "./measure.js";
import { plummer } from "./scenes.js";

/** @import { Integrator } from "../www/index.js" */

const [COUNT, STEPS, DT] = [1000, 300, 0.01];

/** @param {Integrator} integrator */
function start(integrator) {
  const world = new lab.World({ dimensions: 3, G: 1, integrator });
  for (const star of plummer(COUNT)) world.add(star);
  const energy = () => world.energy().kinetic + world.energy().potential;
  return { integrator, world, energy, first: energy(), ms: 0, error: 0 };
}

const runs = [start("verlet"), start("adaptive")];
for (let i = 0; i < STEPS; i++) {
  for (const run of runs) {
    const before = performance.now();
    lab.step(run.world, DT);
    run.ms += (performance.now() - before) / STEPS;
    assert.equal(run.world.stats().lost_time, 0);
    run.error = Math.max(run.error, Math.abs(run.energy() / run.first - 1));
  }
}
table(
  "Cluster: 1,000 stars",
  ["Integrator", "ms a step", "Times Verlet's", "Largest energy error", "Times Verlet's"],
  runs.map(({ integrator, ms, error }) => [
    `\`"${integrator}"\``,
    figure(ms),
    figure(ms / runs[0].ms),
    error.toExponential(1),
    figure(error / runs[0].error),
  ]),
);
