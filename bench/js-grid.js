// What a careful programmer would write without a library: a counting-sorted grid in typed arrays.

/** `[i, j, …]` for the circles `[x, y, r, …]` that overlap.
 * @param {Float64Array} xyr
 */
export function gridPairs(xyr) {
  const count = xyr.length / 3;
  let [left, top, right, bottom, largest] = [Infinity, Infinity, -Infinity, -Infinity, 0];
  for (let i = 0; i < xyr.length; i += 3) {
    if (xyr[i] < left) left = xyr[i];
    if (xyr[i] > right) right = xyr[i];
    if (xyr[i + 1] < top) top = xyr[i + 1];
    if (xyr[i + 1] > bottom) bottom = xyr[i + 1];
    if (xyr[i + 2] > largest) largest = xyr[i + 2];
  }
  const perCell = 1 / (2 * largest);
  // A spare column each side and a spare row below save testing for the edges.
  const columns = Math.floor((right - left) * perCell) + 3;
  const starts = new Int32Array(columns * (Math.floor((bottom - top) * perCell) + 2) + 2);
  const cells = new Int32Array(count);
  for (let i = 0; i < count; i++) {
    const row = ((xyr[3 * i + 1] - top) * perCell) | 0;
    cells[i] = row * columns + (((xyr[3 * i] - left) * perCell) | 0) + 1;
    starts[cells[i]]++;
  }
  for (let cell = 1; cell < starts.length; cell++) starts[cell] += starts[cell - 1];
  const [sorted, order] = [new Float64Array(xyr.length), new Int32Array(count)];
  for (let i = 0; i < count; i++) {
    const place = --starts[cells[i]];
    order[place] = i;
    for (let k = 0; k < 3; k++) sorted[3 * place + k] = xyr[3 * i + k];
  }

  let [pairs, length] = [new Uint32Array(2 * count), 0];
  for (let p = 0; p < count; p++) {
    const cell = cells[order[p]];
    for (let below = 0; below < 2; below++) {
      const end = starts[cell + below * columns + 2];
      for (let q = below ? starts[cell + columns - 1] : p + 1; q < end; q++) {
        const dx = sorted[3 * p] - sorted[3 * q];
        const dy = sorted[3 * p + 1] - sorted[3 * q + 1];
        const reach = sorted[3 * p + 2] + sorted[3 * q + 2];
        if (dx * dx + dy * dy > reach * reach) continue;
        if (length === pairs.length) {
          const larger = new Uint32Array(2 * length);
          larger.set(pairs);
          pairs = larger;
        }
        pairs[length++] = Math.min(order[p], order[q]);
        pairs[length++] = Math.max(order[p], order[q]);
      }
    }
  }
  return pairs.subarray(0, length);
}
