import { SHAPES } from "../pkg/constants.js";
import wasm from "../pkg/spaces.js";
import {
  FILTER_CHECKS,
  RESPONSE_CHECK,
  defaultFilter,
  defaultResponse,
  readFilter,
  readHit,
  readNearest,
  readShape,
  writeFilter,
  withOwnNames,
  writeResponse,
  writeShape,
} from "../pkg/wire.js";
import {
  bits,
  isObject,
  number,
  numberList,
  options,
  unknownId,
  vector,
  wasmId,
  wrongType,
} from "./checks.js";
import { Draft } from "./draft.js";
import { Handle, HandleTable } from "./handles.js";
import { accepted } from "./instance.js";

/**
 * @import { Instance } from "./instance.js"
 * @import { Filter, Hit, Movement, Nearest, Response, Shape, ShapeLike, VectorLike } from "./types.js"
 */

const table = /* @__PURE__ */ new HandleTable(wasm, "Space", (calls) => calls.space_move_in());

const LOOKING = { mask: bits };
const MOVING = { response: RESPONSE_CHECK, mask: bits };
/** For a mask that is not given, or an id where there is a shape. */
const NONE = -1;

/** @param {unknown} given @returns {number} */
const maskOf = (given) =>
  given === undefined ? NONE : (options(given, "options", LOOKING, 2).mask ?? NONE);

/** @param {number} id */
const unknown = (id) => unknownId(id, "id", "a shape in this space");

/** @param {number} id */
function possibleId(id) {
  if (wasmId(id) !== id) throw unknown(id);
  return id;
}

/** Writes a shape, or gives the id that stands for one.
 * @param {Draft} draft @param {ShapeLike | number} probe
 */
function writeProbe(draft, probe) {
  if (typeof probe === "number") return possibleId(probe);
  writeShape(draft, probe, "shape");
  return NONE;
}

/** Many shapes, each checked and prepared once. It needs no freeing. */
export class Space {
  #handle = new Handle((calls) => calls.space_new());

  /** @param {Iterable<ShapeLike>} [shapes] They get the ids from 0 on. */
  constructor(shapes = []) {
    if (!isObject(shapes) || !(Symbol.iterator in shapes))
      throw wrongType("shapes", "a list of shapes", shapes);
    for (const shape of shapes) {
      try {
        this.add(shape);
      } catch (error) {
        if (error instanceof Error)
          error.message = error.message.replace(/^shape\b/, `shapes[${this.size}]`);
        throw error;
      }
    }
  }

  /** @template T @param {(instance: Instance, address: number) => T} action */
  #use(action) {
    return table.use(this.#handle, action);
  }

  /** The number of shapes. */
  get size() {
    return this.#use(({ calls }, address) => calls.space_size(address));
  }

  /** Adds a shape and gives its id. Ids count up from 0 and are never reused.
   * @param {ShapeLike} shape @param {Partial<Filter>} [filter]
   */
  add(shape, filter = {}) {
    const draft = Draft.begin();
    writeShape(draft, shape, "shape");
    writeFilter(
      draft,
      Object.assign(defaultFilter(2), options(filter, "options", FILTER_CHECKS, 2)),
    );
    return this.#use((instance, address) =>
      accepted(instance.post(draft.end()).space_add(address)),
    );
  }

  /** A copy of a shape where it now is, or `undefined` once it is removed.
   * @param {number} id
   * @returns {Shape | undefined}
   */
  shape(id) {
    return this.#use((instance, address) => {
      const reply = instance.reply(instance.calls.space_shape(address, wasmId(id)));
      return reply.isEmpty ? undefined : readShape(reply);
    });
  }

  /** A shape's layers and mask, or `undefined` once it is removed.
   * @param {number} id
   * @returns {Filter | undefined}
   */
  filter(id) {
    return this.#use((instance, address) => {
      const reply = instance.reply(instance.calls.space_filter(address, wasmId(id)));
      return reply.isEmpty ? undefined : readFilter(reply);
    });
  }

  /** Replaces a shape, or without a `type` changes some of its fields. It then lies as `shape(id)` gives
   * it until it is next placed. One that is gone is a RangeError.
   * @param {number} id @param {ShapeLike | Partial<Shape>} shape @param {Partial<Filter>} [filter]
   */
  set(id, shape, filter = {}) {
    const changes = options(filter, "options", FILTER_CHECKS, 2);
    const old = this.filter(id);
    if (!old) throw unknown(id);
    const draft = Draft.begin();
    writeShape(
      draft,
      isObject(shape) && !("type" in shape) ? { ...this.shape(id), ...withOwnNames(shape) } : shape,
      "shape",
    );
    writeFilter(draft, { ...old, ...changes });
    this.#use((instance, address) => accepted(instance.post(draft.end()).space_set(address, id)));
  }

  /** Puts a shape at `transform(the shape as given, { x, y, angle })`.
   * @param {number} id @param {number} x @param {number} y
   */
  place(id, x, y, angle = 0) {
    this.#use(({ calls }, address) =>
      accepted(
        calls.space_place(
          address,
          possibleId(id),
          number(x, "x"),
          number(y, "y"),
          number(angle, "angle"),
        ),
      ),
    );
  }

  /** `place` for many. Typed arrays are quickest.
   * @param {ArrayLike<number>} ids @param {ArrayLike<number>} xya `[x, y, angle, x, y, angle, …]`
   */
  place_all(ids, xya) {
    const lists = [numberList(ids, "ids", SHAPES), numberList(xya, "xya", SHAPES, 3)];
    if (lists[1].length !== 3 * lists[0].length)
      throw wrongType("xya", `three numbers for each of the ${lists[0].length} ids`, xya);
    this.#use((instance, address) =>
      accepted(instance.postLists(lists[0].length, ...lists).space_place_all(address)),
    );
  }

  /** Removes a shape, and says whether it was there.
   * @param {number} id
   */
  remove(id) {
    return this.#use(({ calls }, address) => calls.space_remove(address, wasmId(id))) !== 0;
  }

  /** Removes every shape and gives their memory back at once. Ids run on. */
  clear() {
    this.#use(({ calls }, address) => calls.space_clear(address));
  }

  /** Every id, in order.
   * @returns {Uint32Array}
   */
  ids() {
    return this.#use((instance, address) => instance.list(() => instance.calls.space_ids(address)));
  }

  /** Each pair that `overlaps` accepts and whose layers are in each other's masks.
   * @returns {Uint32Array} `[i, j, i, j, …]` with `i < j`, in order
   */
  pairs() {
    return this.#use((instance, address) =>
      instance.list(() => instance.calls.space_pairs(address)),
    );
  }

  /** The ids of the shapes that a shape overlaps, in order.
   * @param {ShapeLike | number} shape An id stands for that shape, which never finds itself.
   * @param {{ mask?: number }} [looking] The layers to look on: all, or those of the id's own mask.
   * @returns {Uint32Array}
   */
  query(shape, looking) {
    const draft = Draft.begin();
    const [id, mask] = [writeProbe(draft, shape), maskOf(looking)];
    return this.#use((instance, address) =>
      instance.list(() => instance.post(draft.end()).space_query(address, id, mask)),
    );
  }

  /** The shape that is nearest to a shape, or `null` if there is none.
   * @param {ShapeLike | number} shape @param {{ mask?: number }} [looking] As for `query`.
   * @returns {Nearest | null}
   */
  nearest(shape, looking) {
    const draft = Draft.begin();
    const [id, mask] = [writeProbe(draft, shape), maskOf(looking)];
    return this.#use((instance, address) => {
      const status = instance.post(draft.end()).space_nearest(address, id, mask);
      return status === 0 ? null : readNearest(instance.reply(status));
    });
  }

  /** The first shape that a point meets as it moves from `origin` by `motion`, as `sweep` gives it.
   * @param {VectorLike} origin @param {VectorLike} motion @param {{ mask?: number }} [looking]
   * @returns {Hit | null}
   */
  raycast(origin, motion, looking) {
    const from = vector(origin, "origin", 2);
    const by = vector(motion, "motion", 2);
    const mask = maskOf(looking);
    return this.#use((instance, address) => {
      const status = instance.calls.space_raycast(address, from[0], from[1], by[0], by[1], mask);
      return status === 0 ? null : readHit(instance.reply(status));
    });
  }

  /** How far a shape gets as it tries to move, and what stops or turns it. It changes nothing.
   * Touching never blocks it, and one that starts in overlap is first pushed out.
   * @param {ShapeLike | number} shape As for `query`.
   * @param {VectorLike} motion @param {{ response?: Response, mask?: number }} [moving]
   * @returns {Movement}
   */
  move(shape, motion, moving = {}) {
    const draft = Draft.begin();
    const id = writeProbe(draft, shape);
    const [dx, dy] = vector(motion, "motion", 2);
    const { response = defaultResponse(2), mask = NONE } = options(moving, "options", MOVING, 2);
    writeResponse(draft, response);
    return this.#use((instance, address) => {
      const reply = instance.reply(
        instance.post(draft.end()).space_move(address, id, dx, dy, mask),
      );
      return { offset: reply.vector(2), hits: reply.all(readHit) };
    });
  }
}
