// Worlds and spaces live in wasm memory, yet need no freeing and outlast a trap.
//
// The garbage collector cannot see wasm memory, and finalizers do not run inside a loop. So one that has
// lain unused is parked: copied into ordinary arrays, which go when its owner does. It comes back if it
// is used. As in a generational collector, only new allocation sets that off, so any number of live
// objects can take turns at no cost. After a trap all are parked, and come back in a new instance.

import { wrongType } from "./checks.js";

/**
 * @import { Instance } from "./instance.js"
 * @import { Module } from "./module.js"
 * @typedef {{ free(): void }} Resident An object of one of the glue's classes.
 */

/** How many bytes may be allocated between two collections. */
const NURSERY = 16_000_000;

class Handle {
  /** While it is in wasm memory. @type {Resident | undefined} */
  resident;
  /** While it is parked. With neither, it is broken. @type {Uint8Array[] | undefined} */
  parts;
  /** What parking it freed. */
  bytes = 0;
  /** Whether it has been used since the last collection. */
  isRecent = true;

  /** @param {Residents<any, any>} table */
  constructor(table) {
    this.table = table;
  }
}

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
        table.#adopt(this, create);
      }
    }
    const { prototype } = Object(this.#module.glue())[this.className];
    const members = Object.entries(Object.getOwnPropertyDescriptors(prototype));
    for (const [name, { get, ...member }] of members) {
      if (name === "constructor" || name === "free" || name.startsWith("_")) continue;
      /** @this {object} @param {unknown[]} values */
      function forward(...values) {
        return table.use(this, (instance, resident) =>
          instance.apply(get ? Reflect.get : Object(resident)[name], resident, get ? [resident, name] : values),
        );
      }
      Object.defineProperty(Base.prototype, name, { ...member, [get ? "get" : "value"]: forward });
    }
    return /** @type {any} */ (Base);
  }

  /** @param {object} owner @param {(calls: Glue) => T} create */
  #adopt(owner, create) {
    const handle = new Handle(this);
    this.#withRoom(() => {
      const instance = this.#prepare();
      this.#settle(handle, instance.run(() => create(instance.calls)));
    });
    handles.set(owner, handle);
  }

  /** Calls wasm about an object. `action` may run twice.
   * @template R
   * @param {object} owner @param {(instance: Instance<Glue>, resident: T) => R} action
   */
  use(owner, action) {
    const handle = handles.get(owner);
    if (handle?.table !== this) throw wrongType(this.name, `a ${this.className}`, owner);
    return this.#withRoom(() => {
      const instance = this.#enter(handle);
      return instance.run(() => action(instance, /** @type {T} */ (handle.resident)));
    });
  }

  /** @template R @param {() => R} attempt */
  #withRoom(attempt) {
    try {
      return attempt();
    } catch (error) {
      if (!this.#instance?.ranOutOfMemory || this.#instance.depth > 0) throw error;
      // Now it will have a fresh memory to itself, with no garbage in it.
      return attempt();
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
    if (handle.parts) {
      this.#settle(handle, this.#call(instance, "unpark", handle.parts));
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

  /** @param {Instance<Glue>} instance @param {string} verb @param {unknown} argument */
  #call(instance, verb, argument) {
    return Object(instance.calls)[`${this.name}_${verb}`](argument);
  }

  /** @param {Handle} handle @param {object} resident */
  #settle(handle, resident) {
    this.#loaded.add(handle);
    handle.resident = /** @type {Resident} */ (resident);
    handle.parts = undefined;
  }

  /** @param {Handle} handle @param {Uint8Array[] | undefined} parts */
  #evict(handle, parts) {
    this.#loaded.delete(handle);
    handle.resident = undefined;
    handle.parts = parts;
  }

  /** @param {Instance<Glue>} instance */
  #collect(instance) {
    const { bytes_in_use } = instance.unguarded;
    for (const handle of this.#loaded) {
      const { resident, isRecent } = handle;
      handle.isRecent = false;
      if (isRecent || !resident) continue;
      const before = bytes_in_use();
      this.#evict(handle, this.#call(instance, "park", resident));
      instance.apply(resident.free, resident, []);
      handle.bytes = before - bytes_in_use();
    }
    this.#kept = bytes_in_use();
  }

  /** Takes everything out of an instance that has trapped. If the stack overflows again meanwhile,
   * the next call goes on from there.
   * @param {Instance<Glue>} instance
   */
  #rescue(instance) {
    if (instance.depth > 0) throw new Error("collision-lab has failed inside a call that is still running");
    instance.unwind();
    for (const handle of this.#loaded) {
      const isBroken =
        this.#call(instance, "was_being_changed", handle.resident) && !instance.ranOutOfMemory;
      this.#evict(handle, isBroken ? undefined : this.#call(instance, "park", handle.resident));
    }
    this.#instance = undefined;
    this.#kept = 0;
  }
}
