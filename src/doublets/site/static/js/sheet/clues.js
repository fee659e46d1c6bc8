/** Our clue for a word on a sheet: the twin of doublets/puzzles/clues.py. */

import { readings } from "../engine/endings.js";
import { CLUE_PATTERNS, DAYS, MONTHS } from "../engine/english.js";
import { splitLetters } from "../engine/letters.js";
import { loadForChildren, usualClue } from "./british.js";

/** @import { Settings } from "./plan.js" */

/** @type {(pattern: string, fields: Record<string, string>) => string} */
const filled = (pattern, fields) => CLUE_PATTERNS[pattern].replace(/\{(\w+)\}/g, (_, name) => fields[name]);

/** @type {<T>(table: Record<string, T>, word: string) => T | undefined} */
const entryOf = (table, word) => (Object.hasOwn(table, word) ? table[word] : undefined);

/**
 * Return a word's clue for children: in young words if it has one, or else the usual one, or else its stem's.
 * @type {(word: string, young: Record<string, string>, settings: Settings) => Promise<string>}
 */
export async function childrensClue(word, young, settings) {
  const own =
    entryOf(young, word) || (await formsClue(word, young, settings)) || (await usualClue(word, settings));
  if (own) return own;
  for (const { stem, ending } of readings(word)) {
    const clue = entryOf(young, stem) || (await usualClue(stem, settings));
    if (clue) return filled("form", { clue, ending });
  }
  return "";
}

/**
 * Return the clue of a day, a month or a form that children meet.
 * @type {(word: string, young: Record<string, string>, settings: Settings) => Promise<string | undefined>}
 */
async function formsClue(word, young, settings) {
  const name = entryOf(DAYS, word) ?? entryOf(MONTHS, word);
  if (name || !readings(word).length) return name;
  const [stem = "", clue] =
    entryOf(/** @type {Record<string, string[]>} */ (await loadForChildren("forms", settings)), word) ?? [];
  return clue || (entryOf(young, stem) && filled("plural", { clue: young[stem] }));
}

/**
 * Return the clue of last resort for a class's word: its letters, in the order of the alphabet.
 * @param {string} word
 */
export const lettersClue = (word) => filled("letters", { letters: splitLetters(word).sort().join(" ") });
