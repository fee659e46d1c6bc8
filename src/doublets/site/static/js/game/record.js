/** A player's results in one game, and the streaks and histogram that follow from them. */

import { dayIndex, isDate } from "./calendar.js";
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
 * Return a number below 0 if the first is the better result, and 0 if they are as good.
 * @type {(a: Result, b: Result) => number}
 */
function compareResults(a, b) {
  if (a.over === b.over) return (a.hints ?? 0) - (b.hints ?? 0);
  return (a.over ?? Infinity) - (b.over ?? Infinity);
}

/**
 * Return a saved record followed by the results that it lacks, so that merging twice adds nothing. Neither says
 * which result of a day came first, so the better one stands; `improved` has those that came from the file.
 * @param {Result[]} here
 * @param {Result[]} saved
 */
export function merged(here, saved) {
  const keyOf = (/** @type {Result} */ { id, date, over }) => date ?? `${id} ${over}`;
  const onlyHere = [...here];
  const results = /** @type {Result[]} */ ([]);
  const improved = /** @type {Result[]} */ ([]);
  let differing = 0;
  for (const theirs of saved) {
    if (theirs.date && results.some(({ date }) => date === theirs.date)) continue;
    const at = onlyHere.findIndex((other) => keyOf(other) === keyOf(theirs));
    if (at < 0) {
      results.push(theirs);
      continue;
    }
    const [ours] = onlyHere.splice(at, 1);
    const order = theirs.date ? compareResults(theirs, ours) : 0;
    if (order !== 0) differing++;
    if (order < 0) improved.push(theirs);
    results.push(order < 0 ? theirs : ours);
  }
  return { results: [...results, ...onlyHere], improved, differing };
}

/**
 * Return the run of days won that today belongs to: the twin of Python's `Record.streaks`. Days far ahead, from
 * a wrong clock, play no part.
 * @param {Result[]} results
 * @param {string[]} openDates those that can still be won; the first is today
 */
function dailyStreak(results, openDates) {
  const outcomes = new Map(
    results.map(({ date = "", over }) => [dayIndex(date), over === null ? "lost" : "won"]),
  );
  const open = openDates.map(dayIndex);
  let day = open[0];
  while (outcomes.get(day) === "won" && outcomes.get(day + 1) === "won") day++; // a traveller's date may go back
  let streak = 0;
  for (; ; day--) {
    if (outcomes.get(day) === "won") streak++;
    else if (outcomes.has(day) || !open.includes(day)) return streak;
  }
}

/**
 * Return the tally and the histogram. A streak counts wins in a row; in a daily game a missed day ends it too.
 * @param {Result[]} results in any order of their dates, since a clock may be set back
 * @param {string[]} openDates
 */
export function summary(results, openDates) {
  const dayOf = (/** @type {Result} */ { date }) => (date ? dayIndex(date) : NaN);
  let run = 0;
  let best = 0;
  let lastDay = NaN; // and so it stays in a game without days
  for (const result of [...results].sort((a, b) => dayOf(a) - dayOf(b) || 0)) {
    if (dayOf(result) > lastDay + 1) run = 0;
    run = result.over === null ? 0 : run + 1;
    best = Math.max(best, run);
    lastDay = dayOf(result);
  }
  const streak = Number.isNaN(lastDay) ? run : dailyStreak(results, openDates);
  const wins = results.filter(({ over }) => over !== null);
  const histogram = BUCKETS.map((name) => {
    const inBucket = wins.filter(({ over }) => bucketOf(over ?? 0) === name);
    return { name, games: inBucket.length, helped: inBucket.filter(({ hints }) => hints).length };
  });
  if (histogram[0].games === 0) histogram.shift(); // few players ever beat par
  return {
    tally: { played: results.length, won: wins.length, streak, best: Math.max(best, streak) },
    histogram,
  };
}

/** @param {number} over */
function bucketOf(over) {
  if (over < 0) return "less";
  return over > 3 ? "more" : String(over);
}
