// Stands in for fflate in collision-lab.js, which runs only where there is a TextDecoder.

/** @param {Uint8Array} bytes */
export const strFromU8 = (bytes) => new TextDecoder().decode(bytes);

/** @param {string} text @param {boolean} [isLatin1] */
export const strToU8 = (text, isLatin1) =>
  isLatin1
    ? new Uint8Array(text.length).map((_, i) => text.charCodeAt(i))
    : new TextEncoder().encode(text);
