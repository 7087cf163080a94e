// Finds room for words in a picture, so that none covers another or the thing that it names.

import { bounding_box, overlaps, rect_rect } from "../index.js";
import { clamp, series } from "./scene.js";
import { hasPoints, pointsOf, rect } from "./shapes/make.js";

/** @import { Rect, Shape } from "../index.js" */

/** Places to try, best first: a distance from the middle, and a turn from the side that is wanted. */
const PLACES = series(0, 4, 90)
  .flatMap((distance) => series(-5, 1, 12).map((hour) => [distance, (hour * Math.PI) / 6]))
  .sort(([d1, turn1], [d2, turn2]) => d1 - d2 + 10 * (Math.abs(turn1) - Math.abs(turn2)));
/** A polygon with more vertices is too slow to try so many places against. Its box stands in. */
const MOST_VERTICES = 200;

/** @param {Rect} p @param {Rect} q */
export const boxesMeet = (p, q) => rect_rect(p.x, p.y, p.w, p.h, q.x, q.y, q.w, q.h);

/** @typedef {{ box: Rect, shape: Shape }} Obstacle */

/** @param {Shape} shape @returns {Obstacle} */
export function obstacle(shape) {
  const box = bounding_box(shape);
  const isLarge = hasPoints(shape) && pointsOf(shape).length > MOST_VERTICES;
  return { box, shape: isLarge ? box : shape };
}

/** The box nearest to what it names that is inside `region` and clear of the rest.
 * @param {{ w: number, h: number }} size
 * @param {Obstacle} named
 * @param {number[]} toward the side that is wanted
 * @param {Obstacle[]} others
 * @param {Rect} region
 */
export function roomBeside({ w, h }, named, toward, others, region) {
  const [left, top] = [Math.max(named.box.x, region.x), Math.max(named.box.y, region.y)];
  const right = Math.min(named.box.x + named.box.w, region.x + region.w);
  const bottom = Math.min(named.box.y + named.box.h, region.y + region.h);
  const [wanted, obstacles] = [Math.atan2(toward[1], toward[0]), [named, ...others]];
  for (const [distance, turn] of PLACES) {
    const [dx, dy] = [Math.cos(wanted + turn), Math.sin(wanted + turn)];
    // The box hangs from the place by its nearest side or corner.
    const x = (left + right) / 2 + dx * distance + (w / 2) * (clamp(1.5 * dx, -1, 1) - 1);
    const y = (top + bottom) / 2 + dy * distance + (h / 2) * (clamp(1.5 * dy, -1, 1) - 1);
    const box = rect(
      clamp(x, region.x, region.x + region.w - w),
      clamp(y, region.y, region.y + region.h - h),
      w,
      h,
    );
    if (!obstacles.some((other) => boxesMeet(box, other.box) && overlaps(box, other.shape)))
      return box;
  }
  return undefined;
}
