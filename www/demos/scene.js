// What a demo is to the element that shows it.

/**
 * @import { Shape, Vec2 } from "../index.js"
 * @import { Pen } from "./pen.js"
 */

export const WIDTH = 600;
export const HEIGHT = 400;
/** The time step of scenes that move in real time, in seconds. */
export const TICK = 1 / 60;

/**
 * @typedef {object} Scene
 * @property {string} label What the picture shows, for those who cannot see it.
 * @property {(pen: Pen, explain: boolean) => boolean | void} draw True asks for another frame.
 * @property {() => boolean} hit
 * @property {() => string} caption The state in words. Each change is announced, so it has no running numbers.
 * @property {(explain: boolean) => string[]} readout The running numbers.
 * @property {(explain: boolean) => string} [hint]
 * @property {() => void} reset
 * @property {Mover} [mover]
 * @property {Motion} [motion]
 * @property {Setting[]} [settings]
 * @property {Record<string, () => void>} [presets]
 * @property {() => { a: Shape, b?: Shape | Shape[] }} [shapes]
 * @property {() => void} [release] Frees its worlds.
 */

/**
 * @typedef {(to: Vec2) => void} Drag
 * @typedef {object} Mover The thing that the reader steers.
 * @property {() => Vec2} position
 * @property {Drag} moveTo
 * @property {(at: Vec2, reach: number, explain: boolean, touch: boolean) => Drag | undefined} grip
 *   What a drag that starts here would move.
 * @property {boolean} steered False if only its handles move it.
 * @property {boolean} [parked] It has stopped following the mouse.
 */

/**
 * @typedef {object} Motion
 * @property {(seconds: number) => boolean | void} advance False skips this frame's drawing.
 * @property {() => void} step
 */

/**
 * @template {number | string} [T=any]
 * @typedef {{ label: string, choices: T[], value: T, unit?: string, changed?: () => void }} Setting
 */

/** Motion in whole steps at a rate per second, whatever the display's refresh rate.
 * @param {() => void} step @param {() => number} rate
 * @returns {Motion}
 */
export function paced(step, rate) {
  let owed = 0;
  return {
    step,
    advance(seconds) {
      // The allowance keeps jitter from turning one step a frame into none and then two.
      for (owed += seconds * rate(); owed > 0.9; owed--) step();
    },
  };
}

/** `count` numbers from `first` on, `gap` apart.
 * @param {number} first @param {number} gap @param {number} count
 */
export const series = (first, gap, count) =>
  Array.from({ length: count }, (_, i) => first + gap * i);

/** A number to two decimals at most.
 * @param {number} value
 */
export const brief = (value) => `${+value.toFixed(2)}`;
