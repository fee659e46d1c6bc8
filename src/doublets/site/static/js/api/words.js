/** The words that a call may use, and why another cannot be: the twin of doublets/solver/search/unknown.py. */

import { MAX_LETTERS, compareWords, isWord, normalise, wordLength } from "../engine/letters.js";
import { Library } from "../engine/lexicon.js";
import { nearSpellings } from "../engine/unknown.js";
import { loadSite } from "../site.js";
import { HAS_EVERY_LIST, LISTS } from "./facts.js";
import { badRequest, failure, notice } from "./notices.js";

/** @import { Site } from "../site.js" */
/** @import { Notice } from "./notices.js" */
/** @import { Options } from "./options.js" */

/** @type {Library | undefined} keeps its words and indexes between calls */
let library;

/** One of the site's lists, with the words that a call accepts and avoids. */
export class Words {
  #site;
  #library;
  #list;

  /**
   * @param {Site} site
   * @param {Options} options
   */
  constructor(site, { list = site.solverList, accept = [], avoid = [] }) {
    this.#site = site;
    this.#library = library ??= new Library(site);
    this.#list = list;
    this.lexicon = this.#library.lexicon(list);
    this.accept = this.#optionWords(accept, "accept");
    this.avoid = this.#optionWords(avoid, "avoid");
    const word = this.accept.find((each) => this.avoid.includes(each));
    if (word) throw badRequest("accepted_and_avoided", { word });
  }

  /** @param {Options} options */
  static async load(options) {
    return new Words(await loadSite(), options);
  }

  /** The list's name for use in a sentence. */
  get title() {
    return LISTS[this.#list].title;
  }

  /** Return the `list` object of the answers. */
  identity() {
    const { name, fingerprint } = LISTS[this.#list];
    return { name, fingerprint };
  }

  largerLists() {
    return this.#library.larger(this.#list);
  }

  /** @param {string} typed */
  spelled(typed) {
    return normalise(typed, this.#site);
  }

  /**
   * Return whether a player may use a word.
   * @param {string} word
   */
  async accepts(word) {
    return this.accept.includes(word) || Boolean(await this.lexicon.find(word));
  }

  /** @type {(word: string, anyEnds: boolean) => Promise<boolean>} */
  async mayBeEnd(word, anyEnds) {
    if (!isWord(word) || wordLength(word) > MAX_LETTERS) return false;
    return anyEnds || this.accept.includes(word) || this.lexicon.mayBeEnd(word);
  }

  /** @type {(words: string[]) => Promise<(word: string) => number>} */
  async familiarity(words) {
    const about = await this.#library.describe(words);
    return (word) => about(word).familiarity;
  }

  /** @type {(word: string) => Promise<Notice>} */
  async whyUnknown(word) {
    if (!isWord(word)) return notice("not_letters", { word });
    if (wordLength(word) > MAX_LETTERS) return notice("word_too_long", { word, limit: MAX_LETTERS });
    for (const [key, { name }] of Object.entries(LISTS)) {
      if (await this.#library.lexicon(key).find(word))
        return notice("in_other_list", { word, list: this.title, other: name });
    }
    return notice(HAS_EVERY_LIST ? "in_no_list" : "not_in_list", { word, list: this.title });
  }

  /**
   * Return the error for a word that cannot be used, with an `offer` of a way to use it.
   * @type {(word: string, offer: Notice) => Promise<Error>}
   */
  async unknownWord(word, offer) {
    const lines = [await this.whyUnknown(word)];
    const suggestions = await nearSpellings(
      (near) => this.familiarity(near),
      this.lexicon,
      this.accept,
      word,
    );
    if (suggestions.length) lines.push(notice("near_spellings", { words: suggestions }));
    if (isWord(word) && wordLength(word) <= MAX_LETTERS) lines.push(offer);
    return Object.assign(failure("UnknownWord", ...lines), { word, suggestions });
  }

  /**
   * Return an option's words as the list would spell them, in order and once each.
   * @type {(typed: string[], name: string) => string[]}
   */
  #optionWords(typed, name) {
    const value = typed.find((each) => !isWord(this.spelled(each)));
    if (value !== undefined) throw badRequest("no_word_given", { name, value });
    return [...new Set(typed.map((each) => this.spelled(each)))].sort(compareWords);
  }
}
