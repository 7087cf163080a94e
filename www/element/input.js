// Mouse, touch and keys, turned into moves in the scene.

import { HEIGHT, WIDTH } from "../demos/scene.js";

/**
 * @import { Vec2 } from "../index.js"
 * @import { Drag, Mover } from "../demos/scene.js"
 */

/** How near, in CSS pixels, a pointer must be to take hold of something. */
const REACH = { mouse: 10, touch: 22 };
/** A touch that strays more CSS pixels than this is a swipe. */
const TAP_SLOP = 10;
/** The same for one that has hold of something, where a short move is meant. */
const DRAG_SLOP = 2;
/** @type {Record<string, Vec2 | undefined>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/**
 * @param {HTMLCanvasElement} canvas
 * @param {() => { mover?: Mover, explain: boolean, width: number }} current
 * @param {() => void} moved
 */
export function listenForInput(canvas, current, moved) {
  /** @type {{ id: number, start: Vec2, drag?: Drag } | undefined} */
  let press;

  /** Offsets are measured inside any CSS transform. Whole units keep the numbers shown tidy.
   * @param {PointerEvent} event
   */
  function read({ offsetX, offsetY, pointerType }) {
    const { mover, explain, width } = current();
    const unit = WIDTH / width;
    const inScene = (/** @type {number} */ offset, /** @type {number} */ limit) =>
      Math.max(0, Math.min(Math.round(offset * unit), limit));
    /** @type {Vec2} */
    const at = [inScene(offsetX, WIDTH), inScene(offsetY, HEIGHT)];
    const touch = pointerType === "touch";
    const reach = unit * (touch ? REACH.touch : REACH.mouse);
    return { mover, explain, at, touch, unit, grip: () => mover?.grip(at, reach, explain, touch) };
  }

  canvas.addEventListener("pointerdown", (event) => {
    if (press?.drag || event.button !== 0) return;
    const { at, grip } = read(event);
    press = { id: event.pointerId, start: at, drag: grip() };
    if (press.drag && event.isTrusted) canvas.setPointerCapture(event.pointerId);
  });

  // Only a touch that has hold of something is kept from scrolling the page.
  canvas.addEventListener("touchstart", (event) => press?.drag && event.preventDefault(), {
    passive: false,
  });

  canvas.addEventListener("pointermove", (event) => {
    const { mover, explain, at, touch, grip } = read(event);
    if (press?.drag) {
      if (press.id !== event.pointerId) return;
      press.drag(at);
    } else if (mover && !touch) {
      if (mover.steered && !(explain && mover.parked)) mover.moveTo(at);
      canvas.style.cursor = grip() ? "grab" : "";
    } else {
      return;
    }
    moved();
  });

  canvas.addEventListener("pointerup", (event) => {
    if (press?.id !== event.pointerId) return;
    const { mover, explain, at, touch, unit } = read(event);
    const { start, drag } = press;
    press = undefined;
    const strayed =
      Math.hypot(at[0] - start[0], at[1] - start[1]) > unit * (drag ? DRAG_SLOP : TAP_SLOP);
    if (!mover?.steered || strayed || (drag && !touch)) return;
    // A mover that follows the mouse carries its handles out of reach, so a click parks it.
    if (explain && !touch) mover.parked = !mover.parked;
    mover.moveTo(at);
    moved();
  });

  canvas.addEventListener("pointercancel", (event) => {
    if (press?.id === event.pointerId) press = undefined;
  });

  canvas.addEventListener("keydown", (event) => {
    const [{ mover }, arrow] = [current(), ARROWS[event.key]];
    if (!mover?.steered || !arrow || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    const [[x, y], distance] = [mover.position(), event.shiftKey ? 1 : 5];
    const [toX, toY] = [x + arrow[0] * distance, y + arrow[1] * distance];
    mover.moveTo([Math.max(0, Math.min(toX, WIDTH)), Math.max(0, Math.min(toY, HEIGHT))]);
    moved();
  });
}
