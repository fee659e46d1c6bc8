/** A player's results in one game, and the streaks and histogram that follow from them. */

import { isDate, ordinal } from "./calendar.js";
import { isWon, overPar } from "./state.js";

/** @import { Game } from "./state.js" */

/**
 * @typedef {object} Result
 * @property {string} id
 * @property {string} [date]
 * @property {number | null} over steps over par, or null for a game given up
 * @property {number} [hints]
 */

const BUCKETS = ["less", "0", "1", "2", "3", "more"]; // steps over par;

/** @param {any} value */
export const isResults = (value) =>
  Array.isArray(value) &&
  value.every(
    ({ id, date, over, hints = 0 }) =>
      typeof id === "string" &&
      (over === null || Number.isInteger(over)) &&
      Number.isInteger(hints) &&
      (date === undefined || isDate(date)),
  );

/**
 * Only the first result of a day's puzzle counts, and practice does not.
 * @param {Result[]} results
 * @param {Game} game a finished one
 * @returns {Result[]}
 */
export function withResult(results, game) {
  const date = game.day?.date;
  if (game.practice || (date && results.some((result) => result.date === date))) return results;
  return [
    ...results,
    { id: game.puzzle.id, date, over: isWon(game) ? overPar(game) : null, hints: game.hints },
  ];
}

/**
 * A saved record, followed by the results that it lacks. Merging twice adds nothing.
 * @param {Result[]} results
 * @param {Result[]} saved
 */
export function merged(results, saved) {
  const keyOf = (/** @type {Result} */ { id, date, over }) => date ?? `${id} ${over}`;
  const onlyHere = [...results];
  const ours = (/** @type {Result} */ result) => {
    const at = onlyHere.findIndex((other) => keyOf(other) === keyOf(result));
    return at < 0 ? result : onlyHere.splice(at, 1)[0];
  };
  return [...saved.map(ours), ...onlyHere];
}

/**
 * A streak counts wins in a row. In a daily game a missed day ends it too.
 * @param {Result[]} results in any order of their dates, since a clock may be set back
 * @param {string} today
 */
export function summary(results, today) {
  const dayOf = (/** @type {Result} */ { date }) => (date ? ordinal(date) : NaN);
  let [streak, best, lastDay] = [0, 0, NaN];
  for (const result of [...results].sort((a, b) => dayOf(a) - dayOf(b) || 0)) {
    if (dayOf(result) > lastDay + 1) streak = 0;
    streak = result.over === null ? 0 : streak + 1;
    [best, lastDay] = [Math.max(best, streak), dayOf(result)];
  }
  const wins = results.filter(({ over }) => over !== null);
  const histogram = BUCKETS.map((name, bucket) => {
    const here = wins.filter(
      ({ over }) => Math.min(Math.max(Number(over) + 1, 0), BUCKETS.length - 1) === bucket,
    );
    return { name, games: here.length, helped: here.filter(({ hints }) => hints).length };
  });
  return {
    tally: {
      played: results.length,
      won: wins.length,
      streak: ordinal(today) > lastDay + 1 ? 0 : streak,
      best,
    },
    histogram: histogram[0].games ? histogram : histogram.slice(1),
  };
}
