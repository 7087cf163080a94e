// Where handles are drawn. Each stays on the canvas and clear of the others, so all can be reached.

import { HEIGHT, WIDTH, clamp } from "../scene.js";

/**
 * @import { Vec2 } from "../../index.js"
 * @import { Viewer } from "../scene.js"
 * @import { ShapeHandle } from "./handles.js"
 */

/** In pixels of the screen: between handles, and round the middle of the mover, which is kept for
 * moving it.
 */
const ROOM = { mouse: { gap: 13, middle: 14 }, touch: { gap: 18, middle: 28 } };
const EDGE = 6;
const MOST_RINGS = 8;

export class HandleLayout {
  /** @type {Vec2[]} */
  #taken = [];
  #room;
  #unit;

  /** @param {Viewer} viewer */
  constructor({ touch, unit }) {
    this.#room = touch ? ROOM.touch : ROOM.mouse;
    this.#unit = unit;
  }

  /** A place for each of one shape's handles. Shapes that are added first keep their true places.
   * @param {Vec2} middle of the shape @param {ShapeHandle[]} handles @param {boolean} ofMover
   */
  add(middle, handles, ofMover) {
    const [middleX, middleY] = middle;
    const reshaping = handles.filter(({ kind }) => kind !== "position");
    const position = () =>
      reshaping.length < handles.length ? [this.#nearest(middle, Math.PI)] : [];
    const standOff = ofMover ? this.#room.middle * this.#unit : 0;
    const early = ofMover ? position() : undefined;
    const rest = reshaping.map(({ at, outward = [1, 0] }) => {
      const [dx, dy] = [at[0] - middleX, at[1] - middleY];
      const heading = dx || dy ? Math.atan2(dy, dx) : Math.atan2(outward[1], outward[0]);
      const short = Math.max(0, standOff - Math.hypot(dx, dy));
      const wanted = [at[0] + short * Math.cos(heading), at[1] + short * Math.sin(heading)];
      return this.#nearest(wanted, heading);
    });
    return [...(early ?? position()), ...rest];
  }

  /** Takes the first free place on rings round the one that is wanted.
   * @param {number[]} wanted @param {number} heading where each ring starts
   */
  #nearest(wanted, heading) {
    const [gap, edge] = [this.#room.gap * this.#unit, EDGE * this.#unit];
    /** @param {number} x @param {number} y @returns {Vec2} */
    const inView = (x, y) => [clamp(x, edge, WIDTH - edge), clamp(y, edge, HEIGHT - edge)];
    const isFree = (/** @type {Vec2} */ [x, y]) =>
      this.#taken.every((other) => Math.hypot(other[0] - x, other[1] - y) > 0.99 * gap);
    const [x, y] = inView(wanted[0], wanted[1]);
    let place = inView(x, y);
    for (let ring = 1; ring <= MOST_RINGS; ring++) {
      for (let i = 0; i < 6 * ring && !isFree(place); i++) {
        const angle = heading + (i * Math.PI) / (3 * ring);
        place = inView(x + ring * gap * Math.cos(angle), y + ring * gap * Math.sin(angle));
      }
    }
    this.#taken.push(place);
    return place;
  }
}
