// Shapes and cases that several lessons list, in the notation of pair-cases.js.

export const SQUARE = "r -4 -4 8 8";
export const PLANK = "r -6 -2 12 4";
export const TRAPEZOID = "g -4 -4 4 -4 8 4 -8 4";
export const DIAMOND = "g 0 -4 4 0 0 4 -4 0";
export const CUP = "g -8 -4 -4 -4 -4 4 4 4 4 -4 8 -4 8 8 -8 8";
export const TRIANGLE = "g -4 -4 4 -4 0 4";
export const FLAT = "g -4 0 0 0 4 0";

/** Each case with this polygon first. @param {string} polygon @param {string[]} others */
export const against = (polygon, ...others) =>
  others.map((other) => `${polygon} | ${other};`).join(" ");

/** Two upright rectangles, however a function takes them. */
export const RECT_PAIRS = {
  overlapping: "r -6 -5 6 6 | r -2 -2 6 6",
  apart: "r -9 -2 4 4 | r -2 -2 4 4; r -9 -1 6 6 | r -2 -3 6 6",
  touching: "r -6 -1 4 4 | r -2 -2 4 4; r -6 -7 4 4 | r -2 -3 6 6",
  inside: `r -1 -1 2 2 | ${SQUARE}; ${SQUARE} | ${SQUARE}`,
  "unequal-sides": "r -8 -1 7 2 | r -2 -5 3 9; r -6 -8 2 9 | r -2 -1 9 2",
  crossing: "r -7 -1 14 2 | r -1 -6 2 12",
  corner: "r -7 -8 4 4 | r -2 -3 6 6; r -7 -8 6 6 | r -2 -3 6 6",
  "zero-size": `r 1 1 0 0 | ${SQUARE}; r -7 0 14 0 | r 0 -5 0 9; r 6 0 0 2 | ${SQUARE}`,
};

/** Two segments that do not lie on one line. */
export const LINE_PAIRS = {
  overlapping: "l -6 -3 5 4 | l -4 5 3 -5; l -8 -2 3 1 | l 1 -6 -1 2",
  apart: "l -9 -5 -3 -3 | l 2 6 6 1",
  "beyond-end": "l -8 -3 -2 0 | l -1 6 4 -5; l -8 0 0 0 | l 3 0 -2 6",
  touching: "l -4 0 4 0 | l 1 0 1 4; l -4 -4 4 4 | l 0 0 4 -2; l -4 -2 0 0 | l 0 0 2 -4",
  upright: "l 0 -5 0 5 | l -4 1 5 3; l 0 -5 0 5 | l -4 1 5 1; l 0 -5 0 0 | l -4 1 5 3",
  parallel: "l -6 -3 4 2 | l -6 0 4 5; l -5 0 5 0 | l -3 2 7 2",
};

export const COLLINEAR =
  "l -8 -4 0 0 | l -4 -2 4 2; l -8 -4 -4 -2 | l 0 0 8 4; l -8 0 8 0 | l -2 0 2 0; l -8 0 -4 0 | l 0 0 8 0; l -8 0 0 0 | l 0 0 4 0";
