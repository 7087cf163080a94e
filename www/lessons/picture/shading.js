// Every place of the mover at which a learner's answer is not the right one.

import { isHit, isRight, isTie, meaningOf, rightAnswer } from "../checker/answers.js";
import { roundsOf } from "../checker/rounds.js";
import {
  COARSEST,
  COLUMNS,
  ROWS,
  argumentsAt,
  coordinatesOf,
  placesInOrder,
} from "../sandbox/arguments.js";

/**
 * @import { Pen } from "../../demos/pen.js"
 * @import { Lesson } from "../definition/define.js"
 * @import { Movable } from "../sandbox/arguments.js"
 */

/** Each has a pattern as well as a colour. The lesson's style sheet draws the same in its key.
 * @type {{ kind: string, color: number[], isInked(x: number, y: number): boolean }[]}
 */
const FAULTS = [
  { kind: "false-hit", color: [200, 16, 46], isInked: (x, y) => (x + y) % 10 < 3 },
  { kind: "missed-hit", color: [30, 20, 110], isInked: (x, y) => x % 8 < 3 && y % 8 < 3 },
  { kind: "wrong-value", color: [110, 70, 0], isInked: (x, y) => x % 12 === 0 || y % 12 === 0 },
  { kind: "error", color: [60, 60, 60], isInked: (x, y) => y % 6 < 2 },
];
/** Between the lines of a pattern the picture is paled, so that they show on any colour. */
const PALE = [255, 255, 255];

/** Stands for the answer where the code throws. */
export const THROWN = Symbol();

export class Shading {
  /** For each place, 0 or one more than its index in `FAULTS`. One that is yet to be tried is like a neighbour. */
  #faults = new Uint8Array(COLUMNS * ROWS);
  #counts = FAULTS.map(() => 0);
  /** Faults where the shapes only just touch. In code that passes, they can only be rounding.
   * @type {[place: number, fault: number][]}
   */
  #ties = [];
  /** How many places have been tried. */
  done = 0;
  /** @type {OffscreenCanvas | undefined} */
  #picture;
  #lesson;

  /** @param {Lesson} lesson @param {Movable} movable */
  constructor(lesson, movable) {
    this.#lesson = lesson;
    this.movable = movable;
  }

  /** From 0 to 1. */
  get progress() {
    return this.done / this.#faults.length;
  }

  /** Takes a learner's answers for the next places. @param {unknown[]} answers */
  add(answers) {
    const [{ definition }, { form }, { movable }] = [this.#lesson, roundsOf(this.#lesson), this];
    for (const answer of answers) {
      const place = placesInOrder()[this.done++];
      const [x, y] = coordinatesOf(place);
      const args = argumentsAt(movable, x, y);
      const [expected, got] = [rightAnswer(definition, args), meaningOf(form, answer)];
      const isFine =
        expected === undefined || (answer !== THROWN && isRight(definition, args, expected, got));
      const kind =
        answer === THROWN ? 4 : form === "value" ? 3 : !isHit(expected) ? 1 : !isHit(got) ? 2 : 3;
      const isDoubtful = !isFine && isTie(definition, movable, x, y, expected);
      if (isDoubtful) this.#ties.push([place, kind]);
      const bits = x | y | COARSEST;
      this.#mark(place, isFine || isDoubtful ? 0 : kind, bits & -bits);
    }
  }

  /** For code that fails its check. */
  showTies() {
    for (const [place, fault] of this.#ties.splice(0)) this.#mark(place, fault, 1);
  }

  /** @param {number} place @param {number} fault @param {number} side of the square that it stands for */
  #mark(place, fault, side) {
    if (fault) this.#counts[fault - 1]++;
    if (this.#faults[place] !== fault) this.#picture = undefined;
    const end = place + Math.min(side, COLUMNS - (place % COLUMNS));
    for (let row = 0; row < side; row++)
      this.#faults.fill(fault, place + row * COLUMNS, end + row * COLUMNS);
  }

  /** @returns {[string, number][]} */
  counts() {
    return FAULTS.flatMap(({ kind }, i) =>
      this.#counts[i] ? [/** @type {[string, number]} */ ([kind, this.#counts[i]])] : [],
    );
  }

  /** @param {Pen} pen */
  draw({ context }) {
    context.globalAlpha = 1;
    context.drawImage((this.#picture ??= this.#paint()), -0.5, -0.5);
  }

  #paint() {
    const [faults, image] = [this.#faults, new ImageData(COLUMNS, ROWS)];
    const { data } = image;
    /** @param {number} x @param {number} y @param {number[]} color @param {number} alpha */
    function ink(x, y, color, alpha) {
      const at = 4 * (y * COLUMNS + x);
      if (x < 0 || x >= COLUMNS || !(data[at + 3] < alpha)) return;
      for (let part = 0; part < 3; part++) data[at + part] = color[part];
      data[at + 3] = alpha;
    }
    for (let place = 0; place < faults.length; place++) {
      const fault = faults[place];
      if (!fault) continue;
      const [x, y, { color, isInked }] = [
        place % COLUMNS,
        Math.floor(place / COLUMNS),
        FAULTS[fault - 1],
      ];
      const differs = (/** @type {number} */ step) =>
        Number((faults[place + step] ?? fault) !== fault);
      const alone =
        (x > 0 ? differs(-1) : 0) +
        (x < COLUMNS - 1 ? differs(1) : 0) +
        differs(-COLUMNS) +
        differs(COLUMNS);
      // A region gets an outline, and a thin line or a lone place is drawn larger, to be seen at all.
      const [reach, isSolid] = [Math.max(0, alone - 1), alone > 0 || isInked(x, y)];
      for (let dy = -reach; dy <= reach; dy++)
        for (let dx = -reach; dx <= reach; dx++)
          ink(x + dx, y + dy, isSolid ? color : PALE, isSolid ? 220 : 110);
    }
    const canvas = new OffscreenCanvas(COLUMNS, ROWS);
    canvas.getContext("2d")?.putImageData(image, 0, 0);
    return canvas;
  }
}
