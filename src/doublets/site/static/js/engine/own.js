/** A visitor's own list, and what is known about its words: the twin of doublets/wordlists/own.py. */

import { loadMeaning } from "../meanings.js";
import { compareWords, normalise, wordLength } from "./letters.js";
import { Lexicon } from "./lexicon.js";
import { parseList } from "./list/read.js";
import { moveBetween } from "./moves.js";

/** @import { Spelling } from "./letters.js" */
/** @import { Library } from "./lexicon.js" */
/** @import { Guess } from "./list/read.js" */

const WORDS_SHOWN = 1000;
// A list is in the site's language if the site knows this share of a sample of its words.
const KNOWN_SHARE = 0.7;
const SAMPLE_SIZE = 200;

/** @param {string[]} all */
const counted = (all) => ({ count: all.length, first: all.slice(0, WORDS_SHOWN) });

export class OwnList {
  #list;
  #library;
  /** @type {boolean | undefined} worked out when it is first needed */
  #isInSiteLanguage;

  /**
   * @param {{text: string, kept?: Guess[]}} given
   * @param {Spelling} spelling
   * @param {Library} library
   */
  constructor({ text, kept }, spelling, library) {
    const list = parseList(text, spelling, kept);
    this.#list = list;
    this.#library = library;
    this.spelling = list.spelling;
    this.lexicon = Lexicon.of(list.words, list.names);
  }

  /** Return how it was read. */
  report() {
    const { words, guessed, noWords, doubted } = this.#list;
    return {
      words: counted(words),
      headings: counted(guessed.headings),
      names: counted(guessed.names),
      noWords: counted(noWords),
      doubted,
    };
  }

  /**
   * Return how familiar each word is: by the list's own counts if it has any, and else by the site's.
   * @param {string[]} words
   * @returns {Promise<(word: string) => number>}
   */
  async familiarity(words) {
    const { counts } = this.#list;
    return counts.size ? (word) => counts.get(word) ?? 0 : this.#siteFamiliarity(words);
  }

  /**
   * Return the list's own definition, unless that is just a row of neighbours. German GIFT must not borrow English's.
   * @param {"clue" | "definition"} kind
   * @param {string} word
   */
  async meaning(kind, word) {
    const own = this.#list.clues.get(word) ?? "";
    const parts = (own.match(/[^\s,]+/g) ?? []).map((part) => part.replace(/^[[\]()'";]+|[[\]()'";]+$/g, ""));
    if (!parts.every((part) => moveBetween(word, normalise(part, this.spelling)))) return own;
    this.#isInSiteLanguage ??= await this.#hasTheSitesLanguage();
    return this.#isInSiteLanguage ? loadMeaning(kind, word) : "";
  }

  async #hasTheSitesLanguage() {
    const short = this.#list.words
      .filter((word) => wordLength(word) > 2 && wordLength(word) < 8)
      .sort(compareWords);
    const sample = short.filter((_, at) => at % (Math.floor(short.length / SAMPLE_SIZE) + 1) === 0);
    return sample.filter(await this.#siteFamiliarity(sample)).length > sample.length * KNOWN_SHARE;
  }

  /** @param {string[]} words */
  async #siteFamiliarity(words) {
    const about = await this.#library.describe(words);
    return (/** @type {string} */ word) => about(word).familiarity;
  }
}
