import {
  BODY_CHECKS,
  SETTINGS_CHECKS,
  defaultBody,
  readBody,
  readCollision,
  readEnergy,
  readSettings,
  readStats,
  writeBody,
  writeSettings,
} from "../pkg/wire.js";
import { isObject, number, options, vector, wasmId } from "./checks.js";
import { drafted } from "./draft.js";
import { accepted } from "./instance.js";
import { register, useWorld } from "./world-handles.js";

/** @import { Body, BodyOptions, Collision, Stats, WorldOptions, WorldSettings } from "./types.js" */

const COLLISIONS_PER_CALL = 1024;

/** @param {unknown} value */
function readDimensions(value = 2) {
  const dimensions = number(value, "dimensions");
  if (dimensions === 2 || dimensions === 3) return dimensions;
  throw new RangeError(`dimensions must be 2 or 3, got ${dimensions}`);
}

/** Discs or spheres, and the laws they move by. `step` advances it. It needs no freeing.
 * @template {2 | 3} [D=any]
 */
export class World {
  #use;
  #dimensions;

  /** @param {WorldOptions<D>} [settings] */
  constructor(settings = {}) {
    this.#dimensions = readDimensions(isObject(settings) ? settings.dimensions : undefined);
    const checks = { dimensions: number, ...SETTINGS_CHECKS };
    const given = options(settings, "options", checks, this.#dimensions);
    this.#use = register(this, this.#dimensions);
    this.#adopt(given);
  }

  /** @param {object} changes checked */
  #adopt(changes) {
    this.#use((instance, address) => {
      const old = instance.reply(instance.calls.world_settings(address));
      const settings = { ...readSettings(old, this.#dimensions), ...changes };
      accepted(instance.post(drafted(writeSettings, settings)).world_configure(address));
    });
  }

  /** Changes some of the laws from the next step on. `bounds: null` takes the walls away.
   * @param {WorldSettings} changes
   */
  configure(changes) {
    this.#adopt(options(changes, "changes", SETTINGS_CHECKS, this.#dimensions));
  }

  /** 2 or 3: how many numbers every vector has. */
  get dimensions() {
    return this.#dimensions;
  }

  /** The sum of every step's `dt`. */
  get time() {
    return this.#use(({ calls }, address) => calls.world_time(address));
  }

  /** The number of bodies. */
  get size() {
    return this.#use(({ calls }, address) => calls.world_size(address));
  }

  /** Adds a body and gives its id. Ids count up from 0 and are never reused.
   * @param {BodyOptions} body
   */
  add(body) {
    const given = options(body, "body", BODY_CHECKS, this.#dimensions);
    if (!given.position) vector(given.position, "position", this.#dimensions);
    const whole = Object.assign(defaultBody(this.#dimensions), given);
    return this.#use((instance, address) =>
      accepted(instance.post(drafted(writeBody, whole)).world_add(address)),
    );
  }

  /** A copy of a body, or `undefined` once it is removed or merged away.
   * @param {number} id
   * @returns {Body | undefined}
   */
  body(id) {
    return this.#use((instance, address) => {
      const reply = instance.reply(instance.calls.world_body(address, wasmId(id)));
      return reply.isEmpty ? undefined : readBody(reply, this.#dimensions);
    });
  }

  /** Changes some of a body's properties. A body that is gone is a RangeError.
   * @param {number} id
   * @param {Partial<BodyOptions>} changes
   */
  set(id, changes) {
    const given = options(changes, "changes", BODY_CHECKS, this.#dimensions);
    const body = this.body(id);
    if (!body) throw new RangeError(`id must name a body in this world, got ${id}`);
    Object.assign(body, given);
    this.#use((instance, address) =>
      accepted(instance.post(drafted(writeBody, body)).world_set(address, id)),
    );
  }

  /** Removes a body, and says whether it was there.
   * @param {number} id
   */
  remove(id) {
    return this.#use(({ calls }, address) => calls.world_remove(address, wasmId(id))) !== 0;
  }

  /** Removes every body and gives their memory back at once. Time and ids run on. */
  clear() {
    this.#use(({ calls }, address) => calls.world_clear(address));
  }

  /** The collisions that began in the last step, in time order. */
  collisions() {
    /** @type {Collision<D>[]} */
    const all = [];
    return this.#use((instance, address) => {
      for (;;) {
        const status = instance.calls.world_collisions(address, all.length, COLLISIONS_PER_CALL);
        if (status === 0) return all;
        instance.reply(status).all((from) => readCollision(from, this.#dimensions), all);
      }
    });
  }

  /** @param {`world_${"positions" | "velocities" | "radii" | "ids"}`} name */
  #column(name) {
    return this.#use((instance, address) => instance.list(() => instance.calls[name](address)));
  }

  /** A copy of every centre, `[x0, y0, x1, …]`, in order of id.
   * @returns {Float64Array}
   */
  positions() {
    return this.#column("world_positions");
  }

  /** A copy of every velocity, laid out as `positions()`.
   * @returns {Float64Array}
   */
  velocities() {
    return this.#column("world_velocities");
  }

  /** A copy of every radius, in order of id.
   * @returns {Float64Array}
   */
  radii() {
    return this.#column("world_radii");
  }

  /** Every id, in order.
   * @returns {Uint32Array}
   */
  ids() {
    return this.#column("world_ids");
  }

  /** The energy now. `potential` covers `G`, and `gravity` measured from the origin.
   * @returns {{ kinetic: number, potential: number }}
   */
  energy() {
    return readEnergy(
      this.#use((instance, address) => instance.reply(instance.calls.world_energy(address))),
    );
  }

  /** What the last step did.
   * @returns {Stats}
   */
  stats() {
    return readStats(
      this.#use((instance, address) => instance.reply(instance.calls.world_stats(address))),
    );
  }
}

/** Advances a world, and counts the collisions that began. They are found along each body's
 * path, so nothing tunnels.
 * @param {World} world
 * @param {number} dt 0 or more
 */
export function step(world, dt) {
  return useWorld(world)(({ calls }, address) => accepted(calls.step(address, number(dt, "dt"))));
}
