/** Clues and definitions. Each kind is cut into files in alphabetical order; the clues by length first. */

import { compareWords, wordLength } from "./engine/letters.js";
import { loadData, loadSite } from "./site.js";

const MAX_PREFETCHED = 4; // files

/** @type {(kind: string, number: number) => Promise<Record<string, string>>} */
const loadFile = (kind, number) => loadData(`${kind}s-${number}`);

/**
 * Return a word's clue or definition, or "" if it has none or its file cannot be loaded.
 * @type {typeof findMeaning}
 */
export const loadMeaning = (kind, word) => findMeaning(kind, word).catch(() => "");

/**
 * Return a word's clue or definition, or "" if it has none. Throws if its file cannot be loaded.
 * @param {"clue" | "definition"} kind
 * @param {string} word
 * @returns {Promise<string>}
 */
export async function findMeaning(kind, word) {
  const { guideWords } = await loadSite();
  const number = guideWords[kind].findLastIndex((first) => {
    const longerBy = kind === "clue" ? wordLength(first) - wordLength(word) : 0;
    return (longerBy || compareWords(first, word)) <= 0;
  });
  if (number < 0) return "";
  const texts = await loadFile(kind, number);
  return Object.hasOwn(texts, word) ? texts[word] : "";
}

/**
 * Start to load the clues for words of one length, unless they fill many files.
 * @param {number} length
 */
export async function prefetchClues(length) {
  const firstLengths = (await loadSite()).guideWords.clue.map(wordLength);
  const numbers = [...firstLengths.keys()].filter(
    (number) => firstLengths[number] <= length && (firstLengths[number + 1] ?? length) >= length,
  );
  if (numbers.length > MAX_PREFETCHED) return;
  for (const number of numbers) loadFile("clue", number).catch(() => {});
}
