/** Ladders through a class's words: the twin of doublets/puzzles/covering.py, draw for draw, which explains it. */

import { countWhere, sortedBy, sumOf } from "../arrays.js";
import { compareWords } from "./letters.js";
import { monotony } from "./walks.js";

/** @import { ClassLinks } from "./class-links.js" */
/** @import { Steps, Walk } from "./walks.js" */

/** @typedef {{test: (word: string) => boolean, limit: number, barred: Set<string>}} Goal */

export const WEEK = 5; // lessons
const MOST_IN_A_WEEK = 20; // class words
const LESSON_STEPS = 7;
const MOST_ATTEMPTS = 27;
const FEWEST_ATTEMPTS = 2;
const WORDS_IN_ALL_ATTEMPTS = 400;
const BRIDGE_COSTS = [9, 12, 6];
const LESSON_BRIDGE_COSTS = [18, 27, 12];
const LONG_BRIDGE_COST = 30;
const TOPIC_BRIDGE_COST = 16;
const SMALL_GAIN = 3;
const SHARES = [11, 8, 6];
const LADDER_COST = 4;
const CLASS_WORD_AS_PADDING_COST = 10;
const PADDINGS_TRIED = 300;

/** @param {Walk} walk */
const reversed = (walk) => [...walk].reverse();

export class Coverer {
  /** @type {Set<string>} in this attempt: the class words that have no ladder yet */
  #wanted = new Set();
  /** @type {Set<string>} and the words of its ladders */
  #used = new Set();
  #links;
  #steps;
  #forLessons;
  #enoughWords;
  #neverFirst;

  /**
   * @param {ClassLinks} links
   * @param {Steps} steps
   * @param {boolean} forLessons
   */
  constructor(links, steps, forLessons) {
    this.#links = links;
    this.#steps = steps;
    this.#forLessons = forLessons;
    this.#enoughWords = Math.max(steps.fewest, forLessons ? Math.min(LESSON_STEPS, steps.most) : 0) + 1;
    this.#neverFirst = forLessons ? links.words : new Set(links.forms.keys());
  }

  /**
   * Return whether a word could have a ladder on a sheet of its own.
   * @param {string} word
   */
  canPlace(word) {
    this.#wanted = new Set();
    this.#used = new Set();
    return Boolean(this.#padded([word], this.#steps.fewest + 1));
  }

  /**
   * Return `number` ladders; for 0, a week of lessons or enough. No word is repeated or `taken`.
   * @type {(number: number, taken: string[]) => Walk[]}
   */
  ladders(number, taken) {
    const degree = (/** @type {string} */ word) => this.#links.after(word).size;
    const usable = [...this.#links.words].filter((word) => !taken.includes(word) && degree(word));
    let order = sortedBy(usable.sort(compareWords), degree);
    const most = number || (this.#forLessons && order.length <= MOST_IN_A_WEEK ? WEEK : 0);
    const affordable = Math.floor(WORDS_IN_ALL_ATTEMPTS / (order.length || 1));
    const attempts = Math.min(Math.max(affordable, FEWEST_ATTEMPTS), MOST_ATTEMPTS);
    const results = [];
    const missed = new Set();
    for (let attempt = 0; attempt < attempts; attempt++) {
      const aim = this.#aim(most, order.length, Math.floor(attempt / 3) % 3);
      const usual = (this.#forLessons ? LESSON_BRIDGE_COSTS : BRIDGE_COSTS)[attempt % 3];
      this.#wanted = new Set(order);
      this.#used = new Set(taken);
      const bridges = new Map(order.map((word) => [word, missed.has(word) ? LONG_BRIDGE_COST : usual]));
      const ladders = this.#attempt(bridges, aim, most);
      results.push({ ladders, ...this.#faults(ladders, most) });
      order = sortedBy(order, (word) => (this.#wanted.has(word) ? 0 : 1));
      if (this.#forLessons || !most) for (const word of this.#wanted) missed.add(word);
    }
    return results.sort((a, b) => a.faults - b.faults || a.cost - b.cost)[0].ladders;
  }

  /** @type {(number: number, words: number, turn: number) => number} */
  #aim(number, words, turn) {
    if (number) return this.#forLessons ? number - turn : number;
    return Math.max(Math.ceil(words / SHARES[turn]), this.#forLessons ? WEEK : 0);
  }

  /** @type {(ladders: Walk[], number: number) => {faults: number, cost: number}} */
  #faults(ladders, number) {
    const lacking = number ? number - ladders.length : 0;
    const short = countWhere(ladders, (ladder) => ladder.length < this.#enoughWords);
    const givenAway = countWhere(ladders, (ladder) => this.#neverFirst.has(ladder[0]));
    return {
      faults: 4 * this.#wanted.size + 3 * givenAway + 3 * short + 2 * lacking,
      cost: sumOf(ladders, (ladder) => LADDER_COST + this.#links.costOf(ladder) + monotony(ladder) / 4),
    };
  }

  /** @type {(bridges: Map<string, number>, aim: number, most: number) => Walk[]} */
  #attempt(bridges, aim, most) {
    const ladders = [];
    for (const fewestWords of new Set([this.#enoughWords, this.#steps.fewest + 1])) {
      for (const [first, bridge] of bridges) {
        if (!this.#wanted.has(first) || (most && ladders.length === most)) continue;
        const share = Math.ceil(this.#wanted.size / Math.max(aim - ladders.length, 1));
        const walk = this.#grown(first, share, bridge);
        const ladder = this.#padded(walk, fewestWords) ?? this.#padded([first], fewestWords);
        if (ladder) ladders.push(this.#taken(this.#bestWayRound(ladder)));
      }
    }
    return most ? ladders.map((ladder) => this.#taken(this.#withLeftovers(ladder))) : ladders;
  }

  /** @param {Walk} ladder */
  #taken(ladder) {
    for (const word of ladder) {
      this.#used.add(word);
      this.#wanted.delete(word);
    }
    return ladder;
  }

  /** @param {Walk} ladder */
  #withLeftovers(ladder) {
    const longer = this.#extended(ladder, (walk) => [...this.#wanted].every((word) => walk.includes(word)), {
      test: (word) => this.#wanted.has(word),
      limit: LONG_BRIDGE_COST,
      barred: this.#used,
    });
    return this.#links.isDull(longer) ? ladder : longer;
  }

  /** @type {(first: string, share: number, bridge: number) => Walk} */
  #grown(first, share, bridge) {
    const isWanted = (/** @type {string} */ word) => this.#wanted.has(word);
    const walk = this.#extended(
      this.#ledIn([first]) ?? [first],
      (each) => countWhere(each, isWanted) >= share,
      {
        test: isWanted,
        limit: bridge,
        barred: this.#used,
      },
    );
    if (this.#links.forms.size && !this.#forLessons) return walk;
    return this.#extended(walk, (each) => each.length >= this.#enoughWords, {
      test: (word) => this.#links.isOnTopic(word),
      limit: TOPIC_BRIDGE_COST,
      barred: new Set([...this.#used, ...this.#wanted]),
    });
  }

  /** @type {(short: Walk, isDone: (walk: Walk) => boolean, goal: Goal) => Walk} */
  #extended(short, isDone, goal) {
    let walk = short;
    while (!isDone(walk)) {
      const way = this.#way(walk, "after", goal);
      if (!way) break;
      walk = [...walk, ...way];
    }
    while (!isDone(walk)) {
      const way = this.#way(reversed(walk), "before", goal);
      const longer = way && this.#ledIn([...reversed(way), ...walk]);
      if (!longer) break;
      walk = longer;
    }
    return walk;
  }

  /** @type {(walk: Walk) => Walk | undefined} */
  #ledIn(walk) {
    if (!this.#neverFirst.has(walk[0])) return walk;
    const way = this.#way(reversed(walk), "before", {
      test: (word) => !this.#neverFirst.has(word),
      limit: LONG_BRIDGE_COST,
      barred: this.#used,
    });
    return way && [...reversed(way), ...walk];
  }

  /** @type {(walk: Walk, direction: "after" | "before", goal: Goal) => Walk | undefined} */
  #way(walk, direction, { test, limit, barred }) {
    let bestPrice = Infinity;
    let bestWay;
    const costs = new Map(walk.map((word) => [word, 0]));
    let level = new Map([[walk[walk.length - 1], { cost: 0, way: /** @type {Walk} */ ([]) }]]);
    for (let size = walk.length; size <= this.#steps.most; size++) {
      const nextLevel = new Map();
      for (const [word, { cost, way }] of level) {
        if (cost + SMALL_GAIN >= bestPrice) continue;
        for (const [other, step] of this.#links[direction](word)) {
          const total = cost + step;
          if (total > limit || total >= (costs.get(other) ?? bestPrice) || barred.has(other)) continue;
          if (!test(other)) {
            costs.set(other, total);
            nextLevel.set(other, { cost: total, way: [...way, other] });
            continue;
          }
          const near = [...this.#links[direction](other).keys()];
          const beside = countWhere(near, (each) => this.#wanted.has(each) && !walk.includes(each));
          const sameness = monotony([...walk.slice(-2), ...way, other]);
          const price = total + Math.min(beside, 4) / 2 + sameness + 2 * Math.random();
          if (price < bestPrice) [bestPrice, bestWay] = [price, [...way, other]];
        }
      }
      level = nextLevel;
    }
    return bestWay;
  }

  /** @type {(short: Walk, fewestWords: number) => Walk | undefined} */
  #padded(short, fewestWords) {
    const size = this.#enoughWords;
    let longest = /** @type {Walk} */ ([]);
    const stack = [short];
    for (let tried = 0; tried < PADDINGS_TRIED && stack.length && longest.length < size; tried++) {
      const walk = /** @type {Walk} */ (stack.pop());
      if (walk.length > longest.length && !this.#links.isDull(walk)) longest = walk;
      if (walk.length < size) stack.push(...this.#longer(walk));
    }
    return longest.length >= fewestWords ? longest : undefined;
  }

  /** @type {(walk: Walk) => Walk[]} */
  #longer(walk) {
    const before = [...this.#links.before(walk[0])].filter(([word]) => !this.#neverFirst.has(word));
    const after = [...this.#links.after(walk[walk.length - 1])];
    const choices = [
      ...before.map(([word, cost]) => ({ word, cost, longer: [word, ...walk] })),
      ...after.map(([word, cost]) => ({ word, cost, longer: [...walk, word] })),
    ].filter(({ word }) => !this.#used.has(word) && !walk.includes(word));
    const cheapestFirst = sortedBy(choices, ({ word, cost, longer }) => {
      const spent = this.#wanted.has(word) ? CLASS_WORD_AS_PADDING_COST : 0;
      const end = longer[0] === word ? longer.slice(0, 3) : longer.slice(-3);
      return cost + spent + monotony(end) + Math.random();
    });
    return cheapestFirst.map(({ longer }) => longer).reverse();
  }

  /** @param {Walk} walk */
  #bestWayRound(walk) {
    const links = this.#links;
    const turned = reversed(walk);
    const savesWord = links.words.has(walk[0]) && !links.words.has(turned[0]);
    return savesWord && links.costOf(turned) <= links.costOf(walk) ? turned : walk;
  }
}
