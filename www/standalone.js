// dist/collision-lab.js: the element, and the whole API as the global CollisionLab.

import "./element.js";
import * as api from "./index.js";

/** @type {{ CollisionLab?: typeof api }} */ (globalThis).CollisionLab ??= api;
