import { memory_size } from "../index.js";
import { attributesFor, readExplain, sceneFrom } from "./attributes.js";
import { View } from "./view.js";

/** @import { Scene } from "../demos/scene.js" */

/** A function, because a server has no HTMLElement to extend. */
export function defineElement() {
  class CollisionDemo extends HTMLElement {
    static observedAttributes = ["name", "a", "b", "settings", "explain"];

    #view = new View(this.attachShadow({ mode: "open" }), () => this.#announce());
    /** @type {Scene | undefined} */
    #scene;
    /** The attributes that have changed since the view last caught up. */
    #changed = new Set(["name"]);
    /** @type {boolean | undefined} */
    #announced;

    /** Whether the shapes overlap now. */
    get hit() {
      this.#catchUp();
      return this.#scene?.hit() ?? false;
    }

    /** The attributes that would give the scene as the reader has left it. */
    snapshot() {
      this.#catchUp();
      return attributesFor(this, this.#scene);
    }

    /** @param {string} name @param {string | null} before @param {string | null} after */
    attributeChangedCallback(name, before, after) {
      if (before !== after) this.#changed.add(name);
      this.#catchUpSoon();
    }

    connectedCallback() {
      this.#view.attach();
      this.#catchUpSoon();
    }

    disconnectedCallback() {
      this.#view.detach();
      // One that is only being moved is back by then, and keeps its scene.
      queueMicrotask(() => {
        if (this.isConnected) return;
        this.#scene?.release?.();
        this.#scene = this.#announced = undefined;
        this.#view.show(undefined, false);
        this.#changed.add("name");
      });
    }

    /** Waiting lets a script change several attributes, and add its listeners, first. */
    #catchUpSoon() {
      queueMicrotask(() => this.isConnected && this.#catchUp());
    }

    #catchUp() {
      const changed = this.#changed;
      if (changed.size === 0) return;
      this.#changed = new Set();
      changed.delete("explain");
      const old = this.#scene;
      try {
        if (changed.size > 0 || !old) {
          this.#scene = undefined;
          // Throws the reason, if the wasm could not start.
          memory_size();
          const keptMover = changed.size === 1 && changed.has("b") ? old?.shapes?.().a : undefined;
          this.#scene = sceneFrom(this, keptMover);
        }
        this.#view.show(this.#scene, readExplain(this));
      } catch (error) {
        const { message } = /** @type {Error} */ (error);
        this.#view.showError(message);
        this.dispatchEvent(new CustomEvent("error", { detail: { message } }));
      }
      if (old !== this.#scene) old?.release?.();
      this.#announce();
    }

    #announce() {
      const [before, hit] = [this.#announced, this.#scene?.hit() ?? false];
      this.#announced = hit;
      if (before === !hit) {
        this.dispatchEvent(
          new CustomEvent("change", { detail: { hit }, bubbles: true, composed: true }),
        );
      }
    }
  }
  customElements.define("collision-demo", CollisionDemo);
}
