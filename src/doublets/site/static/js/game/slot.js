/** What is stored about one of the site's games: the game last played, earlier ones, and the results. */

import { BUILD } from "../site.js";
import { site } from "../start.js";
import { Stored } from "../storage.js";
import { dayBefore, today } from "./calendar.js";
import { isResults, merged, resultOf, summary } from "./record.js";
import { fromStorage, isGame, isJumbled, isOver, isTouched, keyOf, pairOf } from "./state.js";

/** @import { Result } from "./record.js" */
/** @import { Game } from "./state.js" */

export const PAIR = "pair"; // the game of a link, which has no tab
const MAX_EARLIER = 400;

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

  get isSaving() {
    return this.#latest.isSaving && this.#results.isSaving;
  }

  /** The wins in a row. There are none where the record will not outlast the page. */
  get streak() {
    const { streak } = this.summary().tally;
    return this.isSaving ? streak : 0;
  }

  get results() {
    return this.#results.get();
  }

  get latest() {
    const game = this.#latest.get();
    return game && fromStorage(game);
  }

  /** The games that are kept, the latest first. */
  get games() {
    const { latest } = this;
    const earlier = this.#earlier.get().map(fromStorage);
    return latest ? [latest, ...earlier] : earlier;
  }

  /** @param {string} key a date, or a pair's id */
  find(key) {
    return this.games.find((game) => keyOf(game) === key);
  }

  /**
   * Store a game as the latest, and return it. A begun day or pair that it replaces is kept, to be asked for again.
   * @param {Game} game
   */
  save(game) {
    const { latest } = this;
    if (latest && keyOf(latest) !== keyOf(game) && (latest.day || this.name === PAIR)) {
      const others = this.games.filter((other) => keyOf(other) !== keyOf(game) && isTouched(other));
      this.#earlier.set(others.slice(0, MAX_EARLIER));
    }
    this.#latest.set({ ...game, build: BUILD });
    return game;
  }

  /** @param {string} date */
  hasResult(date) {
    return this.results.some((result) => result.date === date);
  }

  /**
   * Return whether a game leaves the record alone. For one that is not begun: whether it would, if begun now.
   * @param {Game} game
   */
  isPractice({ day, begun, practice = false, puzzle }) {
    if (!day) return this.name === PAIR && this.results.some(({ id }) => id === puzzle.id);
    if (this.hasResult(day.date)) return true;
    return begun ? practice : day.date !== today();
  }

  /** Yesterday's game, if it was begun in time and can still count. */
  get unfinished() {
    const game = this.find(dayBefore(today()));
    return game?.begun && !isOver(game) && !this.isPractice(game) ? game : undefined;
  }

  /** @param {Result[]} [more] results to count as well */
  summary(more = []) {
    const openDates = this.unfinished ? [today(), dayBefore(today())] : [today()];
    return summary([...this.results, ...more], openDates);
  }

  /**
   * Return whether giving a game up would cost any of the streak.
   * @param {Game} game
   */
  isStreakAtStake(game) {
    if (this.isPractice(game)) return false;
    return this.summary([resultOf(game)]).tally.streak < this.streak;
  }

  /**
   * Store and return a game in which the player has just acted. If that ended it, record its result.
   * @param {Game} acted
   */
  saveTurn(acted) {
    const game = { ...acted, begun: true, practice: this.isPractice(acted) };
    if (isOver(game)) {
      const finished = isJumbled(game.puzzle) ? pairsPlayed(isOver, [this]) : pairsPlayed(isOver);
      game.replay = finished.has(pairOf(game.puzzle));
      if (!game.practice) this.#results.set([...this.results, resultOf(game)]);
    }
    return this.save(game);
  }

  /**
   * Merge saved results into the record. Return how many were added, and how many days differed.
   * @param {Result[]} saved
   */
  restore(saved) {
    const before = this.results;
    const { results, improved, differing } = merged(before, saved);
    if (results.length > before.length || improved.length) this.#results.set(results);
    if (improved.length) {
      // A game whose result was replaced by a better one counts as practice from now on.
      const relabelled = (/** @type {Game} */ game) =>
        improved.some(({ date }) => date === game.day?.date) ? { ...game, practice: true } : game;
      this.#earlier.set(this.#earlier.get().map(relabelled));
      if (this.latest) this.#latest.set(relabelled(this.latest));
    }
    return { added: results.length - before.length, differing };
  }
}

export const slots = [...site.games, PAIR].map((name) => new Slot(name));

/**
 * Return the pairs that have a result, and those of the stored games that pass a test. By default jumbled
 * ladders are left out, since each is another puzzle than its pair.
 * @param {(game: Game) => unknown} test
 */
export function pairsPlayed(test, among = slots.filter(({ name }) => name !== "jumbled")) {
  const results = among.flatMap((slot) => slot.results);
  const puzzles = among.flatMap((slot) => slot.games.filter(test)).map(({ puzzle }) => puzzle);
  return new Set([...results, ...puzzles].map(pairOf));
}
