/** The steps that a walk may take, and the long way between two words: the twin of doublets/puzzles/walks.py. */

import { countWhere, sortedBy, sumOf } from "../arrays.js";
import { WordGraph } from "./graph.js";
import { compareWords, wordLength } from "./letters.js";
import { Lexicon } from "./lexicon.js";
import { RESIZING_MOVES, differences } from "./moves.js";

/** @typedef {string[]} Walk */
/** @typedef {{fewest: number, most: number}} Steps */

const WALKS_TRIED = 40;

/**
 * Return how many steps change the same place as the one before.
 * @param {Walk} walk
 */
export function monotony(walk) {
  const places = walk.slice(1).map((word, at) => differences(walk[at], word)[0]);
  return countWhere(places, (place, at) => place === places[at + 1]);
}

/** @param {Walk} walk */
const resizings = (walk) =>
  countWhere(walk.slice(1), (word, at) => wordLength(word) !== wordLength(walk[at]));

/** The steps among some words. Its moves undo each other, so a word leads to those that lead to it. */
export class Links {
  /** @type {Map<string, {after: Map<string, number>, before: Map<string, number>}>} */
  #known = new Map();
  /** @type {WordGraph | undefined} */
  #graph;

  /** @param {Map<string, number>} costs of the words */
  constructor(costs) {
    this.costs = costs;
  }

  /** Return the links, ready to be asked. Their words may not change after this. */
  async loaded() {
    const words = [...this.costs.keys()];
    const lexicon = Lexicon.of(words);
    for (const length of new Set(words.map(wordLength))) await lexicon.load(length);
    this.#graph = new WordGraph({ lexicon, moves: RESIZING_MOVES, extra: [] });
    return this;
  }

  cost = (/** @type {string} */ word) => this.costs.get(word) ?? 0;

  /** Return the words that are one step on, in order, with what it costs to take each. */
  after = (/** @type {string} */ word) => this.#steps(word).after;

  /** Return the same for the words that are one step back. */
  before = (/** @type {string} */ word) => this.#steps(word).before;

  /** @param {Walk} walk */
  costOf(walk) {
    return (
      this.cost(walk[0]) + sumOf(walk.slice(1), (word, at) => this.after(walk[at]).get(word) ?? Infinity)
    );
  }

  /** @type {(word: string) => string[]} the words that are a step away, although no move leads there */
  leaps() {
    return [];
  }

  /** @type {(before: string, word: string) => number} what a step costs, on top of its word */
  stepCost() {
    return 0;
  }

  /** @param {string} word */
  #steps(word) {
    let steps = this.#known.get(word);
    if (!steps) {
      const near = new Set([...(this.#graph?.neighbors(new Set([word])) ?? []), ...this.leaps(word)]);
      const others = [...near].filter((other) => this.costs.has(other)).sort(compareWords);
      steps = {
        after: new Map(others.map((other) => [other, this.cost(other) + this.stepCost(word, other)])),
        before: new Map(others.map((other) => [other, this.cost(other) + this.stepCost(other, word)])),
      };
      this.#known.set(word, steps);
    }
    return steps;
  }
}

/** Finds the long way between two words, draw for draw as Python does. */
export class Wanderer {
  #links;

  /** @param {Links} links */
  constructor(links) {
    this.#links = links;
  }

  /**
   * Return the best of some random walks between two words. `isMixed` asks for some steps that change the length,
   * and some that keep it.
   * @type {(start: string, end: string, steps: Steps, used: Set<string>, isMixed: boolean) => Walk | undefined}
   */
  between(start, end, steps, used, isMixed) {
    const stepsToEnd = new Map([[end, 0]]);
    for (const [word, distance] of stepsToEnd) {
      if (distance >= steps.most) break;
      for (const other of this.#links.before(word).keys())
        if (!stepsToEnd.has(other) && !used.has(other)) stepsToEnd.set(other, distance + 1);
    }
    const shortest = stepsToEnd.get(start);
    if (shortest === undefined) return undefined;
    const fewest = Math.max(steps.fewest, shortest);
    const size = fewest + Math.floor(Math.random() * (steps.most + 1 - fewest));
    const walks = Array.from({ length: WALKS_TRIED }, () => this.#wander(start, end, size, stepsToEnd));
    const fit = walks.filter(
      (walk) => walk.length && (!isMixed || (0 < resizings(walk) && resizings(walk) < size)),
    );
    return sortedBy(fit, (walk) => {
      const cost = sumOf(walk.slice(1), (word, before) => this.#penalty(walk.slice(0, before + 1), word));
      return cost - Math.min(resizings(walk), Math.floor(size / 2));
    })[0];
  }

  /**
   * Return a random walk of `size` steps, or an empty one if it got stuck.
   * @type {(start: string, end: string, size: number, stepsToEnd: Map<string, number>) => Walk}
   */
  #wander(start, end, size, stepsToEnd) {
    const walk = [start];
    for (let toGo = size - 1; toGo >= 0; toGo--) {
      const onward = [...this.#links.after(walk[walk.length - 1]).keys()].filter(
        (word) =>
          (stepsToEnd.get(word) ?? size) <= toGo && !walk.includes(word) && (word !== end || toGo === 0),
      );
      if (!onward.length) return [];
      walk.push(sortedBy(onward, (word) => this.#penalty(walk, word) + 4 * Math.random())[0]);
    }
    return walk;
  }

  /** @type {(walk: Walk, word: string) => number} */
  #penalty(walk, word) {
    const shortcuts = countWhere(walk.slice(0, -1), (earlier) => this.#links.after(earlier).has(word));
    return this.#links.cost(word) + 2 * shortcuts + monotony([...walk.slice(-2), word]);
  }
}
