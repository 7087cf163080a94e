// Where each World is, for the functions that take one.

import wasm from "../pkg/worlds.js";
import { wrongType } from "./checks.js";
import { Handle, HandleTable } from "./handles.js";

/**
 * @import { Instance } from "./instance.js"
 * @typedef {<T>(action: (instance: Instance, address: number) => T) => T} Use
 */

const table = /* @__PURE__ */ new HandleTable(wasm, "World", (calls) => calls.world_move_in());

/** @type {WeakMap<object, Use>} */
const uses = new WeakMap();

/** @param {object} world @param {number} dimensions */
export function register(world, dimensions) {
  const handle = new Handle((calls) => calls.world_new(dimensions - 2));
  /** @type {Use} */
  const use = (action) => table.use(handle, action);
  uses.set(world, use);
  return use;
}

/** @param {object} world */
export function useWorld(world) {
  const use = uses.get(world);
  if (!use) throw wrongType("world", "a World", world);
  return use;
}
