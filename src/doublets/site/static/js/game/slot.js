/** What is stored about one of the site's games: the game last played, earlier ones, and the results. */

import { BUILD } from "../site.js";
import { site } from "../start.js";
import { Stored } from "../storage.js";
import { dayBefore, today } from "./calendar.js";
import { isResults, merged, resultOf, summary } from "./record.js";
import { fromStorage, isGame, isOver, isTouched, pairOf } from "./state.js";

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

  get isSaving() {
    return this.#latest.isSaving;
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
    return [...(latest ? [latest] : []), ...this.#earlier.get().map(fromStorage)];
  }

  /** @param {string} key a date, or a pair's id */
  find(key) {
    return this.games.find((game) => keyOf(game) === key);
  }

  /**
   * A day or a pair can be asked for again, so one that was begun makes way without being lost.
   * @param {Game} game
   */
  save(game) {
    const { latest } = this;
    if (latest && keyOf(latest) !== keyOf(game) && (latest.day || this.name === PAIR)) {
      const others = this.games.filter((other) => keyOf(other) !== keyOf(game) && isTouched(other));
      this.#earlier.set(others.slice(0, MOST_EARLIER));
    }
    this.#latest.set({ ...game, build: BUILD });
    return game;
  }

  /** @param {string} date */
  hasResult(date) {
    return this.results.some((result) => result.date === date);
  }

  /**
   * Whether a game leaves the record alone. For one that is not begun: whether it would, if begun now.
   * @param {Game} game
   */
  isPractice({ day, begun, practice = false, puzzle }) {
    if (day) return (begun ? practice : day.date !== today()) || this.hasResult(day.date);
    return this.name === PAIR && this.results.some(({ id }) => id === puzzle.id);
  }

  /** Yesterday's game, if it was begun in time and can still count. */
  get unfinished() {
    const game = this.find(dayBefore(today()));
    return game?.begun && !isOver(game) && !this.isPractice(game) ? game : undefined;
  }

  /** @param {Result[]} [more] results to reckon with as well */
  summary(more = []) {
    return summary([...this.results, ...more], [today(), ...(this.unfinished ? [dayBefore(today())] : [])]);
  }

  /**
   * Whether giving a game up would cost any of the streak.
   * @param {Game} game
   */
  isStreakAtStake(game) {
    const [now, after] = [[], [resultOf(game)]].map((more) => this.summary(more).tally.streak);
    return after < now && !this.isPractice(game);
  }

  /**
   * Keep a game in which the player has just acted, and its result if that has ended it.
   * @param {Game} acted
   */
  saveTurn(acted) {
    const game = { ...acted, begun: true, practice: this.isPractice(acted) };
    if (isOver(game)) {
      game.replay = pairsPlayed(isOver, game.puzzle.order && [this]).has(pairOf(game.puzzle));
      if (!game.practice) this.#results.set([...this.results, resultOf(game)]);
    }
    return this.save(game);
  }

  /** @param {Result[]} saved */
  restore(saved) {
    const before = this.results;
    const { results, improved, differing } = merged(before, saved);
    if (results.length > before.length || improved.length) this.#results.set(results);
    /** @type {(game: Game) => Game} */
    const outdone = (game) =>
      improved.some(({ date }) => date === game.day?.date) ? { ...game, practice: true } : game;
    if (improved.length) this.#earlier.set(this.#earlier.get().map(outdone));
    if (improved.length && this.latest) this.#latest.set(outdone(this.latest));
    return { added: results.length - before.length, differing };
  }
}

export const slots = [...site.games, PAIR].map((name) => new Slot(name));

/**
 * The pairs that have a result, and those of the kept games that pass a test. A jumbled ladder is another
 * puzzle than its pair.
 * @param {(game: Game) => unknown} test
 */
export const pairsPlayed = (test, among = slots.filter(({ name }) => name !== "jumbled")) =>
  new Set(
    among.flatMap(({ results, games }) =>
      [...results, ...games.filter(test).map(({ puzzle }) => puzzle)].map(pairOf),
    ),
  );
