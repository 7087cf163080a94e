// Takes the bytes of a world or a space that is being parked.

/** @type {Uint8Array[]} */
let parts = [];

/** @param {Uint8Array} part a view of wasm memory */
export function takePart(part) {
  parts.push(part.slice());
}

/** @param {() => void} park */
export function gatherParts(park) {
  /** @type {Uint8Array[]} */
  const gathered = [];
  parts = gathered;
  park();
  parts = [];
  return gathered;
}
