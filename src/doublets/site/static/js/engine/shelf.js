/** The words of one length, looked up by a pattern such as `c*t` or by their letters. */

import { splitLetters, wordKey, wordLength } from "./letters.js";
import { sortedLetters } from "./moves.js";

/**
 * @typedef {object} Entry what is known about a word
 * @property {number} [familiarity]
 * @property {boolean} [mild] accepted when typed, but never offered
 * @property {boolean} [hidden] a mild word that not even a teacher may set
 * @property {boolean} [grim]
 * @property {boolean} [inflected] a puzzle word that is dealt only as a rung; English has no such mark
 * @property {boolean} [puzzle] a puzzle may need it
 */

// Filing a word under one pattern takes about as long as this many look-ups.
const FILING_COST = 4;
/** @type {readonly string[]} */
const NONE = [];

/**
 * Return the word with a * at each place in turn, which stands for `width` letters (1 or 0).
 * @param {string} word
 * @param {number} width
 */
export function patterns(word, width) {
  const letters = splitLetters(word);
  const whole = letters.join("");
  const found = [];
  let offset = 0;
  for (const letter of letters) {
    found.push(`${whole.slice(0, offset)}*${whole.slice(width ? offset + letter.length : offset)}`);
    offset += letter.length;
  }
  if (width === 0) found.push(`${whole}*`);
  return found;
}

/**
 * Fills in patterns by trying each letter, until that has cost as much as an index would; then indexes.
 * So one question pays for no index, as in doublets/solver/graph/shelf.py.
 */
export class Shelf {
  /** @type {Map<string, string[]> | undefined} */
  #byPattern;
  /** @type {Map<string, string[]> | undefined} */
  #byLetters;
  /** @type {Map<string, string[]> | undefined} only if some word is not its own key */
  #byKey;
  #alphabet;
  #triesLeft;

  /** @param {Map<string, Entry>} entries */
  constructor(entries) {
    this.entries = entries;
    const text = [...entries.keys()].join("");
    const letters = splitLetters(text);
    this.#alphabet = [...new Set(letters)];
    this.#triesLeft = letters.length * FILING_COST;
    if (wordKey(text) !== text) this.#byKey = this.#index((word) => [wordKey(word)]);
  }

  /** @param {string} key */
  withKey(key) {
    return this.#byKey?.get(key) ?? (this.entries.has(key) ? [key] : NONE);
  }

  /** @param {string} pattern */
  matching(pattern) {
    if (this.#triesLeft > 0) {
      this.#triesLeft -= this.#alphabet.length;
      const [head, tail] = pattern.split("*");
      const found = [];
      for (const letter of this.#alphabet)
        for (const word of this.withKey(head + letter + tail)) found.push(word);
      return found;
    }
    this.#byPattern ??= this.#index((word) => patterns(word, 1));
    return this.#byPattern.get(pattern) ?? NONE;
  }

  /** @param {string} letters in sorted order */
  anagrams(letters) {
    this.#byLetters ??= this.#index((word) => [sortedLetters(word)]);
    return this.#byLetters.get(letters) ?? NONE;
  }

  /** @param {(word: string) => string[]} keysOf */
  #index(keysOf) {
    /** @type {Map<string, string[]>} */
    const index = new Map();
    for (const word of this.entries.keys()) {
      for (const key of keysOf(word)) {
        const words = index.get(key);
        if (words) words.push(word);
        else index.set(key, [word]);
      }
    }
    return index;
  }
}

export const EMPTY_SHELF = new Shelf(new Map());

/**
 * Return some words by their length, each with an empty entry.
 * @param {string[]} words
 */
export function byLength(words) {
  /** @type {Map<number, Map<string, Entry>>} */
  const lengths = new Map();
  const plain = {};
  for (const word of words) {
    const length = wordLength(word);
    lengths.set(length, (lengths.get(length) ?? new Map()).set(word, plain));
  }
  return lengths;
}
