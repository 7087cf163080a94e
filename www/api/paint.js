import { PIXELS } from "../pkg/constants.js";
import { STYLE_CHECKS, defaultStyle, writeStyle } from "../pkg/wire.js";
import { isObject, number, options, overLimit, wrongType } from "./checks.js";
import { drafted } from "./draft.js";
import { accepted } from "./instance.js";
import { useWorld } from "./world-handles.js";

/**
 * @import { PaintStyle, PaintTarget, Pixels } from "./types.js"
 * @import { World } from "./world.js"
 */

/** Kept from frame to frame, since fresh memory is slow.
 * @type {WeakMap<PaintTarget, Pixels>}
 */
const images = new WeakMap();

/** @param {PaintTarget} context @param {number} width @param {number} height */
function imageFor(context, width, height) {
  const last = images.get(context);
  if (last?.width === width && last.height === height) return last;
  // A canvas takes only an image of its own making. Anything else gets the same three fields.
  const image = context.createImageData?.(width, height);
  if (image) images.set(context, image);
  return image ?? { data: new Uint8ClampedArray(4 * width * height), width, height };
}

/** Paints a 2D world over a whole canvas, far faster than a call for each disc. The world's
 * origin is the top left corner.
 * @param {World} world
 * @param {PaintTarget} context
 * @param {PaintStyle} [style]
 */
export function paint(world, context, style = {}) {
  const use = useWorld(world);
  if (world.dimensions !== 2)
    throw new RangeError("world must have 2 dimensions to be painted, got 3");
  if (
    !isObject(context) ||
    !isObject(context.canvas) ||
    typeof context.putImageData !== "function"
  ) {
    throw wrongType("context", "a canvas 2D context", context);
  }
  const width = Math.floor(number(context.canvas.width, "context.canvas.width"));
  const height = Math.floor(number(context.canvas.height, "context.canvas.height"));
  const look = { ...defaultStyle(2), ...options(style, "style", STYLE_CHECKS, 2) };
  if (look.scale < 0) throw new RangeError(`scale must not be negative, got ${look.scale}`);
  if (width < 1 || height < 1) return;
  if (width * height > PIXELS.most)
    throw overLimit("context.canvas", PIXELS, `${width} x ${height}`);
  const image = imageFor(context, width, height);
  use((instance, address) =>
    instance.exchange({ take: (rgba) => image.data.set(rgba) }, () =>
      accepted(instance.post(drafted(writeStyle, look)).world_paint(address, width, height)),
    ),
  );
  context.putImageData(image, 0, 0);
}
