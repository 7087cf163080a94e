// A canvas that stays sharp at any size, and asks for frames only while it needs them.

import { HEIGHT, WIDTH } from "../demos/scene.js";

/** A longer pause between frames is a stall, and animations do not try to make it up. */
const LONGEST_FRAME = 0.1;
/** Browsers refuse much larger canvases. */
const MOST_PIXELS_WIDE = 4096;

export class Surface {
  /** In CSS pixels, before any transform. */
  width = WIDTH;
  #canvas;
  #render;
  #visible = false;
  #request = 0;
  /** @type {number | undefined} */
  #lastFrame;
  /** @type {(() => void) | undefined} */
  #unwatch;

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {(seconds: number) => boolean} render draws a frame, and says whether it wants another
   */
  constructor(canvas, render) {
    this.#canvas = canvas;
    this.#render = render;
  }

  attach() {
    const sizes = new ResizeObserver(([{ contentRect }]) => {
      this.width = contentRect.width || this.width;
      this.invalidate();
    });
    const sightings = new IntersectionObserver((entries) => {
      this.#visible = entries[entries.length - 1].isIntersecting;
      this.invalidate();
    });
    sizes.observe(this.#canvas);
    sightings.observe(this.#canvas);
    const listening = new AbortController();
    const watchPixelRatio = () => {
      const query = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
      query.addEventListener("change", watchPixelRatio, { once: true, signal: listening.signal });
      this.invalidate();
    };
    watchPixelRatio();
    // Printing shows demos that were never scrolled to.
    addEventListener("beforeprint", () => this.#draw(0), { signal: listening.signal });
    this.#unwatch = () => {
      sizes.disconnect();
      sightings.disconnect();
      listening.abort();
    };
  }

  detach() {
    this.#unwatch?.();
    cancelAnimationFrame(this.#request);
    [this.#request, this.#visible, this.#lastFrame] = [0, false, undefined];
  }

  /** Asks for a frame, unless it is off screen. Coming into view asks for one anyway. */
  invalidate() {
    if (!this.#visible) this.#lastFrame = undefined;
    else this.#request ||= requestAnimationFrame((now) => this.#frame(now));
  }

  /** @param {number} now */
  #frame(now) {
    const seconds = Math.min((now - (this.#lastFrame ?? now)) / 1000, LONGEST_FRAME);
    [this.#request, this.#lastFrame] = [0, undefined];
    if (this.#draw(seconds)) {
      this.#lastFrame = now;
      this.invalidate();
    }
  }

  /** @param {number} seconds */
  #draw(seconds) {
    const canvas = this.#canvas;
    const pixels = Math.min(this.width * devicePixelRatio, MOST_PIXELS_WIDE);
    const [width, height] = [pixels, (pixels * HEIGHT) / WIDTH].map(
      (side) => Math.round(side) || 1,
    );
    if (canvas.width !== width || canvas.height !== height)
      Object.assign(canvas, { width, height });
    return this.#render(seconds);
  }
}
