// A whole step of mutual gravity, against just the force loop in tuned JS.

import assert from "node:assert/strict";
import { seeded } from "../www/demos/random.js";
import { figure, lab, race, ratio, table } from "./measure.js";

const COUNT = 1000;
const DT = 1e-3;
const random = seeded(2);
const [x, y, z] = [0, 1, 2].map(() => new Float64Array(COUNT).map(() => random(-100, 100)));
const mass = new Float64Array(COUNT).map(() => random(1, 2));
const [ax, ay, az] = [0, 1, 2].map(() => new Float64Array(COUNT));

/** Typed arrays, each pair once, sums kept in locals. */
function forceLoop() {
  for (const column of [ax, ay, az]) column.fill(0);
  for (let i = 0; i < COUNT; i++) {
    const xi = x[i],
      yi = y[i],
      zi = z[i],
      mi = mass[i];
    let sumX = 0,
      sumY = 0,
      sumZ = 0;
    for (let j = i + 1; j < COUNT; j++) {
      const dx = x[j] - xi,
        dy = y[j] - yi,
        dz = z[j] - zi;
      const squared = dx * dx + dy * dy + dz * dz;
      const inverseCube = 1 / (squared * Math.sqrt(squared));
      const onI = mass[j] * inverseCube,
        onJ = mi * inverseCube;
      sumX += dx * onI;
      sumY += dy * onI;
      sumZ += dz * onI;
      ax[j] -= dx * onJ;
      ay[j] -= dy * onJ;
      az[j] -= dz * onJ;
    }
    ax[i] += sumX;
    ay[i] += sumY;
    az[i] += sumZ;
  }
}

const world = new lab.World({ dimensions: 3, G: 1, integrator: "semi-implicit-euler" });
mass.forEach((mass, i) => world.add({ position: [x[i], y[i], z[i]], mass, radius: 0.01 }));

lab.step(world, DT);
forceLoop();
world.velocities().forEach((velocity, i) => {
  const expected = [ax, ay, az][i % 3][Math.floor(i / 3)];
  assert.ok(Math.abs(velocity / DT - expected) < 1e-12, "the forces differ");
});

const [ours, theirs] = race([() => lab.step(world, DT), forceLoop], { rounds: 201, warmUp: 100 });
table(
  "Gravity: 1,000 bodies in 3D",
  ["Whole step, ms", "Plain-JS force loop, ms", "Ratio"],
  [[figure(ours), figure(theirs), ratio(theirs, ours)]],
);
