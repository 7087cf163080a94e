/* global CollisionLab */

/** @import { Rect, Shape } from "../www/index.js" */

const canvas = /** @type {HTMLCanvasElement} */ (document.querySelector("canvas"));
const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
const score = /** @type {HTMLElement} */ (document.querySelector("#score"));

const LEVEL = [
  "###############",
  "#             #",
  "# o      o    #",
  "#===   ####   #",
  "#             #",
  "#   ===   o   #",
  "#o       ##   #",
  "#==           #",
  "#  /#L  S#   o#",
  "###############",
];
const TILE = 40;
/** One bit each. */
const LAYER = { solid: 1, coin: 2 };
/** In units and seconds. */
const [RUN, JUMP, GRAVITY, TICK] = [200, 520, 1400, 1 / 120];
const WALKING = { up: [0, -1], step_height: 10, snap: 10, mask: LAYER.solid };
/** @type {Record<string, string | undefined>} */
const KEYS = {
  ArrowLeft: "left",
  KeyA: "left",
  ArrowRight: "right",
  KeyD: "right",
  ArrowUp: "jump",
  KeyW: "jump",
  ArrowDown: "drop",
  KeyS: "drop",
};

/** @type {Rect & { vy: number, ground?: number }} */
const player = { type: "rect", x: 0, y: 0, w: 22, h: 30, vy: 0 };
const held = new Set();
const space = new CollisionLab.Space();
/** The ids of the one-way platforms. @type {number[]} */
let planks = [];
let [lift, time, coins, crushed] = [0, 0, 0, 0];

/** @param {string} sign @param {number} x @param {number} y @returns {Shape | undefined} */
function tile(sign, x, y) {
  const [right, bottom] = [x + TILE, y + TILE];
  const stairs = [0, 10, 20, 30].flatMap((far) => [
    x + far,
    bottom - far,
    x + far,
    bottom - far - 10,
  ]);
  if (sign === "#") return { type: "rect", x, y, w: TILE, h: TILE };
  if (sign === "=") return { type: "rect", x, y, w: TILE, h: 6 };
  if (sign === "/") return { type: "polygon", points: [x, bottom, right, y, right, bottom] };
  if (sign === "L") return { type: "polygon", points: [x, y, right, bottom, x, bottom] };
  if (sign === "S") return { type: "polygon", points: [...stairs, right, y, right, bottom] };
  if (sign === "o") return { type: "circle", x: x + TILE / 2, y: y + TILE / 2, r: 8 };
  return undefined;
}

function start() {
  space.clear();
  [planks, time, coins, crushed] = [[], 0, 0, 0];
  LEVEL.forEach((row, y) =>
    [...row].forEach((sign, x) => {
      const shape = tile(sign, x * TILE, y * TILE);
      if (!shape) return;
      if (sign === "=") planks.push(space.add(shape, { one_way: WALKING.up }));
      else space.add(shape, { layer: sign === "o" ? LAYER.coin : LAYER.solid });
      if (sign === "o") coins++;
    }),
  );
  lift = space.add({ type: "rect", x: 445, y: 0, w: 115, h: 14 });
  respawn();
}

function respawn() {
  Object.assign(player, { x: 60, y: 330, vy: 0, ground: undefined });
  showScore();
}

function showScore() {
  const left = coins > 0 ? `Coins left: ${coins}` : "You got them all!";
  score.textContent = crushed > 0 ? `${left} · Crushed: ${crushed}` : left;
}

/** It comes all the way down to the floor. */
const liftHeight = () => 233 - 113 * Math.cos(0.8 * time);

function update() {
  const before = liftHeight();
  time += TICK;
  const run = (Number(held.has("right")) - Number(held.has("left"))) * RUN;
  if (player.ground !== undefined && held.has("jump")) player.vy = -JUMP;
  player.vy += GRAVITY * TICK;

  space.place(lift, 0, liftHeight());
  if (player.ground === lift) player.y += liftHeight() - before;
  const options = { ...WALKING, ignore: held.has("drop") ? planks : [] };
  const { offset, ground, ceiling, squeezed } = space.move(
    player,
    [run * TICK, player.vy * TICK],
    options,
  );
  player.x += offset[0];
  player.y += offset[1];
  player.ground = ground?.id;
  if (ground || (ceiling && player.vy < 0)) player.vy = 0;
  if (squeezed) {
    crushed++;
    respawn();
  }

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
    const color = id === lift ? "#6a35d0" : planks.includes(id) ? "#00753f" : "#0096ff";
    fill(shape, shape.type === "circle" ? "#ff9600" : color);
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
