// What every argument must be before it may cross into wasm. Rules about meaning, such as
// that a radius is not negative, are the core's.

const MAX_MAGNITUDE = 1e50;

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

/**
 * @param {unknown} value
 * @returns {value is number}
 */
export const isValid = (value) => typeof value === "number" && Math.abs(value) <= MAX_MAGNITUDE;

/** The error for a value that is not a valid number.
 * @param {string} name
 * @param {unknown} value
 */
export function invalid(name, value) {
  return typeof value === "number"
    ? new RangeError(`${name} must be a finite number within ±1e50, got ${value}`)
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
 */
export function vector(value, name, dimensions) {
  const listed = isList(value);
  if (listed ? value.length !== dimensions : !(isObject(value) && "x" in value)) {
    throw wrongType(name, `a list of ${dimensions} numbers`, value);
  }
  const components = [];
  for (let axis = 0; axis < dimensions; axis++) {
    const key = listed ? axis : "xyz"[axis];
    const component = /** @type {Record<string, unknown>} */ (value)[key];
    if (!isValid(component))
      throw invalid(listed ? `${name}[${key}]` : `${name}.${key}`, component);
    components.push(component);
  }
  return components;
}

/**
 * @template {string} T
 * @param {unknown} value
 * @param {string} name
 * @param {readonly T[]} choices
 */
export function oneOf(value, name, choices) {
  const choice = choices.find((choice) => choice === value);
  if (choice) return choice;
  throw wrongType(name, `one of ${choices.map(describe).join(", ")}`, value);
}

/**
 * @template T
 * @typedef {{ [K in keyof T]-?: (value: unknown, name: string, dimensions: number) => T[K] }} Readers
 */

/** Checked copies of the options that are given. One that has no reader is a mistake.
 * @template T
 * @param {unknown} given
 * @param {string} name
 * @param {Readers<T>} readers
 * @param {number} dimensions
 */
export function options(given, name, readers, dimensions) {
  if (!isObject(given) || isList(given)) throw wrongType(name, "an object", given);
  for (const key of Object.keys(given)) {
    if (!Object.hasOwn(readers, key)) {
      const known = Object.keys(readers).join(", ");
      throw new TypeError(`${name} has the unknown option ${describe(key)}; it takes ${known}`);
    }
  }
  /** @type {Partial<T>} */
  const read = {};
  for (const key in readers) {
    const value = given[key];
    if (value !== undefined) read[key] = readers[key](value, key, dimensions);
  }
  return read;
}
