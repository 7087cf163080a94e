import wasm from "../pkg/worlds.js";
import { number } from "./checks.js";
import { accepted } from "./refusal.js";
import { Residents } from "./residents.js";

/**
 * @import * as Glue from "../pkg/worlds-exports.js"
 * @import { PaintStyle, PaintTarget, SavedWorld, WorldOptions } from "./types.js"
 */

/** @type {Residents<typeof Glue, Glue.World>} */
const worlds = /* @__PURE__ */ new Residents(wasm, "World");
/** It has the methods of src/bindings/world. */
const Base = /* @__PURE__ */ worlds.base();

/** Discs or spheres, and the laws they move by. `step` advances it. It needs no freeing.
 * @template {2 | 3} [D=2 | 3]
 */
export class World extends Base {
  /** @param {WorldOptions<D>} [settings] */
  constructor(settings) {
    super((calls) => calls.world_new(settings));
    // It declares the getter's type more narrowly.
    /** 2 or 3: how many numbers every vector has.
     * @type {D} @readonly
     */
    this.dimensions;
  }

  /** So `JSON.stringify(world)` saves it. */
  toJSON() {
    return this.save();
  }

  /** The world that was saved. It goes on to the same bits.
   * @param {SavedWorld | string} data as `save()` gave it, or as JSON
   * @returns {World}
   */
  static restore(data) {
    // To `trim`, a byte-order mark is white space.
    const saved = typeof data === "string" ? JSON.parse(data.trim()) : data;
    const create = (/** @type {typeof Glue} */ calls) => calls.world_restore(saved);
    return /** @type {World} */ (Reflect.construct(Base, [create], World));
  }
}

/** Advances a world, and counts the collisions that began. They are found along each body's
 * path, so nothing tunnels.
 * @param {World} world
 * @param {number} dt 0 or more
 */
export function step(world, dt) {
  return worlds.use(world, ({ calls }, resident) =>
    accepted(calls.step(resident, number(dt, "dt"))),
  );
}

/** Paints a 2D world over a whole canvas, far faster than a call for each disc. The world's
 * origin is the top left corner.
 * @param {World} world @param {PaintTarget} context @param {PaintStyle} [style]
 */
export function paint(world, context, style) {
  worlds.use(world, ({ calls }, resident) => calls.world_paint(resident, context, style));
}
