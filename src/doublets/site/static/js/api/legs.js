/** All shortest ladders through some stops. Each leg, from one stop to the next, is a search of the engine. */

import { Routes } from "../engine/routes.js";

/** @import { WordGraph } from "../engine/graph.js" */
/** @import { Words } from "./words.js" */

export class Legs {
  #start;
  #legs;

  /**
   * @param {string} start
   * @param {Routes[]} legs each of one step or more
   */
  constructor(start, legs) {
    this.#start = start;
    this.#legs = legs;
  }

  /**
   * Return the legs, or else the first two stops that no ladder joins.
   * @type {(graph: WordGraph, stops: string[]) => Promise<Legs | {start: string, end: string}>}
   */
  static async find(graph, stops) {
    const legs = [];
    for (const [at, end] of stops.slice(1).entries()) {
      const start = stops[at];
      const routes = await Routes.find(graph, start, end);
      if (!routes) return { start, end };
      if (start !== end) legs.push(routes);
    }
    return new Legs(stops[0], legs);
  }

  count() {
    return Number(this.#legs.reduce((product, leg) => product * leg.count(), 1n));
  }

  /**
   * Return the most familiar ladder if that is preferred, and otherwise the first.
   * @type {(prefer: string | undefined, words: Words) => Promise<string[]>}
   */
  async preferred(prefer, words) {
    if (prefer !== "familiar") return this.#joined((leg) => leg.first());
    const familiarity = await words.familiarity(this.#legs.flatMap((leg) => leg.layers.flat()));
    // A rare rung on one leg makes as rare a one good enough on the others.
    const floor = Math.min(
      ...this.#legs.map((leg) => leg.bestRarestRung(familiarity)),
      ...this.#legs.slice(1).map((leg) => familiarity(leg.start)),
    );
    return this.#joined((leg) => leg.mostFamiliar(familiarity, floor));
  }

  /**
   * Return the first ladders in alphabetical order. No branch is a dead end, so a beginning past the limit can go.
   * @param {number} limit
   */
  first(limit) {
    let ladders = [[this.#start]];
    for (const { layers, onward } of this.#legs) {
      for (let step = 1; step < layers.length; step++) {
        const longer = [];
        for (const ladder of ladders) {
          if (longer.length >= limit) break;
          for (const word of onward.get(ladder[ladder.length - 1]) ?? []) longer.push([...ladder, word]);
        }
        ladders = longer.slice(0, limit);
      }
    }
    return ladders;
  }

  /** @param {(leg: Routes) => string[]} ladderOf */
  #joined(ladderOf) {
    return [this.#start, ...this.#legs.flatMap((leg) => ladderOf(leg).slice(1))];
  }
}
