/** `<collision-demo name="…" a="…" b="…" explain>`: an interactive demo on a canvas. */
export interface CollisionDemoElement extends HTMLElement {
  /** Whether the shapes overlap now. */
  readonly hit: boolean;
  /** The attributes that would give the scene as the reader has left it. */
  snapshot(): Record<string, string>;

  /** `change` bubbles when `hit` flips. `error` fires when an attribute is refused. */
  addEventListener<K extends keyof CollisionDemoEventMap>(
    type: K,
    listener: (this: CollisionDemoElement, event: CollisionDemoEventMap[K]) => void,
    options?: boolean | AddEventListenerOptions,
  ): void;
  addEventListener(...args: Parameters<HTMLElement["addEventListener"]>): void;
}

export interface CollisionDemoEventMap extends Omit<HTMLElementEventMap, "change" | "error"> {
  change: CustomEvent<{ hit: boolean }>;
  error: CustomEvent<{ message: string }>;
}

declare global {
  interface HTMLElementTagNameMap {
    "collision-demo": CollisionDemoElement;
  }
}
