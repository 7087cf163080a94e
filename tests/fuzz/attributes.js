// Seeded random attributes on the element, in a page.

import { seeded } from "../../www/demos/random.js";
import { DEMOS } from "../support/site.js";
import { valuesFrom } from "./values.js";

/** Gives the messages that the element showed, and how many changes it accepted. */
export async function fuzzAttributes(page, seed, count) {
  const random = seeded(seed);
  const { pick, shape, newCall } = valuesFrom(random);
  const written = () => {
    try {
      const text = String(JSON.stringify(shape()));
      return random() < 0.1 ? text.slice(0, random(0, text.length)) : text;
    } catch {
      return "<b>[</b>";
    }
  };
  const changes = Array.from({ length: count }, () => {
    newCall();
    const name = pick(["name", "a", "a", "b", "b", "explain", "settings"]);
    if (random() < (name === "settings" ? 0.9 : 0.15)) return [name, null];
    return [name, name === "name" && random() < 0.95 ? pick(DEMOS) : written()];
  });
  return page.evaluate(async (changes) => {
    const demo = document.querySelector("collision-demo");
    const [messages, canvas] = [new Set(), demo.shadowRoot.querySelector("canvas")];
    let accepted = 0;
    demo.addEventListener("error", ({ detail }) => messages.add(detail.message));
    for (const [name, value] of changes) {
      if (value === null) demo.removeAttribute(name);
      else demo.setAttribute(name, value);
      await null;
      if (canvas.hidden) continue;
      accepted++;
      canvas.dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowRight" }));
      // Draws at once, without waiting for a frame.
      dispatchEvent(new Event("beforeprint"));
      const words = demo.shadowRoot.querySelector(".below").textContent;
      if (/NaN|undefined/.test(words)) throw new Error(`${demo.outerHTML} says ${words}`);
    }
    return { accepted, messages: [...messages] };
  }, changes);
}

export const isDocumented = (message) =>
  /^(a|b|settings)\b.* must |^There is no demo|^Th(e|is) demo/.test(message);
