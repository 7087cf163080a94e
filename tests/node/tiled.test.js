import assert from "node:assert/strict";
import { test } from "node:test";
import { deflateSync, gzipSync } from "node:zlib";
import { bounding_box, overlaps } from "collision-lab";
import { shapesOfMap } from "../../examples/tiled.js";
import { assertNear } from "../support/assertions.js";

const [MIRRORED, UPTURNED, SWAPPED] = [0x80000000, 0x40000000, 0x20000000];
const withShape = (id, object) => ({ id, objectgroup: { objects: [object] } });
const TILESETS = [
  {
    firstgid: 1,
    tilewidth: 16,
    tileheight: 16,
    tiles: [withShape(1, { x: 1, y: 2, width: 4, height: 8 })],
  },
  { firstgid: 10, tilewidth: 32, tileheight: 48, tileoffset: { x: -8, y: 2 } },
];

async function shapesIn(...layers) {
  const found = [];
  for await (const { shape } of shapesOfMap({
    orientation: "orthogonal",
    tilewidth: 16,
    tileheight: 16,
    tilesets: TILESETS,
    layers,
  }))
    found.push(shape);
  return found;
}
const boxOf = (shape) => ["x", "y", "w", "h"].map((key) => bounding_box(shape)[key]);
const boxesIn = async (...layers) => (await shapesIn(...layers)).map(boxOf);
const tiles = (data, more) => ({ x: 0, y: 0, width: 2, data, ...more });

test("a tile's own shape follows all eight flips", async () => {
  for (const [flags, box] of [
    [0, [1, 2, 4, 8]],
    [MIRRORED, [11, 2, 4, 8]],
    [UPTURNED, [1, 6, 4, 8]],
    [MIRRORED + UPTURNED, [11, 6, 4, 8]],
    [SWAPPED, [2, 1, 8, 4]],
    // A quarter turn clockwise.
    [SWAPPED + MIRRORED, [6, 1, 8, 4]],
    [SWAPPED + UPTURNED, [2, 11, 8, 4]],
    [SWAPPED + MIRRORED + UPTURNED, [6, 11, 8, 4]],
  ])
    assert.deepEqual(await boxesIn(tiles([2 + flags])), [box]);
});

test("every encoding, chunks, offsets of groups, and tiles larger than their cell", async () => {
  const gids = [0, 1, 10, 0];
  const expected = [
    [16, 0, 16, 16],
    [-8, -14, 32, 48],
  ];
  const bytes = Buffer.from(Uint32Array.from(gids).buffer);
  assert.deepEqual(await boxesIn(tiles(gids), { type: "imagelayer" }), expected);
  for (const [compression, packed] of [
    ["", bytes],
    ["zlib", deflateSync(bytes)],
    ["gzip", gzipSync(bytes)],
  ])
    assert.deepEqual(await boxesIn(tiles(packed.toString("base64"), { compression })), expected);
  const infinite = { offsetx: 0.5, chunks: [tiles([1], { x: -16, y: 32 })] };
  assert.deepEqual(await boxesIn({ offsetx: 3, offsety: -4, layers: [infinite] }), [
    [-252.5, 508, 16, 16],
  ]);
});

test("objects turn about their own corner, and a tile object about its bottom left", async () => {
  const at = { x: 100, y: 50, width: 40, height: 20, rotation: 90 };
  const chain = [
    { x: 0, y: 0 },
    { x: 40, y: 0 },
    { x: 40, y: 20 },
  ];
  const kinds = [{}, { ellipse: true }, { capsule: true }, { polygon: chain }, { polyline: chain }];
  const shapes = await shapesIn({
    objects: [...kinds, { text: {} }].map((kind) => ({ ...at, ...kind })),
  });
  assert.deepEqual(
    shapes.map(({ type }) => type),
    ["rect", "ellipse", "capsule", "polygon", "polyline"],
  );
  for (const shape of shapes) assertNear(boxOf(shape), [80, 50, 20, 40], 1e-12);
  assert.deepEqual(await boxesIn({ objects: [{ ...at, gid: 1 }] }), [[100, 50, 20, 40]]);
  assert.deepEqual(await boxesIn({ objects: [{ ...at, rotation: 0, gid: 2 + MIRRORED }] }), [
    [127.5, 32.5, 10, 10],
  ]);

  for (const shape of await shapesIn({
    objects: kinds.slice(0, 3).map((kind) => ({ ...at, ...kind, rotation: 30 })),
  })) {
    const holds = (u, v) =>
      overlaps(shape, {
        type: "point",
        x: 100 + (u * Math.sqrt(3) - v) / 2,
        y: 50 + (u + v * Math.sqrt(3)) / 2,
      });
    assert.deepEqual(
      [holds(39.9, 10), holds(40.1, 10), holds(20, 0.1), holds(20, -0.1)],
      [true, false, true, false],
    );
  }
});

test("what it cannot read is refused, with the setting to change", async () => {
  await assert.rejects(shapesIn(tiles("AAAA", { compression: "zstd" })), /Tile Layer Format/);
  await assert.rejects(shapesIn({ objects: [{ id: 3, template: "a.tx" }] }), /Detach templates/);
  const map = {
    orientation: "orthogonal",
    tilesets: [{ firstgid: 1, source: "a.tsx" }],
    layers: [tiles([1])],
  };
  await assert.rejects(shapesOfMap(map).next(), /Embed tilesets/);
  await assert.rejects(
    shapesOfMap({ ...map, orientation: "isometric" }).next(),
    /must be orthogonal/,
  );
});
