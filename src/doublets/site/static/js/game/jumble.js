/** The game of a jumbled ladder: the twin of Python's `Jumble`. A row goes by `at`, its word's index in the ladder. */

import { wordLength } from "../engine/letters.js";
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
 * Return all the rows from the top, the ends included.
 * @param {Game} game
 */
export function boardOrder(game) {
  const rows = rungOrder(game);
  const last = game.puzzle.ladder.length - 1;
  const isUpsideDown = isSorted(game) && rows[0] > 1;
  return isUpsideDown ? [last, ...rows, 0] : [0, ...rows, last];
}

/**
 * Return the rows that may be answered now.
 * @param {Game} game
 */
export const openRows = (game) =>
  (isSorted(game) ? boardOrder(game) : rungOrder(game)).filter((at) => !isAnswered(game, at));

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
 * Return the game with the chosen row's plain clue or next letter shown; or, once all rungs are answered, one put in place.
 * @type {(game: Game) => Game}
 */
export function withHint(game) {
  const { ladder } = game.puzzle;
  const at = chosenRow(game);
  const next = { ...game, hints: game.hints + 1 };
  if (at === undefined) {
    const rows = rungOrder(game);
    const wanted = [...rows].sort((a, b) => a - b);
    if (rows[0] >= ladder.length / 2) wanted.reverse();
    const place = wanted.findIndex((row, place) => row !== rows[place]);
    return withRowAt(next, wanted[place], place);
  }
  const { explained = [] } = game;
  if (!explained.includes(at) && game.puzzle.plain_clues?.[at])
    return { ...next, explained: [...explained, at] };
  next.given = ladder.map((_, row) => lettersGiven(game, row));
  next.given[at] += 1;
  return next.given[at] < wordLength(ladder[at]) ? next : withAnswer(next, ladder[at], "right");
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
