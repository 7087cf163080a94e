// Plays a row of the catalog.

import { closest_points, overlaps } from "../../index.js";
import { SOFT } from "../pen.js";
import { TICK } from "../scene.js";
import { carried, handlesOf, heldAt } from "./handles.js";
import { circle, point } from "./make.js";
import { ask } from "./question.js";
import { crossings, reasonFor } from "./reasons.js";

/**
 * @import { Shape, Vec2 } from "../../index.js"
 * @import { Pen } from "../pen.js"
 * @import { Mover, Scene } from "../scene.js"
 * @import { Row } from "./catalog.js"
 */

const MARK_RADIUS = 10;
/** Among more shapes than this, only the mover has handles. */
const MOST_HANDLED = 10;

/** @param {Shape} shape */
const noun = ({ type }) => (type === "rect" ? "rectangle" : type);

/**
 * @param {Row} row
 * @param {Shape} a @param {Shape[]} targets
 * @returns {Scene}
 */
export function shapeScene(row, a, targets) {
  const start = [a, ...targets];
  const hasOneTarget = start.length === 2;
  /** The mover, then the targets. Shapes are replaced, never changed. */
  let shapes = [...start];

  const lit = () =>
    shapes
      .slice(1)
      .map((target) =>
        hasOneTarget ? ask(row, shapes[0], target).hit : overlaps(shapes[0], target),
      );
  const hit = () => lit().includes(true);
  const handled = () => (shapes.length > MOST_HANDLED ? shapes.slice(0, 1) : shapes);

  /** The mover, and the target that is explained: the nearest. */
  function focus() {
    const [a, ...targets] = shapes;
    const distances = targets.map((target) =>
      hasOneTarget ? 0 : closest_points(a, target).distance,
    );
    const b = targets[distances.indexOf(Math.min(...distances))];
    const { hit, tolerance, call } = ask(row, a, b);
    return { a, b, call, reason: () => reasonFor(a, b, tolerance, hit) };
  }

  /** @type {Mover} */
  const mover = {
    position: () => heldAt(shapes[0]),
    moveTo(to) {
      shapes[0] = carried(shapes[0], to);
    },
    grip(at, reach, explain, touch) {
      let [nearest, drag] = [reach, /** @type {((to: Vec2) => Shape) | undefined} */ (undefined)];
      let [index, from] = [0, at];
      handled().forEach((shape, i) => {
        if (!explain || (i === 0 && !touch && !mover.parked)) return;
        for (const handle of handlesOf(shape)) {
          const distance = Math.hypot(handle.at[0] - at[0], handle.at[1] - at[1]);
          if (distance < nearest)
            [nearest, drag, index, from] = [distance, handle.drag, i, handle.at];
        }
      });
      if (
        !drag &&
        (touch || (explain && mover.parked)) &&
        overlaps(circle(...at, reach), shapes[0])
      ) {
        const held = shapes[0];
        [drag, from] = [(to) => carried(held, to), heldAt(held)];
      }
      const reshape = drag;
      return (
        reshape &&
        (([x, y]) => void (shapes[index] = reshape([from[0] + x - at[0], from[1] + y - at[1]])))
      );
    },
  };

  /** @param {Pen} pen @param {Shape} a @param {Shape} b */
  function drawMarks(pen, a, b) {
    if (!row.marks) return;
    const marks =
      row.marks === "closest" ? [closest_points(point(...heldAt(a)), b).b] : crossings(a, b);
    for (const at of marks) pen.disc(at, MARK_RADIUS, pen.colors.mark);
  }

  /** @param {Pen} pen */
  function drawHandles(pen) {
    for (const { at, stem } of handled().flatMap(handlesOf)) {
      if (stem) pen.line([stem, at], { width: 1 });
      pen.dot(at, pen.colors.background, pen.colors.ink);
    }
  }

  /** @param {(Vec2 | Shape)[]} preset */
  const applying =
    ([place, target]) =>
    () => {
      shapes = [
        Array.isArray(place) ? carried(row.a, place) : place,
        /** @type {Shape} */ (target ?? row.b),
      ];
      mover.parked = true;
    };
  const fitsRow = [row.a, row.b].flat().every((shape, i) => shape.type === start[i]?.type);
  const { animate } = row;
  const others = hasOneTarget
    ? `the ${start[1].type === a.type ? "other " : ""}${noun(start[1])}`
    : "a shape";

  return {
    label: `Collision demo. The dark ${noun(a)} is tested against ${others}.`,
    mover: row.steered === false ? undefined : mover,
    motion: animate && {
      advance: (seconds) => animate(shapes, seconds),
      step: () => animate(shapes, 3 * TICK),
    },
    presets: Object.fromEntries(
      Object.entries((fitsRow && row.presets) || {}).map(([name, preset]) => [
        name,
        applying(preset),
      ]),
    ),
    shapes: () => ({
      a: shapes[0],
      b: hasOneTarget ? shapes[1] : handled().length > 1 ? shapes.slice(1) : undefined,
    }),
    hit,
    reset() {
      shapes = [...start];
      mover.parked = false;
    },
    caption: () =>
      row.caption?.(shapes[0], shapes[1]) ||
      (hit()
        ? `Hit: the ${noun(a)} touches ${others}.`
        : `No hit: the ${noun(a)} is clear of ${hasOneTarget ? others : "every shape"}.`),
    readout(explain) {
      if (!explain) return [];
      const { a, b, call, reason } = focus();
      return row.readout?.(a, b) ?? [call(), reason().verdict];
    },
    hint(explain) {
      if (!explain || row.steered === false) return "";
      if (matchMedia("(hover: none)").matches) return "Drag the handles to reshape.";
      return mover.parked
        ? "Drag a handle, or click empty space to steer again."
        : "Drag a handle, or click to put the shape down.";
    },
    draw(pen, explain) {
      const { colors } = pen;
      const [states, [a, ...targets]] = [lit(), shapes];
      if (row.floods && states[0]) pen.cover(colors.hit);
      row.under?.(pen, a, targets[0]);
      targets.forEach((target, i) => {
        const color = states[i] && !row.floods ? colors.hit : colors.target;
        pen.fill(target, color, row.soft || target.type === "line" ? SOFT : 1, row.lineWidth);
      });
      drawMarks(pen, a, targets[0]);
      pen.fill(a, colors.mover, row.opaque ? 1 : SOFT, row.lineWidth);
      row.over?.(pen, a, targets[0]);
      if (!explain) return;
      if (!row.over || !states[0]) focus().reason().draw(pen);
      if (row.steered !== false) drawHandles(pen);
    },
  };
}
