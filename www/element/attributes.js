// Reads the element's attributes as people really type them.

import { FIELDS, hasPoints, hasRings, point } from "../demos/shapes/make.js";
import { bounding_circle, overlaps, transform } from "../index.js";
import { parseLoosely } from "./loose-json.js";
import { slug } from "./names.js";

/**
 * @import { Say } from "../demos/messages.js"
 * @import { Styled } from "../demos/shapes/make.js"
 */

const ORIGIN = point(0, 0);
const FARTHEST = 1e15;
const A_SHAPE = '{"type":"circle","x":0,"y":0,"r":30}';
const EXAMPLES = {
  a: A_SHAPE,
  b: A_SHAPE,
  settings: '{"time-step":10}',
  scene: '{"bodies":[{"position":[0,0]}]}',
};

/** Frameworks write `explain="false"` for a flag that is off.
 * @param {Element} element @param {string} name
 */
export const readFlag = (element, name) =>
  !/^\s*(false|0|no|off)\s*$/i.test(element.getAttribute(name) ?? "off");

/** `undefined` for a missing or empty attribute.
 * @param {Element} element @param {keyof typeof EXAMPLES} attribute @param {Say} say
 */
export function readJson(element, attribute, say) {
  const text = element.getAttribute(attribute)?.trim();
  if (!text) return undefined;
  if (attribute === "a" && /^"?none"?$/i.test(text)) return "none";
  try {
    return parseLoosely(text);
  } catch {
    const values = { attribute, example: EXAMPLES[attribute], value: text.slice(0, 80) };
    throw new TypeError(say("error.json", values));
  }
}

/** A checked shape with nothing but its own fields.
 * @param {any} shape @param {"a" | "b"} attribute @param {Say} say
 * @returns {Styled}
 */
export function cleanShape(shape, attribute, say) {
  if (typeof shape?.type === "string") shape.type = slug(shape.type);
  // The library's own checks, under the attribute's name.
  if (attribute === "a") overlaps(shape, ORIGIN);
  else overlaps(ORIGIN, shape);
  // The demos work out more shapes from these, which must stay within the library's range.
  const { x, y, r } = bounding_circle(shape);
  const value = Math.abs(x) + Math.abs(y) + r;
  if (value > FARTHEST) throw new RangeError(say("error.far", { attribute, value }));

  const { type, points, label, color } = shape;
  // The library's reading of it, but with what it would tidy away, such as a vertex on the next.
  const numbers = transform(shape, {});
  if (!hasPoints(numbers))
    Object.assign(
      numbers,
      Object.fromEntries(Object.entries(shape).filter(([key]) => FIELDS[type].includes(key))),
    );
  else if (typeof points[0][0] === "number" && !hasRings(numbers))
    Object.assign(numbers, { points: points.map(asPair) });
  // A game's own objects may use these two names for something else, so they are never refused.
  const isColor = typeof color === "string" && CSS.supports("color", color);
  if (color !== undefined && !isColor)
    console.warn(`${attribute}.color is not a CSS colour, and is ignored:`, color);
  const isText = ["string", "number"].includes(typeof label) && label !== "";
  return { ...numbers, ...(isText && { label: `${label}` }), ...(isColor && { color }) };
}

/** @param {any} point */
const asPair = (point) => (Array.isArray(point) ? point.slice(0, 2) : [point.x, point.y]);
