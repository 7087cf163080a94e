// Drawing in scene units.

import { bounding_circle, closest_points, trace, vertices } from "../index.js";
import { boxesMeet, obstacle, roomBeside } from "./labels.js";
import { HEIGHT, WIDTH, clamp } from "./scene.js";
import { circle, rect, ringsOf } from "./shapes/make.js";

/**
 * @import { Rect, Shape } from "../index.js"
 * @import { Palette } from "../element/palette.js"
 * @import { Obstacle } from "./labels.js"
 * @typedef {{ text: string, box: Rect, color: string }} Words
 */

/** The alpha of the mover, and of targets that are drawn soft. */
export const SOFT = 150 / 255;
const WHOLE_SCENE = rect(0, 0, WIDTH, HEIGHT);
/** The library takes no number far beyond this, and nothing so far off could show. */
const FARTHEST = 1e30;
/** What has no width is drawn just wide enough to see, so that it never seems to hit early. */
const HAIRLINE = 2;

/** @param {number[]} numbers */
export const isDrawable = (numbers) => Math.hypot(...numbers) < FARTHEST;

/** About how wide a shape is across, and how long.
 * @param {Shape} shape
 */
function extentOf(shape) {
  if (shape.type === "circle") return [2 * shape.r, 2 * shape.r];
  if (shape.type === "ellipse")
    return [2 * Math.min(shape.rx, shape.ry), 2 * Math.max(shape.rx, shape.ry)];
  if (shape.type === "capsule" || shape.type === "polyline") {
    const across = shape.type === "capsule" ? 2 * shape.r : 0;
    return [across, 2 * bounding_circle(shape).r];
  }
  const [corners] = ringsOf(shape);
  let [area, perimeter] = [0, 0];
  corners.forEach(([x, y], i) => {
    const [nextX, nextY] = corners[(i + 1) % corners.length];
    area += (x * nextY - nextX * y) / 2;
    perimeter += Math.hypot(nextX - x, nextY - y);
  });
  return [perimeter && Math.abs(2 * area) / perimeter, perimeter / 2];
}

export class Pen {
  /** Words go on last, above everything else.
   * @type {Words[]}
   */
  #words = [];
  /** Each places a label, once all that it must keep clear of has been drawn.
   * @type {(() => void)[]}
   */
  #labels = [];
  /** @type {Obstacle[]} */
  #marks = [];

  /** @param {CanvasRenderingContext2D} context @param {Palette} colors @param {number} unit */
  constructor(context, colors, unit) {
    this.context = context;
    this.colors = colors;
    /** Labels, handles and thin lines grow by this on a small screen, to stay legible. */
    this.zoom = clamp(0.85 * unit, 1, 2);
    context.setTransform(context.canvas.width / WIDTH, 0, 0, context.canvas.height / HEIGHT, 0, 0);
    context.lineJoin = "round";
    context.clearRect(0, 0, WIDTH, HEIGHT);
    this.cover(colors.background);
  }

  /** @param {string} color */
  cover(color) {
    this.#style(color, 1).fillRect(0, 0, WIDTH, HEIGHT);
  }

  /** @param {Rect} region @param {() => void} draw */
  within({ x, y, w, h }, draw) {
    const { context } = this;
    context.save();
    context.beginPath();
    context.rect(x, y, w, h);
    context.clip();
    draw();
    context.restore();
  }

  /** @param {string} color @param {number} alpha */
  #style(color, alpha, width = 1, dashed = false) {
    const { context } = this;
    context.fillStyle = context.strokeStyle = color;
    context.globalAlpha = alpha;
    context.lineWidth = width;
    context.lineCap = "round";
    context.setLineDash(dashed ? [2 * width, 3.5 * width] : []);
    context.beginPath();
    return context;
  }

  /** A shape as it is tested. One that is flat shows as a hairline, and a point within sights.
   * @param {Shape} shape @param {string} color
   */
  shape(shape, color, alpha = 1) {
    const [across, along] = extentOf(shape);
    if (along < HAIRLINE) return this.#point(obstacle(shape).box, color);
    const context = this.#style(color, alpha, HAIRLINE * Math.sqrt(this.zoom));
    trace(shape, context);
    context.fill("evenodd");
    // Any polygon may have a flat part, such as a spike.
    if (across >= HAIRLINE && shape.type !== "polygon") return;
    if (across >= HAIRLINE) context.lineWidth = 0.75;
    context.globalAlpha = 1;
    context.lineCap = "butt";
    context.stroke();
  }

  /** @param {Rect} box @param {string} color */
  #point(box, color) {
    const [x, y, size] = [box.x + box.w / 2, box.y + box.h / 2, this.zoom];
    const context = this.#style(color, 1, 1.5 * size);
    for (const [dx, dy] of [
      [size, 0],
      [0, size],
      [-size, 0],
      [0, -size],
    ]) {
      context.moveTo(x + 7 * dx, y + 7 * dy);
      context.lineTo(x + 12 * dx, y + 12 * dy);
    }
    context.stroke();
    this.disc([x, y], HAIRLINE * Math.sqrt(size), color);
    this.keepClear([x, y], 12 * size);
  }

  /** A pale band over all that lies within `reach` of a point or segment.
   * @param {Shape} shape @param {number} reach @param {string} color
   */
  band(shape, reach, color, alpha = 0.3) {
    const corners = vertices(shape);
    // A path of no length would not be stroked.
    if (corners.length === 1) return this.disc(corners[0], reach, color, alpha);
    const context = this.#style(color, alpha, 2 * reach);
    trace(shape, context);
    context.stroke();
  }

  /** @param {Shape} shape */
  outline(shape, color = this.colors.ink, dashed = true) {
    const context = this.#style(color, 1, 1.5 * this.zoom, dashed);
    trace(shape, context);
    context.stroke();
  }

  /** @param {number[][]} points */
  line(points, { color = this.colors.ink, width = 1.5, alpha = 1, dashed = false } = {}) {
    const context = this.#style(color, alpha, width * this.zoom, dashed);
    for (const [x, y] of points) context.lineTo(x, y);
    context.stroke();
  }

  /** A filled outline with no rim.
   * @param {number[][]} points @param {string} color
   */
  area(points, color, alpha = 1) {
    const context = this.#style(color, alpha);
    for (const [x, y] of points) context.lineTo(x, y);
    context.fill();
  }

  /** @param {number[]} at @param {number} r @param {string} color */
  disc([x, y], r, color, alpha = 1) {
    const context = this.#style(color, alpha);
    if (isDrawable([x, y, r])) trace(circle(x, y, r), context);
    context.fill();
  }

  /** A dot that shows on any colour.
   * @param {number[]} at
   */
  dot(at, color = this.colors.ink, rim = this.colors.background, size = 1) {
    const unit = size * Math.sqrt(this.zoom);
    this.disc(at, 4.25 * unit, color);
    // A stroke takes the path that the disc has left.
    Object.assign(this.context, { strokeStyle: rim, lineWidth: 1.5 * unit });
    this.context.stroke();
    this.keepClear(at, 5 * unit);
  }

  /** @param {number[]} from @param {number[]} direction of length 1 @param {number} length */
  arrow([x, y], [dx, dy], length, color = this.colors.ink) {
    const [tipX, tipY, head] = [x + dx * length, y + dy * length, 4 * this.zoom];
    const barb = (/** @type {number} */ side) => [
      tipX - head * (2 * dx + side * dy),
      tipY - head * (2 * dy - side * dx),
    ];
    this.line([[x, y], [tipX, tipY], barb(1), [tipX, tipY], barb(-1)], { color, width: 2 });
  }

  /** Keeps labels off a disc.
   * @param {number[]} at @param {number} r
   */
  keepClear([x, y], r) {
    this.#marks.push({ box: rect(x - r, y - r, 2 * r, 2 * r), shape: circle(x, y, r) });
  }

  /** The room that a text takes, with a margin. It shrinks to fit `maxWidth`.
   * @param {string} text
   */
  measure(text, maxWidth = WIDTH) {
    this.context.font = `600 ${13 * this.zoom}px system-ui, sans-serif`;
    const w = this.context.measureText(text).width + 8 * this.zoom;
    const fit = Math.min(1, maxWidth / w);
    return { w: fit * w, h: fit * 18 * this.zoom };
  }

  /** Text in a place of its own. It is left out if earlier text has taken the place.
   * @param {string} text @param {number[]} at
   * @param {{ align?: "left" | "center" | "right", color?: string, maxWidth?: number }} style
   */
  text(text, [x, y], { align = "center", color = this.colors.ink, maxWidth = WIDTH } = {}) {
    const { w, h } = this.measure(text, maxWidth);
    const left = x - w * { left: 0, center: 0.5, right: 1 }[align];
    const box = rect(clamp(left, 0, WIDTH - w), clamp(y - h / 2, 0, HEIGHT - h), w, h);
    if (!this.#words.some((words) => boxesMeet(words.box, box)))
      this.#words.push({ text, box, color });
  }

  /** Text beside a shape, wherever there is room. It keeps off `avoid` too, if it can.
   * @param {string} text @param {Shape} shape
   * @param {{ toward?: number[], avoid?: Obstacle[], region?: Rect, color?: string }} wishes
   */
  label(
    text,
    shape,
    { toward = [0, -1], avoid = [], region = WHOLE_SCENE, color = this.colors.ink } = {},
  ) {
    const named = obstacle(shape);
    if (!boxesMeet(named.box, region)) return;
    this.#labels.push(() => {
      const size = this.measure(text, region.w);
      const words = this.#words.map(({ box }) => ({ box, shape: box }));
      const taken = [...words, ...this.#marks];
      const box =
        roomBeside(size, named, toward, [...taken, ...avoid], region) ??
        roomBeside(size, named, toward, taken, region) ??
        // What fills the picture, as a floor or a sky may, can only be written on.
        roomBeside(size, { ...named, shape: circle(-WIDTH, 0, 0) }, toward, taken, region);
      if (!box) return;
      const { distance, a, b } = closest_points(box, named.shape);
      if (distance > 12 * this.zoom) this.line([a, b], { color, width: 1, alpha: 0.5 });
      this.#words.push({ text, box, color });
    });
  }

  /** Writes the words, each on a slip of the background. */
  finish() {
    for (const place of this.#labels) place();
    for (const { text, box, color } of this.#words) {
      const context = this.#style(this.colors.background, 0.88, 0.9 * box.h);
      for (const x of [box.x + box.h / 2.2, box.x + box.w - box.h / 2.2])
        context.lineTo(x, box.y + box.h / 2);
      context.stroke();
      this.#style(color, 1);
      context.font = `600 ${(13 / 18) * box.h}px system-ui, sans-serif`;
      context.textAlign = "center";
      context.textBaseline = "middle";
      context.fillText(text, box.x + box.w / 2, box.y + box.h / 2);
    }
  }
}
