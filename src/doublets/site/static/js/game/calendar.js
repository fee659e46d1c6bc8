/** Which puzzle a date has: the twin of doublets/puzzles/calendars/daily.py. Dates are strings like 2027-03-28. */

import { language } from "../say.js";

/** @import { Puzzle } from "../engine/guide.js" */

const DAY = 86_400_000;

/**
 * A bare date is parsed as UTC, where every day has 24 hours, so daylight saving moves nothing.
 * @param {string} date
 */
export const dayIndex = (date) => Date.parse(date) / DAY;

/** @param {number} day an ordinal */
export const dateOf = (day) => new Date(day * DAY).toISOString().slice(0, 10);

/** @param {string} date */
export const dayBefore = (date) => dateOf(dayIndex(date) - 1);

/** @param {string} text */
export const isDate = (text) => Number.isInteger(dayIndex(text)) && dateOf(dayIndex(text)) === text;

/** The date on the player's own calendar. */
export function today() {
  const now = new Date();
  return dateOf(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()) / DAY);
}

/** @param {string} date */
export const dayName = (date) =>
  new Date(date).toLocaleDateString(language, {
    weekday: "short",
    day: "numeric",
    month: "short",
    timeZone: "UTC",
  });

/**
 * The puzzle with that date. After its last day the calendar repeats, from its first.
 * @param {Puzzle[]} puzzles
 * @param {string} date
 * @param {string} firstDay
 */
export function puzzleOfTheDay(puzzles, date, firstDay) {
  const days = dayIndex(date) - dayIndex(firstDay);
  const cyclic = puzzles[((days % puzzles.length) + puzzles.length) % puzzles.length];
  return { number: days + 1, puzzle: puzzles.find((puzzle) => puzzle.date === date) ?? cyclic };
}

/**
 * The puzzles of past days that spoil no day to come: none with a later date, nor any that soon comes again.
 * @param {Puzzle[]} puzzles
 * @param {string} date
 * @param {string} firstDay
 */
export function spentPuzzles(puzzles, date, firstDay) {
  const now = dayIndex(date);
  const half = Math.ceil(new Set(puzzles.map(({ id }) => id)).size / 2);
  const from = (/** @type {number} */ first, /** @type {number} */ days) =>
    Array.from({ length: days }, (_, day) => puzzleOfTheDay(puzzles, dateOf(first + day), firstDay).puzzle);
  const coming = new Set(from(now, half).map(({ id }) => id));
  const past = Math.max(Math.min(now - dayIndex(firstDay), half), 0);
  return from(now - past, past).filter((puzzle) => !coming.has(puzzle.id) && (puzzle.date ?? "") < date);
}
