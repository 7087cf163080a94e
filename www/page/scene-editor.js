// The text of the demo `world`, for the reader to change.

import { EXAMPLE } from "../demos/worlds/example.js";
import { html } from "../element/dom.js";

/** @param {unknown} value */
const oneLine = (value) => JSON.stringify(value).replace(/[:,]/g, "$& ");

/** A line for each law, body, spring and obstacle. */
function exampleText() {
  const lines = Object.entries(EXAMPLE).map(([key, value]) => {
    const isLong = Array.isArray(value) && typeof value[0] === "object";
    const text = isLong ? `[\n    ${value.map(oneLine).join(",\n    ")}\n  ]` : oneLine(value);
    return `  "${key}": ${text}`;
  });
  return `{\n${lines.join(",\n")}\n}`;
}

/** @param {Element} demo */
export function sceneEditor(demo) {
  const text = html("textarea", {
    rows: 12,
    spellcheck: "false",
    autocomplete: "off",
    wrap: "off",
  });
  text.value = exampleText();
  const show = () => demo.setAttribute("scene", text.value.trim().replace(/\s*\n\s*/g, " "));
  text.addEventListener("input", show);
  show();
  return html("label", { class: "scene-editor" }, "Scene", text);
}
