import { BODIES, VERSION } from "../pkg/constants.js";
import {
  BODY_CHECKS,
  SAVED_CHECKS,
  SPRING_CHECKS,
  TRAITS_CHECKS,
  defaultSpring,
  defaultTraits,
  readSaved,
  readShape,
  readSpring,
  readTraits,
  shapeNumbers,
  writeSaved,
  writeSpring,
  writeTraits,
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
import {
  isObject,
  number,
  numberList,
  options,
  overLimit,
  record,
  unknownId,
  vector,
  wasmId,
  wrongType,
} from "./checks.js";
import { drafted } from "./draft.js";
import { accepted } from "./instance.js";
import { register, useWorld } from "./world-handles.js";

/** @import { Body, BodyOptions, Collision, Obstacle, ObstacleOptions, SavedWorld, Settings, ShapeLike, Spring, SpringOptions, Stats, WorldOptions, WorldSettings } from "./types.js" */

const COLLISIONS_PER_CALL = 1024;
/** In place of an id, for an obstacle that is to be added. */
const NEW = -1;
const A_BODY = "a body in this world";

/**
 * @param {import("./draft.js").Draft} draft
 * @param {{ shape: number[] }} obstacle with its traits
 */
function writeObstacle(draft, obstacle) {
  draft.pushAll(obstacle.shape);
  writeTraits(draft, obstacle);
}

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
    const given = this.#checked(settings, "options");
    this.#use = register(this, this.#dimensions);
    this.#adopt(given);
  }

  /** @param {unknown} settings @param {string} name */
  #checked(settings, name) {
    const given = options(
      settings,
      name,
      { dimensions: number, ...SETTINGS_CHECKS },
      this.#dimensions,
    );
    if ((given.dimensions ?? this.#dimensions) !== this.#dimensions)
      throw wrongType(
        "dimensions",
        `${this.#dimensions}, since it cannot change`,
        given.dimensions,
      );
    return given;
  }

  /** @param {object} changes checked */
  #adopt(changes) {
    const settings = { ...this.settings, ...changes };
    this.#use((instance, address) =>
      accepted(instance.post(drafted(writeSettings, settings)).world_configure(address)),
    );
  }

  /** A copy of the options in force, which `new World` and `configure` both take.
   * @returns {Settings<D>}
   */
  get settings() {
    const settings = this.#use((instance, address) =>
      readSettings(instance.reply(instance.calls.world_settings(address)), this.#dimensions),
    );
    return { dimensions: this.#dimensions, ...settings };
  }

  /** Changes some of the laws from the next step on. `bounds: null` takes the walls away.
   * @param {WorldSettings} changes
   */
  configure(changes) {
    this.#adopt(this.#checked(changes, "changes"));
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
    if (!body) throw unknownId(id, "id", A_BODY);
    Object.assign(body, given);
    this.#use((instance, address) =>
      accepted(instance.post(drafted(writeBody, body)).world_set(address, id)),
    );
  }

  /** Removes a body with its springs, and says whether it was there.
   * @param {number} id
   */
  remove(id) {
    return this.#use(({ calls }, address) => calls.world_remove(address, wasmId(id))) !== 0;
  }

  /** Removes every body and spring, and gives their memory back at once. Obstacles stay, as walls do.
   * Time and ids run on.
   */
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

  /** @param {`world_${"positions" | "velocities" | "radii" | "masses" | "ids"}`} name */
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

  /** A copy of every mass, in order of id.
   * @returns {Float64Array}
   */
  masses() {
    return this.#column("world_masses");
  }

  /** @param {`world_set_${"positions" | "velocities" | "forces"}`} name @param {unknown} list */
  #setColumn(name, list) {
    const numbers = numberList(list, "list", BODIES, this.#dimensions);
    const { size } = this;
    if (numbers.length !== size * this.#dimensions) {
      const wanted = `${this.#dimensions} numbers for each of the ${size} bodies`;
      throw new RangeError(`list must have ${wanted}, got ${numbers.length}`);
    }
    this.#use((instance, address) => accepted(instance.postLists(size, numbers)[name](address)));
  }

  /** Sets every centre. Typed arrays are quickest.
   * @param {ArrayLike<number>} list laid out as `positions()`
   */
  set_positions(list) {
    this.#setColumn("world_set_positions", list);
  }

  /** Sets every velocity. That of a fixed body stays 0.
   * @param {ArrayLike<number>} list laid out as `positions()`
   */
  set_velocities(list) {
    this.#setColumn("world_set_velocities", list);
  }

  /** Sets every body's own force.
   * @param {ArrayLike<number>} list laid out as `positions()`
   */
  set_forces(list) {
    this.#setColumn("world_set_forces", list);
  }

  /** Every id, in order.
   * @returns {Uint32Array}
   */
  ids() {
    return this.#column("world_ids");
  }

  /** The energy now. `potential` covers `G`, springs, and `gravity` measured from the origin.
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

  /** Joins two bodies by a spring, and gives its id. It goes when either is removed, and follows one
   * that merges.
   * @param {number} a @param {number} b @param {SpringOptions} [spring]
   */
  add_spring(a, b, spring = {}) {
    const { stiffness, length, damping } = SPRING_CHECKS;
    const given = options(spring, "options", { stiffness, length, damping }, 2);
    for (const [name, id] of Object.entries({ a, b }))
      if (wasmId(number(id, name)) !== id) throw unknownId(id, name, A_BODY);
    const whole = { ...defaultSpring(2), ...given, a, b };
    return this.#use((instance, address) =>
      accepted(instance.post(drafted(writeSpring, whole)).world_add_spring(address)),
    );
  }

  /** A copy of a spring, or `undefined` once it is gone.
   * @param {number} id
   * @returns {Spring | undefined}
   */
  spring(id) {
    return this.#use((instance, address) => {
      const reply = instance.reply(instance.calls.world_spring(address, wasmId(id)));
      return reply.isEmpty ? undefined : readSpring(reply);
    });
  }

  /** Removes a spring, and says whether it was there.
   * @param {number} id
   */
  remove_spring(id) {
    return this.#use(({ calls }, address) => calls.world_remove_spring(address, wasmId(id))) !== 0;
  }

  /** @param {number} id @param {{ shape: number[] }} obstacle checked */
  #putObstacle(id, obstacle) {
    return this.#use((instance, address) =>
      accepted(instance.post(drafted(writeObstacle, obstacle)).world_put_obstacle(address, id)),
    );
  }

  /** Adds a shape that bodies bounce off, in 2D, and gives its id. Obstacles have ids of their own.
   * @param {ShapeLike} shape @param {ObstacleOptions} [traits]
   */
  add_obstacle(shape, traits = {}) {
    if (this.#dimensions !== 2)
      throw new RangeError("dimensions must be 2 for a world to have obstacles, got 3");
    const given = options(traits, "options", TRAITS_CHECKS, 2);
    return this.#putObstacle(NEW, {
      ...defaultTraits(2),
      ...given,
      shape: shapeNumbers(shape, "shape"),
    });
  }

  /** A copy of an obstacle where it now is, or `undefined` once it is removed.
   * @param {number} id
   * @returns {Obstacle | undefined}
   */
  obstacle(id) {
    return this.#use((instance, address) => {
      const reply = instance.reply(instance.calls.world_obstacle(address, wasmId(id)));
      return reply.isEmpty ? undefined : { shape: readShape(reply), ...readTraits(reply) };
    });
  }

  /** Changes some of an obstacle's properties. One that is gone is a RangeError.
   * @param {number} id @param {ObstacleOptions & { shape?: ShapeLike }} changes
   */
  set_obstacle(id, changes) {
    const given = options(changes, "changes", { shape: shapeNumbers, ...TRAITS_CHECKS }, 2);
    const old = this.obstacle(id);
    if (!old) throw unknownId(id, "id", "an obstacle in this world");
    this.#putObstacle(id, {
      ...old,
      ...given,
      shape: given.shape ?? shapeNumbers(old.shape, "shape"),
    });
  }

  /** Removes an obstacle, and says whether it was there.
   * @param {number} id
   */
  remove_obstacle(id) {
    return (
      this.#use(({ calls }, address) => calls.world_remove_obstacle(address, wasmId(id))) !== 0
    );
  }

  /** The whole world as plain data, which every later release can restore.
   * @returns {SavedWorld}
   */
  save() {
    return this.#use((instance, address) =>
      readSaved(instance.reply(instance.calls.world_save(address)), this.#dimensions),
    );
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
    const saved = typeof data === "string" ? JSON.parse(data) : data;
    if (!isObject(saved)) throw wrongType("data", "a saved world", saved);
    // First, since a later version may have any other fields.
    if (number(saved.version, "data.version") !== VERSION.most)
      throw overLimit("data.version", VERSION, Number(saved.version));
    const dimensions = readDimensions(number(saved.dimensions, "data.dimensions"));
    const checked = record(SAVED_CHECKS)(saved, "data", dimensions);
    const world = new World({ dimensions });
    world.#use((instance, address) =>
      accepted(instance.post(drafted(writeSaved, checked)).world_restore(address)),
    );
    return world;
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
