/** What a hint may tell about the next word: the twin of `revealed` in doublets/solver/search/hint.py. */

import { writtenLetters } from "./letters.js";
import { differences, moveBetween } from "./moves.js";

const NO_WORD = String.raw`[^\p{L}\p{N}_]`;

/**
 * The move to the next word, the first position that it touches (from 1), and the letter put in or taken out.
 * @param {string} word
 * @param {string} next
 */
export function nextMove(word, next) {
  const move = moveBetween(word, next) ?? "change";
  const [at] = differences(word, next);
  return { move, position: at + 1, letter: writtenLetters(move === "remove" ? word : next)[at] };
}

/**
 * A word's clue with the word itself blanked: a list's own definitions may hold it.
 * @param {string} word letters alone, and so safe inside a pattern
 * @param {string} clue
 */
export const concealed = (word, clue) =>
  clue.replace(new RegExp(`(^|${NO_WORD})${word}(?=(?:s|es|ed|ing)?(?:${NO_WORD}|$))`, "giu"), "$1___");
