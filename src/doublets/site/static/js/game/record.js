/** A player's results in one game, and the streaks and histogram that follow from them. */

import { ordinal } from "./calendar.js";
import { isWon, overPar } from "./state.js";

/** @import { Game } from "./state.js" */

/** @typedef {{id: string, date?: string, over: number | null}} Result `over` is null for a game given up */

const BUCKETS = ["Par", "1 over", "2 over", "3 over", "4 or more"];

/** @param {any} value */
export const isResults = (value) =>
  Array.isArray(value) &&
  value.every(
    ({ id, date, over }) =>
      typeof id === "string" &&
      (over === null || Number.isInteger(over)) &&
      (date === undefined || typeof date === "string"),
  );

/**
 * Only the first result of a day's puzzle counts.
 * @param {Result[]} results
 * @param {Game} game a finished one
 * @returns {Result[]}
 */
export function withResult(results, game) {
  const date = game.day?.date;
  if (date && results.some((result) => result.date === date)) return results;
  return [...results, { id: game.puzzle.id, date, over: isWon(game) ? overPar(game) : null }];
}

/**
 * A streak counts wins in a row. In the daily game a missed day ends it too.
 * @param {Result[]} results
 * @param {string} today
 */
export function summary(results, today) {
  let [streak, best, lastDay] = [0, 0, NaN];
  for (const { date, over } of results) {
    if (date && ordinal(date) > lastDay + 1) streak = 0;
    streak = over === null ? 0 : streak + 1;
    best = Math.max(best, streak);
    lastDay = date ? ordinal(date) : NaN;
  }
  const wins = results.flatMap(({ over }) => (over === null ? [] : [Math.min(over, BUCKETS.length - 1)]));
  return {
    tally: {
      Played: results.length,
      Won: wins.length,
      Streak: ordinal(today) > lastDay + 1 ? 0 : streak,
      Best: best,
    },
    histogram: BUCKETS.map((label, over) => ({ label, games: wins.filter((win) => win === over).length })),
  };
}
