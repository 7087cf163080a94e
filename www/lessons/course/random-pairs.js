// Shapes of no special kind, for the mistakes that nobody foresaw.

import { seeded } from "../../demos/random.js";
import { series } from "../../demos/scene.js";
import { circle, line, point, polygon, rect } from "../../demos/shapes/make.js";
import { moved } from "../../demos/shapes/moves.js";

/**
 * @import { Shape } from "../../index.js"
 * @import { Pair } from "./pair-lesson.js"
 */

const PAIRS = 60;

/** @param {Pair} pair @param {number[]} move @returns {Pair} */
export const shifted = (pair, [dx, dy]) => ({ ...pair, a: moved(pair.a, dx, dy) });

/** The mover of each pair slides away from its target, and is taken on each side of every change in
 * the answer, where a slip is most likely to show.
 * @param {Pair} row the types of shape @param {(pair: Pair) => boolean} hits
 * @returns {Pair[]}
 */
export function randomPairs(row, hits) {
  const random = seeded(12);
  const whole = (/** @type {number} */ low, /** @type {number} */ high) =>
    Math.round(random(low, high));

  /** @param {Shape} like @returns {Shape} */
  function shape(like) {
    const [x, y, size] = [whole(280, 320), whole(180, 220), whole(15, 110)];
    /** @param {number} turns */
    const around = (turns, r = size * random(0.3, 1)) =>
      [x + r * Math.cos(2 * Math.PI * turns), y + r * Math.sin(2 * Math.PI * turns)].map(
        Math.round,
      );
    const [start, way] = [random(), Math.sign(random(-1, 1))];
    if (like.type === "point") return point(x, y);
    if (like.type === "circle") return circle(x, y, size);
    if (like.type === "line") {
      const [[x1, y1], [x2, y2]] = [around(start), around(start + 0.5)];
      return line(x1, y1, x2, y2);
    }
    if (like.type === "polygon") {
      const count = like.points.length === 3 ? 3 : whole(3, 9);
      return polygon(
        ...series(0, 1, count).flatMap((i) => around(start + (way * (i + random(0, 0.4))) / count)),
      );
    }
    const box = rect(x - size, y - whole(10, 60), 2 * size, whole(20, 160));
    return "angle" in like ? { ...box, angle: whole(-300, 300) / 100 } : box;
  }

  return series(0, 1, PAIRS).flatMap(() => {
    const [pair, angle] = [{ a: shape(row.a), b: shape(row.b), extra: whole(5, 40) }, random(0, 7)];
    const places = series(0, 3, 64).map((far) =>
      shifted(
        pair,
        [Math.cos(angle), Math.sin(angle)].map((part) => Math.round(far * part)),
      ),
    );
    const answers = places.map(hits);
    const isBesideChange = (/** @type {number} */ i) =>
      [answers[i - 1], answers[i + 1]].includes(!answers[i]);
    return places.filter((_, i) => i % 40 === 0 || isBesideChange(i));
  });
}
