// dist/collision-shapes.js: the element with the demos of a few shapes, and the API for shapes.

import * as flat from "./api/flat.js";
import { memory_size } from "./api/memory.js";
import * as queries from "./api/queries.js";
import { install } from "./element/install.js";
import { messages, set_messages } from "./element/language.js";
import { publish } from "./element/publish.js";

publish({ ...flat, ...queries, memory_size, messages, set_messages });
install({});
