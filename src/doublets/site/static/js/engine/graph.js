/** The word graph, never built: the twin of doublets/graph/neighbors.py. */

import { wordLength } from "./letters.js";
import { moveBetween, reverseMoves, sortedLetters } from "./moves.js";
import { patterns } from "./shelf.js";

/** @import { Library } from "./lexicon.js" */

/**
 * @typedef {object} Rules
 * @property {Library} library
 * @property {number} list the index of the list that rungs come from
 * @property {string[]} moves
 * @property {string[]} ends may be outside that list
 * @property {Set<string>} avoid
 * @property {boolean} [mild] whether mild words count, as they do for par
 */

export class WordGraph {
  /** @param {Rules} rules */
  constructor(rules) {
    this.rules = rules;
  }

  reversed() {
    return new WordGraph({ ...this.rules, moves: reverseMoves(this.rules.moves) });
  }

  /**
   * Load the lengths that lie one step from these words.
   * @param {Set<string>} words
   */
  async reach(words) {
    const { library, moves } = this.rules;
    const growths = [0, Number(moves.includes("add")), -Number(moves.includes("remove"))];
    const lengths = [...new Set(Array.from(words, wordLength))].flatMap((n) =>
      growths.map((more) => n + more),
    );
    await Promise.all([...new Set(lengths)].map((length) => library.load(length)));
  }

  /**
   * The other words that lie one step from any of these, among the lengths loaded.
   * @param {Set<string>} words
   */
  neighbors(words) {
    const { library, list, moves, ends, avoid, mild } = this.rules;
    /** @type {Set<string>} */
    const found = new Set();
    /** @type {Set<string>} */
    const asked = new Set(); // many words share a pattern; asking once keeps a dense list linear
    /** @type {(length: number, keys: string[], find: (key: string) => string[]) => void} */
    const collect = (length, keys, find) => {
      for (const key of keys) {
        if (asked.has(key)) continue;
        asked.add(key);
        for (const word of find(key)) {
          const entry = library.shelf(length).entries.get(word);
          if (!entry || words.has(word) || avoid.has(word)) continue;
          if ((entry.list <= list && (mild || !entry.mild)) || ends.includes(word)) found.add(word);
        }
      }
    };
    for (const word of words) {
      const n = wordLength(word);
      if (moves.includes("change")) collect(n, patterns(word, 1), (key) => library.shelf(n).matching(key));
      if (moves.includes("add"))
        collect(n + 1, patterns(word, 0), (key) => library.shelf(n + 1).matching(key));
      if (moves.includes("remove")) {
        collect(
          n - 1,
          patterns(word, 1).map((key) => key.replace("*", "-")),
          (key) => library.shelf(n - 1).withKey(key.replace("-", "")),
        );
      }
      if (moves.includes("anagram"))
        collect(n, [sortedLetters(word)], (key) => library.shelf(n).anagrams(key));
    }
    for (const end of ends.filter((end) => !library.entry(end) && !words.has(end))) {
      if ([...words].some((word) => moves.includes(moveBetween(word, end) ?? ""))) found.add(end);
    }
    return found;
  }
}
