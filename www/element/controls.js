import { html } from "./dom.js";

/** @import { Setting } from "../demos/scene.js" */

/** A menu for a choice among words, or a slider for one among numbers.
 * @param {Setting} setting
 * @param {() => void} changed
 */
export function settingControl(setting, changed) {
  const { label, choices, unit = "" } = setting;
  const isMenu = typeof choices[0] === "string";
  const input = isMenu
    ? html("select", {}, ...choices.map((choice, value) => html("option", { value }, `${choice}`)))
    : html("input", { type: "range", max: choices.length - 1 });
  const shown = html("span", { "aria-hidden": "true" });
  const show = () => {
    if (!isMenu)
      input.ariaValueText = shown.textContent =
        setting.value.toLocaleString("en") + (setting.value === 1 ? unit.replace(/s$/, "") : unit);
  };
  input.value = `${choices.indexOf(setting.value)}`;
  input.addEventListener("input", () => {
    setting.value = choices[Number(input.value)];
    setting.changed?.();
    show();
    changed();
  });
  show();
  return html("label", {}, label, input, shown);
}
