/** A player's results in one game, and the streaks and histogram that follow from them. */

import { isDate, dayIndex } from "./calendar.js";
import { isWon, overPar } from "./state.js";

/** @import { Game } from "./state.js" */

/**
 * @typedef {object} Result
 * @property {string} id
 * @property {string} [date]
 * @property {number | null} over steps over par, or null for a game given up
 * @property {number} [hints]
 */

const BUCKETS = ["less", "0", "1", "2", "3", "more"]; // steps over par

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
 * @param {Game} game a finished one
 * @returns {Result}
 */
export const resultOf = (game) => ({
  id: game.puzzle.id,
  date: game.day?.date,
  over: isWon(game) ? overPar(game) : null,
  hints: game.hints,
});

/**
 * Below 0 if the first is the better result.
 * @type {(a: Result, b: Result) => number}
 */
const compare = (a, b) =>
  Number(a.over === null) - Number(b.over === null) ||
  Number(a.over) - Number(b.over) ||
  (a.hints ?? 0) - (b.hints ?? 0);

/**
 * A saved record, followed by the results that it lacks. Merging twice adds nothing. Neither says which result
 * of a day came first, so the better one stands.
 * @param {Result[]} here
 * @param {Result[]} saved
 */
export function merged(here, saved) {
  const keyOf = (/** @type {Result} */ { id, date, over }) => date ?? `${id} ${over}`;
  const onlyHere = [...here];
  /** @type {Result[]} */
  const improved = [];
  let differing = 0;
  const once = saved.filter(
    ({ date }, at) => !date || saved.findIndex((other) => other.date === date) === at,
  );
  const results = once.map((result) => {
    const at = onlyHere.findIndex((other) => keyOf(other) === keyOf(result));
    if (at < 0) return result;
    const [ours] = onlyHere.splice(at, 1);
    const order = result.date ? compare(result, ours) : 0;
    differing += Number(order !== 0);
    if (order < 0) improved.push(result);
    return order < 0 ? result : ours;
  });
  return { results: [...results, ...onlyHere], improved, differing };
}

/**
 * The run of days won that today belongs to: the twin of `streaks` in doublets/play/record.py. Days far
 * ahead, from a wrong clock, play no part.
 * @param {Result[]} results
 * @param {string[]} openDays those that can still be won; the first is today
 */
function dailyStreak(results, openDays) {
  const won = new Map(results.map(({ date = "", over }) => [dayIndex(date), over !== null]));
  const open = openDays.map(dayIndex);
  let [day, streak] = [open[0], 0];
  while (won.get(day) && won.get(day + 1)) day++; // a traveller's date may go back
  for (; won.get(day) ?? open.includes(day); day--) streak += Number(won.has(day));
  return streak;
}

/**
 * A streak counts wins in a row. In a daily game a missed day ends it too.
 * @param {Result[]} results in any order of their dates, since a clock may be set back
 * @param {string[]} openDays
 */
export function summary(results, openDays) {
  const dayOf = (/** @type {Result} */ { date }) => (date ? dayIndex(date) : NaN);
  let [run, best, lastDay] = [0, 0, NaN];
  for (const result of [...results].sort((a, b) => dayOf(a) - dayOf(b) || 0)) {
    if (dayOf(result) > lastDay + 1) run = 0;
    run = result.over === null ? 0 : run + 1;
    [best, lastDay] = [Math.max(best, run), dayOf(result)];
  }
  const streak = Number.isNaN(lastDay) ? run : dailyStreak(results, openDays);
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
      streak,
      best: Math.max(best, streak),
    },
    histogram: histogram[0].games ? histogram : histogram.slice(1),
  };
}
