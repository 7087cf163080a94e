import { circle_circle } from "../../index.js";
import { HEIGHT, WIDTH, clamp, series } from "../../demos/scene.js";
import { circle, polygon } from "../../demos/shapes/make.js";

/** @import { Vec2 } from "../../index.js" */

const RADIUS = 17;
/** In units a second. The ball runs after the pointer, so it cannot jump a spike. */
const SPEED = 280;
const FLAG = circle(560, 70, 16);
/** @param {number} x @param {number} base @param {number} tip @param {number} half */
const spike = (x, base, tip, half) => [x - half, base, x, tip, x + half, base];
const SPIKES = [
  spike(140, HEIGHT, 130, 45),
  spike(255, 0, 270, 45),
  spike(370, HEIGHT, 120, 45),
  spike(485, 0, 280, 45),
  ...series(110, 230, 2).flatMap((x) => [0, 30, 60].map((dx) => spike(x + dx, 0, 45, 15))),
  ...series(225, 230, 2).flatMap((x) => [0, 30, 60].map((dx) => spike(x + dx, HEIGHT, 355, 15))),
];

/** @returns {import("../../lesson-definition.js").GameRound} */
function start() {
  /** @type {Vec2} */
  let aim = [45, 330];
  let [[x, y], struck] = [aim, -1];
  return {
    mover: {
      position: () => aim,
      moveTo: (to) =>
        void (aim = [clamp(to[0], RADIUS, WIDTH - RADIUS), clamp(to[1], RADIUS, HEIGHT - RADIUS)]),
      isNear: (at, reach) => circle_circle(...at, reach, x, y, RADIUS),
    },
    ball: () => [x, y],
    async tick(ask, seconds) {
      const [dx, dy] = [aim[0] - x, aim[1] - y];
      if (!dx && !dy) return undefined;
      const share = (SPEED * seconds) / Math.hypot(dx, dy);
      const next = share >= 1 ? aim : [x + share * dx, y + share * dy];
      const answers = await ask(SPIKES.map((corners) => [...corners, ...next, RADIUS]));
      if (!answers) return undefined;
      [[x, y], struck] = [next, answers.indexOf(true)];
      if (struck >= 0) return "lost";
      return circle_circle(x, y, RADIUS, FLAG.x, FLAG.y, FLAG.r) ? "won" : undefined;
    },
    draw(pen) {
      const { colors } = pen;
      SPIKES.forEach((corners, i) =>
        pen.shape(polygon(...corners), i === struck ? colors.hit : colors.target),
      );
      pen.line(
        [
          [FLAG.x - 8, FLAG.y + 20],
          [FLAG.x - 8, FLAG.y - 20],
        ],
        { width: 2 },
      );
      pen.shape(
        polygon(FLAG.x - 8, FLAG.y - 20, FLAG.x + 22, FLAG.y - 9, FLAG.x - 8, FLAG.y + 2),
        colors.down,
      );
      pen.disc([x, y], RADIUS, colors.mover, 0.6);
    },
  };
}

export const spikePit = {
  goal: "lesson.game.spike-pit",
  endings: { lost: "lesson.game.spike-pit.lost" },
  start,
};
