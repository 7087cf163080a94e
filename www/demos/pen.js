// Drawing in scene units.

import { vertices } from "../index.js";
import { HEIGHT, WIDTH } from "./scene.js";

/**
 * @import { Shape } from "../index.js"
 * @import { Palette } from "../element/palette.js"
 */

/** The alpha of the mover, and of targets that are drawn soft. */
export const SOFT = 150 / 255;
const TURN = 2 * Math.PI;
const POINT_RADIUS = 7.5;

export class Pen {
  /** @param {CanvasRenderingContext2D} context @param {Palette} colors @param {number} cssWidth */
  constructor(context, colors, cssWidth) {
    this.context = context;
    this.colors = colors;
    /** Labels, handles and thin lines grow by this on a small screen, to stay legible. */
    this.zoom = Math.max(1, (0.85 * WIDTH) / cssWidth);
    context.setTransform(context.canvas.width / WIDTH, 0, 0, context.canvas.height / HEIGHT, 0, 0);
    context.lineCap = context.lineJoin = "round";
    context.clearRect(0, 0, WIDTH, HEIGHT);
    this.cover(colors.background);
  }

  /** @param {string} color */
  cover(color) {
    this.#style(color, 1).fillRect(0, 0, WIDTH, HEIGHT);
  }

  /** @param {string} color @param {number} alpha */
  #style(color, alpha, width = 1, dashed = false) {
    const { context } = this;
    context.fillStyle = context.strokeStyle = color;
    context.globalAlpha = alpha;
    context.lineWidth = width;
    context.setLineDash(dashed ? [2 * width, 3.5 * width] : []);
    context.beginPath();
    return context;
  }

  /** @param {Shape} shape */
  #trace(shape) {
    const { context } = this;
    if (shape.type === "ellipse") {
      context.ellipse(shape.x, shape.y, shape.rx, shape.ry, shape.angle ?? 0, 0, TURN);
    } else if (shape.type === "circle" || shape.type === "point") {
      context.arc(shape.x, shape.y, shape.type === "circle" ? shape.r : POINT_RADIUS, 0, TURN);
    } else {
      const corners = vertices(shape);
      // The repeat gives a segment of no length its round cap.
      for (const [x, y] of [corners[0], ...corners]) context.lineTo(x, y);
      if (shape.type !== "line") context.closePath();
    }
  }

  /** @param {Shape} shape @param {string} color */
  fill(shape, color, alpha = 1, lineWidth = 15) {
    const context = this.#style(color, alpha, lineWidth);
    this.#trace(shape);
    if (shape.type === "line") context.stroke();
    else context.fill("evenodd");
  }

  /** @param {Shape} shape */
  outline(shape, color = this.colors.ink, dashed = true) {
    const context = this.#style(color, 1, 1.5 * this.zoom, dashed);
    this.#trace(shape);
    context.stroke();
  }

  /** @param {number[][]} points */
  line(points, { color = this.colors.ink, width = 1.5, alpha = 1, dashed = false } = {}) {
    const context = this.#style(color, alpha, width * this.zoom, dashed);
    for (const [x, y] of points) context.lineTo(x, y);
    context.stroke();
  }

  /** @param {number[]} at @param {number} r @param {string} color */
  disc([x, y], r, color, alpha = 1) {
    this.fill({ type: "circle", x, y, r }, color, alpha);
  }

  /** A dot that shows on any colour.
   * @param {number[]} at
   */
  dot(at, color = this.colors.ink, rim = this.colors.background) {
    this.disc(at, 5 * Math.sqrt(this.zoom), rim);
    this.disc(at, 3.5 * Math.sqrt(this.zoom), color);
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

  /** Text with a halo, kept inside the scene.
   * @param {string} text @param {number[]} at @param {CanvasTextAlign} align
   */
  text(text, [x, y], align = "center", color = this.colors.ink, maxWidth = WIDTH) {
    const context = this.#style(this.colors.background, 1, 4 * this.zoom);
    context.font = `600 ${13 * this.zoom}px system-ui, sans-serif`;
    context.textAlign = align;
    context.textBaseline = "middle";
    const [marginX, marginY] = [
      align === "center" ? context.measureText(text).width / 2 + 4 : 0,
      10 * this.zoom,
    ];
    x = Math.max(marginX, Math.min(x, WIDTH - marginX));
    y = Math.max(marginY, Math.min(y, HEIGHT - marginY));
    context.strokeText(text, x, y, maxWidth);
    context.fillStyle = color;
    context.fillText(text, x, y, maxWidth);
  }
}
