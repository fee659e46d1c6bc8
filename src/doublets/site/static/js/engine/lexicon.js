/** Word lists, loaded a length at a time. */

import { loadData } from "../site.js";
import { wordLength } from "./letters.js";
import { Shelf } from "./shelf.js";

/** @import { Entry } from "./shelf.js" */
/** @import { Site } from "../site.js" */

const EMPTY = new Shelf(new Map());

/** Nested lists that share their shelves. */
export class Library {
  /** @type {Map<number, Shelf>} */
  #shelves = new Map();
  #fill;

  /**
   * @param {string[]} lists
   * @param {(length: number) => Promise<Map<string, Entry>>} fill
   */
  constructor(lists, fill) {
    this.lists = lists;
    this.#fill = fill;
  }

  /** @param {number} length */
  async load(length) {
    if (!this.#shelves.has(length)) this.#shelves.set(length, new Shelf(await this.#fill(length)));
  }

  /** @param {number} length one that has been loaded */
  shelf(length) {
    return this.#shelves.get(length) ?? EMPTY;
  }

  /** @param {string} word of a length that has been loaded */
  entry(word) {
    return this.shelf(wordLength(word)).entries.get(word);
  }

  /** @param {string} word */
  async find(word) {
    await this.load(wordLength(word));
    return this.entry(word);
  }
}

/** @param {Site} site */
export function siteLibrary(site) {
  return new Library(site.lists, async (length) => {
    /** @type {(Entry & {words: string})[]} */
    const groups = site.lengths.includes(length) ? await loadData(`words-${length}`) : [];
    return new Map(groups.flatMap(({ words, ...entry }) => words.split(" ").map((word) => [word, entry])));
  });
}

/**
 * A user's list. Its names may only be ends, and it borrows familiarity from the site's words.
 * @param {{words: string[], names: string[]}} list
 * @param {Library} site
 */
export function ownLibrary({ words, names }, site) {
  return new Library(["mine"], async (length) => {
    await site.load(length);
    /** @type {Map<string, Entry>} */
    const entries = new Map();
    for (const [list, group] of /** @type {const} */ ([
      [1, names],
      [0, words],
    ])) {
      for (const word of group.filter((word) => wordLength(word) === length)) {
        entries.set(word, {
          list,
          familiarity: site.entry(word)?.familiarity ?? 0,
          mild: false,
          puzzle: true,
        });
      }
    }
    return entries;
  });
}
