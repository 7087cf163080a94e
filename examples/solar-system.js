// node examples/solar-system.js: steps the planets for ten years, and compares with NASA's tables.

import { readFileSync } from "node:fs";
import { World, step } from "collision-lab";

/** @type {{ G: number, later_days: number, bodies: any[] }} */
const { G, later_days, bodies } = JSON.parse(
  readFileSync(new URL("../tests/cases/solar-system.json", import.meta.url), "utf8"),
);

const world = new World({ dimensions: 3, integrator: "rk4", G, on_collision: "merge" });
const ids = bodies.map(({ position, velocity, mass, radius }) =>
  world.add({ position, velocity, mass, radius }),
);

while (world.time < later_days) step(world, 0.25);

const KM_PER_AU = 149_597_870.7;
bodies.forEach(({ name, later_de421 }, i) => {
  const position = world.body(ids[i])?.position ?? [];
  const error = Math.hypot(...position.map((at, axis) => at - later_de421[axis]));
  console.log(`${name.padEnd(8)} is ${Math.round(error * KM_PER_AU)} km from where JPL puts it`);
});
