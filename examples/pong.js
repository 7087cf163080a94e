/* global CollisionLab */

/** @import { Circle, Rect } from "../www/index.js" */

const canvas = /** @type {HTMLCanvasElement} */ (document.querySelector("canvas"));
const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
const score = /** @type {HTMLElement} */ (document.querySelector("#score"));

/** @type {Circle & { vx: number, vy: number }} */
const ball = { type: "circle", x: 300, y: 200, r: 8, vx: 300, vy: 130 };
/** @type {Rect[]} */
const paddles = [20, 574].map((x) => ({ type: "rect", x, y: 160, w: 6, h: 80 }));
/** @type {Rect[]} */
const walls = [-100, 400].map((y) => ({ type: "rect", x: -100, y, w: 800, h: 100 }));
const points = [0, 0];

/** @param {number} seconds */
function moveBall(seconds) {
  // A ball pinched between a paddle and a wall could bounce for ever, hence the limit.
  for (let bounces = 0; seconds > 0 && bounces < 1000; bounces++) {
    let [time, normal, struck] = [1, [0, 0], /** @type {Rect | null} */ (null)];
    for (const shape of [...paddles, ...walls]) {
      const impact = CollisionLab.sweep(ball, [ball.vx * seconds, ball.vy * seconds], shape);
      const approaching = impact && impact.normal[0] * ball.vx + impact.normal[1] * ball.vy > 0;
      if (approaching && impact.time <= time)
        [time, normal, struck] = [impact.time, impact.normal, shape];
    }
    ball.x += ball.vx * seconds * time;
    ball.y += ball.vy * seconds * time;
    seconds *= 1 - time;
    const closing = ball.vx * normal[0] + ball.vy * normal[1];
    const kick = struck && paddles.includes(struck) ? 2 * closing + 30 : 2 * closing;
    ball.vx -= kick * normal[0];
    ball.vy -= kick * normal[1];
  }
}

/** @param {number} seconds */
function update(seconds) {
  const reach = 260 * seconds;
  paddles[1].y += Math.max(-reach, Math.min(ball.y - 40 - paddles[1].y, reach));
  // A paddle can jump onto the ball, which no sweep of the ball would see.
  for (const shape of [...paddles, ...walls]) {
    const overlap = CollisionLab.contact(shape, ball);
    if (!overlap) continue;
    ball.x += overlap.normal[0] * (overlap.depth + 0.01);
    ball.y += overlap.normal[1] * (overlap.depth + 0.01);
  }
  moveBall(seconds);
  if (ball.x < 0 || ball.x > 600) {
    points[ball.x < 0 ? 1 : 0]++;
    score.textContent = `You ${points[0]}, computer ${points[1]}`;
    Object.assign(ball, { x: 300, y: 200, vx: 300, vy: 130 });
  }
}

function draw() {
  context.clearRect(0, 0, 600, 400);
  context.fillStyle = "#0096ff";
  for (const { x, y, w, h } of paddles) context.fillRect(x, y, w, h);
  context.fillStyle = "#ff9600";
  context.beginPath();
  context.arc(ball.x, ball.y, ball.r, 0, 2 * Math.PI);
  context.fill();
}

canvas.addEventListener("pointermove", ({ offsetY }) => {
  paddles[0].y = (offsetY * 400) / canvas.clientHeight - 40;
});

let last = 0;
requestAnimationFrame(function frame(now) {
  update(Math.min((now - last) / 1000, 0.05));
  draw();
  last = now;
  requestAnimationFrame(frame);
});
