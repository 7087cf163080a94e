import assert from "node:assert/strict";
import { test } from "node:test";
import { paint, step } from "collision-lab";
import { worldOf } from "../support/worlds.js";

function painted(world, style) {
  let pixels;
  const context = {
    canvas: { width: 100, height: 1 },
    putImageData: ({ data }) => (pixels = data),
  };
  paint(world, context, style);
  return pixels;
}

/** Whether each body's centre is painted in the colour of a hit. */
function lit(world) {
  const pixels = painted(world, { color: [0, 0, 0], hit_color: [255, 0, 0] });
  return [...world.ids()].map((id) => pixels[4 * Math.floor(world.body(id).position[0])] > 0);
}

test("paint lights the bodies that collided and no others, as bodies come and go", () => {
  const disc = (x, speed = 0) => ({ position: [x, 0.5], velocity: [speed, 0], radius: 2 });
  const world = worldOf({}, [disc(10, 6), disc(19), disc(50), disc(70)]);
  world.remove(2);
  world.add(disc(90));
  step(world, 1);
  assert.deepEqual(lit(world), [true, true, false, false]);
  for (const x of [40, 60]) world.add(disc(x));
  step(world, 0.01);
  assert.deepEqual(lit(world), [true, true, false, false, false, false]);
});

test("on a clear background, a disc's edge fades in alpha and keeps its colour", () => {
  const world = worldOf({}, [{ position: [2.5, 0.5], radius: 1 }]);
  const pixels = painted(world, { background: [0, 0, 0, 0], color: [255, 0, 255] });
  assert.deepEqual([...pixels.slice(0, 12)], [0, 0, 0, 0, 255, 0, 255, 127, 255, 0, 255, 255]);
});

test("a canvas may have any shape up to 64,000,000 pixels, and makes its own image if it can", () => {
  const world = worldOf({}, [{ position: [39_999.5, 9.5] }]);
  const [made, put] = [[], []];
  const context = (width, height) => ({
    canvas: { width, height },
    createImageData: () =>
      (made[0] = { width, height, data: new Uint8ClampedArray(4 * width * height) }),
    putImageData: (image) => put.push(image),
  });
  paint(world, context(40_000, 10));
  assert.ok(put.length === 1 && put[0] === made[0]);
  assert.deepEqual([...put[0].data.slice(-4)], [0, 150, 255, 255]);
  assert.throws(() => paint(world, context(40_000, 1601)), /64,000,000 pixels, got 40000 x 1601/);
});
