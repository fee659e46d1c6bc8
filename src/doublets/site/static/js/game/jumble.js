/** The game of a jumbled ladder: the twin of Python's `Jumble`. A row goes by `at`, its word's index in the ladder. */

import { sortedBy } from "../arrays.js";
import { wordLength, writtenLetters } from "../engine/letters.js";
import { moveBetween } from "../engine/moves.js";

/** @import { Game } from "./state.js" */

/**
 * Return the rows between the two ends as they stand, from the top.
 * @param {Game} game
 */
export const rungOrder = ({ rows, puzzle }) => rows ?? puzzle.order ?? [];

/** @type {(game: Game, at: number) => number} */
export const lettersGiven = ({ given }, at) => given?.[at] ?? 0;

/** @type {(game: Game, at: number) => boolean} */
export const isAnswered = ({ played, puzzle }, at) => played.includes(puzzle.ladder[at]);

/** @type {(game: Game, at: number) => string} */
export const clueOrRiddle = ({ puzzle }, at) => puzzle.clues?.[at] ?? puzzle.riddle ?? "";

/**
 * Return a row's plain clue once a hint has shown it, and until then "".
 * @type {(game: Game, at: number) => string}
 */
export const plainClueGiven = ({ explained, puzzle }, at) =>
  explained?.includes(at) ? (puzzle.plain_clues?.[at] ?? "") : "";

/** @param {Game} game */
export const missCount = ({ missed }) => missed?.length ?? 0;

/**
 * Return whether all rungs are answered and in order, either way up.
 * @param {Game} game
 */
export function isSorted(game) {
  const rows = rungOrder(game);
  const areInOrder = rows.slice(1).every((at, above) => Math.abs(at - rows[above]) === 1);
  return areInOrder && rows.every((at) => isAnswered(game, at));
}

/**
 * Return all the rows from the top, the ends included. Sorted rows read as the riddle does, from start to end.
 * @param {Game} game
 */
export function boardOrder(game) {
  const all = [...game.puzzle.ladder.keys()];
  return isSorted(game) ? all : [0, ...rungOrder(game), all.length - 1];
}

/**
 * Return the rows that may be answered now.
 * @param {Game} game
 */
export const openRows = (game) =>
  (isSorted(game) ? boardOrder(game) : rungOrder(game)).filter((at) => !isAnswered(game, at));

/**
 * Return whether the rungs are all answered, and wait to be put in order.
 * @param {Game} game
 */
export const isSorting = (game) => !isSorted(game) && openRows(game).length === 0;

/** @type {(game: Game) => number | undefined} */
export const chosenRow = (game) => openRows(game).find((at) => at === game.at) ?? openRows(game)[0];

/**
 * Return the verdict on a typed word, as the messages `jumble.answer_*` name it.
 * @type {(game: Game, word: string, isListed: boolean) => string}
 */
export function verdictOn(game, word, isListed) {
  const { ladder } = game.puzzle;
  const open = openRows(game);
  if (game.played.includes(word)) return "again";
  if (ladder.includes(word)) return open.includes(ladder.indexOf(word)) ? "right" : "early";
  if (wordLength(word) !== wordLength(ladder[0])) return "length";
  if (!isListed) return "unknown";
  if (!open.length) return "unasked";
  const fits = open.some((at) =>
    [ladder[at - 1], ladder[at + 1]].every((other) => !other || moveBetween(word, other) === "change"),
  );
  return fits ? "fits" : "wrong";
}

/** @type {(game: Game, word: string, verdict: string) => Game} */
export function withAnswer(game, word, verdict) {
  const { played, missed = [] } = game;
  if (verdict === "right") return { ...game, played: [...played, word], missed };
  if (verdict === "wrong" && !missed.includes(word)) return { ...game, missed: [...missed, word] };
  return game;
}

/** @type {(game: Game, at: number, place: number) => Game} */
export function withRowAt(game, at, place) {
  if (isSorted(game)) return game;
  const rows = rungOrder(game).filter((other) => other !== at);
  rows.splice(Math.max(place, 0), 0, at);
  return { ...game, rows };
}

/**
 * Return the game with the chosen row's plain clue or next letter shown; or, once all rungs are answered, two runs joined.
 * @type {(game: Game) => Game}
 */
export function withHint(game) {
  const { ladder } = game.puzzle;
  const at = chosenRow(game);
  const next = { ...game, hints: game.hints + 1 };
  if (at === undefined) return { ...next, rows: withRunMoved(rungOrder(game)) };
  const { explained = [] } = game;
  if (!explained.includes(at) && game.puzzle.plain_clues?.[at])
    return { ...next, explained: [...explained, at] };
  next.given = ladder.map((_, row) => lettersGiven(game, row));
  next.given[at] += 1;
  return next.given[at] < wordLength(ladder[at]) ? next : withAnswer(next, ladder[at], "right");
}

/**
 * Return the rows cut into runs, within each of which they are in order, either way up.
 * @param {number[]} rows
 */
export function runsOf(rows) {
  /** @type {number[][]} */
  const runs = [];
  rows.forEach((at, place) => {
    if (Math.abs(at - rows[place - 1]) === 1) runs[runs.length - 1].push(at);
    else runs.push([at]);
  });
  return runs;
}

/**
 * Return the rows after the move of one whole run, either way up, that leaves the fewest runs.
 * @param {number[]} rows
 */
function withRunMoved(rows) {
  const runs = runsOf(rows);
  const orders = sortedBy(runs, (run) => run.length).flatMap((run) => {
    const others = runs.filter((other) => other !== run);
    return [run, [...run].reverse()].flatMap((moved) =>
      runs.map((_, gap) => [...others.slice(0, gap), moved, ...others.slice(gap)].flat()),
    );
  });
  return sortedBy(orders, (order) => runsOf(order).length)[0];
}

/**
 * Return the letters in the chosen row's boxes. Those that hints gave may be typed again, or left out.
 * @type {(game: Game, typed: string) => string[]}
 */
export function lettersInRow(game, typed) {
  const { given, length } = chosenBoxes(game);
  const letters = writtenLetters(typed);
  const repeatsGiven = given.every((letter, at) => letter === (letters[at] ?? letter));
  if (repeatsGiven) return letters.length < given.length ? given : letters;
  return given.length + letters.length > length ? letters : [...given, ...letters];
}

/**
 * Return the word that a player means, who may have typed only what follows the letters that hints gave.
 * @type {(game: Game, typed: string) => string}
 */
export function wordMeant(game, typed) {
  const { given, length } = chosenBoxes(game);
  return given.length + wordLength(typed) === length ? given.join("") + typed : typed;
}

/** @param {Game} game */
function chosenBoxes(game) {
  const at = chosenRow(game) ?? 0;
  const letters = writtenLetters(game.puzzle.ladder[at]);
  return { given: letters.slice(0, lettersGiven(game, at)), length: letters.length };
}

/**
 * Return the marks to share: one for each clue as first shown, and then one for each end.
 * @param {Game} game
 */
export function jumbleMarks(game) {
  const { order = [], ladder } = game.puzzle;
  const mark = (/** @type {number} */ at) => {
    if (!isAnswered(game, at)) return "⬜";
    return lettersGiven(game, at) || game.explained?.includes(at) ? "🟨" : "🟩";
  };
  return `${order.map(mark).join("")} ${mark(0)}${mark(ladder.length - 1)}`;
}
