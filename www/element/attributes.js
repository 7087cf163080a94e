// From the element's attributes, as people really type them, to a scene.

import { MOTION_DEMOS } from "../demos/motion/index.js";
import { SHAPE_DEMOS } from "../demos/shapes/catalog.js";
import { shapeScene } from "../demos/shapes/shape-scene.js";
import { FIELDS, point } from "../demos/shapes/make.js";
import { bounding_circle, overlaps, vertices } from "../index.js";

/**
 * @import { Shape } from "../index.js"
 * @import { Scene } from "../demos/scene.js"
 */

const ORIGIN = point(0, 0);
const FARTHEST = 1e15;

/** "Circle / Circle" and "circle_circle" both become "circle-circle".
 * @param {string} text
 */
const slug = (text) =>
  text
    .trim()
    .toLowerCase()
    .replace(/[\s_/‐-―-]+/g, "-");

/** Rewrites a JS object literal, or JSON that has been through a word processor, as JSON.
 * @param {string} text
 */
const asJson = (text) =>
  text
    .replace(/['‘’“”]/g, '"')
    .replace(/−/g, "-")
    .replace(/\s+/g, " ")
    .replace(/([{,] ?)([a-z]\w*) ?:/gi, '$1"$2":')
    .replace(/([:,[] ?-?)\.(?=\d)/g, (_, before) => `${before}0.`)
    .replace(/, ?(?=[}\]])/g, "");

/** Attributes are text, so a number in quotes is still a number.
 * @param {string} _key @param {unknown} value
 */
const unquoteNumber = (_key, value) =>
  typeof value === "string" && /\d/.test(value) && !isNaN(+value) ? +value : value;

/** `undefined` for a missing or empty attribute.
 * @param {Element} element @param {string} name @param {string} example
 */
function readJson(element, name, example) {
  const text = element.getAttribute(name)?.trim();
  try {
    return text ? JSON.parse(asJson(text), unquoteNumber) : undefined;
  } catch {
    throw new TypeError(`${name} must be JSON such as ${example}, got ${text?.slice(0, 80)}`);
  }
}

/** A checked shape with nothing but its own fields.
 * @param {any} shape @param {"a" | "b"} name
 * @returns {Shape}
 */
function cleanShape(shape, name) {
  if (typeof shape?.type === "string") shape.type = slug(shape.type);
  // The library's own checks, under the attribute's name.
  if (name === "a") overlaps(shape, ORIGIN);
  else overlaps(ORIGIN, shape);
  // The demos work out more shapes from these, which must stay within the library's range.
  const { x, y, r } = bounding_circle(shape);
  const reach = Math.abs(x) + Math.abs(y) + r;
  if (reach > FARTHEST)
    throw new RangeError(`${name} must lie within 1e15 of the scene, got ${reach}`);
  if (shape.type === "polygon") return { type: "polygon", points: vertices(shape) };
  const own = Object.entries(shape).filter(([field]) => FIELDS[shape.type].includes(field));
  return /** @type {Shape} */ ({ type: shape.type, ...Object.fromEntries(own) });
}

/** @param {Scene} scene @param {unknown} given */
function applySettings(scene, given = {}) {
  if (typeof given !== "object" || !given)
    throw new TypeError(`settings must be an object, got ${given}`);
  for (const [key, value] of Object.entries(given)) {
    const setting = scene.settings?.find(({ label }) => slug(label) === slug(key));
    if (!setting) throw new TypeError(`This demo has no setting "${key}".`);
    const choice = setting.choices.find(
      (choice) => slug(`${choice}`) === slug(JSON.stringify(value).replaceAll('"', "")),
    );
    if (choice === undefined)
      throw new RangeError(
        `${key} must be one of ${setting.choices.join(", ")}, got ${JSON.stringify(value)}`,
      );
    setting.value = choice;
    setting.changed?.();
  }
  return scene;
}

/** Frameworks write `explain="false"` for a flag that is off.
 * @param {Element} element
 */
export const readExplain = (element) =>
  !/^\s*(false|0|no|off)\s*$/i.test(element.getAttribute("explain") ?? "off");

/**
 * @param {Element} element
 * @param {Shape} [keptMover] stands in for `a`, so that changing `b` leaves the mover where it is
 */
export function sceneFrom(element, keptMover) {
  const written = element.getAttribute("name")?.trim() ?? "";
  const name = slug(written).replace("tunneling", "tunnelling");
  const [a, b] = ["a", "b"].map((name) =>
    readJson(element, name, '{"type":"circle","x":0,"y":0,"r":30}'),
  );
  const settings = readJson(element, "settings", '{"time-step":10}');
  if (Object.hasOwn(MOTION_DEMOS, name)) {
    if (a !== undefined || b !== undefined)
      throw new TypeError(`The demo "${name}" has no shapes for a or b to replace.`);
    return applySettings(MOTION_DEMOS[name](), settings);
  }
  if (name && !Object.hasOwn(SHAPE_DEMOS, name)) {
    const names = Object.keys({ ...SHAPE_DEMOS, ...MOTION_DEMOS }).join(", ");
    throw new TypeError(`There is no demo named "${written.slice(0, 80)}". There are: ${names}.`);
  }
  const row = SHAPE_DEMOS[name] ?? { ...SHAPE_DEMOS["circle-circle"], presets: {} };
  const mover = keptMover ?? (a === undefined ? row.a : cleanShape(a, "a"));
  const targets =
    b === undefined
      ? [row.b].flat()
      : (b?.length > 0 ? [b].flat() : [b]).map((shape) => cleanShape(shape, "b"));
  return applySettings(shapeScene(row, mover, targets), settings);
}

/** The inverse of `sceneFrom`.
 * @param {Element} element @param {Scene | undefined} scene
 */
export function attributesFor(element, scene) {
  /** @type {Record<string, string>} */
  const attributes = {};
  const [name, { a, b }] = [element.getAttribute("name"), scene?.shapes?.() ?? {}];
  const settings =
    scene?.settings &&
    Object.fromEntries(scene.settings.map(({ label, value }) => [slug(label), value]));
  if (name) attributes.name = name;
  for (const [key, value] of Object.entries({ a, b, settings }))
    if (value) attributes[key] = JSON.stringify(value);
  if (!b && element.hasAttribute("b")) attributes.b = `${element.getAttribute("b")}`;
  if (readExplain(element)) attributes.explain = "";
  return attributes;
}
