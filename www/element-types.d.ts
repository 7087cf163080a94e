import type {
  BodyOptions,
  Integrator,
  ObstacleOptions,
  SavedWorld,
  Shape,
  ShapeLike,
  SpringOptions,
  VectorLike,
  WorldOptions,
} from "./index.js";

/** A shape, with what to write beside it and any CSS colour to fill it with. */
export type DemoShape = Shape & { label?: string; color?: string };
export type DemoSettings = Record<string, number | string>;

type Look = { label?: string; color?: string };

/** How the demo `world` shows a world. */
export interface DemoWorldView {
  /** The time of a step. 1/60 unless given. */
  dt?: number;
  /** World time to a second. A step for each frame unless given. */
  speed?: number;
  view?: { min: VectorLike; max: VectorLike };
  /** A number is how many steps a trail lasts. */
  trails?: boolean | number;
  /** Integrators to run side by side. */
  compare?: readonly Integrator[];
}

/** An author's own world. A spring names its bodies by their places in the list. */
export type DemoWorld = DemoWorldView &
  (
    | SavedWorld
    | (WorldOptions & {
        bodies?: readonly (BodyOptions & Look)[];
        springs?: readonly ({ a: number; b: number } & SpringOptions)[];
        obstacles?: readonly ((ShapeLike | { shape: ShapeLike }) & ObstacleOptions & Look)[];
      })
  );

/** Plain values. Which are there depends on the demo. */
export interface DemoState {
  hit: boolean;
  /** A shape demo's mover, or `null` under `a="none"`. */
  a?: DemoShape | null;
  /** Its target, or its targets if there are several. */
  b?: DemoShape | DemoShape[];
  /** From the mover to the nearest target. */
  distance?: number | null;
  /** An animated demo's own time: seconds, days or frames. */
  time?: number;
  settings?: DemoSettings;
  /** A motion demo's own numbers. */
  [name: string]: unknown;
}

/** Each is an attribute and a property. Text means what it does in the attribute. */
export interface CollisionDemoProps {
  name?: string;
  a?: DemoShape | string | null;
  b?: DemoShape | readonly DemoShape[] | string | null;
  scene?: DemoWorld | string | null;
  settings?: DemoSettings | string | null;
  time?: number | string;
  alt?: string;
  explain?: boolean | string;
  paused?: boolean | string;
  parked?: boolean | string;
  figure?: boolean | string;
}

/** `<collision-demo name="…" a="…" b="…" explain>`: an interactive demo on a canvas. */
export interface CollisionDemoElement extends HTMLElement, Required<CollisionDemoProps> {
  explain: boolean;
  paused: boolean;
  parked: boolean;
  figure: boolean;
  /** Whether the shapes overlap now. */
  readonly hit: boolean;
  /** A copy of the scene's values, or `null` while there is an `error`. */
  readonly state: DemoState | null;
  /** The message that shows in place of the picture, if there is one. */
  readonly error: string | null;
  /** The attributes that would give the scene as the reader has left it. */
  snapshot(): Record<string, string>;
  /** Starts the scene again, as the Reset button does. */
  reset(): void;

  /** `input` bubbles when `state` changes, and `change` when `hit` flips. `error` fires when an
   * attribute is refused.
   */
  addEventListener<K extends keyof CollisionDemoEventMap>(
    type: K,
    listener: (this: CollisionDemoElement, event: CollisionDemoEventMap[K]) => void,
    options?: boolean | AddEventListenerOptions,
  ): void;
  addEventListener(...args: Parameters<HTMLElement["addEventListener"]>): void;
}

export interface CollisionDemoEventMap extends Omit<
  HTMLElementEventMap,
  "change" | "error" | "input"
> {
  input: CustomEvent<DemoState>;
  change: CustomEvent<{ hit: boolean }>;
  error: CustomEvent<{ message: string }>;
}

/** Every word that a reader sees or hears, in English, with `{name}` placeholders. */
export const messages: Readonly<Record<string, string>>;
/** Gives the words for a language, or adds to those given before. */
export function set_messages(lang: string, table: Readonly<Record<string, string>>): void;

declare global {
  interface HTMLElementTagNameMap {
    "collision-demo": CollisionDemoElement;
  }
}

// The tag in TSX. Without React's types, this declares nothing.
declare module "react" {
  namespace JSX {
    // @ts-ignore: the name is React's, and it may not be installed.
    type DemoAttributes = HTMLAttributes<CollisionDemoElement> & Attributes;
    // By extension, so that an app's own declaration of the tag may stand.
    interface IntrinsicElements extends CollisionTags {}
    interface CollisionTags {
      "collision-demo": DemoAttributes & CollisionDemoProps & { class?: string; ref?: unknown };
    }
  }
}
