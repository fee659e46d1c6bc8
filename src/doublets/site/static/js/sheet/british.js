/** What differs on a sheet for British readers. The export works it all out, with `wordlists/british.py`. */

import { loadMeaning } from "../meanings.js";
import { loadData } from "../site.js";
import { site } from "../start.js";

/** @import { Settings } from "./plan.js" */

/**
 * @typedef {object} Differences
 * @property {string[]} barred the puzzle words that are not dealt
 * @property {string[]} added those that are dealt in their place
 * @property {Record<string, string>} clues by word
 * @property {Record<string, string>} captions riddles too, by their American text
 */

/** @type {Differences} */
const NONE = { barred: [], added: [], clues: {}, captions: {} };

/** @param {Settings} settings */
export const isBritish = ({ accent }) => site.hasYoung && accent === "uk";

/** @type {(settings: Settings) => Promise<Differences>} */
export const differencesFor = async (settings) => (isBritish(settings) ? loadData("british") : NONE);

/**
 * Return the young words or their forms, with their clues in the sheet's English.
 * @type {(name: "young" | "forms", settings: Settings) => Promise<any>}
 */
export const loadForChildren = (name, settings) => loadData(isBritish(settings) ? `${name}-uk` : name);

/**
 * Return a word's usual clue in the sheet's English, or "".
 * @type {(word: string, settings: Settings) => Promise<string>}
 */
export async function usualClue(word, settings) {
  const { clues } = await differencesFor(settings);
  return Object.hasOwn(clues, word) ? clues[word] : loadMeaning("clue", word);
}
