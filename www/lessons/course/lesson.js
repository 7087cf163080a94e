// What a lesson is.

/**
 * @import { Integrator } from "../../index.js"
 * @import { Pen } from "../../demos/pen.js"
 * @import { Scene, Viewer } from "../../demos/scene.js"
 * @import { Row } from "../../demos/shapes/catalog.js"
 * @import { Referee } from "../games/game.js"
 */

/**
 * @typedef {object} Text In prose, `code` is in backticks and [role:words] takes a colour of the picture.
 * @property {string} name
 * @property {string} title
 * @property {string[][]} steps Each is a lead, a paragraph, and perhaps a formula. A formula's
 *   placeholders are the function's arguments, the picture's working, and `hit`.
 * @property {string} [cost]
 * @property {string} [trap] Where the obvious version goes wrong.
 * @property {string} task
 * @property {string} listing A whole solution. Later lessons can call those of the tests.
 * @property {Record<string, string>} [hints] By kind of failure, where the usual hint will not do.
 * @property {Record<string, string>} [colors] The role of each name that has one only here.
 */

/**
 * @typedef {object} Question A function of two shapes.
 * @property {Record<string, string>} cases By kind, in the notation of checker/cases.js.
 * @property {Partial<Row>} [row] The picture, if not that of the demo with the same name.
 * @property {(p: any, q: any) => unknown[]} [args] If not the shapes' own numbers.
 * @property {(...args: any[]) => Answer} [answer] If not the library's test of the same name.
 * @property {number} [extra] A last argument, such as a tolerance, as the picture first has it.
 * @property {boolean} [moverSecond] The function takes the target first.
 * @property {"fraction" | "vector"} [returns] If not true or false.
 * @property {(pen: Pen, a: any, b: any, answers: Answers) => void} [draw] More for the picture.
 * @property {(viewer: Viewer, referee: Referee) => Scene} [game]
 */

/**
 * @typedef {boolean | number | number[] | string | null} Answer A string describes any other value.
 * @typedef {{ expected: Answer, got?: Answer, extra: number }} Answers
 * @typedef {Text & Question} PairLesson
 * @typedef {Text & { method: Exclude<Integrator, "adaptive">, order: number, symplectic?: boolean }} IntegratorLesson
 *   `symplectic` is whether the method must, or must not, keep areas.
 * @typedef {PairLesson | IntegratorLesson} Lesson
 */

/** @param {Lesson} lesson */
export const functionName = (lesson) =>
  "method" in lesson ? "advance" : lesson.name.replaceAll("-", "_");

/** As the listing declares them, defaults and all.
 * @param {Lesson} lesson
 */
const signature = (lesson) =>
  new RegExp(`function ${functionName(lesson)}\\((.*)\\)`).exec(lesson.listing)?.[1] ?? "";

/** @param {Lesson} lesson */
export const parametersOf = (lesson) =>
  signature(lesson)
    .split(", ")
    .map((part) => part.split(" ")[0]);

/** @param {Lesson} lesson */
export function stubOf(lesson) {
  const returns = "method" in lesson ? "state" : (lesson.returns ?? "boolean");
  const nothing = {
    boolean: "false",
    fraction: "null",
    vector: "[vx, vy]",
    state: "[position, velocity]",
  };
  return `function ${functionName(lesson)}(${signature(lesson)}) {\n  // Your code goes here.\n  return ${nothing[returns]};\n}\n`;
}
