/** Apart from the demos, for the scripts that do not hold them. */
export const MOTION_NAMES = /** @type {const} */ ([
  "tunnelling",
  "solar-system",
  "integrators",
  "bounce",
  "swarm",
  "euler",
  "semi-implicit-euler",
  "rk2",
  "rk4",
  "verlet",
]);

/** @param {string} name */
export const isMotionDemo = (name) => MOTION_NAMES.some((known) => known === name);
