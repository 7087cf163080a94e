// Energy against time: its parts for one world, or the totals of several.

import { RULE } from "../motion/log-axes.js";

/**
 * @import { Rect } from "../../index.js"
 * @import { Say } from "../messages.js"
 * @import { Pen } from "../pen.js"
 * @import { Run } from "./run.js"
 */

/** One for each panel.
 * @param {Pen} pen
 */
export const inks = ({ colors: { mark, down, reach, target, ink, across } }) => [
  mark,
  down,
  reach,
  target,
  ink,
  across,
];

/** @param {Pen} pen @param {Rect} region @param {Run[]} runs @param {Say} say */
export function drawEnergy(pen, region, runs, say) {
  const { x, y, w, h } = region;
  const [{ history }, isAlone] = [runs[0], runs.length === 1];
  const curves = isAlone
    ? [1, 2, 3].map((part) => history.map((sample) => [sample[0], sample[part]]))
    : runs.map(({ history }) => history.map(([time, , , total]) => [time, total]));
  const values = curves.flat().map(([, value]) => value);
  // One that runs away must not flatten the rest, so the calmest sets the range.
  const swing = Math.min(...runs.map((run) => Math.max(...run.history.map((sample) => sample[1]))));
  const [[begun, , , first], reach] = [history[0], isAlone ? Infinity : swing / 2];
  const low = Math.max(Math.min(...values), first - reach);
  const high = Math.min(Math.max(...values), first + reach);
  const span = Math.max(...runs.map(({ world }) => world.time)) - begun || 1;
  const [top, bottom] = [y + 26 * pen.zoom, y + h - 10];
  const place = (/** @type {number[]} */ [time, value]) => [
    x + 12 + ((w - 24) * (time - begun)) / span,
    Math.max(0, bottom - (bottom - top) * (high > low ? (value - low) / (high - low) : 0.5)),
  ];
  const colors = isAlone ? [pen.colors.mark, pen.colors.target, pen.colors.ink] : inks(pen);
  pen.line(
    [
      [x, y],
      [x + w, y],
    ],
    RULE,
  );
  pen.line(
    [begun, begun + span].map((time) => place([time, first])),
    RULE,
  );
  pen.within(region, () =>
    curves.forEach((curve, i) => pen.line(curve.map(place), { color: colors[i] })),
  );
  const names = isAlone ? ["kinetic", "potential", "total"] : ["totals"];
  names.forEach((name, i) =>
    pen.text(say(`world.${name}`), [x + (w * (i + 0.5)) / names.length, y + 13 * pen.zoom], {
      color: isAlone ? colors[i] : undefined,
    }),
  );
}
