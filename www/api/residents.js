// Worlds and spaces live in wasm memory, yet need no freeing and outlast a trap.
//
// The garbage collector cannot see wasm memory, and finalizers do not run inside a loop. So one that has
// lain unused is parked: copied into ordinary arrays, which go when its owner does. It comes back if it
// is used. As in a generational collector, only new allocation sets that off, so any number of live
// objects can take turns at no cost. After a trap all are parked, and come back in a new instance.

import { wrongType } from "./checks.js";
import { gatherParts } from "./parts.js";

/**
 * @import { Instance } from "./instance.js"
 * @import { Module } from "./module.js"
 * @typedef {object} Resident An object of one of the glue's classes.
 * @typedef {(calls: any) => Resident} Loader Makes one in wasm memory.
 */

/** How many bytes may be allocated between two collections. */
const NURSERY = 16_000_000;

class Handle {
  /** While it is in wasm memory. @type {Resident | undefined} */
  resident;
  /** What parking it freed. */
  bytes = 0;
  /** Whether it has been used since the last collection. */
  isRecent = false;

  /** @param {Residents<any, any>} table @param {Loader | undefined} load */
  constructor(table, load) {
    this.table = table;
    /** While it is new or parked. With neither this nor a resident, it is broken. */
    this.load = load;
  }
}

/** @param {string} name @param {Uint8Array[]} parts @returns {Loader} */
const unparker = (name, parts) => (calls) => calls[`${name}_unpark`](parts);

/** @type {WeakMap<object, Handle>} */
const handles = new WeakMap();

/** The table of a world or a space.
 * @param {object} owner
 */
export const tableOf = (owner) => handles.get(owner)?.table;

/** All the objects of one of the glue's classes. The bindings give it `NAME_park`, `NAME_unpark` and
 * `NAME_was_being_changed`.
 * @template {object} Glue
 * @template {object} T
 */
export class Residents {
  #module;
  /** The one that holds the residents. @type {Instance<Glue> | undefined} */
  #instance;
  /** @type {Set<Handle>} */
  #loaded = new Set();
  /** @type {Handle | undefined} */
  #latest;
  /** The bytes that were in use after the last collection. */
  #kept = 0;

  /** @param {Module<Glue>} module @param {string} className */
  constructor(module, className) {
    this.#module = module;
    this.className = className;
    this.name = className.toLowerCase();
  }

  /** A class with every method and getter that the glue's has, for the public one to extend.
   * @returns {new (create: (calls: Glue) => T) => T}
   */
  base() {
    const table = this;
    class Base {
      /** @param {(calls: Glue) => T} create */
      constructor(create) {
        handles.set(this, new Handle(table, create));
        table.use(this, () => {});
      }
    }
    const { methods, getters } = this.#module.classes[this.className];
    for (const name of methods) {
      Object.defineProperty(Base.prototype, name, {
        configurable: true,
        writable: true,
        /** @param {unknown[]} values */
        value(...values) {
          return table.use(this, (instance, resident) => instance.invoke(resident, name, values));
        },
      });
    }
    for (const name of getters) {
      Object.defineProperty(Base.prototype, name, {
        configurable: true,
        get() {
          return table.use(this, (instance, resident) => instance.get(resident, name));
        },
      });
    }
    return /** @type {any} */ (Base);
  }

  /** Calls wasm about an object. `action` may run twice.
   * @template R
   * @param {object} owner @param {(instance: Instance<Glue>, resident: T) => R} action
   */
  use(owner, action) {
    const handle = handles.get(owner);
    if (handle?.table !== this) throw wrongType(this.name, `a ${this.className}`, owner);
    try {
      return action(this.#enter(handle), /** @type {T} */ (handle.resident));
    } catch (error) {
      if (!this.#instance?.ranOutOfMemory || this.#instance.depth > 0) throw error;
      // Now it will have a fresh memory to itself, with no garbage in it.
      return action(this.#enter(handle), /** @type {T} */ (handle.resident));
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
    handle.isRecent = true;
    const instance = this.#prepare();
    if (handle.load) {
      const resident = handle.load(instance.calls);
      this.#loaded.add(handle);
      handle.resident = resident;
      handle.load = undefined;
      // Coming back is no new allocation.
      this.#kept += handle.bytes;
    } else if (!handle.resident) {
      const cause = "a stack overflow or another fault cut short a call that was changing it";
      throw new Error(`This ${this.className} is broken: ${cause}. Make a new one.`);
    }
    this.#latest = handle;
    return instance;
  }

  /** Gives a sound instance, with the garbage out of it if that is due. */
  #prepare() {
    this.#latest = undefined;
    if (this.#instance?.hasTrapped) this.#rescue(this.#instance);
    const instance = (this.#instance = this.#module.instance);
    // A call that is still running may be using any of them.
    if (instance.depth === 0 && instance.unguarded.bytes_in_use() > this.#kept + NURSERY)
      this.#collect(instance);
    return instance;
  }

  /** @param {Instance<Glue>} instance @param {Handle} handle @returns {Loader} */
  #park({ calls }, { resident }) {
    const parts = gatherParts(() => Object(calls)[`${this.name}_park`](resident));
    return unparker(this.name, parts);
  }

  /** @param {Handle} handle @param {Loader | undefined} load */
  #evict(handle, load) {
    this.#loaded.delete(handle);
    handle.resident = undefined;
    handle.load = load;
  }

  /** @param {Instance<Glue>} instance */
  #collect(instance) {
    const { bytes_in_use } = instance.unguarded;
    for (const handle of this.#loaded) {
      const { resident, isRecent } = handle;
      handle.isRecent = false;
      if (isRecent || !resident) continue;
      const before = bytes_in_use();
      this.#evict(handle, this.#park(instance, handle));
      instance.invoke(resident, "free", []);
      handle.bytes = before - bytes_in_use();
    }
    this.#kept = bytes_in_use();
  }

  /** Takes everything out of an instance that has trapped. If the stack overflows again meanwhile,
   * the next call goes on from there.
   * @param {Instance<Glue>} instance
   */
  #rescue(instance) {
    if (instance.depth > 0)
      throw new Error("collision-lab has failed inside a call that is still running");
    instance.unwind();
    for (const handle of this.#loaded) {
      const wasHit = Object(instance.calls)[`${this.name}_was_being_changed`](handle.resident);
      const isBroken = wasHit && !instance.ranOutOfMemory;
      this.#evict(handle, isBroken ? undefined : this.#park(instance, handle));
    }
    this.#instance = undefined;
    this.#kept = 0;
  }
}
