/** What a site's doublets.js calls. The export joins this and all that it imports into one script. */

import { LoadError } from "../site.js";
import { check } from "./check.js";
import { hint } from "./hint.js";
import { solve } from "./solve.js";

export { LoadError, check, hint, solve };
