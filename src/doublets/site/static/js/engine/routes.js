/** All shortest ladders of one question: the twin of doublets/solver/search/routes.py. */

import { compareWords } from "./letters.js";
import { intersection, shortestLayers } from "./search.js";

/** @import { WordGraph } from "./graph.js" */

/** @type {(numbers: number[]) => number} */
const largest = (numbers) => numbers.reduce((a, b) => Math.max(a, b), -Infinity);

export class Routes {
  /**
   * @param {WordGraph} graph
   * @param {Set<string>[]} layers
   */
  constructor(graph, layers) {
    this.layers = layers.map((layer) => [...layer].sort(compareWords));
    this.start = this.layers[0][0];
    this.end = this.layers[layers.length - 1][0];
    /** @type {Map<string, string[]>} each word's followers in order; words nearer the end come first */
    this.onward = new Map();
    for (let step = layers.length - 2; step >= 0; step--) {
      for (const word of layers[step]) {
        this.onward.set(
          word,
          [...intersection(graph.neighbors(new Set([word])), layers[step + 1])].sort(compareWords),
        );
      }
    }
  }

  /** @type {(graph: WordGraph, start: string, end: string) => Promise<Routes | undefined>} */
  static async find(graph, start, end) {
    const layers = await shortestLayers(graph, start, end);
    return layers && new Routes(graph, layers);
  }

  /** @returns {bigint} */
  count() {
    return this.#fromTheEnd(1n, (_, ways) => ways.reduce((a, b) => a + b))(this.start);
  }

  first() {
    return this.#walk((followers) => followers[0]);
  }

  /**
   * Return the greatest familiarity that all the rungs of some ladder reach.
   * @param {(word: string) => number} familiarity
   */
  bestRarestRung(familiarity) {
    const rarest = this.#fromTheEnd(Infinity, (word, rest) =>
      Math.min(word === this.start ? Infinity : familiarity(word), largest(rest)),
    );
    return rarest(this.start);
  }

  /**
   * Return the ladder whose rarest rung is commonest; then the commonest in sum; then the first.
   * @param {(word: string) => number} familiarity
   * @param {number} [floor] the familiarity that is good enough for the rarest rung
   */
  mostFamiliar(familiarity, floor = this.bestRarestRung(familiarity)) {
    const total = this.#fromTheEnd(0, (word, rest) =>
      familiarity(word) < floor ? -Infinity : familiarity(word) + largest(rest),
    );
    return this.#walk((followers) =>
      followers.reduce((best, word) => (total(word) > total(best) ? word : best)),
    );
  }

  /**
   * Return a function that gives each word's value, which `combine` works out from those of its followers.
   * @template T
   * @param {T} atEnd
   * @param {(word: string, following: T[]) => T} combine
   * @returns {(word: string) => T}
   */
  #fromTheEnd(atEnd, combine) {
    /** @type {Map<string, T>} */
    const values = new Map();
    const valueOf = (/** @type {string} */ word) => values.get(word) ?? atEnd;
    for (const [word, followers] of this.onward) values.set(word, combine(word, followers.map(valueOf)));
    return valueOf;
  }

  /** @param {(followers: string[]) => string} choose */
  #walk(choose) {
    const ladder = [this.start];
    let followers = this.onward.get(this.start);
    while (followers) {
      const next = choose(followers);
      ladder.push(next);
      followers = this.onward.get(next);
    }
    return ladder;
  }
}
