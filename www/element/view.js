// What is inside the element: the picture, the words under it, and the controls.

import { Pen } from "../demos/pen.js";
import { settingControl } from "./controls.js";
import { button, html, setText } from "./dom.js";
import { listenForInput } from "./input.js";
import { watchPalette } from "./palette.js";
import css from "./style.css";
import { Surface } from "./surface.js";

/** @import { Scene } from "../demos/scene.js" */

/** Shared by all demos. A constructed sheet is also allowed by a strict Content-Security-Policy.
 * @type {CSSStyleSheet | undefined}
 */
let sheet;

export class View {
  #canvas = html("canvas", { tabindex: 0 });
  #error = html("p", { class: "error", role: "alert" });
  #caption = html("p", { role: "status", "aria-live": "polite", part: "caption" });
  #readout = html("pre");
  #controls = html("div", { class: "controls" });
  #hint = html("p", { class: "hint" });
  #below = html(
    "div",
    { class: "below" },
    this.#caption,
    this.#controls,
    this.#readout,
    this.#hint,
  );
  #playButton = button("", () => this.#play(!this.#playing));
  #surface = new Surface(this.#canvas, (seconds) => this.#render(seconds));
  #root;
  #palette;
  #onChange;
  /** @type {Scene | undefined} */
  #scene;
  #explain = false;
  #playing = false;

  /** @param {ShadowRoot} root @param {() => void} onChange */
  constructor(root, onChange) {
    const card = html("div", { class: "card" }, this.#canvas, this.#error, this.#below);
    root.append(card);
    this.#root = root;
    this.#onChange = onChange;
    this.#palette = watchPalette(card, () => this.#surface.invalidate());
    const current = () => ({
      mover: this.#scene?.mover,
      explain: this.#explain,
      width: this.#surface.width,
    });
    listenForInput(this.#canvas, current, () => this.#update());
  }

  attach() {
    // A sheet belongs to one document, and the element may have been moved to another.
    const { CSSStyleSheet: Sheet } = this.#root.ownerDocument.defaultView ?? window;
    if (!(sheet instanceof Sheet)) (sheet = new Sheet()).replaceSync(css);
    this.#root.adoptedStyleSheets = [sheet];
    this.#surface.attach();
  }

  detach() {
    this.#surface.detach();
  }

  /** @param {string} message */
  showError(message) {
    this.show(undefined, false);
    this.#canvas.hidden = this.#below.hidden = true;
    setText(this.#error, message);
  }

  /** @param {Scene | undefined} scene @param {boolean} explain */
  show(scene, explain) {
    if (scene !== this.#scene)
      this.#playing = !matchMedia("(prefers-reduced-motion: reduce)").matches;
    [this.#scene, this.#explain] = [scene, explain];
    this.#canvas.hidden = this.#below.hidden = false;
    setText(this.#error, "");
    this.#controls.replaceChildren(...(scene ? this.#controlsFor(scene) : []));
    if (!scene) return;
    this.#canvas.setAttribute("role", scene.mover?.steered ? "application" : "img");
    const keys = scene.mover?.steered ? " Arrow keys move it, in small steps with Shift." : "";
    this.#canvas.setAttribute("aria-label", scene.label + keys);
    this.#play(this.#playing);
  }

  /** @param {Scene} scene */
  #controlsFor(scene) {
    /** @param {string} label @param {() => void} act */
    const action = (label, act) =>
      button(label, () => {
        act();
        this.#update();
      });
    const step = () => {
      this.#play(false);
      scene.motion?.step();
    };
    return [
      ...(scene.motion ? [this.#playButton, action("Step", step)] : []),
      ...(scene.motion || this.#explain ? [action("Reset", scene.reset)] : []),
      ...Object.entries((this.#explain && scene.presets) || {}).map(([label, apply]) =>
        action(label, apply),
      ),
      ...(scene.settings ?? []).map((setting) => settingControl(setting, () => this.#update())),
    ];
  }

  /** @param {boolean} playing */
  #play(playing) {
    this.#playing = playing;
    setText(this.#playButton, playing ? "Pause" : "Play");
    this.#update();
  }

  #update() {
    this.#describe();
    this.#surface.invalidate();
  }

  #describe() {
    const scene = this.#scene;
    if (!scene) return;
    setText(this.#caption, scene.caption());
    setText(this.#readout, scene.readout(this.#explain).join("\n"));
    setText(this.#hint, scene.hint?.(this.#explain) ?? "");
    this.#onChange();
  }

  /** @param {number} seconds */
  #render(seconds) {
    const [scene, context] = [this.#scene, this.#canvas.getContext("2d")];
    if (!scene || !context) return false;
    const motion = this.#playing ? scene.motion : undefined;
    const unchanged = motion?.advance(seconds) === false;
    if (unchanged) return true;
    const unfinished = scene.draw(
      new Pen(context, this.#palette(), this.#surface.width),
      this.#explain,
    );
    if (scene.motion) this.#describe();
    return Boolean(motion || unfinished);
  }
}
