/** The word graph, never built: the twin of doublets/solver/graph/neighbors.py. */

import { wordLength } from "./letters.js";
import { reverseMoves, sortedLetters } from "./moves.js";
import { Shelf, byLength, patterns } from "./shelf.js";

/** @import { Lexicon } from "./lexicon.js" */
/** @import { Entry } from "./shelf.js" */

/**
 * @typedef {object} Rules
 * @property {Lexicon} lexicon
 * @property {string[]} moves
 * @property {string[]} extra words that count though the list may lack them: ends, and those accepted or played
 * @property {Set<string>} [avoid]
 * @property {boolean} [mild] whether mild words count, as they do for par
 * @property {(word: string, entry: Entry) => boolean} [only] which words count, if not all that are offered
 */

export class WordGraph {
  /** @type {Map<number, Shelf>} */
  #extra;

  /** @param {Rules} rules */
  constructor(rules) {
    this.rules = rules;
    const outside = byLength(rules.extra.filter((word) => !this.#offers(word, rules.lexicon.entry(word))));
    this.#extra = new Map(Array.from(outside, ([length, entries]) => [length, new Shelf(entries)]));
  }

  reversed() {
    return new WordGraph({ ...this.rules, moves: reverseMoves(this.rules.moves) });
  }

  /**
   * Load the lengths that lie one step from these words.
   * @param {Set<string>} words
   */
  async reach(words) {
    const { lexicon, moves } = this.rules;
    const lengths = new Set();
    for (const length of new Set(Array.from(words, wordLength))) {
      lengths.add(length);
      if (moves.includes("add")) lengths.add(length + 1);
      if (moves.includes("remove")) lengths.add(length - 1);
    }
    const needed = Promise.all([...lengths].map((length) => lexicon.load(length)));
    // The next step may need one length more, which can be on its way meanwhile.
    if (moves.includes("add")) lexicon.load(Math.max(0, ...lengths) + 1).catch(() => {});
    await needed;
  }

  /**
   * Return the words of one length, among the lengths loaded, that some look-up finds.
   * @param {number} length
   * @param {(shelf: Shelf) => readonly string[]} lookUp
   */
  select(length, lookUp) {
    const shelf = this.rules.lexicon.shelf(length);
    const extra = this.#extra.get(length);
    const listed = lookUp(shelf).filter((word) => this.#offers(word, shelf.entries.get(word)));
    return extra ? listed.concat(lookUp(extra)) : listed;
  }

  /**
   * Return the other words that lie one step from any of these, among the lengths loaded.
   * @param {Set<string>} words
   */
  neighbors(words) {
    const { moves, avoid } = this.rules;
    /** @type {Set<string>} */
    const found = new Set();
    /** @type {Set<string>} */
    const asked = new Set(); // many words share a pattern; asking once keeps a dense list linear
    /** @type {(length: number, keys: string[], find: (shelf: Shelf, key: string) => readonly string[]) => void} */
    const collect = (length, keys, find) => {
      for (const key of keys) {
        if (asked.has(key)) continue;
        asked.add(key);
        for (const word of this.select(length, (shelf) => find(shelf, key)))
          if (!words.has(word) && !avoid?.has(word)) found.add(word);
      }
    };
    for (const word of words) {
      const n = wordLength(word);
      if (moves.includes("change")) collect(n, patterns(word, 1), (shelf, key) => shelf.matching(key));
      if (moves.includes("add")) collect(n + 1, patterns(word, 0), (shelf, key) => shelf.matching(key));
      if (moves.includes("remove")) {
        // The dash keeps these keys apart from the patterns in `asked`.
        collect(
          n - 1,
          patterns(word, 1).map((key) => key.replace("*", "-")),
          (shelf, key) => shelf.withKey(key.replace("-", "")),
        );
      }
      if (moves.includes("anagram")) collect(n, [sortedLetters(word)], (shelf, key) => shelf.anagrams(key));
    }
    return found;
  }

  /** @type {(word: string, entry: Entry | undefined) => boolean} */
  #offers(word, entry) {
    const { only, mild } = this.rules;
    if (!entry) return false;
    return only ? only(word, entry) : mild || !entry.mild;
  }
}
