// What a user downloads, gzipped, and for two of them the most that it may be.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { buildSync } from "esbuild";
import { ROOT } from "./run.js";

/** A minified bundle that uses these names of the package.
 * @param {string} names
 */
const importing = (names) =>
  buildSync({
    stdin: { contents: `export { ${names} } from "./dist/index.js";`, resolveDir: ROOT },
    bundle: true,
    format: "esm",
    minify: true,
    write: false,
  }).outputFiles[0].contents;

/** @param {string} file */
const script = (file) => readFileSync(join(ROOT, "dist", file));

const TESTS = "circle_circle, circle_rect, line_line, point_rect, poly_poly, rect_rect, tri_point";
const QUERIES =
  "bounding_box, bounding_circle, closest_points, contact, overlaps, sweep, trace, transform, vertices";

/** In kB. */
export function sizes() {
  /** @type {[what: string, code: Uint8Array, budget?: number][]} */
  const rows = [
    ["A bundle with yes/no tests", importing(TESTS), 45],
    ["A bundle with shape queries", importing(QUERIES)],
    ["A bundle with both", importing(`${TESTS}, ${QUERIES}`)],
    ["A bundle with Space", importing("Space, draw, overlapping_pairs")],
    ["A bundle with World", importing("World, draw, paint, step")],
    ["collision-shapes.js", script("collision-shapes.js"), 130],
    ["collision-lab.js", script("collision-lab.js")],
    ["collision-lesson.js", script("collision-lesson.js")],
    ["collision-python.js", script("collision-python.js")],
    ["collision-typescript.js", script("collision-typescript.js")],
  ];
  return rows.map(([what, code, budget]) => ({ what, size: gzipSync(code).length / 1000, budget }));
}
