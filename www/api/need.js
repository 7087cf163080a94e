// Each part of the API has a wasm module for its need, so that a bundler can drop the others.

import { Instance } from "./instance.js";

/** @import { Module } from "./module.js" */

/** @type {Map<Need, Instance>} */
export const running = new Map();

export class Need {
  #module;
  /** @type {Instance | undefined} */
  #instance;

  /** @param {Module} module */
  constructor(module) {
    this.#module = module;
  }

  /** It starts on first use, and afresh after a trap. */
  get instance() {
    const instance = this.#instance;
    return instance !== undefined && !instance.hasTrapped ? instance : this.#start();
  }

  #start() {
    const instance = new Instance(this.#module);
    running.set(this, instance);
    return (this.#instance = instance);
  }
}
