/** What is stored about one of the site's games: the game last played, earlier ones, and the results. */

import { BUILD } from "../site.js";
import { Stored } from "../storage.js";
import { isResults, merged, withResult } from "./record.js";
import { isBegun, isGame } from "./state.js";

/** @import { Result } from "./record.js" */
/** @import { Game } from "./state.js" */

export const PAIR = "pair"; // the game of a link, which has no tab
const MOST_EARLIER = 400;

/** @type {(game: Game) => string} */
const keyOf = (game) => game.day?.date ?? game.puzzle.id;

export class Slot {
  #latest;
  #earlier;
  #results;

  /** @param {string} name */
  constructor(name) {
    this.name = name;
    const areGames = (/** @type {any} */ games) => games.every(isGame);
    this.#latest = new Stored(`game:${name}`, /** @type {Game | undefined} */ (undefined), isGame);
    this.#earlier = new Stored(`earlier:${name}`, /** @type {Game[]} */ ([]), areGames);
    this.#results = new Stored(`results:${name}`, /** @type {Result[]} */ ([]), isResults);
  }

  get saving() {
    return this.#latest.saving;
  }

  get results() {
    return this.#results.get();
  }

  get latest() {
    return this.#latest.get();
  }

  /** The games that are kept, the latest first. */
  get games() {
    const { latest } = this;
    return [...(latest ? [latest] : []), ...this.#earlier.get()];
  }

  /** @param {string} key a date, or a pair's id */
  find(key) {
    return this.games.find((game) => keyOf(game) === key);
  }

  /**
   * A day or a pair can be asked for again, so one that was begun makes way without being lost.
   * @param {Game} game
   */
  keep(game) {
    const { latest } = this;
    if (latest && keyOf(latest) !== keyOf(game) && (latest.day || this.name === PAIR)) {
      const others = this.games.filter((other) => keyOf(other) !== keyOf(game) && isBegun(other));
      this.#earlier.set(others.slice(0, MOST_EARLIER));
    }
    this.#latest.set({ ...game, build: BUILD });
    return game;
  }

  /** @param {Game} game one that has just ended */
  record(game) {
    this.#results.set(withResult(this.results, game));
  }

  /**
   * @param {Result[]} saved
   * @returns {number} how many results were new
   */
  restore(saved) {
    const before = this.results;
    const after = merged(before, saved);
    if (after.length > before.length) this.#results.set(after);
    return after.length - before.length;
  }
}
