/** One of the site's games: the puzzle being played, and what is stored about it. */

import { loadData } from "../site.js";
import { site } from "../start.js";
import { Stored } from "../storage.js";
import { puzzleOfTheDay, today } from "./calendar.js";
import { isResults, withResult } from "./record.js";
import { isGame, isOver, newGame } from "./state.js";

/** @import { Result } from "./record.js" */
/** @import { Game, Puzzle } from "./state.js" */

export class Slot {
  #name;
  #game;
  #results;

  /** @param {string} name one of the site's games */
  constructor(name) {
    this.#name = name;
    this.#game = new Stored(`game:${name}`, /** @type {Game | undefined} */ (undefined), isGame);
    this.#results = new Stored(`results:${name}`, /** @type {Result[]} */ ([]), isResults);
  }

  get saving() {
    return this.#game.saving;
  }

  get results() {
    return this.#results.get();
  }

  /** The stored game, unless there is none or it is another day's. */
  async resume() {
    const game = this.#game.get();
    return game && (this.#name !== "daily" || game.day?.date === today()) ? game : this.deal();
  }

  /** @returns {Promise<Game>} */
  async deal() {
    /** @type {Puzzle[]} */
    const puzzles = await loadData(`puzzles-${this.#name}`);
    const date = today();
    const { puzzle, number } = puzzleOfTheDay(puzzles, date, site.firstDay);
    if (this.#name === "daily") return this.save({ ...newGame(puzzle), day: { date, number } });
    // Unlimited ladders share their puzzles with the daily game, and must not spoil today's.
    const stale = new Set([puzzle.id, ...this.results.slice(-puzzles.length / 2).map(({ id }) => id)]);
    const fresh = puzzles.filter(({ id }) => !stale.has(id));
    const choice = fresh.length ? fresh : puzzles;
    return this.save(newGame(choice[Math.floor(Math.random() * choice.length)]));
  }

  /** @param {Game} game */
  save(game) {
    this.#game.set(game);
    if (isOver(game)) this.#results.set(withResult(this.results, game));
    return game;
  }
}
