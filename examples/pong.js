/* global CollisionLab */

/** @import { Circle, Rect } from "../www/index.js" */

const canvas = /** @type {HTMLCanvasElement} */ (document.querySelector("canvas"));
const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
const score = /** @type {HTMLElement} */ (document.querySelector("#score"));
const restart = /** @type {HTMLElement} */ (document.querySelector("#restart"));

const WINNING_SCORE = 5;
/** In units a second. The computer is slower than a steep return, which is how to beat it. */
const SPEED = { serve: 300, gain: 30, player: 480, computer: 170 };
/** Radians from level, off the very end of a paddle. Anything steeper would hardly cross the court. */
const STEEPEST = 0.9;
/** Seconds before a serve. */
const PAUSE = 0.8;
/** @type {Record<string, number | undefined>} */
const KEYS = { ArrowUp: -1, KeyW: -1, ArrowDown: 1, KeyS: 1 };

/** @type {Circle & { vx: number, vy: number }} */
const ball = { type: "circle", x: 300, y: 200, r: 8, vx: 0, vy: 0 };
/** @type {Rect[]} */
const paddles = [20, 574].map((x) => ({ type: "rect", x, y: 160, w: 6, h: 80 }));
/** One bit each. */
const LAYER = { paddles: [1, 2], walls: 4 };
const court = new CollisionLab.Space();
// The paddles are added first, so their ids are their places in the list.
paddles.forEach((paddle, side) => court.add(paddle, { layer: LAYER.paddles[side] }));
for (const y of [-100, 400])
  court.add({ type: "rect", x: -1e6, y, w: 2e6, h: 100 }, { layer: LAYER.walls });
const points = [0, 0];
const keysDown = new Set();
/** Seconds until the ball moves. A new game waits for the player. */
let wait = Infinity;

const clamp = (/** @type {number} */ value, /** @type {number} */ most) =>
  Math.max(-most, Math.min(value, most));
const middleOf = (/** @type {Rect} */ { y, h }) => y + h / 2;
const isOver = () => Math.max(...points) >= WINNING_SCORE;

/** @param {Rect} paddle @param {number} middle */
function place(paddle, middle) {
  paddle.y = 200 + clamp(middle - 200, 200 - paddle.h / 2) - paddle.h / 2;
}

/** @param {number} side 1 for right, -1 for left @param {number} angle @param {number} speed */
function send(side, angle, speed) {
  [ball.vx, ball.vy] = [side * speed * Math.cos(angle), speed * Math.sin(angle)];
}

/** @param {number} side @param {number} delay */
function serve(side, delay) {
  [ball.x, ball.y, wait] = [300, 200, delay];
  send(side, (points[0] + points[1]) % 2 ? 0.3 : -0.3, SPEED.serve);
  const result = !isOver() ? "" : points[0] > points[1] ? ". You win!" : ". The computer wins.";
  score.textContent = `You ${points[0]}-${points[1]} computer${result}`;
}

/** @param {number} seconds */
function moveBall(seconds) {
  paddles.forEach((paddle, id) => court.set(id, paddle));
  while (seconds > 0) {
    // Only the paddle ahead can be hit, so the ball is never pinched against a wall.
    const mask = LAYER.walls | LAYER.paddles[ball.vx < 0 ? 0 : 1];
    const motion = [ball.vx * seconds, ball.vy * seconds];
    const { offset, hits } = court.move(ball, motion, { response: "stop", mask });
    ball.x += offset[0];
    ball.y += offset[1];
    if (hits.length === 0) return;
    const { id, time, normal } = hits.find(({ id }) => id in paddles) ?? hits[0];
    seconds *= 1 - time;
    if (id in paddles) {
      const offCentre = clamp((ball.y - middleOf(paddles[id])) / (paddles[id].h / 2), 1);
      send(-Math.sign(ball.vx), STEEPEST * offCentre, Math.hypot(ball.vx, ball.vy) + SPEED.gain);
    } else {
      ball.vy = -normal[1] * Math.abs(ball.vy);
    }
  }
}

/** @param {number} seconds */
function update(seconds) {
  const [player, computer] = paddles;
  const heading = Math.sign([...keysDown].reduce((sum, code) => sum + (KEYS[code] ?? 0), 0));
  place(player, middleOf(player) + heading * SPEED.player * seconds);
  // It meets the ball off its centre, so that its returns are never level.
  const wanted = ball.vx > 0 ? ball.y + (ball.y < 200 ? -15 : 15) : 200;
  place(
    computer,
    middleOf(computer) + clamp(wanted - middleOf(computer), SPEED.computer * seconds),
  );
  if (isOver() || (wait -= seconds) > 0) return;
  moveBall(seconds);
  if (Math.abs(ball.x - 300) < 300 + ball.r) return;
  points[ball.x < 0 ? 1 : 0]++;
  serve(Math.sign(ball.x - 300), PAUSE);
}

function draw() {
  context.clearRect(0, 0, 600, 400);
  context.fillStyle = "#d9dfe8";
  context.fillRect(299, 0, 2, 400);
  context.fillStyle = "#526071";
  context.textAlign = "center";
  context.font = "600 40px system-ui, sans-serif";
  points.forEach((count, i) => context.fillText(`${count}`, 250 + 100 * i, 56));
  context.font = "600 22px system-ui, sans-serif";
  if (isOver())
    context.fillText(points[0] > points[1] ? "You win!" : "The computer wins", 300, 150);
  else if (wait === Infinity) context.fillText("Tap, click or press an arrow to start", 300, 150);
  context.fillStyle = "#0096ff";
  for (const { x, y, w, h } of paddles) context.fillRect(x, y, w, h);
  context.fillStyle = "#ff9600";
  context.beginPath();
  context.arc(ball.x, ball.y, ball.r, 0, 2 * Math.PI);
  context.fill();
}

const begin = () => void (wait = Math.min(wait, PAUSE));

for (const type of /** @type {const} */ (["pointerdown", "pointermove"]))
  canvas.addEventListener(type, ({ offsetY }) =>
    place(paddles[0], (offsetY * 400) / canvas.clientHeight),
  );
canvas.addEventListener("pointerdown", begin);

addEventListener("keydown", (event) => {
  if (!KEYS[event.code] || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  keysDown.add(event.code);
  begin();
});
addEventListener("keyup", ({ code }) => keysDown.delete(code));
addEventListener("blur", () => keysDown.clear());

restart.addEventListener("click", () => {
  points.fill(0);
  serve(-1, PAUSE);
});

serve(-1, Infinity);
let last = 0;
requestAnimationFrame(function frame(now) {
  update(Math.min((now - last) / 1000, 0.05));
  draw();
  last = now;
  requestAnimationFrame(frame);
});
