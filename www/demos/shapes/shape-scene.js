// Plays a row of the catalog.

import { closest_points, overlaps } from "../../index.js";
import { SOFT } from "../pen.js";
import { TICK } from "../scene.js";
import { gripOnHandle, gripOnMover } from "./grip.js";
import { carried, handlesOf, heldAt } from "./handles.js";
import { point } from "./make.js";
import { ask } from "./question.js";
import { crossings, reasonFor } from "./reasons.js";

/**
 * @import { Shape, Vec2 } from "../../index.js"
 * @import { Pen } from "../pen.js"
 * @import { Mover, Scene } from "../scene.js"
 * @import { Row } from "./catalog.js"
 */

const MARK_RADIUS = 10;
/** Among more targets than this, none has handles. */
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
  const hasOneTarget = targets.length === 1;
  const { animate, steered = true } = row;
  /** The mover, then the targets. Shapes are replaced, never changed. */
  let shapes = [...start];

  /** Works `answer` out again only when a shape has been replaced.
   * @template T
   * @param {() => T} answer
   */
  function remembered(answer) {
    /** @type {{ shapes: Shape[], value: T } | undefined} */
    let last;
    return () => {
      if (
        last?.shapes.length !== shapes.length ||
        last.shapes.some((shape, i) => shape !== shapes[i])
      )
        last = { shapes: [...shapes], value: answer() };
      return last.value;
    };
  }

  const lit = remembered(() =>
    shapes
      .slice(1)
      .map((target) =>
        hasOneTarget ? ask(row, shapes[0], target).hit : overlaps(shapes[0], target),
      ),
  );
  const hit = () => lit().includes(true);
  /** The mover, and the target that is explained: the nearest. */
  const focus = remembered(() => {
    const [a, ...targets] = shapes;
    const distances = targets.map((target) =>
      hasOneTarget ? 0 : closest_points(a, target).distance,
    );
    const b = targets[distances.indexOf(Math.min(...distances))];
    const { hit, tolerance, call } = ask(row, a, b);
    return {
      a,
      b,
      index: shapes.lastIndexOf(b),
      call,
      reason: () => reasonFor(a, b, tolerance, hit),
    };
  });

  /** The indices of the shapes that have handles. */
  const handled = () => (targets.length > MOST_HANDLED ? [0] : [0, focus().index]);

  /** @type {Mover} */
  const mover = {
    steered,
    parked: !steered,
    position: () => heldAt(shapes[0]),
    moveTo(to) {
      shapes[0] = carried(shapes[0], to);
    },
    grip(at, reach, explain, touch) {
      const indices = explain ? handled().filter((i) => i > 0 || touch || mover.parked) : [];
      const mayCarry = steered && (touch || (explain && mover.parked));
      const grip =
        gripOnHandle(shapes, indices, at, reach) ??
        (mayCarry ? gripOnMover(shapes[0], at, reach) : undefined);
      if (!grip) return undefined;
      const { index, handle } = grip;
      return ([x, y]) => {
        shapes[index] = handle.drag([handle.at[0] + x - at[0], handle.at[1] + y - at[1]]);
      };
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
    // A point is its own handle.
    const shown = handled()
      .map((i) => shapes[i])
      .filter(({ type }) => type !== "point");
    for (const { at, stem } of shown.flatMap(handlesOf)) {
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

  const [ours, theirs] = [noun(a), noun(targets[0])];
  const both = !hasOneTarget
    ? `${ours} and shapes`
    : ours === theirs
      ? `the ${ours}s`
      : `${ours} and ${theirs}`;

  return {
    label: `Collision demo: ${both}. The dark ${ours} ${steered ? "is yours to move" : "spins"}.`,
    mover,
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
      b: hasOneTarget ? shapes[1] : targets.length > MOST_HANDLED ? undefined : shapes.slice(1),
    }),
    hit,
    reset() {
      shapes = [...start];
      mover.parked = !steered;
    },
    caption: () =>
      row.caption?.(shapes[0], shapes[1]) ||
      (hit() ? `Hit: ${both} touch.` : `No hit: ${both} are apart.`),
    readout(explain) {
      if (!explain) return [];
      const { a, b, call, reason } = focus();
      return row.readout?.(a, b) ?? [call(), reason().verdict];
    },
    hint(explain) {
      if (!explain) return "";
      if (!steered || matchMedia("(hover: none)").matches) return "Drag the handles to reshape.";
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
      drawHandles(pen);
      if (!row.over || !states[0]) focus().reason().draw(pen);
    },
  };
}
