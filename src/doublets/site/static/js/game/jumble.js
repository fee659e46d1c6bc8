/** The game of a jumbled ladder: the twin of doublets/play/jumble_game.py. Words go by their index in the ladder. */

import { wordLength } from "../engine/letters.js";
import { moveBetween } from "../engine/moves.js";

/** @import { Game } from "./state.js" */

/** @type {(game: Game) => number[]} the rungs as they stand, from the top */
export const rungOrder = ({ rows, puzzle }) => rows ?? puzzle.order ?? [];

/** @type {(game: Game, at: number) => number} how many of its letters hints have shown */
export const lettersGiven = ({ given }, at) => given?.[at] ?? 0;

/** @type {(game: Game, at: number) => boolean} */
export const isAnswered = ({ played, puzzle }, at) => played.includes(puzzle.ladder[at]);

/** @param {Game} game whether all rungs are answered and in order, either way up */
export const isSorted = (game) =>
  rungOrder(game).every(
    (at, place, rows) => isAnswered(game, at) && (!place || Math.abs(at - rows[place - 1]) === 1),
  );

/** @param {Game} game all seven, from the top */
export function boardOrder(game) {
  const [rows, last] = [rungOrder(game), game.puzzle.ladder.length - 1];
  return isSorted(game) && rows[0] > 1 ? [last, ...rows, 0] : [0, ...rows, last];
}

/** @param {Game} game those that may be answered now */
export const openRows = (game) =>
  (isSorted(game) ? boardOrder(game) : rungOrder(game)).filter((at) => !isAnswered(game, at));

/** @type {(game: Game) => number | undefined} the one that the player is at */
export const chosenRow = (game) => openRows(game).find((at) => at === game.at) ?? openRows(game)[0];

/** @type {(game: Game, word: string, isListed: boolean) => string} */
export function verdictOn(game, word, isListed) {
  const [{ ladder }, open] = [game.puzzle, openRows(game)];
  if (ladder.includes(word))
    return game.played.includes(word) ? "again" : open.includes(ladder.indexOf(word)) ? "right" : "early";
  if (wordLength(word) !== wordLength(ladder[0])) return "length";
  if (!isListed) return "unknown";
  const fits = open.some((at) =>
    [ladder[at - 1], ladder[at + 1]].every((other) => !other || moveBetween(word, other) === "change"),
  );
  return fits ? "fits" : open.length ? "wrong" : "unasked";
}

/** @type {(game: Game, word: string, verdict: string) => Game} */
export function withAnswer(game, word, verdict) {
  const missed = [...new Set([...(game.missed ?? []), ...(verdict === "wrong" ? [word] : [])])];
  return { ...game, played: verdict === "right" ? [...game.played, word] : game.played, missed };
}

/** @type {(game: Game) => number} */
export const missCount = ({ missed }) => missed?.length ?? 0;

/** @type {(game: Game, at: number, place: number) => Game} */
export function withRowAt(game, at, place) {
  const rows = rungOrder(game).filter((other) => other !== at);
  rows.splice(Math.max(place, 0), 0, at);
  return isSorted(game) ? game : { ...game, rows };
}

/**
 * Show the next letter of the chosen word; or, once all rungs are answered, put one in its place.
 * @param {Game} game
 * @returns {Game}
 */
export function withHint(game) {
  const [{ ladder }, at, rows] = [game.puzzle, chosenRow(game), rungOrder(game)];
  const taken = { ...game, hints: game.hints + 1 };
  if (at === undefined) {
    const wanted = [...rows].sort((a, b) => (rows[0] < ladder.length / 2 ? a - b : b - a));
    const place = wanted.findIndex((each, place) => each !== rows[place]);
    return withRowAt(taken, wanted[place], place);
  }
  taken.given = ladder.map((_, other) => lettersGiven(game, other) + Number(other === at));
  return taken.given[at] < wordLength(ladder[at]) ? taken : withAnswer(taken, ladder[at], "right");
}

/** @param {Game} game a mark for each clue as first shown, and for the two ends */
export const jumbleMarks = (game) =>
  [game.puzzle.order ?? [], [0, game.puzzle.ladder.length - 1]]
    .map((group) =>
      group.map((at) => (!isAnswered(game, at) ? "⬜" : lettersGiven(game, at) ? "🟨" : "🟩")).join(""),
    )
    .join(" ");
