import wasm from "../pkg/pairs.js";
import { BODIES } from "../pkg/limits.js";
import { invalid, isList, overLimit, wrongType } from "./checks.js";
import { Need } from "./need.js";

const need = /* @__PURE__ */ new Need(wasm);

/** The pairs among many circles that touch or overlap.
 * @param {ArrayLike<number>} xyr `[x0, y0, r0, x1, y1, r1, …]`. A Float64Array is quickest.
 * @returns {Uint32Array} `[i, j, i, j, …]` with `i < j`: each pair that `circle_circle` accepts,
 *   once, in a repeatable order.
 */
export function overlapping_pairs(xyr) {
  if (!isList(xyr)) throw wrongType("xyr", "a list of numbers", xyr);
  const { length } = xyr;
  if (length > 3 * BODIES.most) throw overLimit("xyr", BODIES, Math.ceil(length / 3));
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
  const { instance } = need;
  return instance.list(() => instance.postList(numbers, length / 3).overlapping_pairs());
}
