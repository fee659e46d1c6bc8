/** The words and steps around a class's words: the twin of doublets/puzzles/class_links.py. */

import { countWhere } from "../arrays.js";
import { readings, ruleOf, stemAmong } from "./endings.js";
import { DAYS, MONTHS } from "./english.js";
import { isLeap } from "./moves.js";
import { Links } from "./walks.js";

/** @import { Easy } from "./classroom.js" */

/**
 * @typedef {object} ClassRequest
 * @property {string[]} words the class's
 * @property {Record<string, number>} extraCosts by how a word goes with the week's sound
 * @property {boolean} leaps whether a step may change an ending, or lead from one day or month to another
 */

export class ClassLinks extends Links {
  /** @type {Map<string, string>} the class's words that are forms of a word that may be used, with that stem */
  forms = new Map();
  /** @type {Map<string, string[]>} */
  #families = new Map();
  #stems;
  #taughtStems;
  #endings;
  #rules;
  #rounds;
  #easy;
  #extraCosts;

  /**
   * @param {Easy} easy
   * @param {Map<string, number>} usual the cost of each word that may be added
   * @param {ClassRequest} request
   */
  constructor(easy, usual, { words, extraCosts, leaps }) {
    super(new Map(usual));
    this.words = new Set(words);
    this.#easy = easy;
    this.#extraCosts = new Map(Object.entries(extraCosts));
    for (const word of leaps ? words : []) {
      const stem = stemAmong(word, (each) => this.words.has(each) || usual.has(each));
      if (stem) this.forms.set(word, stem);
    }
    this.#taughtStems = new Set(this.forms.values());
    const isAboutEndings = 3 * this.forms.size >= words.length;
    this.#endings = isAboutEndings ? Array.from(this.forms.keys(), (word) => readings(word)[0].ending) : [];
    const youngStems = new Map(Object.entries(easy.stems));
    this.#stems = new Map(leaps ? [...youngStems, ...this.forms] : []);
    this.#rules = new Set(Array.from(this.forms.keys(), (word) => this.#ruleOf(word)));
    for (const [form, stem] of this.#stems) this.#families.set(stem, [...this.#formsOf(stem), form]);
    const among = (/** @type {object} */ names) => words.filter((word) => Object.hasOwn(names, word));
    this.#rounds = leaps ? [[...among(DAYS), "day"], among(MONTHS)] : [];

    for (const [word, cost] of usual) {
      const extra = this.#extraCosts.get(youngStems.get(word) ?? word) ?? 0;
      this.costs.set(word, this.#isTaughtForm(word) ? easy.costs.taught_form : cost + extra);
    }
    // A class that learns COLOUR should not meet COLOR.
    for (const word of words) this.costs.delete(easy.american[word]);
    for (const word of words) this.costs.set(word, 0);
  }

  #formsOf = (/** @type {string} */ stem) => this.#families.get(stem) ?? [];

  /** @param {string} word */
  #isTaughtForm(word) {
    const hasEnding = this.#stems.has(word) && this.#endings.some((end) => word.endsWith(end));
    return this.forms.has(word) || (hasEnding && this.#rules.has(this.#ruleOf(word)));
  }

  /** @param {string} word */
  #ruleOf(word) {
    const form = readings(word).find(({ stem }) => stem === this.#stems.get(word));
    return form && ruleOf(form);
  }

  /**
   * Return whether a word has the week's ending, or else its sound.
   * @param {string} word
   */
  isOnTopic(word) {
    return this.#endings.length ? this.#isTaughtForm(word) : (this.#extraCosts.get(word) ?? 0) < 0;
  }

  /** @param {string} word */
  leaps(word) {
    const stem = this.#stems.get(word);
    const kin = [...this.#formsOf(word), ...(stem ? [stem, ...this.#formsOf(stem)] : [])];
    kin.push(...this.#rounds.filter((names) => names.includes(word)).flat());
    return kin.filter((other) => isLeap(word, other));
  }

  /** @type {(before: string, word: string) => number} */
  stepCost(before, word) {
    const { costs } = this.#easy;
    const stem = this.#stems.get(word) ?? word;
    const areKin = (this.#stems.get(before) ?? before) === stem;
    if (this.#isTaughtForm(word)) {
      if (before === stem) return 0;
      if (areKin) return this.words.has(word) && !this.words.has(before) ? costs.swap_to_class : costs.swap;
      return this.words.has(word) ? costs.rhyme_to_class : costs.rhyme;
    }
    if (this.#isPluralStep(before, word)) return costs.plural;
    if (this.#taughtStems.has(before) || (this.forms.has(before) && !areKin)) return costs.astray;
    return areKin ? costs.ending : 0;
  }

  /**
   * Return whether more than a third of a walk's steps only add or remove an S.
   * @param {string[]} walk
   */
  isDull(walk) {
    return 3 * countWhere(walk.slice(1), (word, at) => this.#isPluralStep(walk[at], word)) > walk.length - 1;
  }

  /** @type {(before: string, word: string) => boolean} */
  #isPluralStep(before, word) {
    if (word === `${before}s`) return !this.words.has(word);
    return before === `${word}s` && !this.words.has(before);
  }
}
