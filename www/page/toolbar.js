// The explain switch and the copy buttons above each demo.

import { button, html } from "../element/dom.js";

/** @import { CollisionDemoElement } from "../element-types.js" */

const NOTICE_MS = 2500;

/** @param {CollisionDemoElement} demo */
function embedCode(demo) {
  const script = document.querySelector('script[src$="collision-lab.js"]');
  // An address on this machine would mean nothing in someone else's page.
  const isLocal = ["", "localhost", "127.0.0.1"].includes(location.hostname);
  const source = script instanceof HTMLScriptElement && !isLocal ? script.src : "collision-lab.js";
  const attributes = Object.entries(demo.snapshot()).map(([name, value]) => {
    if (!value) return name;
    return value.includes('"') ? `${name}='${value}'` : `${name}="${value}"`;
  });
  return `<script src="${source}"></script>\n<collision-demo ${attributes.join(" ")}>This demo needs JavaScript.</collision-demo>`;
}

/** @param {CollisionDemoElement} demo */
function link(demo) {
  const { name, ...rest } = demo.snapshot();
  const url = new URL(location.href);
  url.hash = "";
  url.search = `${new URLSearchParams({ only: name, ...rest })}`.replace(/=$/, "");
  return url.href;
}

/** @param {CollisionDemoElement} demo @param {string} title */
export function toolbar(demo, title) {
  const explain = html("input", { type: "checkbox", role: "switch" });
  explain.addEventListener("change", () => demo.toggleAttribute("explain", explain.checked));
  const notice = html("span", { role: "status" });
  const byHand = html("textarea", {
    readonly: "",
    hidden: "",
    rows: 3,
    "aria-label": "Text to copy",
  });

  /** @param {string} label @param {(demo: CollisionDemoElement) => string} write */
  const copier = (label, write) =>
    button(label, async () => {
      byHand.value = write(demo);
      try {
        await navigator.clipboard.writeText(byHand.value);
        notice.textContent = "Copied";
        setTimeout(() => (notice.textContent = ""), NOTICE_MS);
      } catch {
        // Plain http and some iframes have no clipboard.
        byHand.hidden = false;
        byHand.select();
      }
    });

  const controls = [
    html("label", {}, explain, "Explain"),
    notice,
    copier("Copy embed code", embedCode),
    copier("Copy link", link),
    byHand,
  ];
  return html("div", { class: "toolbar", role: "group", "aria-label": title }, ...controls);
}
