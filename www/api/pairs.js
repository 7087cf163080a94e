import wasm from "../pkg/pairs.js";
import { BODIES } from "../pkg/constants.js";
import { numberList, wrongType } from "./checks.js";
import { Need } from "./need.js";

const need = /* @__PURE__ */ new Need(wasm);

/** The pairs among many circles that touch or overlap.
 * @param {ArrayLike<number>} xyr `[x0, y0, r0, x1, y1, r1, …]`. A Float64Array is quickest.
 * @returns {Uint32Array} `[i, j, i, j, …]` with `i < j`: each pair that `circle_circle` accepts,
 *   once, in a repeatable order.
 */
export function overlapping_pairs(xyr) {
  const numbers = numberList(xyr, "xyr", BODIES, 3);
  if (numbers.length % 3 !== 0) throw wrongType("xyr", "three numbers for each circle", xyr);
  const { instance } = need;
  return instance.list(() => instance.postLists(numbers.length / 3, numbers).overlapping_pairs());
}
