// Springs take substeps of their own, which should cost nothing to what they are not joined to.

import { DT, sceneWorld } from "./engines.js";
import { figure, lab, race, table } from "./measure.js";
import { gas } from "./scenes.js";

/** @import { World } from "../www/index.js" */

const BEADS = 20;

/** Each is let go level, from a hook of its own.
 * @param {number} count
 */
function ropes(count) {
  const world = new lab.World({ gravity: [0, 500] });
  for (let rope = 0; rope < count; rope++) {
    let last = world.add({ position: [1000 * rope, 0], radius: 4, fixed: true });
    for (let bead = 1; bead <= BEADS; bead++) {
      const next = world.add({ position: [1000 * rope + 12 * bead, 0], radius: 4 });
      world.add_spring(last, next, { stiffness: 1000 });
      last = next;
    }
  }
  return world;
}

/** The gas, with a spring from one disc to its nearest neighbour.
 * @param {number} stiffness
 */
function gasWithSpring(stiffness) {
  const scene = gas(10_000);
  const [x, y] = scene.discs[0].position;
  const gaps = scene.discs.map(
    ({ position }) => Math.hypot(position[0] - x, position[1] - y) || 99,
  );
  const world = sceneWorld(scene);
  world.add_spring(0, gaps.indexOf(Math.min(...gaps)), { stiffness });
  return world;
}

/** @param {string} title @param {Record<string, World>} worlds */
function compare(title, worlds) {
  const TURN = 10;
  const turns = Object.values(worlds).map((world) => () => {
    for (let i = 0; i < TURN; i++) lab.step(world, DT);
  });
  const times = race(turns, { warmUp: 10, rounds: 51 });
  table(
    title,
    ["Scene", "ms a step", "Times the first"],
    Object.keys(worlds).map((name, i) => [
      name,
      figure(times[i] / TURN),
      figure(times[i] / times[0]),
    ]),
  );
}

compare("Springs: ropes of 20 beads", { "One rope": ropes(1), "100 ropes": ropes(100) });
compare("Springs: one in a gas of 10,000", {
  "No spring": sceneWorld(gas(10_000)),
  "Stiffness 100,000": gasWithSpring(1e5),
  "Stiffness 1,000,000": gasWithSpring(1e6),
});
