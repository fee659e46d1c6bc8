/** Starts on what a first sheet needs while the page's own scripts load. After a failure the page asks again. */

import { ask } from "../client.js";
import { loadData, loadSite } from "../site.js";
import { LIKELY_ACCENT } from "./locale.js";

Promise.allSettled([
  loadSite().then(({ sheetLength }) => ask("prepareToDeal", { length: sheetLength })),
  loadData("printing"),
  loadSite().then(({ hasYoung }) => hasYoung && LIKELY_ACCENT === "uk" && loadData("british")),
]);
