/** Clues and definitions. They come in volumes, in alphabetical order. */

import { compareWords } from "./engine/letters.js";
import { loadData, loadSite } from "./site.js";

/**
 * A word's clue or definition, or "" if it has none or they cannot be had.
 * @param {"clue" | "definition"} kind
 * @param {string} word
 * @returns {Promise<string>}
 */
export async function loadMeaning(kind, word) {
  const { guideWords } = await loadSite();
  const volume = guideWords[kind].filter((first) => compareWords(first, word) <= 0).length - 1;
  const texts = volume < 0 ? {} : await loadData(`${kind}s-${volume}`).catch(() => ({}));
  return Object.hasOwn(texts, word) ? texts[word] : "";
}
