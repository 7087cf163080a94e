import { bounce } from "./bounce.js";
import { integrators } from "./integrators.js";
import { oneStep } from "./one-step.js";
import { solarSystem } from "./solar-system.js";
import { swarm } from "./swarm.js";
import { tunnelling } from "./tunnelling.js";

/**
 * @import { Scene, Viewer } from "../scene.js"
 * @import { MOTION_NAMES } from "./names.js"
 * @typedef {(viewer: Viewer, withMover: boolean) => Scene} MakeScene
 */

/** @type {Record<(typeof MOTION_NAMES)[number], MakeScene>} */
export const MOTION_DEMOS = {
  tunnelling,
  "solar-system": solarSystem,
  integrators,
  bounce,
  swarm,
  euler: (viewer) => oneStep("euler", viewer),
  "semi-implicit-euler": (viewer) => oneStep("semi-implicit-euler", viewer),
  rk2: (viewer) => oneStep("rk2", viewer),
  rk4: (viewer) => oneStep("rk4", viewer),
  verlet: (viewer) => oneStep("verlet", viewer),
};
