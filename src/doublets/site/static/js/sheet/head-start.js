/** Starts on what a first sheet needs while the page's own scripts load. After a failure the page asks again. */

import { ask } from "../client.js";
import { prefetchClues } from "../meanings.js";
import { loadData, loadSite } from "../site.js";
import { Stored } from "../storage.js";
import { LIKELY_ACCENT } from "./locale.js";

const hasVisited = new Stored("sheet-visited", false, (value) => typeof value === "boolean");
/** Only a first visit with no link gets the export's ready ladders, which are too few to come week after week. */
export const isFirstVisit = !location.hash && !hasVisited.get();
if (isFirstVisit) hasVisited.set(true);

Promise.allSettled([
  isFirstVisit && loadData("ready"),
  loadSite().then(({ sheetLength: length }) =>
    isFirstVisit ? prefetchClues(length) : ask("prepareToDeal", { length }),
  ),
  loadData("printing"),
  loadSite().then(({ hasYoung }) => hasYoung && LIKELY_ACCENT === "uk" && loadData("british")),
]);
