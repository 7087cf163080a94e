import { bounce } from "./bounce.js";
import { integrators } from "./integrators.js";
import { solarSystem } from "./solar-system.js";
import { swarm } from "./swarm.js";
import { tunnelling } from "./tunnelling.js";

/** @type {Record<string, () => import("../scene.js").Scene>} */
export const MOTION_DEMOS = { tunnelling, "solar-system": solarSystem, integrators, bounce, swarm };
