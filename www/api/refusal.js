// A call that is refused ends in good order, and says so here first. Any other exception that comes out
// of wasm is a trap.

/** @type {unknown[]} */
let pending = [];

/** @param {unknown} error */
export function refuse(error) {
  pending = [error];
}

/** @param {unknown} error */
export const wasRefusal = (error) => pending.length > 0 && pending.pop() === error;

/** Passes on the status of a call, or throws the error for which it was refused.
 * @param {number} status
 */
export function accepted(status) {
  if (status < 0) throw pending.pop();
  return status;
}
