/** A visitor's own list, and what is known about its words: the twin of doublets/words/own.py. */

import { loadMeaning } from "../meanings.js";
import { compareWords, normalise, wordLength } from "./letters.js";
import { Lexicon } from "./lexicon.js";
import { parseList } from "./list/read.js";
import { moveBetween } from "./moves.js";
import { byLength } from "./shelf.js";

/** @import { Spelling } from "./letters.js" */
/** @import { Library } from "./lexicon.js" */
/** @import { Guess } from "./list/read.js" */

const WORDS_SHOWN = 1000;
const [KINDRED_SHARE, KINDRED_SAMPLE] = [0.7, 200];

/** @param {string[]} all */
const some = (all) => ({ count: all.length, first: all.slice(0, WORDS_SHOWN) });

export class OwnList {
  #list;
  #library;
  /** @type {boolean | undefined} */
  #isKindred;

  /**
   * @param {{text: string, kept?: Guess[]}} given
   * @param {Spelling} spelling
   * @param {Library} library
   */
  constructor({ text, kept }, spelling, library) {
    const list = (this.#list = parseList(text, spelling, kept));
    const lengths = byLength(list.words);
    this.#library = library;
    this.spelling = list.spelling;
    this.lexicon = new Lexicon(
      async (length) => lengths.get(length) ?? new Map(),
      async (word) => list.names.includes(word),
    );
  }

  /** How it was read. */
  report() {
    const { words, guessed, noWords, doubted } = this.#list;
    return {
      words: some(words),
      headings: some(guessed.headings),
      names: some(guessed.names),
      noWords: some(noWords),
      doubted,
    };
  }

  /**
   * The list's own counts if it has any, and else what the site's words lend.
   * @param {string[]} words
   * @returns {Promise<(word: string) => number>}
   */
  async familiarity(words) {
    const { counts } = this.#list;
    return counts.size ? (word) => counts.get(word) ?? 0 : this.#lent(words);
  }

  /**
   * The list's own definition, unless that is just a row of neighbours. German GIFT must not borrow English's.
   * @param {"clue" | "definition"} kind
   * @param {string} word
   */
  async meaning(kind, word) {
    const own = this.#list.clues.get(word) ?? "";
    const parts = (own.match(/[^\s,]+/g) ?? []).map((part) => part.replace(/^[[\]()'";]+|[[\]()'";]+$/g, ""));
    if (!parts.every((part) => moveBetween(word, normalise(part, this.spelling)))) return own;
    this.#isKindred ??= await this.#hasTheSitesLanguage();
    return this.#isKindred ? loadMeaning(kind, word) : "";
  }

  async #hasTheSitesLanguage() {
    const short = this.#list.words
      .filter((word) => wordLength(word) > 2 && wordLength(word) < 8)
      .sort(compareWords);
    const sample = short.filter((_, at) => at % (Math.floor(short.length / KINDRED_SAMPLE) + 1) === 0);
    return sample.filter(await this.#lent(sample)).length > sample.length * KINDRED_SHARE;
  }

  /** @param {string[]} words */
  async #lent(words) {
    const about = await this.#library.describe(words);
    return (/** @type {string} */ word) => about(word).familiarity;
  }
}
