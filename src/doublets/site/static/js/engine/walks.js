/** Ladders that need not be shortest: the twin of doublets/puzzles/walks.py, draw for draw, which explains it. */

import { countWhere, sortedBy, sumOf } from "../arrays.js";
import { compareWords, wordLength } from "./letters.js";
import { differences } from "./moves.js";

/** @import { WordGraph } from "./graph.js" */

/** @typedef {string[]} Walk */
/** @typedef {{fewest: number, most: number}} Steps */
/** @typedef {{words: string[], steps: Steps, number?: number, taken: string[]}} WalkRequest */

const MAX_ATTEMPTS = 27;
const MIN_ATTEMPTS = 3;
const WORDS_IN_ALL_ATTEMPTS = 400;
const BRIDGES = [6, 9, 12]; // the most that the words between two class words may cost; attempts take turns
const LONG_BRIDGE = 30; // for a class word that an attempt left out
const WORDS_A_LADDER = [11, 8, 6]; // class words; attempts take turns
const LADDER_COST = 4;
const CLASS_WORD_AS_PADDING = 10; // its cost
const PADDINGS_TRIED = 300;
const WALKS_TRIED = 40;
const LESSON_STEPS = [7, 5];

/**
 * Return how many steps change the same place as the one before.
 * @param {Walk} walk
 */
function monotony(walk) {
  const places = walk.slice(1).map((word, at) => differences(walk[at], word)[0]);
  return countWhere(places, (place, at) => place === places[at + 1]);
}

/** @param {Walk} walk */
const resizings = (walk) =>
  countWhere(walk.slice(1), (word, at) => wordLength(word) !== wordLength(walk[at]));

/** Makes walks through cheap words. Its moves undo each other, so a word leads to those that lead to it. */
export class Walker {
  /** @type {Map<string, string[]>} */
  #known = new Map();
  #graph;
  #costs;

  /**
   * @param {WordGraph} graph with all its lengths loaded
   * @param {Map<string, number>} costs
   */
  constructor(graph, costs) {
    this.#graph = graph;
    this.#costs = costs;
  }

  /** @param {string} word */
  neighbors(word) {
    const words = this.#known.get(word) ?? [...this.#graph.neighbors(new Set([word]))].sort(compareWords);
    this.#known.set(word, words);
    return words;
  }

  #cost = (/** @type {string} */ word) => this.#costs.get(word) ?? 0;

  /**
   * Return walks that share no word and pass through as many class words as they can: the best of several attempts.
   * @param {WalkRequest} request
   */
  through({ words, steps, number = 0, taken }) {
    let order = words.filter((word) => !taken.includes(word) && this.neighbors(word).length);
    order.sort((a, b) => this.neighbors(a).length - this.neighbors(b).length || compareWords(a, b));
    const affordable = Math.floor(WORDS_IN_ALL_ATTEMPTS / (order.length || 1));
    const attempts = Math.min(Math.max(affordable, MIN_ATTEMPTS), MAX_ATTEMPTS);
    const found = [];
    const missed = new Set();
    for (let attempt = 0; attempt < attempts; attempt++) {
      const aim = number || Math.ceil(order.length / WORDS_A_LADDER[Math.floor(attempt / 3) % 3]);
      const bridges = new Map(
        order.map((word) => [word, missed.has(word) ? LONG_BRIDGE : BRIDGES[attempt % 3]]),
      );
      const ladders = this.#cover(bridges, steps, aim, number || Infinity, new Set(taken));
      const placed = new Set(ladders.flat());
      const left = order.filter((word) => !placed.has(word));
      const cost = sumOf(ladders, (each) => LADDER_COST + sumOf(each, this.#cost) + monotony(each) / 4);
      found.push({ ladders, lacking: number ? number - ladders.length : 0, left: left.length, cost });
      order = [...left, ...order.filter((word) => placed.has(word))];
      if (!number) for (const word of left) missed.add(word);
    }
    return found.sort((a, b) => a.lacking - b.lacking || a.left - b.left || a.cost - b.cost)[0].ladders;
  }

  /**
   * Return walks as `through` does, but long enough for a lesson if that loses no class word.
   * @param {WalkRequest} request
   */
  forLessons(request) {
    const { words, steps, number = 0 } = request;
    const placed = (/** @type {Walk[]} */ walks) => countWhere(walks.flat(), (word) => words.includes(word));
    const shortest = this.through(request);
    for (const fewest of LESSON_STEPS.filter((n) => steps.fewest <= n && n <= steps.most)) {
      const longer = this.through({ ...request, steps: { ...steps, fewest } });
      if (placed(longer) >= Math.max(placed(shortest), longer.flat().length / 2) && longer.length >= number)
        return longer;
    }
    return shortest;
  }

  /**
   * Return one attempt: up to `most` walks, with the class words in `bridges` shared out among `aim` of them.
   * @type {(bridges: Map<string, number>, steps: Steps, aim: number, most: number, used: Set<string>) => Walk[]}
   */
  #cover(bridges, steps, aim, most, used) {
    const ladders = /** @type {Walk[]} */ ([]);
    const wanted = new Set(bridges.keys());
    for (const [first, bridge] of bridges) {
      if (!wanted.has(first) || ladders.length === most) continue;
      const share = Math.ceil(wanted.size / Math.max(aim - ladders.length, 1));
      const walk = [first];
      for (let side = 0; side < 2; side++) {
        while (countWhere(walk, (word) => wanted.has(word)) < share) {
          const way = this.#toNext(walk, wanted, used, steps.most + 1 - walk.length, bridge);
          if (!way) break;
          walk.push(...way);
        }
        walk.reverse();
      }
      const padded = (/** @type {Walk} */ short) => this.#padded(short, steps.fewest + 1, wanted, used);
      const ladder = padded(walk) ?? padded([first]);
      if (!ladder) continue;
      ladders.push(ladder);
      for (const word of ladder) {
        used.add(word);
        wanted.delete(word);
      }
    }
    return ladders;
  }

  /**
   * Return the words from a walk's end to a nearest wanted word, in at most `room` steps that cost at most `bridge`.
   * @type {(walk: Walk, wanted: Set<string>, used: Set<string>, room: number, bridge: number) => Walk | undefined}
   */
  #toNext(walk, wanted, used, room, bridge) {
    const seen = new Set(walk);
    let ways = new Map([[walk[walk.length - 1], { cost: 0, way: /** @type {Walk} */ ([]) }]]);
    for (let step = 0; step < room; step++) {
      const arrivals = [];
      const onward = new Map();
      for (const [word, { cost, way }] of ways) {
        for (const after of this.neighbors(word).filter((other) => !seen.has(other) && !used.has(other))) {
          const total = cost + this.#cost(after);
          if (wanted.has(after)) {
            const others = countWhere(
              this.neighbors(after),
              (other) => wanted.has(other) && !seen.has(other),
            );
            const dullness = monotony([...walk.slice(-2), ...way, after]);
            const price = cost + Math.min(others, 4) / 2 + dullness + 2 * Math.random();
            arrivals.push({ price, way: [...way, after] });
          } else if (total <= bridge && total < (onward.get(after)?.cost ?? Infinity)) {
            onward.set(after, { cost: total, way: [...way, after] });
          }
        }
      }
      if (arrivals.length) return sortedBy(arrivals, ({ price }) => price)[0].way;
      ways = onward;
      for (const word of onward.keys()) seen.add(word);
    }
    return undefined;
  }

  /**
   * Return a walk made up to `size` words at either end, if it can be.
   * @type {(short: Walk, size: number, wanted: Set<string>, used: Set<string>) => Walk | undefined}
   */
  #padded(short, size, wanted, used) {
    const waiting = [short];
    for (let tried = 0; tried < PADDINGS_TRIED && waiting.length; tried++) {
      const walk = /** @type {Walk} */ (waiting.pop());
      if (walk.length >= size) return walk;
      const free = (/** @type {string} */ end) =>
        this.neighbors(end).filter((word) => !used.has(word) && !walk.includes(word));
      const before = free(walk[0]).map((word) => ({ word, longer: [word, ...walk] }));
      const after = free(walk[walk.length - 1]).map((word) => ({ word, longer: [...walk, word] }));
      const cheapestFirst = sortedBy([...before, ...after], ({ word, longer }) => {
        const cost = wanted.has(word) ? CLASS_WORD_AS_PADDING : this.#cost(word);
        return cost + monotony(longer) / 2 + Math.random();
      });
      waiting.push(...cheapestFirst.map(({ longer }) => longer).reverse());
    }
    return undefined;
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
      for (const other of this.neighbors(word))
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
      const cost = sumOf(walk.slice(1), (word, before) => this.#stepCost(walk.slice(0, before + 1), word));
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
      const onward = this.neighbors(walk[walk.length - 1]).filter(
        (word) =>
          (stepsToEnd.get(word) ?? size) <= toGo && !walk.includes(word) && (word !== end || toGo === 0),
      );
      if (!onward.length) return [];
      walk.push(sortedBy(onward, (word) => this.#stepCost(walk, word) + 4 * Math.random())[0]);
    }
    return walk;
  }

  /** @type {(walk: Walk, word: string) => number} */
  #stepCost(walk, word) {
    const shortcuts = countWhere(walk.slice(0, -1), (earlier) => this.neighbors(earlier).includes(word));
    return this.#cost(word) + 2 * shortcuts + monotony([...walk.slice(-2), word]);
  }
}
