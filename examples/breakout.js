/* global CollisionLab */

/** @import { Ellipse, Rect, World } from "../www/index.js" */

const canvas = /** @type {HTMLCanvasElement} */ (document.querySelector("canvas"));
const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
const score = /** @type {HTMLElement} */ (document.querySelector("#score"));
const restart = /** @type {HTMLElement} */ (document.querySelector("#restart"));

const [COLUMNS, RADIUS, TICK] = [10, 6, 1 / 240];
const ROW_COLORS = ["#c2185b", "#ff9600", "#00753f", "#0096ff", "#6a35d0"];
/** In units a second. The ball gains with every brick. */
const SPEED = { serve: 260, gain: 4, keys: 480, paddle: 3000 };
/** Radians from upright. A flatter ball would take too long to come back. */
const FLATTEST = 1.15;
/** @type {Record<string, number | undefined>} */
const KEYS = { ArrowLeft: -1, KeyA: -1, ArrowRight: 1, KeyD: 1 };
/** It is rounded, so that its ends send the ball off to the side.
 * @type {Ellipse}
 */
const PADDLE = { type: "ellipse", x: 300, y: 378, rx: 46, ry: 10 };

/** @type {World} */
let world;
/** Each brick's colour, by its obstacle's id. @type {Map<number, string>} */
const bricks = new Map();
const keysDown = new Set();
let [ball, paddle, gutter, lives, aim, isServed] = [0, 0, 0, 0, 300, false];

const clamp = (/** @type {number} */ value, /** @type {number} */ most) =>
  Math.max(-most, Math.min(value, most));
const paddleX = () => /** @type {Ellipse} */ (world.obstacle(paddle)?.shape ?? PADDLE).x;
const broken = () => COLUMNS * ROW_COLORS.length - bricks.size;
const result = () => (bricks.size === 0 ? "You win!" : lives === 0 ? "Game over" : "");

function tell() {
  score.textContent = `Bricks ${bricks.size}, balls ${lives}. ${result()}`.trim();
}

function newGame() {
  world = new CollisionLab.World({ bounds: { min: [0, 0], max: [600, 500] } });
  bricks.clear();
  ROW_COLORS.forEach((color, row) => {
    for (let column = 0; column < COLUMNS; column++) {
      /** @type {Rect} */
      const brick = { type: "rect", x: 2 + 60 * column, y: 50 + 22 * row, w: 56, h: 18 };
      bricks.set(world.add_obstacle(brick), color);
    }
  });
  paddle = world.add_obstacle(PADDLE);
  gutter = world.add_obstacle({ type: "rect", x: 0, y: 420, w: 600, h: 80 }, { sensor: true });
  ball = world.add({ position: [300, 350], radius: RADIUS });
  [lives, isServed] = [3, false];
  tell();
}

/** Sends the ball on the way that it points, at the game's own speed.
 * @param {number[]} way
 */
function send([x, y]) {
  const angle = clamp(Math.atan2(x, Math.abs(y)), FLATTEST);
  const speed = SPEED.serve + SPEED.gain * broken();
  world.set(ball, {
    velocity: [speed * Math.sin(angle), (y > 0 ? speed : -speed) * Math.cos(angle)],
  });
}

function serve() {
  if (isServed || result()) return;
  isServed = true;
  send([0.3, -1]);
}

function tick() {
  const heading = Math.sign([...keysDown].reduce((sum, code) => sum + (KEYS[code] ?? 0), 0));
  aim = 300 + clamp(aim + heading * SPEED.keys * TICK - 300, 300 - PADDLE.rx);
  // Given a velocity rather than a new place, it cannot jump over the ball.
  world.set_obstacle(paddle, { velocity: [clamp((aim - paddleX()) / TICK, SPEED.paddle), 0] });
  if (!isServed) world.set(ball, { position: [paddleX(), 358], velocity: [0, 0] });
  if (CollisionLab.step(world, TICK) === 0 || !isServed) return;

  for (const { obstacle } of world.collisions()) {
    if (obstacle === undefined) continue;
    if (bricks.delete(obstacle)) world.remove_obstacle(obstacle);
    if (obstacle === gutter) [lives, isServed] = [lives - 1, false];
  }
  send(world.body(ball)?.velocity ?? []);
  tell();
}

function draw() {
  context.clearRect(0, 0, 600, 400);
  CollisionLab.draw(world, context, {
    color: "#ff9600",
    obstacle_color: (id) => (id === paddle ? "#526071" : (bricks.get(id) ?? null)),
    wall_color: null,
  });
  context.fillStyle = "#526071";
  context.textAlign = "center";
  context.font = "600 22px system-ui, sans-serif";
  context.fillText(result() || (isServed ? "" : "Tap, click or press an arrow to serve"), 300, 260);
}

for (const type of /** @type {const} */ (["pointerdown", "pointermove"]))
  canvas.addEventListener(type, ({ offsetX }) => (aim = (offsetX * 600) / canvas.clientWidth));
canvas.addEventListener("pointerdown", serve);

addEventListener("keydown", (event) => {
  if (!KEYS[event.code] || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  keysDown.add(event.code);
  if (!event.repeat) serve();
});
addEventListener("keyup", ({ code }) => keysDown.delete(code));
addEventListener("blur", () => keysDown.clear());
restart.addEventListener("click", newGame);

newGame();
let [last, owed] = [0, 0];
requestAnimationFrame(function frame(now) {
  for (owed += Math.min((now - last) / 1000, 0.05); owed >= TICK; owed -= TICK)
    if (!result()) tick();
  draw();
  last = now;
  requestAnimationFrame(frame);
});
