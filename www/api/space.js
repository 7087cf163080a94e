import wasm from "../pkg/spaces.js";
import { bits, choice, fields, isObject, number, vector, wrongType } from "./checks.js";
import { Draft } from "./draft.js";
import { accepted } from "./refusal.js";
import { Residents } from "./residents.js";
import { writeShape } from "./shapes.js";

/**
 * @import * as Glue from "../pkg/spaces-exports.js"
 * @import { Hit, Movement, Nearest, Response, ShapeLike, VectorLike } from "./types.js"
 */

/** @type {Residents<typeof Glue, Glue.Space>} */
const spaces = /* @__PURE__ */ new Residents(wasm, "Space");
/** It has the methods of src/bindings/space.rs. Those below pass plain numbers, for speed. */
const Base = /* @__PURE__ */ spaces.base();

const LOOKING = ["mask"];
const MOVING = ["response", "mask"];
/** In the order of `space_move`. */
const RESPONSES = ["slide", "bounce", "stop"];
const HIT_LENGTH = 6;

/** @param {unknown} mask */
const checkedMask = (mask) => (mask === undefined ? mask : bits(mask, "mask"));

/** @param {unknown} looking */
const maskOf = (looking) =>
  looking === undefined ? looking : checkedMask(fields(looking, "options", LOOKING)[0]);

/** Writes a shape, or gives the id that stands for one.
 * @param {Draft} draft @param {ShapeLike | number} probe
 */
function writeProbe(draft, probe) {
  if (typeof probe === "number") return number(probe, "id");
  writeShape(draft, probe, "shape");
  return undefined;
}

/** @param {Float64Array} reply @param {number} at @returns {Hit} */
const hitAt = (reply, at) => ({
  id: reply[at],
  time: reply[at + 1],
  point: [reply[at + 2], reply[at + 3]],
  normal: [reply[at + 4], reply[at + 5]],
});

/** Many shapes, each checked and prepared once. It needs no freeing. */
export class Space extends Base {
  /** @param {Iterable<ShapeLike>} [shapes] They get the ids from 0 on. */
  constructor(shapes = []) {
    if (!isObject(shapes) || !(Symbol.iterator in shapes))
      throw wrongType("shapes", "a list of shapes", shapes);
    super((calls) => calls.space_new());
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

  /** Puts a shape at `transform(the shape as given, { x, y, angle })`.
   * @param {number} id @param {number} x @param {number} y
   */
  place(id, x, y, angle = 0) {
    spaces.use(this, ({ calls }, space) =>
      accepted(
        calls.space_place(
          space,
          number(id, "id"),
          number(x, "x"),
          number(y, "y"),
          number(angle, "angle"),
        ),
      ),
    );
  }

  /** The ids of the shapes that a shape overlaps, in order.
   * @param {ShapeLike | number} shape An id stands for that shape, which never finds itself.
   * @param {{ mask?: number }} [looking] The layers to look on: all, or those of the id's own mask.
   */
  query(shape, looking) {
    const draft = Draft.begin();
    const [id, mask] = [writeProbe(draft, shape), maskOf(looking)];
    return spaces.use(this, (instance, space) =>
      instance.post(draft.end()).space_query(space, id, mask),
    );
  }

  /** The shape that is nearest to a shape, or `null` if there is none.
   * @param {ShapeLike | number} shape @param {{ mask?: number }} [looking] As for `query`.
   * @returns {Nearest | null}
   */
  nearest(shape, looking) {
    const draft = Draft.begin();
    const [id, mask] = [writeProbe(draft, shape), maskOf(looking)];
    return spaces.use(this, (instance, space) => {
      const status = instance.post(draft.end()).space_nearest(space, id, mask);
      if (status === 0) return null;
      const reply = instance.reply(status);
      return { id: reply[0], distance: reply[1], a: [reply[2], reply[3]], b: [reply[4], reply[5]] };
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
    return spaces.use(this, (instance, space) => {
      const status = instance.calls.space_raycast(space, from[0], from[1], by[0], by[1], mask);
      return status === 0 ? null : hitAt(instance.reply(status), 0);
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
    const [named = "slide", layers] = fields(moving, "options", MOVING);
    const [response, mask] = [choice(named, "response", RESPONSES), checkedMask(layers)];
    return spaces.use(this, (instance, space) => {
      const length = instance.post(draft.end()).space_move(space, id, dx, dy, response, mask);
      const [reply, hits] = [instance.reply(length), /** @type {Hit[]} */ ([])];
      for (let at = 2; at < length; at += HIT_LENGTH) hits.push(hitAt(reply, at));
      return { offset: [reply[0], reply[1]], hits };
    });
  }
}
