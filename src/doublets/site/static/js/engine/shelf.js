/** The words of one length, looked up by a pattern such as `c*t` or by their letters. */

import { splitLetters, wordKey } from "./letters.js";
import { sortedLetters } from "./moves.js";

/**
 * @typedef {object} Entry what is known about a word
 * @property {number} list the index of the smallest list that has it
 * @property {number} familiarity
 * @property {boolean} mild accepted when typed, but never offered
 * @property {boolean} puzzle a puzzle may need it
 */

/**
 * The word with a blank at each place, which takes the place of `width` letters (1 or 0).
 * @param {string} word
 * @param {number} width
 */
export function patterns(word, width) {
  const letters = splitLetters(word);
  const whole = letters.join("");
  const found = [];
  for (let at = 0, offset = 0; at + width <= letters.length; offset += letters[at++]?.length ?? 0) {
    found.push(`${whole.slice(0, offset)}*${whole.slice(offset + (width && letters[at].length))}`);
  }
  return found;
}

export class Shelf {
  /** @type {Map<string, string[]> | undefined} */
  #byPattern;
  /** @type {Map<string, string[]> | undefined} */
  #byLetters;
  /** @type {Map<string, string[]> | undefined} */
  #byKey;

  /** @param {Map<string, Entry>} entries */
  constructor(entries) {
    this.entries = entries;
  }

  /** @param {string} key */
  withKey(key) {
    this.#byKey ??= this.#index((word) => [wordKey(word)]);
    return this.#byKey.get(key) ?? [];
  }

  /** @param {string} pattern */
  matching(pattern) {
    this.#byPattern ??= this.#index((word) => patterns(word, 1));
    return this.#byPattern.get(pattern) ?? [];
  }

  /** @param {string} letters in sorted order */
  anagrams(letters) {
    this.#byLetters ??= this.#index((word) => [sortedLetters(word)]);
    return this.#byLetters.get(letters) ?? [];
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
