/** A seeded source of numbers from `low` up to `high`, so that a scene is the same on every load.
 * @param {number} seed
 */
export function seeded(seed) {
  return (low = 0, high = 1) => {
    // A Weyl sequence through the MurmurHash3 finaliser.
    seed = (seed + 0x9e3779b9) | 0;
    let bits = Math.imul(seed ^ (seed >>> 16), 0x85ebca6b);
    bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
    return low + (((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32) * (high - low);
  };
}
