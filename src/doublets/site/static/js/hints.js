/** Hints about the next word, from the gentlest to the word itself. */

import { concealed, nextMove } from "./engine/hint.js";
import { loadMeaning } from "./meanings.js";
import { shown } from "./start.js";

/** @typedef {{offer: string, text: string}} Reveal */

/**
 * @param {string} word
 * @param {string} next
 * @param {boolean} withClue
 * @returns {Promise<Reveal[]>}
 */
export async function reveals(word, next, withClue) {
  const { move, position: place, letter: written } = nextMove(word, next);
  const letter = shown(written);
  /** @type {Record<string, string[]>} */
  const advice = {
    change: [`Change letter ${place}.`, `Change letter ${place} to ${letter}.`],
    add: [`Add a letter in place ${place}.`, `Add ${letter} in place ${place}.`],
    remove: [`Remove letter ${place}.`, `Remove the ${letter}.`],
    anagram: ["Rearrange the letters.", `Rearrange the letters, with ${letter} in place ${place}.`],
  };
  const clue = withClue ? await loadMeaning("clue", next) : "";
  return [
    { offer: "Show where", text: advice[move][0] },
    ...(clue ? [{ offer: "Show a clue", text: `Clue: ${concealed(next, clue)}` }] : []),
    { offer: "Show the letter", text: advice[move][1] },
    { offer: "Show the word", text: `The next word is ${shown(next)}.` },
  ];
}
