import * as glue from "../pkg/collision_lab.js";
import { invalid, isList, wrongType } from "./checks.js";
import { assertStarted } from "./wasm.js";

const MAX_CIRCLES = 2_000_000;

/** The pairs among many circles that touch or overlap.
 * @param {ArrayLike<number>} xyr `[x0, y0, r0, x1, y1, r1, …]`. A Float64Array is quickest.
 * @returns {Uint32Array} `[i, j, i, j, …]` with `i < j`: each pair that `circle_circle` accepts,
 *   once, in a repeatable order.
 */
export function overlapping_pairs(xyr) {
  assertStarted();
  if (!isList(xyr)) throw wrongType("xyr", "a list of numbers", xyr);
  const { length } = xyr;
  if (length > 3 * MAX_CIRCLES) {
    const rule = "must stay within the limit of 2,000,000 circles or bodies";
    throw new RangeError(`xyr ${rule}, got ${Math.ceil(length / 3)}`);
  }
  if (length % 3 !== 0) throw wrongType("xyr", "three numbers for each circle", xyr);
  // The core checks the range of each number, so only their type is left to check here.
  const numbers =
    xyr instanceof Float64Array && length > 0
      ? xyr
      : new Float64Array(length).map((_, i) => {
          const value = xyr[i];
          if (typeof value !== "number") throw invalid(`xyr[${i}]`, value);
          return value;
        });
  const pairs = glue.overlapping_pairs(numbers);
  if (!pairs) throw glue.last_error();
  return pairs;
}
