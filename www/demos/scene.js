// What a demo is to the element that shows it.

/**
 * @import { Shape, Vec2 } from "../index.js"
 * @import { Say } from "./messages.js"
 * @import { Pen } from "./pen.js"
 */

export const WIDTH = 600;
export const HEIGHT = 400;
/** The time step of scenes that move in real time, in seconds. */
export const TICK = 1 / 60;

/** The key of the element's method by which a lesson gives it a scene of its own to show. */
export const STAGE = Symbol.for("collision-lab.stage");

/**
 * @typedef {object} Viewer How a scene is being seen. The element keeps it up to date.
 * @property {Say} say
 * @property {() => void} refresh Tells the element that the scene has changed by itself.
 * @property {boolean} explain
 * @property {boolean} figure The picture takes no input.
 * @property {boolean} playing
 * @property {boolean} parked The mover does not follow the mouse.
 * @property {boolean} touch The reader is using a finger.
 * @property {number} unit Scene units to a pixel of the screen.
 * @property {string} [pointedAt] The id of the handle that the pointer is on.
 * @property {string} [focused] That of the one with focus.
 */

/**
 * @typedef {object} Scene
 * @property {() => string} label What the picture shows, for those who cannot see it.
 * @property {(pen: Pen) => boolean | void} draw True asks for another frame.
 * @property {() => boolean} hit
 * @property {() => object} numbers Its own part of the element's `state`.
 * @property {() => string} caption The state in words. Each change is announced, so it has no running numbers.
 * @property {() => string[]} readout The running numbers.
 * @property {() => Record<string, number | string>} [values] The live numbers that a lesson speaks of.
 * @property {() => string} [hint]
 * @property {() => void} reset
 * @property {Mover} [mover]
 * @property {() => Handle[]} [handles]
 * @property {Motion} [motion]
 * @property {Setting[]} [settings]
 * @property {() => Record<string, () => void>} [presets] By the key of their label.
 * @property {Shapes} [shapes]
 * @property {() => void} [release] Frees its worlds.
 */

/**
 * @typedef {object} Shapes What an author can replace. `undefined` stands for the demo's own.
 * @property {() => { a: Shape | null, b?: Shape | Shape[] }} get `b` is left out if `time` tells it.
 * @property {(a: Shape | null | undefined) => void} setMover
 * @property {(b: Shape[] | undefined) => void} setTargets
 */

/**
 * @typedef {(to: Vec2) => void} Drag
 * @typedef {object} Mover The thing that the reader steers.
 * @property {() => Vec2} position
 * @property {Drag} moveTo
 * @property {(at: Vec2, reach: number) => boolean} isNear
 */

/**
 * @typedef {object} Handle
 * @property {string} id It lasts while the shape is changed or replaced.
 * @property {Vec2} at The point that it moves.
 * @property {Vec2} shown Where it is drawn: on the canvas, and clear of the others.
 * @property {boolean} ofMover
 * @property {boolean} reshapes Otherwise it moves the whole shape.
 * @property {() => string} name
 * @property {() => Drag} grab
 * @property {(arrow: Vec2, distance: number) => void} nudge
 */

/**
 * @typedef {object} Motion
 * @property {(seconds: number) => boolean | void} advance False skips this frame's drawing.
 * @property {() => void} step
 * @property {() => number} time
 * @property {(time: number) => number} [seek] Runs on to a time. Gives the latest, if it is out of reach.
 * @property {() => number} [latest] Any later time would take too long to run on to.
 */

/**
 * @template {number | string} [T=any]
 * @typedef {object} Setting
 * @property {string} id
 * @property {T[]} choices Words, or the stops of a slider. An author may give a number between them.
 * @property {T} initial
 * @property {T} value
 * @property {() => void} [changed]
 */

/**
 * @template {number | string} T
 * @param {string} id @param {T[]} choices @param {T} initial @param {() => void} [changed]
 * @returns {Setting<T>}
 */
export const setting = (id, choices, initial, changed) => ({
  id,
  choices,
  initial,
  value: initial,
  changed,
});

/** Milliseconds of stepping after which a frame is drawn, however far behind it is. */
const FRAME_BUDGET = 100;

/** Motion in whole steps at a rate per second, whatever the display's refresh rate. Where steps
 * are too slow for that, it runs in slow motion.
 * @param {() => void} step @param {() => number} rate @param {() => number} time
 * @returns {Motion}
 */
export function paced(step, rate, time) {
  let owed = 0;
  return {
    step,
    time,
    advance(seconds) {
      const end = performance.now() + FRAME_BUDGET;
      // The allowance keeps jitter from turning one step a frame into none and then two.
      for (owed += seconds * rate(); owed > 0.9; owed--) if (performance.now() <= end) step();
    },
  };
}

/** For a scene that always runs the same way and then starts again, so any time can be replayed.
 * @param {Motion} motion
 * @param {(seconds: number) => void} [waited] hears how long a replay has taken, and may throw
 * @returns {Motion}
 */
export const replayable = (motion, waited) => ({
  ...motion,
  seek(time) {
    const start = performance.now();
    for (let before; (before = motion.time()) < time;) {
      waited?.((performance.now() - start) / 1000);
      motion.step();
      if (motion.time() <= before) return before;
    }
    return time;
  },
});

/** `count` numbers from `first` on, `gap` apart.
 * @param {number} first @param {number} gap @param {number} count
 */
export const series = (first, gap, count) =>
  Array.from({ length: count }, (_, i) => first + gap * i);

/** A number to two decimals at most.
 * @param {number} value
 */
export const brief = (value) => `${+value.toFixed(2)}`;

/** @param {number} value @param {number} low @param {number} high */
export const clamp = (value, low, high) => Math.max(low, Math.min(value, high));

/** @param {number[]} p @param {number[]} q */
export const distance = (p, q) => Math.hypot(p[0] - q[0], p[1] - q[1]);
