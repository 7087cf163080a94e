// What shapes and their handles are called.

import { hasRings } from "./make.js";

/**
 * @import { Say } from "../messages.js"
 * @import { ShapeHandle } from "./handles.js"
 * @import { Styled } from "./make.js"
 */

/** @param {Styled} shape */
const kindOf = (shape) =>
  shape.type === "polygon" && shape.points.length === 3 && !hasRings(shape)
    ? "triangle"
    : shape.type;

/** @param {Say} say @param {Styled} shape */
const noun = (say, shape) => shape.label || say(`shape.${kindOf(shape)}`);

/** @param {Say} say @param {Styled[]} targets */
export const targetsName = (say, targets) =>
  targets.length === 1 ? noun(say, targets[0]) : say("shape.many");

/** @param {Say} say @param {Styled} mover @param {Styled[]} targets */
export function pairName(say, mover, targets) {
  const [a, b] = [noun(say, mover), targetsName(say, targets)];
  return a === b && !mover.label ? say(`pair.${kindOf(mover)}`) : say("pair.unlike", { a, b });
}

/** @param {Say} say @param {ShapeHandle} handle */
export const handleTitle = (say, { kind, number = 0 }) => say(`handle.${kind}`, { number });

/** In full, for those who cannot see it.
 * @param {Say} say @param {ShapeHandle} handle @param {Styled} shape @param {boolean} ofMover
 */
export function handleName(say, handle, shape, ofMover) {
  const whose = ofMover ? "handle.of-mover" : "handle.of-target";
  const owner = shape.label || say(whose, { shape: noun(say, shape) });
  const [x, y] = handle.at.map(Math.round);
  return say("handle.name", { handle: handleTitle(say, handle), owner, x, y });
}
