// dist/collision-lesson.js. It takes the library from the global CollisionLab, whichever script comes first.

import { loadScript } from "./element/dom.js";
import { publish } from "./element/publish.js";
import { define_lesson } from "./lessons/definition/define.js";

const beside = Object(document.currentScript).src || document.baseURI;

/** @param {string} language */
async function fetchPack(language) {
  await loadScript(new URL(`collision-${language}.js`, beside));
  return Reflect.get(globalThis, `collision_lab_${language}`);
}

publish({ define_lesson });
customElements
  .whenDefined("collision-demo")
  .then(async () => (await import("./lessons/install.js")).install(fetchPack));
