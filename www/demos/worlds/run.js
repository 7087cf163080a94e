// One world as it runs, with what the picture remembers of it.

import { World, step } from "../../index.js";

/** @import { Description } from "./description.js" */

/** Only so many bodies leave trails, and only so many collisions of a step show. */
const MOST_SHOWN = 200;
/** Seconds for which a collision shows. */
const GLOW = 0.12;
const MOST_SAMPLES = 600;

export class Run {
  steps = 0;
  collisions = 0;
  /** Whether its numbers have left the range. */
  hasRunAway = false;
  /** By id. @type {Map<number, number[][]>} */
  trails = new Map();
  /** The step in which each body last collided. @type {Map<number | null, number>} */
  #struck = new Map();
  #lastStruck = -Infinity;
  /** Time, kinetic, potential and total energy, over the whole run. @type {number[][]} */
  history = [];
  #stride = 1;
  #description;

  /** @param {Description} description @param {any} integrator */
  constructor(description, integrator) {
    this.#description = description;
    this.integrator = integrator;
    this.world = World.restore(description.start);
    this.world.configure({ integrator });
    this.#note();
  }

  /** Each body's id, radius and centre, seen along z. */
  bodies() {
    const { world } = this;
    const [at, radii, { dimensions }] = [world.positions(), world.radii(), world];
    return Array.from(world.ids(), (id, i) => ({
      id,
      radius: radii[i],
      at: [at[dimensions * i], at[dimensions * i + 1]],
    }));
  }

  energy() {
    const { kinetic, potential } = this.world.energy();
    return { kinetic, potential, total: kinetic + potential };
  }

  /** Whether a body, or else any, has just collided.
   * @param {number} [id]
   */
  glows(id) {
    const struck = id === undefined ? this.#lastStruck : (this.#struck.get(id) ?? -Infinity);
    return this.steps - struck <= GLOW * this.#description.rate;
  }

  step() {
    const count = step(this.world, this.#description.dt);
    this.steps++;
    this.collisions += count;
    if (count > 0) this.#lastStruck = this.steps;
    const hits = count <= MOST_SHOWN ? this.world.collisions() : [];
    const ids = count <= MOST_SHOWN ? hits.flatMap(({ a, b }) => [a, b]) : this.world.ids();
    for (const id of ids) this.#struck.set(id, this.steps);
    this.#note();
  }

  #note() {
    const { trails } = this.#description;
    for (const { id, at } of trails ? this.bodies().slice(0, MOST_SHOWN) : []) {
      const trail = this.trails.get(id) ?? [];
      if (trail.push(at) > trails) trail.shift();
      this.trails.set(id, trail);
    }
    if (this.steps % this.#stride > 0) return;
    if (this.history.push([this.world.time, ...Object.values(this.energy())]) <= MOST_SAMPLES)
      return;
    this.history = this.history.filter((_, i) => i % 2 === 0);
    this.#stride *= 2;
  }
}
