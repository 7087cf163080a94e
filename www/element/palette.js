// The scene's colours, which a page can change through CSS custom properties.

import { html } from "./dom.js";

const DEFAULTS = {
  background: "#fff",
  target: "#0096ff",
  hit: "#ff9600",
  mover: "#000",
  mark: "#f00",
  ink: "#1b2430",
};

/** @typedef {typeof DEFAULTS} Palette */

/**
 * @param {Element} parent
 * @param {() => void} onChange
 * @returns {() => Palette} reads the colours in force
 */
export function watchPalette(parent, onChange) {
  const probes = Object.entries(DEFAULTS).map(([name, color]) => {
    const probe = parent.appendChild(html("i"));
    probe.style.color = `var(--collision-${name}, ${color})`;
    probe.addEventListener("transitionend", onChange);
    return /** @type {const} */ ([name, getComputedStyle(probe)]);
  });
  return () => ({
    ...DEFAULTS,
    ...Object.fromEntries(probes.map(([name, style]) => [name, style.color])),
  });
}
