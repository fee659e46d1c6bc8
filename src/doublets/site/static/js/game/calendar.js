/** Which puzzle a date has: the twin of doublets/puzzles/daily.py. Dates are strings like 2027-03-28. */

/** @import { Puzzle } from "./state.js" */

const DAY = 86_400_000;

/** The date on the player's own calendar. */
export function today() {
  const now = new Date();
  return new Date(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate())).toISOString().slice(0, 10);
}

/**
 * A bare date is parsed as UTC, where every day has 24 hours, so daylight saving moves nothing.
 * @param {string} date
 */
export const ordinal = (date) => Date.parse(date) / DAY;

/**
 * The puzzle with that date. For any other date the calendar repeats, from its first day.
 * @param {Puzzle[]} puzzles
 * @param {string} date
 * @param {string} firstDay for a calendar without dates
 */
export function puzzleOfTheDay(puzzles, date, firstDay) {
  const days = ordinal(date) - ordinal(puzzles[0].date ?? firstDay);
  const cyclic = puzzles[((days % puzzles.length) + puzzles.length) % puzzles.length];
  return { number: days + 1, puzzle: puzzles.find((puzzle) => puzzle.date === date) ?? cyclic };
}
