// dist/collision-lab.js: the element, and the whole API as the global CollisionLab.

import * as element from "./element.js";
import { publish } from "./element/publish.js";
import * as api from "./index.js";

publish({ ...api, ...element });
