/** Where a player stands, and what each move did for them: the twin of doublets/play/guide.py. */

import { WordGraph } from "./graph.js";
import { Routes } from "./routes.js";
import { shortestLayers } from "./search.js";

/** @import { Rules } from "./graph.js" */
/** @import { Lexicon, Library } from "./lexicon.js" */

/**
 * @typedef {object} Puzzle
 * @property {string} id
 * @property {string} start
 * @property {string} end
 * @property {number} par the fewest steps on all accepted words
 * @property {string[]} moves
 * @property {string[]} ladder the answer, whose steps a player aims for
 * @property {number} [everyday_par]
 * @property {string} [caption]
 * @property {string} [date]
 * @property {number[]} [order] of a jumbled ladder, which has the next three as well
 * @property {(string | null)[]} [clues]
 * @property {(string | null)[]} [plain_clues] the first hint for each word
 * @property {string} [riddle]
 */

/**
 * @typedef {object} Guidance
 * @property {string[] | null} way the ladder that hints follow
 * @property {number | null} fewest the steps that any accepted words would take
 * @property {boolean} isEveryday whether the way has only puzzle words
 * @property {{to: string, total: number, must: boolean}} [undo] where going back gives a better score
 */

/** @typedef {Pick<Puzzle, "end" | "moves">} Aim */
/** @typedef {"closer" | "level" | "further"} Mark */

// Which words a search may use: all that a player may type, those that we would show, or only puzzle words.
const ACCEPTED = { mild: true };
const OFFERED = {};
/** @type {Partial<Rules>} */
const EVERYDAY = { only: (_, { puzzle = false }) => puzzle };

export class Guide {
  #library;
  #lexicon;

  /**
   * @param {Library} library
   * @param {Lexicon} lexicon the words that the games accept
   */
  constructor(library, lexicon) {
    this.#library = library;
    this.#lexicon = lexicon;
  }

  /**
   * Return the puzzle between two words, or null if they have no ladder: the twin of Python's `pair_puzzle`.
   * @param {Aim & {start: string}} pair
   * @returns {Promise<Puzzle | null>}
   */
  async puzzle({ start, end, moves }) {
    const everyday = await this.#ladder(EVERYDAY, { end, moves }, [start]);
    const ladder = everyday ?? (await this.#ladder(OFFERED, { end, moves }, [start]));
    const par = await this.#steps(ACCEPTED, { end, moves }, start);
    if (!ladder || par === null) return null;
    const id = moves.join() === "change" ? `${start}-${end}` : `${start}-${end}.${moves.join(".")}`;
    const puzzle = { id, start, end, par, moves, ladder };
    return everyday ? { ...puzzle, everyday_par: everyday.length - 1 } : puzzle;
  }

  /**
   * Return the best way on, and where to go back to if that gives a better score.
   * @param {Puzzle} puzzle
   * @param {string[]} words those played, the start included
   * @returns {Promise<Guidance>}
   */
  async guidance(puzzle, words) {
    const last = words.length - 1;
    const way = await this.#way(puzzle, words);
    let best = last;
    let total = way ? last + way.length - 1 : Infinity;
    for (let played = last - 1; played >= 0; played--) {
      const earlier = await this.#way(puzzle, words.slice(0, played + 1));
      if (earlier && played + earlier.length - 1 < total) {
        best = played;
        total = played + earlier.length - 1;
      }
    }
    const fewest = await this.#steps(ACCEPTED, puzzle, words[last]);
    const isEveryday = Boolean(way?.slice(1, -1).every((word) => this.#lexicon.entry(word)?.puzzle));
    if (best === last) return { way, fewest, isEveryday };
    const must = !way || way.slice(1).some((word) => words.includes(word));
    return { way, fewest, isEveryday, undo: { to: words[best], total, must } };
  }

  /**
   * Return a mark for each move, and the first step after which the goal was out of reach, or -1.
   * @param {Puzzle} puzzle
   * @param {string[]} words
   * @returns {Promise<{marks: Mark[], lostAt: number}>}
   */
  async review(puzzle, words) {
    const goal = puzzle.ladder.length - 1;
    const kinds = goal > puzzle.par ? [ACCEPTED, EVERYDAY] : [ACCEPTED];
    const distances = await Promise.all(
      words.map((word) => Promise.all(kinds.map((kind) => this.#steps(kind, puzzle, word)))),
    );
    const marks = distances.slice(1).map((after, step) => {
      const changes = after.map((steps, kind) => (steps ?? NaN) - (distances[step][kind] ?? NaN));
      const least = Math.min(1, ...changes.filter((change) => !Number.isNaN(change)));
      if (least === 0) return "level";
      return least < 0 ? "closer" : "further";
    });
    return {
      marks,
      lostAt: distances.findIndex(([steps], played) => steps === null || played + steps > goal),
    };
  }

  /**
   * Return the best way on in puzzle words, or else in any that are offered. Played words may be rungs.
   * @param {Puzzle} puzzle
   * @param {string[]} words
   */
  async #way(puzzle, words) {
    const found =
      (await this.#ladder(EVERYDAY, puzzle, words)) ?? (await this.#ladder(OFFERED, puzzle, words));
    const at = puzzle.ladder.indexOf(words[words.length - 1]);
    const answer = at < 0 ? null : puzzle.ladder.slice(at);
    return answer && answer.length <= (found?.length ?? Infinity) ? answer : found;
  }

  /** @type {(kind: Partial<Rules>, aim: Aim, words: string[]) => Promise<string[] | null>} */
  async #ladder(kind, aim, words) {
    const routes = await Routes.find(this.#graph(kind, aim, words), words[words.length - 1], aim.end);
    if (!routes) return null;
    const about = await this.#library.describe(routes.layers.flat());
    return routes.mostFamiliar((word) => (about(word).grim ? -1 : about(word).familiarity));
  }

  /** @type {(kind: Partial<Rules>, aim: Aim, word: string) => Promise<number | null>} */
  async #steps(kind, aim, word) {
    const layers = await shortestLayers(this.#graph(kind, aim, [word]), word, aim.end);
    return layers ? layers.length - 1 : null;
  }

  /** @type {(kind: Partial<Rules>, aim: Aim, words: string[]) => WordGraph} */
  #graph(kind, { end, moves }, words) {
    return new WordGraph({ lexicon: this.#lexicon, moves, extra: [...words, end], ...kind });
  }
}
