/** What every scripted page begins with: the site's settings, and its way of spelling. */

import { byId, messageOf } from "./dom.js";
import { capitals, normalise } from "./engine/letters.js";
import { loadSite } from "./site.js";

const trouble = byId("trouble");

export const site = await loadSite().catch((error) => {
  trouble.textContent = messageOf(error);
  trouble.classList.remove("waiting");
  throw error;
});
trouble.remove();

/** @param {string} typed */
export const normalised = (typed) => normalise(typed, site);

/** @param {string} word */
export const inCapitals = (word) => capitals(word, site);
