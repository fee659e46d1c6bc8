/** One game, as immutable states: the twin of doublets/play/ladder_game.py. */

import { isWord, wordLength } from "../engine/letters.js";
import { differences } from "../engine/moves.js";
import { isStrings } from "../storage.js";
import { isDate } from "./calendar.js";
import { jumbleMarks, missCount } from "./jumble.js";

/** @import { Mark, Puzzle } from "../engine/guide.js" */

/**
 * @typedef {object} Game
 * @property {Puzzle} puzzle
 * @property {string[]} played the words after the start
 * @property {number} hints
 * @property {number} grade how many grades of hint have been given since the last move
 * @property {boolean} gaveUp
 * @property {string} [typed] the letters of the next word so far
 * @property {string} [build] of the site whose words it was last checked against
 * @property {{date: string, number: number}} [day] of a daily game
 * @property {boolean} [begun] from the first move or hint on, whatever is undone
 * @property {boolean} [practice] for a day that was not begun on its date, or has another result
 * @property {number[]} [rows] of a jumbled ladder, as are the next three. Its right answers are `played`
 * @property {number[]} [given]
 * @property {string[]} [missed] the wrong answers, each once
 * @property {number} [at] the row that the player has chosen
 * @property {boolean} [replay] for a finished game whose pair had been finished before
 */

/** @type {Record<Mark, string>} */
export const MARKS = { closer: "🟩", level: "🟨", further: "🔻" };
export const REPLAY = "🔁";

/** @type {(puzzle: Puzzle) => Game} */
export const newGame = (puzzle) => ({ puzzle, played: [], hints: 0, grade: 0, gaveUp: false });

/** @type {(game: Game) => string[]} */
export const wordsOf = (game) => [game.puzzle.start, ...game.played];

/** @type {(game: Game) => string} */
export const currentWord = (game) => game.played.at(-1) ?? game.puzzle.start;

/** @type {(game: Game) => boolean} */
export const isWon = (game) =>
  game.puzzle.order
    ? game.played.length === game.puzzle.ladder.length
    : currentWord(game) === game.puzzle.end;

/** @type {(game: Game) => boolean} */
export const isOver = (game) => game.gaveUp || isWon(game);

/** @type {(game: Game) => boolean} */
export const isTouched = (game) => Boolean(game.begun || game.typed);

/**
 * A game from storage. Those of earlier releases do not say whether they were begun.
 * @type {(game: Game) => Game}
 */
export const fromStorage = (game) => ({
  ...game,
  begun: game.begun ?? (game.played.length + game.hints > 0 || game.gaveUp),
});

/**
 * A puzzle's ends, whichever way round and under whatever moves.
 * @param {{id: string}} puzzle or a result
 */
export const pairOf = ({ id }) => id.split(".")[0].split("-").sort().join("-");

/** @type {(puzzle: Puzzle) => number} */
export const goalOf = (puzzle) => puzzle.ladder.length - 1;

/**
 * Below 0 for a player who beats an everyday par. A jumbled ladder counts its misses.
 * @type {(game: Game) => number}
 */
export const overPar = (game) =>
  game.puzzle.order ? missCount(game) : game.played.length - goalOf(game.puzzle);

/**
 * " #12" for a daily game. One that an earlier release saved may lie before its first day.
 * @param {Game} game
 */
export const dayNumber = ({ day }) => (day && day.number > 0 ? ` #${day.number}` : "");

/** @type {(game: Game, word: string) => Game} */
export const withMove = (game, word) => ({ ...game, played: [...game.played, word], grade: 0 });

/** @type {(game: Game) => Game} */
export const withoutLastMove = (game) => ({ ...game, played: game.played.slice(0, -1), grade: 0 });

/**
 * The positions at which a word has the target's letter.
 * @param {string} word
 * @param {string} target
 */
export function matchingPositions(word, target) {
  const differing = differences(word, target);
  return [...Array(wordLength(word)).keys()].filter((at) => !differing.includes(at));
}

/**
 * The result with no word in it: the twin of `share_text` in doublets/play/ladder_text.py.
 * @param {Game} game
 * @param {string} title
 * @param {Mark[]} marks
 */
export function shareText(game, title, marks) {
  const { order, ladder } = game.puzzle;
  const score = `${order || isWon(game) ? game.played.length : "X"}/${order ? ladder.length : goalOf(game.puzzle)}`;
  const row = order ? jumbleMarks(game) : marks.map((mark) => MARKS[mark]).join("");
  const extras =
    (missCount(game) ? ` ❌${missCount(game)}` : "") +
    (isWon(game) && overPar(game) < 0 ? " ⭐" : "") +
    (game.hints ? ` 💡${game.hints}` : "") +
    (game.replay ? ` ${REPLAY}` : "");
  return `${title}${dayNumber(game)} ${score}${extras}\n${row}`.trimEnd();
}

/**
 * Whether a stored value is a game.
 * @param {any} value
 */
export function isGame({
  puzzle,
  played,
  hints,
  grade,
  gaveUp,
  day,
  typed = "",
  rows,
  given = [],
  missed = [],
}) {
  const words = [puzzle.start, puzzle.end, ...puzzle.ladder, ...played];
  const numbers = [puzzle.par, hints, grade, ...given];
  const isRungs = (/** @type {number[]} */ order) =>
    `${[...order].sort()}` === `${[...puzzle.ladder.keys()].slice(1, -1)}`;
  return (
    [words, played, puzzle.ladder, puzzle.moves, missed, [typed]].every(isStrings) &&
    words.every(isWord) &&
    numbers.every((number) => Number.isInteger(number) && number >= 0) &&
    (!puzzle.order || [puzzle.order, rows ?? puzzle.order].every(isRungs)) &&
    typeof gaveUp === "boolean" &&
    (day === undefined || (Number.isInteger(day.number) && isDate(day.date)))
  );
}
