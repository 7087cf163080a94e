// Draws a row of the catalog, and its handles.

import { bounding_circle, closest_points, overlaps, vertices } from "../../index.js";
import { obstacle } from "../labels.js";
import { SOFT } from "../pen.js";
import { circle, point } from "./make.js";
import { crossings } from "./methods/edges.js";
import { heldAt } from "./moves.js";

/**
 * @import { Pen } from "../pen.js"
 * @import { Arrangement } from "./arrangement.js"
 * @import { Row } from "./catalog.js"
 * @import { ShownHandle } from "./shape-handles.js"
 */

/** How far the glow round a target with no area spreads when it is hit. */
const GLOW = 6;
/** A mover of this radius or less would be lost under a label. */
const SMALL = 45;
/** More labels than this would not fit, and take long to try. */
const MOST_LABELS = 60;

/** @param {Pen} pen @param {Partial<Row>} row @param {Arrangement} arrangement */
export function drawShapes(pen, row, arrangement, lit = arrangement.lit) {
  const { mover, targets, pair } = arrangement;
  const { colors } = pen;
  const tolerance = (targets.length === 1 && pair?.tolerance) || 0;
  if (row.floods && lit[0]) pen.cover(colors.hit);
  row.under?.(pen, mover, targets[0]);
  targets.forEach((target, i) => {
    const color = lit[i] && !row.floods ? colors.hit : colors.of(target.color, colors.target);
    // A band is drawn only where it cannot mislead: as the tolerance, or once there is a hit.
    const isThin =
      lit[i] && (target.type === "polyline" || [1, 2].includes(vertices(target).length));
    if (tolerance || isThin) pen.band(target, tolerance || GLOW, color);
    pen.shape(target, color, row.soft ? SOFT : 1);
  });
  row.shade?.(pen);
  if (!mover) return;
  pen.shape(mover, colors.of(mover.color, colors.mover), SOFT);
  const { x, y, r } = bounding_circle(mover);
  if (r <= SMALL && mover.type !== "line") pen.keepClear([x, y], r);
  if (!row.marks) return;
  const marks =
    row.marks === "closest"
      ? [closest_points(point(...heldAt(mover)), targets[0]).b]
      : crossings(mover, targets[0]);
  for (const at of marks) pen.dot(at, colors.mark);
}

/** @param {Pen} pen @param {Pick<Arrangement, "mover" | "targets">} shown */
export function drawLabels(pen, { mover, targets }) {
  const shapes = mover ? [...targets, mover] : targets;
  const labelled = shapes.filter(({ label }) => label);
  const obstacles = labelled.length > 0 ? shapes.map(obstacle) : [];
  for (const shape of labelled.slice(0, MOST_LABELS)) {
    // A point inside a circle is best named inside it too.
    const avoid = obstacles.filter((other) => !overlaps(shape, other.shape));
    pen.label(`${shape.label}`, shape, { avoid });
  }
}

/** @param {Pen} pen @param {ShownHandle[]} handles @param {string | undefined} chosen */
export function drawHandles(pen, handles, chosen) {
  const { background, ink } = pen.colors;
  for (const { at, shown, stem } of handles) {
    if (stem || at.some((part, axis) => part !== shown[axis]))
      pen.line([stem ?? at, shown], { width: 1 });
  }
  for (const { id, at, shown, isPoint, title } of handles) {
    // A point is its own handle.
    if (!isPoint || at.some((part, axis) => part !== shown[axis]))
      pen.dot(shown, background, ink, id === chosen ? 1.4 : 1);
    if (id === chosen) pen.label(title(), circle(...shown, 10 * pen.zoom));
  }
}
