// The script of index.html. It runs before the element is defined.

import { html } from "../element/dom.js";
import { toolbar } from "./toolbar.js";

// A link copied out of HTML source still has its ampersands escaped.
const query = new URLSearchParams(location.search.replaceAll("&amp;", "&"));

if (query.has("only")) {
  const demo = html("collision-demo", { name: query.get("only") ?? "" });
  for (const name of ["a", "b", "settings", "explain"]) {
    const value = query.get(name);
    if (value !== null) demo.setAttribute(name, value);
  }
  const heading = html("h1", { class: "unseen" }, `Collision demo ${query.get("only")}`);
  document.body.className = "only";
  document.body.replaceChildren(html("main", {}, heading, demo));
} else {
  for (const section of document.querySelectorAll("section")) {
    const demo = section.querySelector("collision-demo");
    if (demo) demo.before(toolbar(demo, section.querySelector("h3")?.textContent ?? ""));
  }
}
