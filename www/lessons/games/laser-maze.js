import { point_circle } from "../../index.js";
import { HEIGHT, WIDTH, clamp } from "../../demos/scene.js";
import { point, polygon } from "../../demos/shapes/make.js";
import { between } from "../../demos/shapes/methods/marks.js";

/**
 * @import { Vec2 } from "../../index.js"
 * @typedef {(calls: number[][]) => Promise<unknown[] | undefined>} Ask
 */

const EMITTER = [40, 200];
/** Each is level or upright. */
const MIRRORS = [
  [150, 30, 450, 30],
  [150, 370, 450, 370],
  [570, 60, 570, 340],
];
const WALLS = [
  [300, 115, 300, 285],
  [440, 280, 520, 330],
];
const CRYSTALS = [
  [450, 186, 450, 214],
  [520, 100, 520, 128],
  [335, 186, 335, 214],
];
const PIECES = [...MIRRORS, ...WALLS, ...CRYSTALS];
const [BEAM_LENGTH, MOST_BOUNCES] = [800, 6];

/** The beam's corners, and the crystals that it goes through.
 * @param {Ask} ask @param {number[]} aim
 */
async function trace(ask, aim) {
  const [path, reached] = [[EMITTER], /** @type {number[][]} */ ([])];
  const angle = Math.atan2(aim[1] - EMITTER[1], aim[0] - EMITTER[0]);
  let [dx, dy] = [BEAM_LENGTH * Math.cos(angle), BEAM_LENGTH * Math.sin(angle)];
  for (let bounces = 0, left = /** @type {number[]} */ ([]); bounces <= MOST_BOUNCES; bounces++) {
    const from = path[path.length - 1];
    const [to, ahead] = [[from[0] + dx, from[1] + dy], PIECES.filter((piece) => piece !== left)];
    const answers = await ask(ahead.map((piece) => [...from, ...to, ...piece]));
    if (!answers) return undefined;
    const met = ahead
      .flatMap((piece, i) =>
        Number.isFinite(answers[i]) ? [{ piece, t: Number(answers[i]) }] : [],
      )
      .sort((p, q) => p.t - q.t);
    const stop = met.find(({ piece }) => !CRYSTALS.includes(piece));
    reached.push(...met.slice(0, stop && met.indexOf(stop)).map(({ piece }) => piece));
    path.push(between(from, to, clamp(stop?.t ?? 1, -1, 1)));
    if (!stop || !MIRRORS.includes(stop.piece)) break;
    left = stop.piece;
    [dx, dy] = left[0] === left[2] ? [-dx, dy] : [dx, -dy];
  }
  return { path, reached };
}

/** @returns {import("../../lesson-definition.js").GameRound} */
function start() {
  /** @type {Vec2} */
  let aim = [200, 170];
  /** @type {{ aim?: Vec2, path: number[][] }} */
  let beam = { path: [] };
  const lit = new Set();
  return {
    mover: {
      position: () => aim,
      moveTo: ([x, y]) => void (aim = [clamp(x, 0, WIDTH), clamp(y, 0, HEIGHT)]),
      isNear: (at, reach) => point_circle(...at, ...aim, reach + 12),
    },
    score: () => lit.size,
    async tick(ask) {
      const tried = aim;
      const traced = beam.aim !== tried && (await trace(ask, tried));
      if (!traced) return undefined;
      beam = { aim: tried, path: traced.path };
      for (const crystal of traced.reached) lit.add(crystal);
      return lit.size === CRYSTALS.length ? "won" : undefined;
    },
    draw(pen) {
      const { colors } = pen;
      const ends = (/** @type {number[]} */ piece) => [piece.slice(0, 2), piece.slice(2)];
      for (const mirror of MIRRORS) pen.line(ends(mirror), { color: colors.target, width: 4 });
      for (const wall of WALLS) pen.line(ends(wall), { width: 4 });
      for (const crystal of CRYSTALS) {
        const [x, top, , bottom] = crystal;
        const gem = polygon(
          x,
          top,
          x + 8,
          (top + bottom) / 2,
          x,
          bottom,
          x - 8,
          (top + bottom) / 2,
        );
        pen.shape(gem, lit.has(crystal) ? colors.hit : colors.reach, lit.has(crystal) ? 1 : 0.2);
      }
      pen.line(beam.path, { color: colors.mark, width: 2 });
      pen.disc(EMITTER, 9, colors.ink);
      pen.shape(point(...aim), colors.mover);
    },
  };
}

export const laserMaze = { goal: "lesson.game.laser-maze", start };
