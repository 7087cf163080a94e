/* global CollisionLab */

/** @import { Rect, Shape } from "../www/index.js" */

const canvas = /** @type {HTMLCanvasElement} */ (document.querySelector("canvas"));
const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
const score = /** @type {HTMLElement} */ (document.querySelector("#score"));

const LEVEL = [
  "###############",
  "#             #",
  "#        o    #",
  "# o    ####   #",
  "###           #",
  "#    o        #",
  "#   ###       #",
  "#        o    #",
  "#      /##L  o#",
  "###############",
];
const TILE = 40;
/** One bit each. */
const LAYER = { solid: 1, coin: 2 };
/** In units and seconds. */
const [RUN, JUMP, GRAVITY, TICK] = [200, 520, 1400, 1 / 120];
/** A surface is ground if its normal points this much downwards, as on a slope of up to 50°. */
const GROUND = 0.64;
/** @type {Record<string, string | undefined>} */
const KEYS = {
  ArrowLeft: "left",
  KeyA: "left",
  ArrowRight: "right",
  KeyD: "right",
  ArrowUp: "jump",
  KeyW: "jump",
};

/** @type {Rect & { vy: number, ground?: number }} */
const player = { type: "rect", x: 0, y: 0, w: 22, h: 30, vy: 0 };
const held = new Set();
const space = new CollisionLab.Space();
let [lift, time, coins] = [0, 0, 0];

/** @param {string} sign @param {number} x @param {number} y @returns {Shape | undefined} */
function tile(sign, x, y) {
  const [right, bottom] = [x + TILE, y + TILE];
  if (sign === "#") return { type: "rect", x, y, w: TILE, h: TILE };
  if (sign === "/") return { type: "polygon", points: [x, bottom, right, y, right, bottom] };
  if (sign === "L") return { type: "polygon", points: [x, y, right, bottom, x, bottom] };
  if (sign === "o") return { type: "circle", x: x + TILE / 2, y: y + TILE / 2, r: 8 };
  return undefined;
}

function start() {
  space.clear();
  [time, coins] = [0, 0];
  LEVEL.forEach((row, y) =>
    [...row].forEach((sign, x) => {
      const shape = tile(sign, x * TILE, y * TILE);
      if (shape) space.add(shape, { layer: sign === "o" ? LAYER.coin : LAYER.solid });
      if (sign === "o") coins++;
    }),
  );
  lift = space.add({ type: "rect", x: 460, y: 0, w: 60, h: 10 });
  Object.assign(player, { x: 60, y: 330, vy: 0 });
  showScore();
}

const showScore = () =>
  (score.textContent = coins > 0 ? `Coins left: ${coins}` : "You got them all!");
/** It stays high enough to crush nobody. */
const liftHeight = () => 215 + 95 * Math.cos(time);

/** @param {number[]} motion @param {"slide" | "stop"} response */
function go(motion, response) {
  const { offset, hits } = space.move(player, motion, { response, mask: LAYER.solid });
  player.x += offset[0];
  player.y += offset[1];
  return hits;
}

function update() {
  const before = liftHeight();
  time += TICK;
  space.place(lift, 0, liftHeight());
  if (player.ground === lift) player.y += liftHeight() - before;

  const run = (Number(held.has("right")) - Number(held.has("left"))) * RUN * TICK;
  go([run, 0], "slide");
  const isStanding = player.ground !== undefined && !held.has("jump");
  if (player.ground !== undefined && !isStanding) player.vy = -JUMP;
  player.vy += GRAVITY * TICK;
  // "stop" keeps it from creeping down a slope, and a little extra keeps its feet on one.
  const hits = go([0, player.vy * TICK + (isStanding ? Math.abs(run) : 0)], "stop");
  player.ground = hits.find(({ normal }) => normal[1] > GROUND)?.id;
  if (hits.some(({ normal }) => normal[1] * player.vy > 0)) player.vy = 0;

  for (const id of space.query(player, { mask: LAYER.coin })) {
    space.remove(id);
    coins--;
    showScore();
  }
}

/** @param {Shape} shape @param {string} color */
function fill(shape, color) {
  context.beginPath();
  CollisionLab.trace(shape, context);
  context.fillStyle = color;
  context.fill();
  context.stroke();
}

function draw() {
  context.clearRect(0, 0, 600, 400);
  context.strokeStyle = "#fff";
  for (const id of space.ids()) {
    const shape = /** @type {Shape} */ (space.shape(id));
    fill(shape, shape.type === "circle" ? "#ff9600" : id === lift ? "#6a35d0" : "#0096ff");
  }
  fill(player, "#1b2430");
}

addEventListener("keydown", (event) => {
  if (!KEYS[event.code] || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  held.add(KEYS[event.code]);
});
addEventListener("keyup", ({ code }) => held.delete(KEYS[code]));
addEventListener("blur", () => held.clear());
for (const button of document.querySelectorAll("[data-key]")) {
  const key = button.getAttribute("data-key");
  button.addEventListener("pointerdown", () => held.add(key));
  for (const type of ["pointerup", "pointerleave"])
    button.addEventListener(type, () => held.delete(key));
}
document.querySelector("#restart")?.addEventListener("click", start);

start();
let [last, owed] = [0, 0];
requestAnimationFrame(function frame(now) {
  for (owed += Math.min((now - last) / 1000, 0.05); owed > 0; owed -= TICK) update();
  draw();
  last = now;
  requestAnimationFrame(frame);
});
