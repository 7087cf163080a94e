// Most of the course asks about two shapes. This makes such a lesson's definition from a short form.

import { SHAPE_DEMOS } from "../../demos/shapes/catalog.js";
import * as tests from "../../demos/shapes/flat-tests.js";
import { FIELDS } from "../../demos/shapes/make.js";
import { workingFor } from "../../demos/shapes/methods/index.js";
import { carried } from "../../demos/shapes/moves.js";
import { ask } from "../../demos/shapes/question.js";
import { signatureOf } from "../definition/signature.js";
import { shapeOf, withShape } from "../picture/binding.js";
import { wordsFor } from "./messages.js";
import { kindsOf, pairCases } from "./pair-cases.js";

/**
 * @import { Shape } from "../../index.js"
 * @import { Row } from "../../demos/shapes/catalog.js"
 * @import { Draw, LessonDefinition, LessonHelper } from "../../lesson-definition.js"
 * @import { Signature } from "../definition/signature.js"
 * @import { BoundShape } from "../picture/binding.js"
 * @typedef {{ a: Shape, b: Shape, extra?: number }} Pair The mover, the target, and any last argument.
 *
 * @typedef {object} ShortForm
 * @property {Record<string, string>} cases By kind, in the notation of pair-cases.js.
 * @property {Partial<Row>} [row] The picture, if not that of the demo with the same name.
 * @property {BoundShape[]} [shapes] If the arguments are not simply the shapes' own numbers.
 * @property {boolean} [moverSecond] The function takes the target first.
 * @property {number} [extra] A last argument, such as a tolerance, as the picture first has it.
 * @property {((...args: any[]) => unknown)[]} [oneShort] For each polygon, the slip of leaving out its closing edge.
 * @property {boolean} [ordered] A case is of another kind with its two shapes swapped.
 * @property {Draw} [draw] More for the picture.
 * @typedef {Omit<LessonDefinition, "cases"> & ShortForm} PairLesson Its `answer` is the library's test
 *   of the same name, unless it has one.
 */

/** @param {"across" | "down" | "reach" | "mark"} role @param {string} names */
const colored = (role, names) => Object.fromEntries(names.split(" ").map((name) => [name, role]));
const COLORS = {
  ...colored("across", "distX left right left1 right1 left2 right2 overlapX along"),
  ...colored("down", "distY top bottom top1 bottom1 top2 bottom2 overlapY crossings"),
  ...colored("reach", "r c1r c2r tolerance"),
  ...colored("mark", "closestX closestY"),
};

/** Gives each shape the next of the parameters. @param {Signature} signature @param {Shape[]} shapes @returns {BoundShape[]} */
function bind({ parameters }, shapes) {
  const names = parameters.map(({ name }) => name);
  return shapes.map(
    /** @param {any} shape @returns {any} */ (shape) => {
      const { type } = shape;
      const next = () => `${names.shift()}`;
      if (type !== "polygon")
        return {
          type,
          ...Object.fromEntries(FIELDS[type].slice(0, 4).map((field) => [field, next()])),
        };
      return {
        type,
        points: names[0].startsWith("points") ? next() : shape.points.map(() => [next(), next()]),
      };
    },
  );
}

/** @param {PairLesson} lesson @param {LessonHelper[]} helpers @returns {LessonDefinition} */
export function pairLesson(lesson, helpers) {
  const {
    cases,
    row: ownRow,
    shapes: ownShapes,
    moverSecond,
    extra,
    oneShort,
    ordered,
    draw,
    ...rest
  } = lesson;
  const row = /** @type {Row & Pair} */ (ownRow ?? SHAPE_DEMOS[lesson.name]);
  const signature = /** @type {Signature} */ (signatureOf(lesson.signature));
  const shapes =
    ownShapes ??
    (moverSecond ? bind(signature, [row.b, row.a]).reverse() : bind(signature, [row.a, row.b]));
  const answer = lesson.answer ?? ((...args) => Reflect.get(tests, signature.name)(...args));

  /** @param {Pair} pair */
  function argumentsOf({ a, b, extra: last = extra }) {
    const args = withShape(signature, shapes[1], b, withShape(signature, shapes[0], a, []));
    return extra === undefined ? args : [...args, last];
  }

  /** The construction that the demo of the same name draws. @param {any} now @param {Parameters<typeof workingFor>[1]} say */
  const working = ({ mover, target, tolerance }, say) =>
    workingFor(ask({ ...row, tolerance }, mover, target), say);

  /** @param {any[]} args */
  function values(...args) {
    const [mover, target] = shapes.map((bound) => shapeOf(signature, bound, args));
    const tolerance = extra === undefined ? 0 : args.at(-1);
    const worked = ownRow ? {} : working({ mover, target, tolerance }, () => "").values;
    return { mover, target, ...worked, hit: answer(...args), ...lesson.values?.(...args) };
  }

  /** A demo's presets are placed for its own tolerance. */
  const presets = () =>
    Object.fromEntries(
      Object.entries(extra === undefined ? (row.presets ?? {}) : {}).map(([id, [a, b = row.b]]) => [
        `preset.${id}`,
        argumentsOf({ a: Array.isArray(a) ? carried(row.a, a) : a, b: /** @type {Shape} */ (b) }),
      ]),
    );

  const kinds = kindsOf(cases, oneShort);
  const slips = (oneShort ?? []).map((answer) => ({
    like: "leaves out the edge from the last vertex back to the first",
    answer,
  }));
  return {
    ...rest,
    ...pairCases({ cases, oneShort, ordered, moverSecond }, { row, argumentsOf, answer }),
    answer,
    titles: wordsFor("kind", kinds),
    hints: { ...wordsFor("hint", kinds), ...lesson.hints },
    slips: [...(lesson.slips ?? []), ...slips],
    helpers,
    values,
    colors: { ...COLORS, ...lesson.colors },
    picture: {
      args: argumentsOf({ a: row.a, b: row.b }),
      shapes,
      presets,
      ...(draw && { draw }),
      ...(!ownRow && {
        working: (pen, now, { say, spell }) =>
          working(now, (key, values) => spell(say(key, values))).draw(
            /** @type {import("../../demos/pen.js").Pen} */ (pen),
          ),
      }),
    },
  };
}
