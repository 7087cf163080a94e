import { line_point, sweep } from "../../index.js";
import { HEIGHT, WIDTH, clamp } from "../../demos/scene.js";
import { circle, line } from "../../demos/shapes/make.js";

/** @typedef {[number, number, number, number]} Wall It has the court on its right hand, on the screen. */

/** @type {Wall[]} */
const WALLS = [
  [20, 400, 20, 130],
  [20, 130, 220, 20],
  [220, 20, 380, 20],
  [380, 20, 580, 130],
  [580, 130, 580, 400],
];
const PADDLE = { y: 365, half: 65, tilt: 9 };
const [RADIUS, GRAVITY, RETURNS] = [9, 90, 6];

/** Above 0 if a velocity leads away from a wall, into the court.
 * @param {Wall} wall @param {number[]} velocity
 */
const leaving = ([x1, y1, x2, y2], [vx, vy]) => (x2 - x1) * vy - (y2 - y1) * vx;

/** @returns {import("../../lesson-definition.js").GameRound} */
function start() {
  let [x, y, velocity] = [150, 140, [130, 230]];
  let [middle, returns, hasBegun] = [WIDTH / 2, 0, false];
  /** It leans towards the middle of the court. @returns {Wall} */
  function paddle() {
    const lean = PADDLE.tilt * (middle / (WIDTH / 2) - 1);
    return [middle + PADDLE.half, PADDLE.y - lean, middle - PADDLE.half, PADDLE.y + lean];
  }
  return {
    mover: {
      position: () => [middle, PADDLE.y],
      moveTo([to]) {
        [middle, hasBegun] = [clamp(to, 20 + PADDLE.half, WIDTH - 20 - PADDLE.half), true];
      },
      isNear: (at, reach) => line_point(...paddle(), ...at, reach + 10),
    },
    score: () => returns,
    ball: () => [x, y],
    async tick(ask, seconds) {
      if (!hasBegun) return undefined;
      const [motion, bat] = [velocity.map((part) => part * seconds), paddle()];
      const [first] = [bat, ...WALLS]
        .filter((wall) => leaving(wall, velocity) < 0)
        .flatMap((wall) => {
          const impact = sweep(circle(x, y, RADIUS), motion, line(...wall));
          return impact ? [{ wall, time: impact.time }] : [];
        })
        .sort((p, q) => p.time - q.time);
      const share = first?.time ?? 1;
      [x, y, velocity] = [
        x + share * motion[0],
        y + share * motion[1],
        [velocity[0], velocity[1] + GRAVITY * share * seconds],
      ];
      if (!first) return y > HEIGHT + RADIUS ? "lost" : undefined;
      const answers =
        leaving(first.wall, velocity) < 0 && (await ask([[...velocity, ...first.wall]]));
      if (!answers) return undefined;
      const [next] = answers;
      if (!Array.isArray(next) || !(leaving(first.wall, next) > 0) || Math.hypot(...next) > 5000)
        return "through";
      velocity = next;
      return first.wall === bat && ++returns === RETURNS ? "won" : undefined;
    },
    draw(pen) {
      const ends = (/** @type {Wall} */ wall) => [wall.slice(0, 2), wall.slice(2)];
      pen.line(WALLS.flatMap(ends), { color: pen.colors.target, width: 3 });
      pen.line(ends(paddle()), { width: 5 });
      pen.disc([x, y], RADIUS, pen.colors.hit);
    },
  };
}

export const pong = {
  goal: "lesson.game.pong",
  endings: { lost: "lesson.game.pong.lost", through: "lesson.game.pong.through" },
  start,
};
