// Every collision shape of an orthogonal Tiled map, from its JSON export. Copy this file into your game.
// Export with "Embed tilesets" and "Detach templates" on.

/**
 * @import { Shape } from "collision-lab"
 * @typedef {(point: number[]) => number[]} Placing From a shape's own coordinates to the map's.
 * @typedef {{ shape: Shape, layer: any, object?: any, tile?: any }} Found With the parts of the map that it
 *   came from. A tile that has no shapes of its own gives its whole rectangle, and no `object`.
 */

/** @param {Placing} place @param {number} dx @param {number} dy @returns {Placing} */
const shifted =
  (place, dx = 0, dy = 0) =>
  ([x, y]) =>
    place([x + dx, y + dy]);

/** An object turns about its own `x, y`, clockwise and in degrees. @param {Placing} place @param {any} object @returns {Placing} */
function within(place, { x, y, rotation = 0 }) {
  const angle = (rotation * Math.PI) / 180;
  // Quarter turns stay exact.
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)].map((part) =>
    rotation % 90 ? part : Math.round(part),
  );
  return ([u, v]) => place([x + u * cos - v * sin, y + u * sin + v * cos]);
}

/** The ellipse about `center` that has these two points at the ends of conjugate radii.
 * @param {number[]} center @param {number[]} first @param {number[]} second @returns {Shape}
 */
function ellipseThrough([x, y], first, second) {
  const [a, b, c, d] = [first[0] - x, first[1] - y, second[0] - x, second[1] - y];
  const [sum, difference] = [Math.hypot(a + d, b - c) / 2, Math.hypot(a - d, b + c) / 2];
  const [rx, ry] = [sum + difference, Math.abs(sum - difference)];
  if (rx - ry <= 1e-12 * rx) return { type: "circle", x, y, r: rx };
  return {
    type: "ellipse",
    x,
    y,
    rx,
    ry,
    angle: (Math.atan2(b - c, a + d) + Math.atan2(b + c, a - d)) / 2,
  };
}

/** @param {any} object @param {Placing} place @returns {Shape} */
function shapeOf({ width: w = 0, height: h = 0, ...object }, place) {
  const placed = (/** @type {{ x: number, y: number }[]} */ points) =>
    points.map(({ x, y }) => place([x, y]));
  if (object.polygon) return { type: "polygon", points: placed(object.polygon) };
  if (object.polyline) return { type: "polyline", points: placed(object.polyline) };
  if (object.ellipse)
    return ellipseThrough(place([w / 2, h / 2]), place([w, h / 2]), place([w / 2, h]));
  const corners = [
    [0, 0],
    [w, 0],
    [w, h],
    [0, h],
  ].map(place);
  const [[x, y], next, far] = corners;
  if (object.point) return { type: "point", x, y };
  if (object.capsule) {
    const r = Math.min(w, h) / 2;
    const [[x1, y1], [x2, y2], rim] = [[r, r], [w - r, h - r], w < h ? [0, r] : [r, 0]].map(place);
    return { type: "capsule", x1, y1, x2, y2, r: Math.hypot(rim[0] - x1, rim[1] - y1) };
  }
  if (next[0] !== x && next[1] !== y) return { type: "polygon", points: corners };
  const [left, top] = [Math.min(x, far[0]), Math.min(y, far[1])];
  return { type: "rect", x: left, y: top, w: Math.abs(far[0] - x), h: Math.abs(far[1] - y) };
}

/** A tile's id in the map has its flips in the top four bits. @param {any} map @param {number} gid */
function tileOf(map, gid) {
  const id = gid & 0x0fffffff;
  const set = map.tilesets.findLast((/** @type {any} */ set) => set.firstgid <= id);
  if (!set || set.source)
    throw new Error(`Tile ${id} is in no embedded tileset. Export with "Embed tilesets" on.`);
  const tile = set.tiles?.find((/** @type {any} */ tile) => tile.id === id - set.firstgid) ?? {
    id: id - set.firstgid,
  };
  const own = [
    tile.width ?? tile.imagewidth ?? set.tilewidth,
    tile.height ?? tile.imageheight ?? set.tileheight,
  ];
  const [isMirrored, isUpturned, isSwapped] = [31, 30, 29].map((bit) => (gid >>> bit) & 1);
  const [width, height] = isSwapped ? [own[1], own[0]] : own;
  /** @type {Placing} */
  const flip = ([u, v]) => {
    const [x, y] = isSwapped ? [v, u] : [u, v];
    return [isMirrored ? width - x : x, isUpturned ? height - y : y];
  };
  return { set, tile, own, width, height, flip };
}

/** @param {ReturnType<typeof tileOf>} found @param {Placing} place from the top left corner of the tile as it is drawn */
function shapesOfTile({ set, tile, own, flip }, place) {
  /** @type {Placing} */
  const placeOwn = (point) => shifted(place, set.tileoffset?.x, set.tileoffset?.y)(flip(point));
  /** @type {any[]} */
  const objects = tile.objectgroup?.objects ?? [];
  if (objects.length === 0)
    return [{ shape: shapeOf({ width: own[0], height: own[1] }, placeOwn), tile }];
  return objects.map((object) => ({
    shape: shapeOf(object, within(placeOwn, object)),
    tile,
    object,
  }));
}

/** A tile that is placed as an object is stretched to its size, and hangs from its tileset's alignment.
 * @param {any} map @param {any} object @param {Placing} place
 */
function shapesOfObject(map, object, place) {
  if (object.template)
    throw new Error(`Object ${object.id} uses a template. Export with "Detach templates" on.`);
  if (!object.gid)
    return object.text ? [] : [{ shape: shapeOf(object, within(place, object)), object }];
  const found = tileOf(map, object.gid);
  const alignment = found.set.objectalignment?.replace("unspecified", "") || "bottomleft";
  const left = /left/.test(alignment) ? 0 : /right/.test(alignment) ? 1 : 0.5;
  const top = /top/.test(alignment) ? 0 : /bottom/.test(alignment) ? 1 : 0.5;
  /** @type {Placing} */
  const stretch = ([x, y]) =>
    within(
      place,
      object,
    )([(x / found.width - left) * object.width, (y / found.height - top) * object.height]);
  return shapesOfTile(found, stretch).map((each) => ({ ...each, object }));
}

/** @param {string | number[]} data @param {string} [compression] @returns {Promise<Iterable<number>>} */
async function gidsIn(data, compression) {
  if (typeof data !== "string") return data;
  if (compression === "zstd")
    throw new Error('Set "Tile Layer Format" to CSV, zlib or gzip, and not Zstandard.');
  const bytes = new Blob([Uint8Array.from(atob(data), (letter) => letter.charCodeAt(0))]).stream();
  const unpacker =
    compression && new DecompressionStream(compression === "zlib" ? "deflate" : "gzip");
  return new Uint32Array(
    await new Response(unpacker ? bytes.pipeThrough(unpacker) : bytes).arrayBuffer(),
  );
}

/** @param {any} map @param {any} layer @param {Placing} outer @returns {AsyncGenerator<Found>} */
async function* shapesOfLayer(map, layer, outer) {
  const place = shifted(outer, layer.offsetx, layer.offsety);
  for (const inner of layer.layers ?? []) yield* shapesOfLayer(map, inner, place);
  for (const object of layer.objects ?? [])
    yield* shapesOfObject(map, object, place).map((each) => ({ ...each, layer }));
  for (const chunk of layer.chunks ?? (layer.data ? [layer] : [])) {
    for (const [index, gid] of [...(await gidsIn(chunk.data, layer.compression))].entries()) {
      if ((gid & 0x0fffffff) === 0) continue;
      const [column, row] = [
        chunk.x + (index % chunk.width),
        chunk.y + Math.floor(index / chunk.width),
      ];
      const found = tileOf(map, gid);
      // A tile that is larger than its cell stands on the cell's bottom left corner.
      const cell = shifted(
        place,
        column * map.tilewidth,
        (row + 1) * map.tileheight - found.height,
      );
      yield* shapesOfTile(found, cell).map((each) => ({ ...each, layer }));
    }
  }
}

/** In the order of the map's layers, hidden ones too. @param {any} map @returns {AsyncGenerator<Found>} */
export async function* shapesOfMap(map) {
  if (map.orientation !== "orthogonal")
    throw new Error(`The map must be orthogonal, and it is ${map.orientation}.`);
  yield* shapesOfLayer(map, map, (point) => point);
}
