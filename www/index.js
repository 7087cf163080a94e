// The "collision-lab" entry.

export * from "./api/flat.js";
export * from "./api/queries.js";
export * from "./api/types.js";
export { overlapping_pairs } from "./api/pairs.js";
export { draw } from "./api/draw.js";
export { memory_size } from "./api/memory.js";
export { Space } from "./api/space.js";
export { World, paint, step } from "./api/world.js";
