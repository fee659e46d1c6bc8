/**
 * Ladders for a worksheet. Unlike the command's dealer this one samples: it tries starts until it has enough.
 * A pair is fair if a search of the rungs and one of all accepted words reach the end at the same step.
 */

import { countTrue, shuffled, sortedBy } from "../arrays.js";
import { WordGraph } from "./graph.js";
import { splitLetters, wordLength } from "./letters.js";
import { MOVES, defaultMoves, movesMade } from "./moves.js";
import { Routes } from "./routes.js";
import { intersection, levels } from "./search.js";

/** @import { Rules } from "./graph.js" */
/** @import { Lexicon } from "./lexicon.js" */
/** @import { Entry } from "./shelf.js" */

/**
 * @typedef {object} Exercise
 * @property {string[]} ladder
 * @property {string[]} moves
 * @property {number} par
 * @property {boolean} isEveryday whether it is a shortest ladder of the rungs
 * @property {number[][]} given the step and place of the letters that leave it as the only answer
 * @property {string} [caption]
 * @property {number[]} [order] of a jumbled ladder
 *
 * @typedef {object} Vocabulary
 * @property {string[]} [only] the rungs, in place of the puzzle words
 * @property {string[]} [barred] puzzle words that are none on this sheet
 * @property {string[]} [added] and words that are
 * @property {string[]} [also] a class's words, which may be rungs too
 *
 * @typedef {{length: number, steps: number[], number: number, taken: string[][], pictured?: string[]}} DealRequest
 */

const STARTS_TRIED = 300;
const CLASS_WORD_RANK = -1;
const FAMILIAR = 80; // as `EVERYDAY` in bundled.py

/** @param {string} word */
const looksPlural = (word) => /[^sui]s$/.test(word);

/**
 * Return a function that gives the levels of a search up to a step, and searches only as far as it is asked.
 * @type {(graph: WordGraph, origin: string) => (step: number) => Promise<Set<string>[]>}
 */
function levelsUpTo(graph, origin) {
  const search = levels(graph, origin);
  /** @type {Set<string>[]} */
  const found = [];
  return async (step) => {
    while (found.length <= step) found.push((await search.next()).value ?? new Set());
    return found.slice(0, step + 1);
  };
}

export class Setter {
  #lexicon;
  #classWords;
  /** @type {(word: string, entry: Entry) => boolean} */
  #isRung;

  /**
   * @param {Lexicon} lexicon the accepted words
   * @param {Vocabulary} vocabulary
   */
  constructor(lexicon, { only, barred, added, also = [] }) {
    const narrower = only && new Set(only);
    const lost = new Set(barred);
    const gained = new Set(added);
    this.#lexicon = lexicon;
    this.#classWords = also;
    this.#isRung = (word, { puzzle = false, grim }) =>
      also.includes(word) ||
      ((puzzle ? !lost.has(word) : gained.has(word)) && !grim && (narrower?.has(word) ?? true));
  }

  /**
   * Return fair ladders that have no word in common with each other or with those taken. Class words are ends.
   * As many as can be have only `pictured` words between their ends.
   * @param {DealRequest} wish
   */
  async deal({ length, steps, number, taken, pictured }) {
    const used = new Set(taken.flat());
    const isFree = (/** @type {string} */ word) =>
      !used.has(word) && (this.#classWords.includes(word) || !this.#lexicon.entry(word)?.grim);
    await this.#lexicon.load(length);
    const rungs = [...this.#lexicon.shelf(length).entries].filter(([word, entry]) =>
      this.#isRung(word, entry),
    );
    const firsts = sortedBy(
      this.#classWords.length
        ? this.#classWords
        : rungs.map(([word]) => word).filter((word) => this.#mayBeEnd(word)),
      (word) => this.#rank(word) + Math.random(),
    );
    /** @type {Exercise[]} */
    const dealt = [];
    for (const between of pictured ? [pictured, undefined] : [undefined]) {
      for (const first of firsts.slice(0, STARTS_TRIED)) {
        if (dealt.length === number) return dealt;
        if (!isFree(first)) continue;
        const lines = between ? await this.#laddersOver(between, first, steps) : this.#pairs(first, steps);
        for await (const words of lines) {
          const exercise = words.every(isFree) && (await this.exercise(words));
          if (!exercise || !exercise.ladder.every(isFree)) continue;
          dealt.push(exercise);
          for (const word of exercise.ladder) used.add(word);
          break;
        }
      }
    }
    return dealt;
  }

  /**
   * Return the class words that no fair ladder reaches.
   * @param {number[]} steps
   */
  async withoutPartner(steps) {
    const firsts = await Promise.all(this.#classWords.map((word) => this.#pairs(word, steps).next()));
    return this.#classWords.filter((_, at) => firsts[at].done);
  }

  /**
   * Yield the fair pairs that end in a word, the best first. The first is mostly taken, so the
   * searches go no deeper until they must.
   * @param {string} word
   * @param {number[]} steps
   */
  async *#pairs(word, steps) {
    const onAll = levelsUpTo(this.#graph({ mild: true }, ["change"], [word]), word);
    const onRungs = levelsUpTo(this.#graph({ only: this.#isRung }, ["change"], [word]), word);
    const bestRank = this.#classWords.length ? CLASS_WORD_RANK : 0;
    const others = [];
    // The steps are drawn first, because long ladders far outnumber short ones.
    for (const step of shuffled(steps)) {
      const reached = (await onRungs(step))[step];
      const nearer = await onAll(step - 1);
      for (const other of shuffled(reached)) {
        if (!this.#mayBeEnd(other) || nearer.some((level) => level.has(other))) continue;
        if (this.#rank(other) === bestRank) yield [other, word];
        else others.push(other);
      }
    }
    for (const other of sortedBy(others, (each) => this.#rank(each))) yield [other, word];
  }

  /**
   * Return the fair ladders that end in a word and have only certain words between their ends, the best first.
   * @param {string[]} between
   * @param {string} word
   * @param {number[]} steps
   */
  async #laddersOver(between, word, steps) {
    const onAll = levelsUpTo(this.#graph({ mild: true }, ["change"], [word]), word);
    const graph = this.#graph({ only: this.#isRung }, ["change"], [word]);
    const ladders = [];
    let tails = [[word]];
    for (let step = 1; step <= Math.max(...steps) && tails.length; step++) {
      const level = (await onAll(step))[step];
      const longer = tails.flatMap((tail) =>
        [...intersection(graph.neighbors(new Set([tail[0]])), level)].map((top) => [top, ...tail]),
      );
      if (steps.includes(step)) ladders.push(...longer);
      tails = longer.filter(([top]) => between.includes(top));
    }
    return sortedBy(ladders, ([top]) => this.#rank(top) - Number(between.includes(top)) + Math.random());
  }

  /**
   * Return the exercise for a pair or for a whole legal ladder, or null for a pair that has no ladder.
   * @param {string[]} words
   * @returns {Promise<Exercise | null>}
   */
  async exercise(words) {
    const ends = [words[0], words[words.length - 1]];
    const made = words.length > 2 ? movesMade(words) : [];
    const moves = MOVES.filter(
      (move) => defaultMoves(ends[0], ends[1]).includes(move) || made.includes(move),
    );
    const find = (/** @type {Partial<Rules>} */ kind) =>
      Routes.find(this.#graph(kind, moves, ends), ends[0], ends[1]);
    const onAll = await find({ mild: true });
    const onRungs = await find({ only: this.#isRung });
    const appeal = (/** @type {string} */ word) => {
      const { grim, familiarity = 0 } = this.#lexicon.entry(word) ?? {};
      return grim ? -1 : familiarity;
    };
    const ladder = words.length > 2 ? words : (onRungs ?? (await find({})))?.mostFamiliar(appeal);
    if (!ladder || !onAll) return null;
    const hasLadder = (/** @type {Routes | undefined} */ routes) =>
      routes?.layers.length === ladder.length &&
      ladder.every((word, step) => routes.layers[step].includes(word));
    const rivals = ladder.length > onAll.layers.length ? onRungs : onAll;
    const given = rivals && hasLadder(rivals) ? lettersToGive(rivals, ladder) : [];
    return { ladder, moves, par: onAll.layers.length - 1, isEveryday: hasLadder(onRungs), given };
  }

  /**
   * Return how well a word suits an end: lowest for class words, and highest for plurals and rarer words.
   * @param {string} word
   */
  #rank(word) {
    if (this.#classWords.includes(word)) return CLASS_WORD_RANK;
    const isRare = (this.#lexicon.entry(word)?.familiarity ?? 0) < FAMILIAR;
    return countTrue(looksPlural(word), isRare);
  }

  /** @param {string} word */
  #mayBeEnd(word) {
    return this.#classWords.includes(word) || !this.#lexicon.entry(word)?.inflected;
  }

  /** @type {(kind: Partial<Rules>, moves: string[], extra: string[]) => WordGraph} */
  #graph(kind, moves, extra) {
    return new WordGraph({ lexicon: this.#lexicon, moves, extra, ...kind });
  }
}

/**
 * Return the step and place of the letters that leave one ladder as the only answer. Each time the letter that
 * rules out most others is taken. The twin of Python's `_letters_to_give`.
 * @param {Routes} routes
 * @param {string[]} ladder
 */
function lettersToGive(routes, ladder) {
  const countLadders = (/** @type {string[][]} */ within) => {
    const ways = new Map([[routes.end, 1]]);
    for (const word of within.slice(0, -1).reverse().flat())
      ways.set(
        word,
        (routes.onward.get(word) ?? []).reduce((sum, next) => sum + (ways.get(next) ?? 0), 0),
      );
    return ways.get(routes.start) ?? 0;
  };
  let layers = routes.layers.map((layer, step) =>
    layer.filter((word) => wordLength(word) === wordLength(ladder[step])),
  );
  const narrowed = (/** @type {number[]} */ [step, at]) =>
    layers.map((layer, other) =>
      other === step
        ? layer.filter((word) => splitLetters(word)[at] === splitLetters(ladder[step])[at])
        : layer,
    );
  const boxes = ladder
    .slice(1, -1)
    .flatMap((word, before) => splitLetters(word).map((_, at) => [before + 1, at]));
  const given = [];
  while (countLadders(layers) > 1) {
    const counts = boxes.map((box) => countLadders(narrowed(box)));
    given.push(boxes[counts.indexOf(Math.min(...counts))]);
    layers = narrowed(given[given.length - 1]);
  }
  return given;
}
