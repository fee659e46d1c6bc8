/** One game, as immutable states: the twin of doublets/puzzles/game.py. */

import { isWord, wordLength } from "../engine/letters.js";
import { differences } from "../engine/moves.js";
import { isStrings } from "../storage.js";

/**
 * @typedef {{id: string, date?: string, start: string, end: string, par: number, moves: string[], ladder: string[]}} Puzzle
 *
 * @typedef {object} Game it holds its own puzzle, so that a new export of the site cannot spoil it
 * @property {Puzzle} puzzle
 * @property {string[]} played the words after the start
 * @property {number} hints
 * @property {number} grade how many grades of hint have been given since the last move
 * @property {boolean} gaveUp
 * @property {{date: string, number: number}} [day] of a daily game
 */

/** @type {(puzzle: Puzzle) => Game} */
export const newGame = (puzzle) => ({ puzzle, played: [], hints: 0, grade: 0, gaveUp: false });

/** @type {(game: Game) => string[]} */
export const wordsOf = (game) => [game.puzzle.start, ...game.played];

/** @type {(game: Game) => string} */
export const currentWord = (game) => game.played.at(-1) ?? game.puzzle.start;

/** @type {(game: Game) => boolean} */
export const isWon = (game) => currentWord(game) === game.puzzle.end;

/** @type {(game: Game) => boolean} */
export const isOver = (game) => game.gaveUp || isWon(game);

/** @type {(game: Game) => number} */
export const overPar = (game) => Math.max(game.played.length - game.puzzle.par, 0);

/**
 * " #12" for a daily game, unless its calendar has not begun.
 * @param {Game} game
 */
export const dayNumber = ({ day }) => (day && day.number > 0 ? ` #${day.number}` : "");

/** @type {(game: Game, word: string) => Game} */
export const withMove = (game, word) => ({ ...game, played: [...game.played, word], grade: 0 });

/** @type {(game: Game) => Game} */
export const undone = (game) => ({ ...game, played: game.played.slice(0, -1), grade: 0 });

/**
 * The positions at which a word has the target's letter.
 * @param {string} word
 * @param {string} target
 */
export function matches(word, target) {
  const differing = differences(word, target);
  return [...Array(wordLength(word)).keys()].filter((at) => !differing.includes(at));
}

/**
 * The result with no word in it.
 * @param {Game} game
 * @param {string} title
 */
export function shareText(game, title) {
  const rows = game.played.map((word) => {
    const matching = matches(word, game.puzzle.end);
    return Array.from({ length: wordLength(word) }, (_, at) => (matching.includes(at) ? "🟩" : "⬜")).join(
      "",
    );
  });
  const score = `${isWon(game) ? game.played.length : "X"}/${game.puzzle.par}${game.hints ? ` 💡${game.hints}` : ""}`;
  return [`${title}${dayNumber(game)} ${score}`, ...rows].join("\n");
}

/**
 * Whether a stored value is a game.
 * @param {any} value
 */
export function isGame({ puzzle, played, hints, grade, gaveUp, day }) {
  const words = [puzzle.start, puzzle.end, ...puzzle.ladder, ...played];
  const numbers = [puzzle.par, hints, grade];
  return (
    [words, played, puzzle.ladder, puzzle.moves].every(isStrings) &&
    words.every(isWord) &&
    numbers.every((number) => Number.isInteger(number) && number >= 0) &&
    typeof gaveUp === "boolean" &&
    (day === undefined || (Number.isInteger(day.number) && !Number.isNaN(Date.parse(day.date))))
  );
}
