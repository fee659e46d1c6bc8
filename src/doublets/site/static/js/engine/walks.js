/** Ladders that need not be shortest: the twin of doublets/puzzles/walks.py, draw for draw, which explains it. */

import { compareWords, wordLength } from "./letters.js";
import { differences } from "./moves.js";

/** @import { WordGraph } from "./graph.js" */

/** @typedef {string[]} Walk */
/** @typedef {{fewest: number, most: number}} Steps */
/** @typedef {{words: string[], steps: Steps, number?: number, taken: string[]}} WalkRequest */

const [MOST_ATTEMPTS, FEWEST_ATTEMPTS, WORDS_IN_ALL_ATTEMPTS] = [27, 3, 400];
const [BRIDGES, LONG_BRIDGE, SHARES] = [[6, 9, 12], 30, [11, 8, 6]];
const [LADDER_COST, WANTED_AS_PADDING, PADDINGS_TRIED, WALKS_TRIED] = [4, 10, 300, 40];
const LESSON_STEPS = [7, 5];

/** @type {<T>(items: T[], of: (item: T, at: number) => number | boolean) => number} */
const sum = (items, of) => items.reduce((total, item, at) => total + Number(of(item, at)), 0);

/** @type {<T>(priced: [number, T][]) => T[]} */
const cheapestFirst = (priced) => priced.sort(([a], [b]) => a - b).map(([, item]) => item);

/** @param {Walk} walk */
function monotony(walk) {
  const places = walk.slice(1).map((word, at) => differences(walk[at], word)[0]);
  return sum(places, (place, at) => place === places[at + 1]);
}

/** @param {Walk} walk */
const resizings = (walk) => sum(walk.slice(1), (word, at) => wordLength(word) !== wordLength(walk[at]));

/** The page's moves undo each other, so a word leads to those that lead to it. */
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
  beside(word) {
    const words = this.#known.get(word) ?? [...this.#graph.neighbors(new Set([word]))].sort(compareWords);
    this.#known.set(word, words);
    return words;
  }

  #cost = (/** @type {string} */ word) => this.#costs.get(word) ?? 0;

  /** @param {WalkRequest} request */
  through({ words, steps, number = 0, taken }) {
    const order = words.filter((word) => !taken.includes(word) && this.beside(word).length);
    order.sort((a, b) => this.beside(a).length - this.beside(b).length || compareWords(a, b));
    const share = Math.floor(WORDS_IN_ALL_ATTEMPTS / (order.length || 1));
    const found = [];
    const missed = new Set();
    for (let attempt = 0; attempt < Math.min(Math.max(share, FEWEST_ATTEMPTS), MOST_ATTEMPTS); attempt++) {
      const aim = number || Math.ceil(order.length / SHARES[Math.floor(attempt / 3) % 3]);
      const bridges = new Map(
        order.map((word) => [word, missed.has(word) ? LONG_BRIDGE : BRIDGES[attempt % 3]]),
      );
      const ladders = this.#cover(bridges, steps, aim, number || Infinity, new Set(taken));
      const placed = new Set(ladders.flat());
      const left = order.filter((word) => !placed.has(word));
      const cost = sum(ladders, (each) => LADDER_COST + sum(each, this.#cost) + monotony(each) / 4);
      found.push({ ladders, lacking: number && number - ladders.length, left: left.length, cost });
      order.sort((a, b) => Number(placed.has(a)) - Number(placed.has(b)));
      for (const word of number ? [] : left) missed.add(word);
    }
    return found.sort((a, b) => a.lacking - b.lacking || a.left - b.left || a.cost - b.cost)[0].ladders;
  }

  /** @param {WalkRequest} request */
  forLessons(request) {
    const { words, steps, number = 0 } = request;
    const placed = (/** @type {Walk[]} */ walks) => sum(walks.flat(), (word) => words.includes(word));
    const shortest = this.through(request);
    for (const fewest of LESSON_STEPS.filter((n) => steps.fewest <= n && n <= steps.most)) {
      const longer = this.through({ ...request, steps: { ...steps, fewest } });
      if (placed(longer) >= Math.max(placed(shortest), longer.flat().length / 2) && longer.length >= number)
        return longer;
    }
    return shortest;
  }

  /** @type {(bridges: Map<string, number>, steps: Steps, aim: number, most: number, used: Set<string>) => Walk[]} */
  #cover(bridges, steps, aim, most, used) {
    const [ladders, wanted] = [/** @type {Walk[]} */ ([]), new Set(bridges.keys())];
    for (const [first, bridge] of bridges) {
      if (!wanted.has(first) || ladders.length === most) continue;
      const [share, walk] = [Math.ceil(wanted.size / Math.max(aim - ladders.length, 1)), [first]];
      for (let side = 0; side < 2; side++, walk.reverse()) {
        while (sum(walk, (word) => wanted.has(word)) < share) {
          const way = this.#toNext(walk, wanted, used, steps.most + 1 - walk.length, bridge);
          if (!way) break;
          walk.push(...way);
        }
      }
      const padded = (/** @type {Walk} */ short) => this.#padded(short, steps.fewest + 1, wanted, used);
      const ladder = padded(walk) ?? padded([first]);
      if (ladder) ladders.push(ladder);
      for (const word of ladder ?? []) {
        used.add(word);
        wanted.delete(word);
      }
    }
    return ladders;
  }

  /** @type {(walk: Walk, wanted: Set<string>, used: Set<string>, room: number, bridge: number) => Walk | undefined} */
  #toNext(walk, wanted, used, room, bridge) {
    const seen = new Set(walk);
    let ways = new Map([[walk[walk.length - 1], { cost: 0, way: /** @type {Walk} */ ([]) }]]);
    for (; room > 0; room--) {
      /** @type {[number, Walk][]} */
      const arrivals = [];
      const onward = new Map();
      for (const [word, { cost, way }] of ways) {
        for (const after of this.beside(word).filter((other) => !seen.has(other) && !used.has(other))) {
          const total = cost + this.#cost(after);
          if (wanted.has(after)) {
            const others = sum(this.beside(after), (other) => wanted.has(other) && !seen.has(other));
            const dullness = monotony([...walk.slice(-2), ...way, after]);
            arrivals.push([cost + Math.min(others, 4) / 2 + dullness + 2 * Math.random(), [...way, after]]);
          } else if (total <= bridge && total < (onward.get(after)?.cost ?? Infinity)) {
            onward.set(after, { cost: total, way: [...way, after] });
          }
        }
      }
      if (arrivals.length) return cheapestFirst(arrivals)[0];
      ways = onward;
      for (const word of onward.keys()) seen.add(word);
    }
    return undefined;
  }

  /** @type {(short: Walk, size: number, wanted: Set<string>, used: Set<string>) => Walk | undefined} */
  #padded(short, size, wanted, used) {
    const waiting = [short];
    for (let tried = 0; tried < PADDINGS_TRIED && waiting.length; tried++) {
      const walk = /** @type {Walk} */ (waiting.pop());
      if (walk.length >= size) return walk;
      const free = (/** @type {string} */ end) =>
        this.beside(end).filter((word) => !used.has(word) && !walk.includes(word));
      /** @type {(word: string, longer: Walk) => [number, Walk]} */
      const priced = (word, longer) => [
        (wanted.has(word) ? WANTED_AS_PADDING : this.#cost(word)) + monotony(longer) / 2 + Math.random(),
        longer,
      ];
      const before = free(walk[0]).map((word) => priced(word, [word, ...walk]));
      const after = free(walk[walk.length - 1]).map((word) => priced(word, [...walk, word]));
      waiting.push(...cheapestFirst([...before, ...after]).reverse());
    }
    return undefined;
  }

  /** @type {(start: string, end: string, steps: Steps, used: Set<string>, isMixed: boolean) => Walk | undefined} */
  between(start, end, steps, used, isMixed) {
    const left = new Map([[end, 0]]);
    for (const [word, far] of left)
      for (const other of far < steps.most ? this.beside(word) : [])
        if (!left.has(other) && !used.has(other)) left.set(other, far + 1);
    if (!left.has(start)) return undefined;
    const fewest = Math.max(steps.fewest, left.get(start) ?? 0);
    const size = fewest + Math.floor(Math.random() * (steps.most + 1 - fewest));
    const walks = Array.from({ length: WALKS_TRIED }, () => this.#wander(start, end, size, left));
    const fit = walks.filter(
      (walk) => walk.length && (!isMixed || (0 < resizings(walk) && resizings(walk) < size)),
    );
    const faults = (/** @type {Walk} */ walk) =>
      sum(walk, (word, at) => at && this.#fault(walk.slice(0, at), word));
    return cheapestFirst(fit.map((walk) => [faults(walk) - Math.min(resizings(walk), size >> 1), walk]))[0];
  }

  /** @type {(start: string, end: string, size: number, left: Map<string, number>) => Walk} empty if it got stuck */
  #wander(start, end, size, left) {
    const walk = [start];
    for (let toGo = size - 1; toGo >= 0; toGo--) {
      const onward = this.beside(walk[walk.length - 1]).filter(
        (word) => (left.get(word) ?? size) <= toGo && !walk.includes(word) && (word !== end || !toGo),
      );
      if (!onward.length) return [];
      walk.push(cheapestFirst(onward.map((word) => [this.#fault(walk, word) + 4 * Math.random(), word]))[0]);
    }
    return walk;
  }

  /** @type {(walk: Walk, word: string) => number} */
  #fault(walk, word) {
    const circles = sum(walk.slice(0, -1), (earlier) => this.beside(earlier).includes(word));
    return this.#cost(word) + 2 * circles + monotony([...walk.slice(-2), word]);
  }
}
