// The handle table: which objects are in wasm memory, and where.
//
// The garbage collector cannot see wasm memory, and finalizers do not run inside a loop. So objects
// that have lain unused are moved out into ordinary arrays, which go when their owner does, and are
// moved in again if they are used. As in a generational collector, only new allocation sets that off.
// So any number of live objects can take turns at no cost.

import { Need } from "./need.js";

/**
 * @import { Instance, Part } from "./instance.js"
 * @import { Exports, Module } from "./module.js"
 */

/** How many bytes may be allocated between two collections. */
const NURSERY = 16_000_000;

export class Handle {
  /** 0 while it is not in wasm memory. */
  address = 0;
  /** What it was packed into when it was moved out.
   * @type {Part[] | undefined}
   */
  parts;
  /** What moving it out freed. */
  bytes = 0;
  /** Whether it has been used since the last collection. */
  isRecent = false;
  isBroken = false;

  /** @param {(calls: Exports) => number} create */
  constructor(create) {
    this.create = create;
  }
}

export class HandleTable {
  #need;
  #noun;
  #moveIn;
  /** The one that holds the loaded objects.
   * @type {Instance | undefined}
   */
  #instance;
  /** @type {Set<Handle>} */
  #loaded = new Set();
  /** @type {Handle | undefined} */
  #latest;
  /** The bytes in use at which the next collection is due. */
  #limit = 0;

  /** @param {Module} module @param {string} noun @param {(calls: Exports) => number} moveIn */
  constructor(module, noun, moveIn) {
    this.#need = new Need(module);
    this.#noun = noun;
    this.#moveIn = moveIn;
  }

  /** Calls wasm about an object. `action` may run twice, and must run none of the caller's code.
   * @template T
   * @param {Handle} handle @param {(instance: Instance, address: number) => T} action
   */
  use(handle, action) {
    try {
      return action(this.#enter(handle), handle.address);
    } catch (error) {
      if (!this.#instance?.ranOutOfMemory) throw error;
      // Now it will have a fresh memory to itself, with no garbage in it.
      return action(this.#enter(handle), handle.address);
    }
  }

  /** @param {Handle} handle */
  #enter(handle) {
    const instance = this.#instance;
    return handle === this.#latest && instance?.hasTrapped === false
      ? instance
      : this.#switchTo(handle);
  }

  /** @param {Handle} handle */
  #switchTo(handle) {
    this.#latest = undefined;
    if (this.#instance?.hasTrapped) this.#rescue(this.#instance);
    if (handle.isBroken) {
      const cause = "a stack overflow or another fault cut short a call that was changing it";
      throw new Error(`This ${this.#noun} is broken: ${cause}. Make a new one.`);
    }
    const instance = (this.#instance = this.#need.instance);
    handle.isRecent = true;
    if (instance.calls.bytes_in_use() > this.#limit + NURSERY) this.#collect(instance);
    if (handle.address === 0) this.#load(instance, handle);
    this.#latest = handle;
    return instance;
  }

  /** @param {Instance} instance @param {Handle} handle */
  #load(instance, handle) {
    const [{ calls }, { parts }] = [instance, handle];
    let next = 0;
    /** @param {Float64Array} room */
    function give(room) {
      const part = parts?.[next++] ?? [];
      room.set(part);
      return part.length;
    }
    const address = parts
      ? instance.exchange({ give }, () => this.#moveIn(calls))
      : handle.create(calls);
    this.#loaded.add(handle);
    handle.address = address;
    handle.parts = undefined;
    // Coming back is no new allocation.
    this.#limit += handle.bytes;
  }

  /** @param {Instance} instance @param {Handle} handle */
  #moveOut(instance, handle) {
    /** @type {Part[]} */
    const parts = [];
    const take = (/** @type {Part} */ part) => parts.push(part.slice());
    instance.exchange({ take }, () => instance.calls.move_out(handle.address));
    this.#loaded.delete(handle);
    handle.parts = parts;
    handle.address = 0;
  }

  /** @param {Instance} instance */
  #collect(instance) {
    const { calls } = instance;
    for (const handle of this.#loaded) {
      if (!handle.isRecent) {
        const [{ address }, before] = [handle, calls.bytes_in_use()];
        this.#moveOut(instance, handle);
        calls.release(address);
        handle.bytes = before - calls.bytes_in_use();
      }
      handle.isRecent = false;
    }
    this.#limit = calls.bytes_in_use();
  }

  /** Takes everything out of an instance that has trapped. If the stack overflows again meanwhile,
   * the next call goes on from there.
   * @param {Instance} instance
   */
  #rescue(instance) {
    instance.unwind();
    for (const handle of this.#loaded) {
      const wasHit = instance.calls.was_being_changed(handle.address);
      handle.isBroken = Boolean(wasHit) && !instance.ranOutOfMemory;
      if (handle.isBroken) this.#loaded.delete(handle);
      else this.#moveOut(instance, handle);
    }
    this.#instance = undefined;
    this.#limit = 0;
  }
}
