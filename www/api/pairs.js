import wasm from "../pkg/spaces.js";

/** The pairs among many circles that touch or overlap.
 * @param {ArrayLike<number>} xyr `[x0, y0, r0, x1, y1, r1, …]`. A Float64Array is quickest.
 * @returns {Uint32Array} `[i, j, i, j, …]` with `i < j`: each pair that `circle_circle` accepts,
 *   once, in a repeatable order.
 */
export function overlapping_pairs(xyr) {
  return wasm.instance.calls.overlapping_pairs(xyr);
}
