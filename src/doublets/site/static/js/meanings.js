/** Clues and definitions. They come in volumes, in alphabetical order; the clues by length first. */

import { compareWords, wordLength } from "./engine/letters.js";
import { loadData, loadSite } from "./site.js";

/** @type {(kind: string, volume: number) => Promise<Record<string, string>>} */
const loadVolume = async (kind, volume) =>
  volume < 0 ? {} : loadData(`${kind}s-${volume}`).catch(() => ({}));

/**
 * A word's clue or definition, or "" if it has none or they cannot be had.
 * @param {"clue" | "definition"} kind
 * @param {string} word
 * @returns {Promise<string>}
 */
export async function loadMeaning(kind, word) {
  const { guideWords } = await loadSite();
  const isBefore = (/** @type {string} */ first) =>
    ((kind === "clue" && wordLength(first) - wordLength(word)) || compareWords(first, word)) <= 0;
  const texts = await loadVolume(kind, guideWords[kind].filter(isBefore).length - 1);
  return Object.hasOwn(texts, word) ? texts[word] : "";
}

const MOST_EXPECTED = 4; // volumes

/**
 * Send for the clues of words that are still to be dealt.
 * @param {number} length
 */
export async function expectClues(length) {
  const lengths = (await loadSite()).guideWords.clue.map(wordLength);
  const volumes = [...lengths.keys()].filter(
    (at) => lengths[at] <= length && (lengths[at + 1] ?? length) >= length,
  );
  if (volumes.length <= MOST_EXPECTED) for (const volume of volumes) loadVolume("clue", volume);
}
