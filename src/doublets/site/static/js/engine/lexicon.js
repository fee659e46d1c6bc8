/** Word lists, loaded a length at a time, and no further than a question's list reaches. */

import { say } from "../say.js";
import { loadData } from "../site.js";
import { wordLength } from "./letters.js";
import { EMPTY_SHELF, Shelf, byLength } from "./shelf.js";

/** @import { Entry } from "./shelf.js" */
/** @import { Site } from "../site.js" */

/** @typedef {Entry & {list: number, words: string}} Group `list` is the smallest that has its words */

const ENABLE = "enable";
const UNKNOWN = { familiarity: 0 };

/** The words that a player may type on one list. */
export class Lexicon {
  /** @type {Map<number, Shelf>} */
  #shelves = new Map();
  #loadEntries;
  #isOnlyEnd;

  /**
   * @param {(length: number) => Promise<Map<string, Entry>>} loadEntries
   * @param {(word: string) => Promise<unknown>} isOnlyEnd whether a word outside the list may be an end
   */
  constructor(loadEntries, isOnlyEnd) {
    this.#loadEntries = loadEntries;
    this.#isOnlyEnd = isOnlyEnd;
  }

  /**
   * Return a lexicon of words about which nothing else is known. `onlyEnds` may be ends, but not rungs.
   * @type {(words: string[], onlyEnds?: string[]) => Lexicon}
   */
  static of(words, onlyEnds = []) {
    const lengths = byLength(words);
    return new Lexicon(
      async (length) => lengths.get(length) ?? new Map(),
      async (word) => onlyEnds.includes(word),
    );
  }

  /** @param {number} length */
  async load(length) {
    if (this.#shelves.has(length)) return;
    const entries = await this.#loadEntries(length);
    if (!this.#shelves.has(length)) this.#shelves.set(length, new Shelf(entries));
  }

  /** @param {number} length one that has been loaded */
  shelf(length) {
    return this.#shelves.get(length) ?? EMPTY_SHELF;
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

  /** @param {string} word */
  async mayBeEnd(word) {
    return Boolean((await this.find(word)) ?? (await this.#isOnlyEnd(word)));
  }
}

/** The site's lists. */
export class Library {
  /** @type {Map<string, Lexicon>} */
  #lists = new Map();
  #site;
  #everything;

  /** @param {Site} site */
  constructor(site) {
    this.#site = site;
    const usual = site.lists.indexOf(site.solverList);
    /** @type {[string, number[]][]} */
    const nested = [
      ["words", site.lengths],
      ["rare", site.rareLengths],
    ];
    site.lists.forEach((name, list) =>
      this.#lists.set(name, this.#fromFiles(list > usual ? nested : nested.slice(0, 1), list)),
    );
    if (site.enableLengths.length)
      this.#lists.set(ENABLE, this.#fromFiles([[ENABLE, site.enableLengths]], 0));
    this.#everything = this.#fromFiles(nested, Infinity);
  }

  /** @param {string} name */
  lexicon(name) {
    const lexicon = this.#lists.get(name);
    if (!lexicon) throw new Error(say("site.no_such_list", { name }));
    return lexicon;
  }

  /**
   * Return the lists that contain this one, smallest first.
   * @param {string} name
   * @returns {[string, Lexicon][]}
   */
  larger(name) {
    const { lists } = this.#site;
    const names = lists.includes(name) ? lists.slice(lists.indexOf(name) + 1) : [];
    return names.map((other) => [other, this.lexicon(other)]);
  }

  /**
   * Return the list that has a word which the nested ones lack, if any.
   * @param {string} word
   */
  async elsewhere(word) {
    return (await this.#lists.get(ENABLE)?.find(word)) && ENABLE;
  }

  /**
   * Return what the site knows about some words, whatever list is in use.
   * @param {string[]} words
   * @returns {Promise<(word: string) => Entry & {familiarity: number}>}
   */
  async describe(words) {
    const entries = new Map();
    for (const word of words) entries.set(word, await this.#find(word));
    return (word) => entries.get(word) ?? UNKNOWN;
  }

  /** @type {(word: string) => Promise<Entry | undefined>} */
  async #find(word) {
    return (await this.lexicon(this.#site.solverList).find(word)) ?? this.#everything.find(word);
  }

  /**
   * @param {[string, number[]][]} files each kind, with the lengths that it has
   * @param {number} largest the last list to take words from
   * @returns {Lexicon}
   */
  #fromFiles(files, largest) {
    const loadEntries = async (/** @type {number} */ length) => {
      const present = files.filter(([, lengths]) => lengths.includes(length));
      /** @type {Group[][]} */
      const groups = await Promise.all(present.map(([kind]) => loadData(`${kind}-${length}`)));
      /** @type {Map<string, Entry>} */
      const entries = new Map();
      for (const group of groups.flat().filter(({ list }) => list <= largest))
        for (const word of group.words.split(" ")) entries.set(word, group);
      return entries;
    };
    return new Lexicon(loadEntries, (word) => this.#find(word));
  }
}
