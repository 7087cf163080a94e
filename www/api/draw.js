import { wrongType } from "./checks.js";
import { tableOf } from "./residents.js";

/**
 * @import { Space } from "./space.js"
 * @import { DrawContext, DrawOptions } from "./types.js"
 * @import { World } from "./world.js"
 */

/** Draws all that is in a world or a space, under the context's transform. It does not clear the canvas.
 * @param {World | Space} scene @param {DrawContext} context @param {DrawOptions} [options]
 */
export function draw(scene, context, options) {
  // By way of its table, so that a bundle with one kind need not hold the other.
  const table = tableOf(scene);
  if (!table) throw wrongType("scene", "a World or a Space", scene);
  table.use(scene, ({ calls }, resident) =>
    calls[`${table.name}_draw`](resident, context, options),
  );
}
