// For collision-lab.js alone. LZMA packs a tenth smaller than Zstandard, and takes twice as long to read.

// @ts-expect-error: it has no types.
import lzma from "js-lzma";

/** @param {Uint8Array} packed */
export function decompress(packed) {
  /** @type {number[]} */
  const bytes = [];
  let at = 0;
  lzma.decompressFile(
    { readByte: () => packed[at++] },
    { writeByte: (/** @type {number} */ byte) => bytes.push(byte) },
  );
  return new Uint8Array(bytes);
}
