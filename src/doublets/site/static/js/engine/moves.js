/** The moves that turn one word into the next: the twin of doublets/wordlists/moves.py. */

import { say } from "../say.js";
import { splitLetters, wordLength } from "./letters.js";

export const MOVES = ["change", "add", "remove", "anagram"];
/** The usual moves between words of different lengths. */
export const RESIZING_MOVES = ["change", "add", "remove"];

/** @type {(start: string, end: string) => string[]} */
export const defaultMoves = (start, end) =>
  wordLength(start) === wordLength(end) ? ["change"] : RESIZING_MOVES;

/** @type {Record<string, string>} */
const OPPOSITES = { add: "remove", remove: "add" };

/** @param {string[]} moves */
export const reverseMoves = (moves) => moves.map((move) => OPPOSITES[move] ?? move);

/** @param {string} word */
export const sortedLetters = (word) => splitLetters(word).sort().join("");

/**
 * Return the positions at which two words differ; one that only the longer word has counts.
 * @param {string} before
 * @param {string} after
 */
export function differences(before, after) {
  const a = splitLetters(before);
  const b = splitLetters(after);
  return [...Array(Math.max(a.length, b.length)).keys()].filter((at) => a[at] !== b[at]);
}

/**
 * Return the one move that turns `before` into `after`, if there is one.
 * @param {string} before
 * @param {string} after
 * @returns {string | undefined}
 */
export function moveBetween(before, after) {
  const a = splitLetters(before);
  const b = splitLetters(after);
  const [at, ...others] = differences(before, after);
  if (at === undefined) return undefined;
  if (a.length === b.length) {
    if (!others.length) return "change";
    return sortedLetters(before) === sortedLetters(after) ? "anagram" : undefined;
  }
  if (a.slice(at).join("") === b.slice(at + 1).join("") && b.length > a.length) return "add";
  return a.slice(at + 1).join("") === b.slice(at).join("") && a.length > b.length ? "remove" : undefined;
}

/** @param {string[]} ladder */
export const movesMade = (ladder) => ladder.slice(1).map((word, before) => moveBetween(ladder[before], word));

/**
 * Return the positions in `after` of the letters that a move put there.
 * @param {string} before
 * @param {string} after
 */
export function newPositions(before, after) {
  const growth = wordLength(after) - wordLength(before);
  if (growth < 0) return [];
  const differing = differences(before, after);
  return growth === 0 ? differing : differing.slice(0, growth);
}

/**
 * Return the position in `before` of the letter that a move took out, if it took one.
 * @param {string} before
 * @param {string} after
 */
export const removedPosition = (before, after) =>
  moveBetween(before, after) === "remove" ? differences(before, after)[0] : undefined;

/**
 * Return why one word cannot follow another, or "" if it can.
 * @param {string} before
 * @param {string} after
 * @param {string[]} moves
 */
export function whyIllegal(before, after, moves) {
  if (moves.includes(moveBetween(before, after) ?? "")) return "";
  if (before === after) return say("move.same");
  if (moves.join() !== "change") return say("move.not_allowed");
  if (wordLength(before) !== wordLength(after)) return say("move.length", { count: wordLength(before) });
  return say("move.several", { count: differences(before, after).length });
}

/**
 * Return how many letters the two words have in the same order.
 * @param {string} before
 * @param {string} after
 */
export function lettersKept(before, after) {
  const letters = splitLetters(after);
  let row = Array(letters.length + 1).fill(0);
  for (const letter of splitLetters(before)) {
    const above = row;
    row = [0];
    letters.forEach((other, at) =>
      row.push(letter === other ? above[at] + 1 : Math.max(above[at + 1], row[at])),
    );
  }
  return row[letters.length];
}

/**
 * Return whether a step is more than one move, but keeps a third of the longer word's letters.
 * @type {(before: string, after: string) => boolean}
 */
export const isLeap = (before, after) =>
  before !== after &&
  !moveBetween(before, after) &&
  3 * lettersKept(before, after) >= Math.max(wordLength(before), wordLength(after));

/** @param {string[]} ladder */
export const hasLeap = (ladder) => ladder.some((word, at) => at > 0 && isLeap(ladder[at - 1], word));
