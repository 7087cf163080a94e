// Unpacks the wasm. It is stored as LZMA because that is a fifth smaller than gzip can make it,
// and unpacked here because the smallest LZMA package would give most of that saving back.
//
// The stream is raw, with lc = 3, lp = 0 and pb = 0, as tools/bindgen writes it.

/** Where each of the model's tables starts, in one array of probabilities. */
const [IS_MATCH, IS_REPEAT, NOT_LAST, NOT_SECOND, NOT_THIRD, IS_LONG] = [0, 12, 24, 36, 48, 60];
const [ALIGN, SLOTS, NEAR, LENGTHS, REPEAT_LENGTHS, LITERALS] = [72, 88, 344, 472, 772, 1072];

const SIGN = 1 << 31;

/**
 * @param {string} packed one byte to a character
 * @param {number} size the unpacked length
 */
export function unpackLzma(packed, size) {
  const out = new Uint8Array(size);
  const odds = new Uint16Array(LITERALS + 8 * 768).fill(1024);
  // Both are unsigned, but kept as signed 32-bit integers, which the engine need not box.
  let [range, code, read] = [-1, 0, 1];
  while (read < 5) code = (code << 8) | packed.charCodeAt(read++);

  /** @param {number} context a place in `odds`, or -1 for an even chance */
  function bit(context) {
    const chance = context < 0 ? 0 : odds[context];
    const bound = context < 0 ? range >>> 1 : Math.imul(range >>> 11, chance);
    const value = (code ^ SIGN) >= (bound ^ SIGN) ? 1 : 0;
    if (value) code = (code - bound) | 0;
    range = value && context >= 0 ? (range - bound) | 0 : bound;
    if (context >= 0)
      odds[context] = value ? chance - (chance >> 5) : chance + ((2048 - chance) >> 5);
    if (range >>> 24 === 0) {
      range <<= 8;
      code = (code << 8) | packed.charCodeAt(read++);
    }
    return value;
  }

  /** @param {number} table @param {number} bits */
  function tree(table, bits, lowFirst = false) {
    let node = 1;
    let reversed = 0;
    for (let i = 0; i < bits; i++) {
      node = (node << 1) | bit(table + node);
      reversed |= (node & 1) << i;
    }
    return lowFirst ? reversed : node - (1 << bits);
  }

  /** @param {number} table */
  function length(table) {
    if (!bit(table)) return 2 + tree(table + 2, 3);
    return bit(table + 1) ? 18 + tree(table + 18, 8) : 10 + tree(table + 10, 3);
  }

  /** @param {number} count the match's length */
  function distance(count) {
    const slot = tree(SLOTS + 64 * Math.min(count - 2, 3), 6);
    if (slot < 4) return slot;
    const bits = (slot >> 1) - 1;
    let value = (2 | (slot & 1)) << bits;
    if (slot < 14) return value + tree(NEAR + value - slot, bits, true);
    for (let i = bits - 1; i >= 4; i--) value += bit(-1) << i;
    return value + tree(ALIGN, 4, true);
  }

  /** @param {number} previous @param {number} expected the byte a match would have had, or -1 */
  function literal(previous, expected) {
    const table = LITERALS + 768 * (previous >> 5);
    let node = 1;
    for (let i = 7; i >= 0; i--) {
      const hint = expected < 0 ? -1 : (expected >> i) & 1;
      node = (node << 1) | bit(table + 256 * (hint + 1) + node);
      if ((node & 1) !== hint) expected = -1;
    }
    return node;
  }

  const recent = [0, 0, 0, 0];
  for (let at = 0, state = 0; at < size;) {
    const afterMatch = state >= 7;
    if (!bit(IS_MATCH + state)) {
      out[at] = literal(at > 0 ? out[at - 1] : 0, afterMatch ? out[at - 1 - recent[0]] : -1);
      at++;
      state = state < 4 ? 0 : state - (state < 10 ? 3 : 6);
      continue;
    }
    let count = 1;
    if (!bit(IS_REPEAT + state)) {
      count = length(LENGTHS);
      recent.pop();
      recent.unshift(distance(count));
      state = afterMatch ? 10 : 7;
    } else {
      const rank =
        bit(NOT_LAST + state) && 1 + (bit(NOT_SECOND + state) && 1 + bit(NOT_THIRD + state));
      if (rank > 0) recent.unshift(recent.splice(rank, 1)[0]);
      if (rank > 0 || bit(IS_LONG + state)) count = length(REPEAT_LENGTHS);
      state = afterMatch ? 11 : count === 1 ? 9 : 8;
    }
    for (; count > 0; count--, at++) out[at] = out[at - 1 - recent[0]];
  }
  return out;
}
