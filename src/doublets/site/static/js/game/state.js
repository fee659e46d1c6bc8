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
 * @property {number[]} [rows] of a jumbled ladder, as are the next four. Its right answers are `played`
 * @property {number[]} [given]
 * @property {number[]} [explained] the rows whose plain clue a hint has shown
 * @property {string[]} [missed] the wrong answers, each once
 * @property {number} [at] the row that the player has chosen
 * @property {number} [time] the milliseconds played, if the timer was on from the start
 * @property {boolean} [replay] for a finished game whose pair had been finished before
 */

/** @type {Record<Mark, string>} */
export const MARKS = { closer: "🟩", level: "🟨", further: "🔻" };
export const REPLAY = "🔁";

/** @type {(puzzle: Puzzle) => Game} */
export const newGame = (puzzle) => ({ puzzle, played: [], hints: 0, grade: 0, gaveUp: false });

/** @type {(puzzle: Puzzle) => boolean} */
export const isJumbled = (puzzle) => Boolean(puzzle.order);

/** @type {(game: Game) => string[]} */
export const wordsOf = (game) => [game.puzzle.start, ...game.played];

/** @type {(game: Game) => string} */
export const currentWord = (game) => game.played.at(-1) ?? game.puzzle.start;

/** @type {(game: Game) => boolean} */
export const isWon = (game) =>
  isJumbled(game.puzzle)
    ? game.played.length === game.puzzle.ladder.length
    : currentWord(game) === game.puzzle.end;

/** @type {(game: Game) => boolean} */
export const isOver = (game) => game.gaveUp || isWon(game);

/** @type {(game: Game) => boolean} */
export const isTouched = (game) => Boolean(game.begun || game.typed || game.time);

/**
 * Return a stored game with `begun` set. Those of earlier releases do not say whether they were begun.
 * @type {(game: Game) => Game}
 */
export const fromStorage = (game) => ({
  ...game,
  begun: game.begun ?? (game.played.length + game.hints > 0 || game.gaveUp),
});

/**
 * Return a key for a puzzle's ends, whichever way round and under whatever moves.
 * @param {{id: string}} puzzle or a result
 */
export const pairOf = ({ id }) => id.split(".")[0].split("-").sort().join("-");

/**
 * Return what tells a game from the others of its kind: its date, or else its puzzle's id.
 * @type {(game: Game) => string}
 */
export const keyOf = (game) => game.day?.date ?? game.puzzle.id;

/** @type {(puzzle: Puzzle) => number} */
export const goalOf = (puzzle) => puzzle.ladder.length - 1;

/**
 * Return the steps over par, which are below 0 if an everyday par is beaten; for a jumbled ladder, the misses.
 * @type {(game: Game) => number}
 */
export const overPar = (game) =>
  isJumbled(game.puzzle) ? missCount(game) : game.played.length - goalOf(game.puzzle);

/**
 * Return " #12" for a daily game, and otherwise "". One that an earlier release saved may lie before its first day.
 * @param {Game} game
 */
export const dayNumber = ({ day }) => (day && day.number > 0 ? ` #${day.number}` : "");

/** @type {(game: Game, word: string) => Game} */
export const withMove = (game, word) => ({ ...game, played: [...game.played, word], grade: 0 });

/** @type {(game: Game) => Game} */
export const withoutLastMove = (game) => ({ ...game, played: game.played.slice(0, -1), grade: 0 });

/**
 * Return the positions at which a word has the target's letter.
 * @param {string} word
 * @param {string} target
 */
export function matchingPositions(word, target) {
  const differing = differences(word, target);
  return [...Array(wordLength(word)).keys()].filter((at) => !differing.includes(at));
}

/**
 * Return a time as 4:05, or 1:04:05.
 * @param {number} milliseconds
 */
export function clockText(milliseconds) {
  const seconds = Math.floor(milliseconds / 1000);
  const parts = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60, seconds % 60];
  if (parts[0] === 0) parts.shift();
  return parts.map((part, at) => String(part).padStart(at ? 2 : 1, "0")).join(":");
}

/**
 * Return the result with no word in it: the twin of Python's two `share_text` functions.
 * @param {Game} game
 * @param {string} title
 * @param {Mark[]} marks
 */
export function shareText(game, title, marks) {
  const { puzzle, played } = game;
  let line = title + dayNumber(game);
  if (isJumbled(puzzle)) line += ` ${played.length}/${puzzle.ladder.length}`;
  else line += ` ${isWon(game) ? played.length : "X"}/${goalOf(puzzle)}`;
  if (missCount(game)) line += ` ❌${missCount(game)}`;
  if (isWon(game) && overPar(game) < 0) line += " ⭐";
  if (game.hints) line += ` 💡${game.hints}`;
  if (isWon(game) && game.time !== undefined) line += ` ⏱️${clockText(game.time)}`;
  if (game.replay) line += ` ${REPLAY}`;
  const row = isJumbled(puzzle) ? jumbleMarks(game) : marks.map((mark) => MARKS[mark]).join("");
  return `${line}\n${row}`.trimEnd();
}

/**
 * Return whether a stored value is a game. It may also throw if it is not.
 * @param {any} value
 */
export function isGame(value) {
  const { puzzle, played, hints, grade, gaveUp, day, typed = "", rows, given = [], missed = [] } = value;
  const words = [puzzle.start, puzzle.end, ...puzzle.ladder, ...played];
  const counts = [puzzle.par, hints, grade, value.time ?? 0, ...given, ...(value.explained ?? [])];
  const hasEachRung = (/** @type {number[]} */ order) =>
    [...order].sort().join() === [...puzzle.ladder.keys()].slice(1, -1).join();
  return (
    [words, played, puzzle.ladder, puzzle.moves, missed, [typed]].every(isStrings) &&
    words.every(isWord) &&
    counts.every((count) => Number.isInteger(count) && count >= 0) &&
    (!isJumbled(puzzle) || [puzzle.order, rows ?? puzzle.order].every(hasEachRung)) &&
    typeof gaveUp === "boolean" &&
    (day === undefined || (Number.isInteger(day.number) && isDate(day.date)))
  );
}
