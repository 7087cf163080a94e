// A world's settings and bodies: read from the caller, and laid out as src/world/snapshot.rs does.

import { number, oneOf, options, vector, wrongType } from "./checks.js";

/**
 * @import { Readers } from "./checks.js"
 * @import { Body, Integrator } from "./types.js"
 * @typedef {{ min: number[], max: number[] }} Bounds
 * @typedef {{ integrator: Integrator, G: number, gravity: number[], bounds: Bounds | null,
 *   on_collision: string, restitution: number }} Settings
 */

/** @type {Integrator[]} */
const INTEGRATORS = ["euler", "semi-implicit-euler", "rk2", "rk4", "verlet"];
const OUTCOMES = ["bounce", "merge", "report"];

/** @param {number} dimensions */
const zero = (dimensions) => (dimensions === 2 ? [0, 0] : [0, 0, 0]);

/** @type {Readers<Settings>} */
export const SETTINGS = {
  integrator: (value, name) => oneOf(value, name, INTEGRATORS),
  G: number,
  gravity: vector,
  bounds(value, name, dimensions) {
    if (value === null) return null;
    const asGiven = (/** @type {unknown} */ corner) => corner;
    const { min, max } = options(value, name, { min: asGiven, max: asGiven }, dimensions);
    return {
      min: vector(min, "bounds.min", dimensions),
      max: vector(max, "bounds.max", dimensions),
    };
  },
  on_collision: (value, name) => oneOf(value, name, OUTCOMES),
  restitution: number,
};

/** @type {Readers<Body>} */
export const BODY = {
  position: vector,
  velocity: vector,
  radius: number,
  mass: number,
  force: vector,
  fixed(value, name) {
    if (typeof value !== "boolean") throw wrongType(name, "true or false", value);
    return value;
  },
};

/** @param {unknown} value */
export function readDimensions(value = 2) {
  const dimensions = number(value, "dimensions");
  if (dimensions === 2 || dimensions === 3) return dimensions;
  throw new RangeError(`dimensions must be 2 or 3, got ${dimensions}`);
}

/**
 * @param {number} dimensions
 * @returns {Settings}
 */
export function defaultSettings(dimensions) {
  const gravity = zero(dimensions);
  return {
    integrator: "verlet",
    G: 0,
    gravity,
    bounds: null,
    on_collision: "bounce",
    restitution: 1,
  };
}

/** @param {Settings} settings */
export function packSettings({ integrator, on_collision, G, restitution, gravity, bounds }) {
  const choices = [INTEGRATORS.indexOf(integrator), OUTCOMES.indexOf(on_collision)];
  const walls = bounds ? [1, ...bounds.min, ...bounds.max] : [0];
  return [...choices, G, restitution, ...gravity, ...walls];
}

/**
 * @param {Partial<Body>} body
 * @param {number} dimensions
 */
export function packBody(body, dimensions) {
  const { position, velocity = zero(dimensions), force = zero(dimensions) } = body;
  if (!position) throw wrongType("position", `a list of ${dimensions} numbers`, position);
  return [...position, ...velocity, ...force, body.radius ?? 1, body.mass ?? 1, body.fixed ? 1 : 0];
}

/**
 * @param {number[]} numbers
 * @param {number} dimensions
 * @returns {Body}
 */
export function unpackBody(numbers, dimensions) {
  const [position, velocity, force] = [0, 1, 2].map(() => numbers.splice(0, dimensions));
  const [radius, mass, fixed] = numbers;
  return { position, velocity, radius, mass, force, fixed: fixed === 1 };
}
