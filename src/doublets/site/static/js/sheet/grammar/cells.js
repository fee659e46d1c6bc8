/** What a piece of a row holds: the twin of doublets/puzzles/pairs/cells.py. */

import { isWord, wordLength } from "../../engine/letters.js";
import { isLeap, moveBetween } from "../../engine/moves.js";
import { patterns } from "./patterns.js";

/** @type {(name: string, flags?: string) => RegExp} */
export const pattern = (name, flags) => new RegExp(patterns[name], flags);

/** @type {(name: string, text: string) => boolean} whether the whole text is of a pattern, in any case */
export const matches = (name, text) => new RegExp(`^(?:${patterns[name]})$`, "i").test(text);

/** @type {(words: string[]) => [string, string][]} in small letters */
const stepsOf = (words) => words.slice(1).map((word, at) => [words[at].toLowerCase(), word.toLowerCase()]);

/** @param {string[]} words */
export const countMoves = (words) => stepsOf(words).filter((step) => moveBetween(...step)).length;

/** @param {string[]} words */
export const areAlike = (words) => new Set(words.map(wordLength)).size === 1;

/** @param {string[]} words */
export const areOfOneCase = (words) => new Set(words.map(caseOf)).size <= 1;

/** @type {(words: string[], text: string) => boolean} whether only a space parts two words */
export const isPhrase = (words, text) => words.length === 2 && text.includes(words.join(" "));

/** @param {string} token */
export const bareWord = (token) => token.replace(pattern("AROUND_A_WORD", "g"), "");

/** @param {string} text */
export const isWordText = (text) => Boolean(text) && isWord(text[0] + text.slice(1).replace(/['’]/g, ""));

/** @param {string} text */
export const unnumbered = (text) =>
  text.replace(pattern("NUMBERING"), "").replace(/^[ \t,;:–—-]+|[ \t,;:–—-]+$/g, "");

/** @param {string} word */
export function caseOf(word) {
  if (word === word.toLowerCase()) return "lower";
  return word === word.toUpperCase() ? "UPPER" : "Title";
}

/** @param {string} cell */
export function unquoted(cell) {
  const text = cell.trim();
  return /^"(?:[^"]|"")*"$/.test(text) ? text.slice(1, -1).replaceAll('""', '"') : text;
}

/** @param {string} cell */
export const captionText = (cell) =>
  unquoted(cell)
    .trim()
    .replace(/\s+/g, " ")
    .replace(/^'(?=[-=+@])|^(?:nan|NaN|#N\/A)$/, "");

/**
 * Return the words of a text that has only words, signs and remarks, or else none.
 * @param {string} text
 */
export function wordsIn(text) {
  const tokens = text.replace(pattern("REMARK", "g"), "$1").split(pattern("BETWEEN_WORDS"));
  const words = tokens.map(bareWord).filter(Boolean);
  if (!words.every(isWordText)) return [];
  const joined = words.length > 3 && words[0].toLowerCase() === "from" ? words.slice(1) : words;
  const saysTo =
    joined.length % 2 === 1 && joined.every((word, at) => at % 2 === 0 || matches("JOINING_WORD", word));
  return saysTo && countMoves(words) < words.length - 1 ? joined.filter((_, at) => at % 2 === 0) : words;
}

/**
 * Return whether three or more words are a move apart. In one letter case, steps may leap.
 * @param {string[]} words
 */
export function isLadder(words) {
  const steps = stepsOf(words);
  const others = steps.filter((step) => !moveBetween(...step));
  if (steps.length < 2) return false;
  return !others.length || (areOfOneCase(words.slice(1)) && others.every((step) => isLeap(...step)));
}

/**
 * Return the ladder of some rungs, which may be written with or without its ends; none for no rungs.
 * @type {(ends: string[], rungs: string[]) => string[]}
 */
export function ladderBetween([start, end], rungs) {
  const inner = [...rungs];
  if (inner[0]?.toLowerCase() === start.toLowerCase()) inner.shift();
  if (inner.at(-1)?.toLowerCase() === end.toLowerCase()) inner.pop();
  return inner.length ? [start, ...inner, end] : [];
}

/**
 * Return whether two words of two lengths are such as "Rainy Day" or "WORD LADDERS".
 * @type {(words: string[], text: string) => boolean}
 */
export function isTitle(words, text) {
  if (areAlike(words)) return false;
  const isCapitalised =
    caseOf(words[0]) === "Title" && (isPhrase(words, text) || text.includes(`${words[0]} to `));
  return isCapitalised || words.some((word) => matches("TITLE_WORD", word));
}

/**
 * Return whether another word looks like a further rung.
 * @type {(word: string, other: string) => boolean}
 */
export function mayFollow(word, other) {
  const isNear =
    areAlike([word, other]) ||
    countMoves([word, other]) > 0 ||
    isLeap(word.toLowerCase(), other.toLowerCase());
  return isNear && areOfOneCase([word, other]);
}
