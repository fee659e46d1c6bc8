/** Hints about the next word, from the gentlest to the word itself. */

import { wordLength, writtenLetters } from "./engine/letters.js";
import { differences, moveBetween } from "./engine/moves.js";
import { loadMeaning } from "./site.js";
import { shown } from "./start.js";

/** @typedef {{offer: string, text: string}} Reveal */

/**
 * @param {string} word
 * @param {string} next
 * @param {boolean} withClue
 * @returns {Promise<Reveal[]>}
 */
export async function reveals(word, next, withClue) {
  const move = moveBetween(word, next) ?? "change";
  const [at] = differences(word, next);
  const [place, letter] = [at + 1, shown(writtenLetters(move === "remove" ? word : next)[at])];
  /** @type {Record<string, string[]>} */
  const advice = {
    change: [`Change letter ${place}.`, `Change letter ${place} to ${letter}.`],
    add: [`Add a letter in place ${place}.`, `Add ${letter} in place ${place}.`],
    remove: [`Remove letter ${place}.`, `Remove the ${letter}.`],
    anagram: ["Rearrange the letters.", `Rearrange the letters, with ${letter} in place ${place}.`],
  };
  const clue = withClue ? await loadMeaning("clue", next, wordLength(next)) : "";
  // A word holds letters alone, so it is safe inside a pattern.
  const itself = new RegExp(`(?<!\\p{L})${next}(?=(?:s|es|ed|ing)?(?!\\p{L}))`, "giu");
  return [
    { offer: "Show where", text: advice[move][0] },
    ...(clue ? [{ offer: "Show a clue", text: `Clue: ${clue.replace(itself, "___")}` }] : []),
    { offer: "Show the letter", text: advice[move][1] },
    { offer: "Show the word", text: `The next word is ${shown(next)}.` },
  ];
}
