// What every argument must be before it may cross into wasm. Rules about meaning, such as
// that a radius is not negative, are the core's.

import { MAGNITUDE } from "../pkg/constants.js";

/** A value in words, without running any code of its own.
 * @param {unknown} value
 */
export function describe(value) {
  if (typeof value === "string") {
    return JSON.stringify(value.length > 40 ? `${value.slice(0, 40)}…` : value);
  }
  if (typeof value === "bigint") return `${value}n`;
  if (typeof value === "function") return "a function";
  if (typeof value !== "object" || value === null) return String(value);
  return isList(value) ? `a list of ${value.length}` : "an object";
}

/**
 * @param {string} name
 * @param {string} expected
 * @param {unknown} value
 */
export function wrongType(name, expected, value) {
  return new TypeError(`${name} must be ${expected}, got ${describe(value)}`);
}

/** @param {string} name @param {{ rule: string }} limit @param {number | string} value */
export const overLimit = (name, { rule }, value) => new RangeError(`${name} ${rule}, got ${value}`);

/**
 * @param {unknown} value
 * @returns {value is number}
 */
export const isValid = (value) => typeof value === "number" && Math.abs(value) <= MAGNITUDE.most;

/** The error for a value that is not a valid number.
 * @param {string} name
 * @param {unknown} value
 */
export function invalid(name, value) {
  return typeof value === "number"
    ? overLimit(name, MAGNITUDE, value)
    : wrongType(name, "a number", value);
}

/**
 * @param {unknown} value
 * @param {string} name
 */
export const number = (value, name) => {
  if (isValid(value)) return value;
  throw invalid(name, value);
};

/** For an argument whose range the core checks under the same name.
 * @param {unknown} value
 * @param {string} name
 */
export const numeric = (value, name) => {
  if (typeof value === "number") return value;
  throw invalid(name, value);
};

/**
 * @param {unknown} value
 * @returns {value is Record<string, unknown>}
 */
export const isObject = (value) => typeof value === "object" && value !== null;

/** An array or a typed array.
 * @param {unknown} value
 * @returns {value is ArrayLike<unknown>}
 */
export const isList = (value) =>
  Array.isArray(value) || (ArrayBuffer.isView(value) && "length" in value);

/** A copy of `[x, y]` or `{ x, y }`, with `z` in three dimensions.
 * @param {unknown} value
 * @param {string} name
 * @param {number} dimensions
 * @param {(component: unknown) => boolean} accepts
 */
export function vector(value, name, dimensions, accepts = isValid) {
  const listed = isList(value);
  if (listed ? value.length !== dimensions : !(isObject(value) && "x" in value)) {
    throw wrongType(name, `a list of ${dimensions} numbers`, value);
  }
  const components = [];
  for (let axis = 0; axis < dimensions; axis++) {
    const key = listed ? axis : "xyz"[axis];
    const component = /** @type {Record<string, unknown>} */ (value)[key];
    if (!accepts(component))
      throw invalid(listed ? `${name}[${key}]` : `${name}.${key}`, component);
    components.push(/** @type {number} */ (component));
  }
  return components;
}

/** @type {Check} */
export const finiteVector = (value, name, dimensions) =>
  vector(value, name, dimensions, Number.isFinite);

/** A typed array of a list's numbers, whose range the core checks.
 * @param {unknown} list @param {string} name
 * @param {{ most: number, rule: string }} limit on the number of groups @param {number} group
 * @returns {ArrayLike<number>}
 */
export function numberList(list, name, limit, group = 1) {
  if (!isList(list)) throw wrongType(name, "a list of numbers", list);
  const { length } = list;
  if (length > group * limit.most) throw overLimit(name, limit, Math.ceil(length / group));
  if (ArrayBuffer.isView(list) && typeof list[0] === "number") return /** @type {any} */ (list);
  const numbers = new Float64Array(length);
  for (let i = 0; i < length; i++) {
    const value = list[i];
    if (typeof value !== "number") throw invalid(`${name}[${i}]`, value);
    numbers[i] = value;
  }
  return numbers;
}

/** 32 bits, with or without a sign, as JS's operators give them.
 * @param {unknown} value @param {string} name
 */
export function bits(value, name) {
  const given = number(value, name);
  if (given >>> 0 === given || (given | 0) === given) return given >>> 0;
  throw new RangeError(`${name} must be a whole number of 32 bits, got ${given}`);
}

/** @param {number} id @param {string} name @param {string} what */
export const unknownId = (id, name, what) => new RangeError(`${name} must name ${what}, got ${id}`);

/** A number that could be no id becomes one that nothing ever has.
 * @param {unknown} id
 */
export const wasmId = (id) => (number(id, "id") >>> 0 === id ? id : 0xffff_ffff);

/** `[red, green, blue]`, and perhaps alpha.
 * @param {unknown} value @param {string} name
 */
export const color = (value, name) =>
  isList(value) && value.length === 4 ? vector(value, name, 4) : [...vector(value, name, 3), 255];

/** @param {unknown} value @param {string} name */
export function flag(value, name) {
  if (typeof value !== "boolean") throw wrongType(name, "true or false", value);
  return value;
}

/**
 * @template [T=unknown]
 * @typedef {(value: unknown, name: string, dimensions: number) => T} Check Gives a copy, or throws.
 */

/** @param {readonly string[]} choices @returns {Check} */
export const choice = (choices) => (value, name) => {
  if (choices.some((choice) => choice === value)) return value;
  throw wrongType(name, `one of ${choices.map(describe).join(", ")}`, value);
};

/** @param {Check} check @returns {Check} */
export const orNull = (check) => (value, name, dimensions) =>
  value === null ? null : check(value, name, dimensions);

/** @param {Check} check @returns {Check} */
export const orAbsent = (check) => (value, name, dimensions) =>
  value === undefined || value === null ? null : check(value, name, dimensions);

/** @param {Check} check @returns {Check<unknown[]>} */
export const listOf = (check) => (value, name, dimensions) => {
  if (!Array.isArray(value)) throw wrongType(name, "a list", value);
  return Array.from(value, (item, index) => check(item, `${name}[${index}]`, dimensions));
};

/** An object that must have every one of these fields.
 * @param {Record<string, Check>} checks @returns {Check}
 */
export const record = (checks) => (value, name, dimensions) => {
  const given = withKnownKeys(value, name, checks);
  return Object.fromEntries(
    Object.entries(checks).map(([key, check]) => [
      key,
      check(given[key], `${name}.${key}`, dimensions),
    ]),
  );
};

/** @param {unknown} given @param {string} name @param {object} known */
function withKnownKeys(given, name, known) {
  if (!isObject(given) || isList(given)) throw wrongType(name, "an object", given);
  for (const key of Object.keys(given)) {
    if (!Object.hasOwn(known, key)) {
      const keys = Object.keys(known).join(", ");
      throw new TypeError(`${name} has the unknown option ${describe(key)}; it takes ${keys}`);
    }
  }
  return given;
}

/** Checked copies of the options that are given. One that has no check is a mistake.
 * @param {unknown} value
 * @param {string} name
 * @param {Record<string, Check>} checks
 * @param {number} dimensions
 */
export function options(value, name, checks, dimensions) {
  const given = withKnownKeys(value, name, checks);
  /** @type {Record<string, any>} */
  const read = {};
  for (const key in checks) {
    const option = given[key];
    if (option !== undefined) read[key] = checks[key](option, key, dimensions);
  }
  return read;
}
