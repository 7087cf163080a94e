/**
 * @typedef {{ start: number[][], dt: number, steps: number, strength: number, power: number }} Flight
 *   The pull is towards the origin, and is `strength` times the distance to the `power`.
 * @typedef {{ states: number[][][], sampled: number, refused?: unknown }} Flown
 *   `sampled` counts the places at which the first step asked for the force. `refused` is an answer that was no state.
 */

/** Flies by the learner's function. Its text is sent to the sandbox, so it uses nothing from outside.
 * @param {Function} advance @param {Flight} flight
 * @returns {Flown}
 */
export function fly(advance, { start, dt, steps, strength, power }) {
  const [states, places] = [[start], new Set()];
  /** @param {any} value @returns {number[] | undefined} */
  function vectorOf(value) {
    const parts = value?.length === 2 ? [value[0], value[1]] : [value?.x, value?.y];
    return parts.every(Number.isFinite) ? parts : undefined;
  }
  /** @param {unknown} position */
  function acceleration(position) {
    const at = vectorOf(position);
    if (!at)
      throw new TypeError(
        `acceleration needs a position [x, y] of finite numbers, got ${JSON.stringify(position)?.slice(0, 80)}`,
      );
    if (states.length === 1) places.add(`${at}`);
    return at.map((part) => -strength * part * Math.hypot(...at) ** (power - 1));
  }
  while (states.length <= steps) {
    const [position, velocity] = states[states.length - 1];
    const answer = advance([...position], [...velocity], dt, acceleration);
    const next = [vectorOf(answer?.[0]), vectorOf(answer?.[1])];
    if (!next[0] || !next[1]) return { states, sampled: places.size, refused: answer ?? null };
    states.push([next[0], next[1]]);
  }
  return { states, sampled: places.size };
}
