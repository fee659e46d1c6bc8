/** A visitor's own list, and what is known about its words: the twin of doublets/wordlists/own.py. */

import { loadMeaning } from "../meanings.js";
import { compareWords, normalise, tidy, wordKey, wordLength } from "./letters.js";
import { Lexicon } from "./lexicon.js";
import { wordsIn } from "./list/decoration.js";
import { parseList } from "./list/read.js";
import { moveBetween } from "./moves.js";

/** @import { Spelling } from "./letters.js" */
/** @import { Library } from "./lexicon.js" */
/** @import { Guess } from "./list/read.js" */

/**
 * @typedef {{added: string[], removed: string[]}} Moved the words that the visitor put into use and took out
 * @typedef {{text: string, kept: Guess[], moved: Moved}} GivenList `kept` has the reader's guesses that are overruled
 */

const WORDS_SHOWN = 100;
// A list is in the site's language if the site knows this share of a sample of its words.
const KNOWN_SHARE = 0.7;
const SAMPLE_SIZE = 200;

/** @param {string[]} all */
const counted = (all) => ({ count: all.length, first: all.slice(0, WORDS_SHOWN) });

/**
 * Return some words, each once, without some others.
 * @type {(words: string[], others: string[]) => string[]}
 */
function without(words, others) {
  const left = new Set(words);
  for (const other of others) left.delete(other);
  return [...left];
}

export class OwnList {
  #list;
  #library;
  /** Every word of the text by how it was read, before any is moved. */
  #asRead;
  /** The same after the visitor's moves, with the words last moved first. */
  #groups;
  #names;
  #moved = new Set();
  /** @type {boolean | undefined} worked out when it is first needed */
  #isInSiteLanguage;

  /**
   * @param {GivenList} given
   * @param {Spelling} spelling
   * @param {Library} library
   */
  constructor({ text, kept, moved }, spelling, library) {
    const list = parseList(text, spelling, kept);
    this.#list = list;
    this.#library = library;
    this.spelling = list.spelling;
    const spelled = (/** @type {string[]} */ words) =>
      [...new Set(words)].map((word) => normalise(word, list.spelling));
    this.#names = spelled(list.guessed.names);
    // Whatever else the text holds counts as left out, so no mistake of the reader's can lose a word unseen.
    const named = spelled([...list.guessed.headings, ...list.guessed.names]);
    const defining = without(spelled(list.definitions.flatMap(wordsIn)), [...list.words, ...named]);
    const unused = without([...named, ...spelled(wordsIn(tidy(text)))], [...list.words, ...defining]);
    this.#asRead = { used: list.words, unused, defining };
    this.#groups = this.#asRead;
    this.lexicon = Lexicon.of([]);
    this.move(moved);
  }

  /** @param {Moved} moved all the visitor's moves, which replace any earlier ones */
  move({ added, removed }) {
    const { used, unused, defining } = this.#asRead;
    this.#groups = {
      used: without([...added, ...used], removed),
      unused: without([...removed, ...unused], added),
      defining: without(defining, [...added, ...removed]),
    };
    this.#moved = new Set([...added, ...removed]);
    this.lexicon = Lexicon.of(this.#groups.used, this.#names);
  }

  /**
   * Return the size of each group of words, and the first of those that begin with a text.
   * @param {string} typed
   */
  groups(typed) {
    const start = normalise(typed, this.spelling);
    const shown = (/** @type {string[]} */ words) => {
      const longer = words.filter((word) => word !== start && wordKey(word).startsWith(wordKey(start)));
      const matching = words.includes(start) ? [start, ...longer] : longer;
      return { count: words.length, matching: matching.length, first: matching.slice(0, WORDS_SHOWN) };
    };
    const { used, unused, defining } = this.#groups;
    return { used: shown(used), unused: shown(unused), defining: shown(defining) };
  }

  /** Return how it was read: the groups of words, those taken for names, and the entries that are no words. */
  report() {
    const { guessed, noWords } = this.#list;
    const names = guessed.names.filter((name) => !this.#moved.has(normalise(name, this.spelling)));
    return { groups: this.groups(""), names: counted(names), noWords: counted(noWords) };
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
