// The tutorial's sixteen tests. Each is written out, because only a plain function with plain
// arguments gets inlined into its caller, and that is most of its speed.

import wasm from "../pkg/flat.js";
import { numeric } from "./checks.js";
import { Draft } from "./draft.js";
import { writePoints } from "./points.js";
import { accepted } from "./refusal.js";

/** @import { PointsLike } from "./types.js" */

/** @param {number} status */
const isHit = (status) => accepted(status) === 1;

/** @param {PointsLike} points */
function withPolygon(points) {
  const draft = Draft.begin();
  writePoints(draft, points, "points");
  return wasm.instance.post(draft.end());
}

/** Whether two points are at most `tolerance` apart.
 * @param {number} x1 @param {number} y1 @param {number} x2
 * @param {number} y2 @param {number} tolerance
 */
export function point_point(x1, y1, x2, y2, tolerance = 0) {
  return isHit(
    wasm.instance.calls.point_point(
      numeric(x1, "x1"),
      numeric(y1, "y1"),
      numeric(x2, "x2"),
      numeric(y2, "y2"),
      numeric(tolerance, "tolerance"),
    ),
  );
}

/** Whether a point is in or on a circle.
 * @param {number} px @param {number} py @param {number} cx
 * @param {number} cy @param {number} r
 */
export function point_circle(px, py, cx, cy, r) {
  return isHit(
    wasm.instance.calls.point_circle(
      numeric(px, "px"),
      numeric(py, "py"),
      numeric(cx, "cx"),
      numeric(cy, "cy"),
      numeric(r, "r"),
    ),
  );
}

/** Whether two circles touch or overlap, exactly for the numbers given.
 * @param {number} c1x @param {number} c1y @param {number} c1r
 * @param {number} c2x @param {number} c2y @param {number} c2r
 */
export function circle_circle(c1x, c1y, c1r, c2x, c2y, c2r) {
  const plain = wasm.instance.unguarded.circles_plainly_touch(
    numeric(c1x, "c1x"),
    numeric(c1y, "c1y"),
    numeric(c1r, "c1r"),
    numeric(c2x, "c2x"),
    numeric(c2y, "c2y"),
    numeric(c2r, "c2r"),
  );
  return plain < 0
    ? isHit(wasm.instance.calls.circle_circle(c1x, c1y, c1r, c2x, c2y, c2r))
    : plain === 1;
}

/** Whether a point is in or on the rectangle with a corner at `rx, ry`.
 * @param {number} px @param {number} py @param {number} rx
 * @param {number} ry @param {number} rw @param {number} rh
 */
export function point_rect(px, py, rx, ry, rw, rh) {
  return isHit(
    wasm.instance.calls.point_rect(
      numeric(px, "px"),
      numeric(py, "py"),
      numeric(rx, "rx"),
      numeric(ry, "ry"),
      numeric(rw, "rw"),
      numeric(rh, "rh"),
    ),
  );
}

/** Whether two rectangles, each a corner and a size, touch or overlap.
 * @param {number} x1 @param {number} y1 @param {number} w1 @param {number} h1
 * @param {number} x2 @param {number} y2 @param {number} w2 @param {number} h2
 */
export function rect_rect(x1, y1, w1, h1, x2, y2, w2, h2) {
  return isHit(
    wasm.instance.calls.rect_rect(
      numeric(x1, "x1"),
      numeric(y1, "y1"),
      numeric(w1, "w1"),
      numeric(h1, "h1"),
      numeric(x2, "x2"),
      numeric(y2, "y2"),
      numeric(w2, "w2"),
      numeric(h2, "h2"),
    ),
  );
}

/** Whether a circle and a rectangle touch or overlap.
 * @param {number} cx @param {number} cy @param {number} r @param {number} rx
 * @param {number} ry @param {number} rw @param {number} rh
 */
export function circle_rect(cx, cy, r, rx, ry, rw, rh) {
  return isHit(
    wasm.instance.calls.circle_rect(
      numeric(cx, "cx"),
      numeric(cy, "cy"),
      numeric(r, "r"),
      numeric(rx, "rx"),
      numeric(ry, "ry"),
      numeric(rw, "rw"),
      numeric(rh, "rh"),
    ),
  );
}

/** Whether a point is at most `tolerance` from a segment.
 * @param {number} x1 @param {number} y1 @param {number} x2 @param {number} y2
 * @param {number} px @param {number} py @param {number} tolerance
 */
export function line_point(x1, y1, x2, y2, px, py, tolerance = 0) {
  return isHit(
    wasm.instance.calls.line_point(
      numeric(x1, "x1"),
      numeric(y1, "y1"),
      numeric(x2, "x2"),
      numeric(y2, "y2"),
      numeric(px, "px"),
      numeric(py, "py"),
      numeric(tolerance, "tolerance"),
    ),
  );
}

/** Whether a segment touches, crosses or lies in a circle.
 * @param {number} x1 @param {number} y1 @param {number} x2 @param {number} y2
 * @param {number} cx @param {number} cy @param {number} r
 */
export function line_circle(x1, y1, x2, y2, cx, cy, r) {
  return isHit(
    wasm.instance.calls.line_circle(
      numeric(x1, "x1"),
      numeric(y1, "y1"),
      numeric(x2, "x2"),
      numeric(y2, "y2"),
      numeric(cx, "cx"),
      numeric(cy, "cy"),
      numeric(r, "r"),
    ),
  );
}

/** Whether two segments have a point in common.
 * @param {number} x1 @param {number} y1 @param {number} x2 @param {number} y2
 * @param {number} x3 @param {number} y3 @param {number} x4 @param {number} y4
 */
export function line_line(x1, y1, x2, y2, x3, y3, x4, y4) {
  return isHit(
    wasm.instance.calls.line_line(
      numeric(x1, "x1"),
      numeric(y1, "y1"),
      numeric(x2, "x2"),
      numeric(y2, "y2"),
      numeric(x3, "x3"),
      numeric(y3, "y3"),
      numeric(x4, "x4"),
      numeric(y4, "y4"),
    ),
  );
}

/** Whether a segment touches, crosses or lies in a rectangle.
 * @param {number} x1 @param {number} y1 @param {number} x2 @param {number} y2
 * @param {number} rx @param {number} ry @param {number} rw @param {number} rh
 */
export function line_rect(x1, y1, x2, y2, rx, ry, rw, rh) {
  return isHit(
    wasm.instance.calls.line_rect(
      numeric(x1, "x1"),
      numeric(y1, "y1"),
      numeric(x2, "x2"),
      numeric(y2, "y2"),
      numeric(rx, "rx"),
      numeric(ry, "ry"),
      numeric(rw, "rw"),
      numeric(rh, "rh"),
    ),
  );
}

/** Whether a point is in or on a triangle.
 * @param {number} x1 @param {number} y1 @param {number} x2 @param {number} y2
 * @param {number} x3 @param {number} y3 @param {number} px @param {number} py
 */
export function tri_point(x1, y1, x2, y2, x3, y3, px, py) {
  return isHit(
    wasm.instance.calls.tri_point(
      numeric(x1, "x1"),
      numeric(y1, "y1"),
      numeric(x2, "x2"),
      numeric(y2, "y2"),
      numeric(x3, "x3"),
      numeric(y3, "y3"),
      numeric(px, "px"),
      numeric(py, "py"),
    ),
  );
}

/** Whether a point is in or on a polygon.
 * @param {PointsLike} points @param {number} px @param {number} py
 */
export function poly_point(points, px, py) {
  return isHit(withPolygon(points).poly_point(numeric(px, "px"), numeric(py, "py")));
}

/** Whether a polygon and a circle touch or overlap.
 * @param {PointsLike} points @param {number} cx @param {number} cy @param {number} r
 */
export function poly_circle(points, cx, cy, r) {
  return isHit(
    withPolygon(points).poly_circle(numeric(cx, "cx"), numeric(cy, "cy"), numeric(r, "r")),
  );
}

/** Whether a polygon and a rectangle touch or overlap.
 * @param {PointsLike} points @param {number} rx @param {number} ry
 * @param {number} rw @param {number} rh
 */
export function poly_rect(points, rx, ry, rw, rh) {
  return isHit(
    withPolygon(points).poly_rect(
      numeric(rx, "rx"),
      numeric(ry, "ry"),
      numeric(rw, "rw"),
      numeric(rh, "rh"),
    ),
  );
}

/** Whether a segment touches, crosses or lies in a polygon.
 * @param {PointsLike} points @param {number} x1 @param {number} y1
 * @param {number} x2 @param {number} y2
 */
export function poly_line(points, x1, y1, x2, y2) {
  return isHit(
    withPolygon(points).poly_line(
      numeric(x1, "x1"),
      numeric(y1, "y1"),
      numeric(x2, "x2"),
      numeric(y2, "y2"),
    ),
  );
}

/** Whether two polygons touch or overlap. Either may be concave, or inside the other.
 * @param {PointsLike} points1 @param {PointsLike} points2
 */
export function poly_poly(points1, points2) {
  const draft = Draft.begin();
  writePoints(draft, points1, "points1");
  writePoints(draft, points2, "points2");
  return isHit(wasm.instance.post(draft.end()).poly_poly());
}
