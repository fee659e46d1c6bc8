/** Which puzzle a date has: the twin of doublets/puzzles/calendars/daily.py. Dates are strings like 2027-03-28. */

import { language } from "../say.js";

/** @import { Puzzle } from "../engine/guide.js" */

const DAY_MS = 86_400_000;

/**
 * Return the days since 1970. A bare date is parsed as UTC, so daylight saving moves nothing.
 * @param {string} date
 */
export const dayIndex = (date) => Date.parse(date) / DAY_MS;

/** @param {number} day as `dayIndex` counts it */
export const dateOf = (day) => new Date(day * DAY_MS).toISOString().slice(0, 10);

/** @param {string} date */
export const dayBefore = (date) => dateOf(dayIndex(date) - 1);

/** @param {string} text */
export const isDate = (text) => Number.isInteger(dayIndex(text)) && dateOf(dayIndex(text)) === text;

/** Return the date on the player's own calendar. */
export function today() {
  const now = new Date();
  return dateOf(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()) / DAY_MS);
}

/** Return the milliseconds until the player's next midnight. */
export function untilMidnight() {
  const now = new Date();
  return new Date(now.getFullYear(), now.getMonth(), now.getDate() + 1).getTime() - now.getTime();
}

/**
 * Return a function that names some parts of a date. A format is slow to make, so it is made once, on first use.
 * @type {(parts: Intl.DateTimeFormatOptions) => (date: string) => string}
 */
export function dateNamer(parts) {
  /** @type {Intl.DateTimeFormat | undefined} */
  let format;
  return (date) => {
    format ??= new Intl.DateTimeFormat(language, { ...parts, timeZone: "UTC" });
    return format.format(Date.parse(date));
  };
}

export const dayName = dateNamer({ weekday: "short", day: "numeric", month: "short" });
export const fullDate = dateNamer({ dateStyle: "long" });

/**
 * Return a date's puzzle and its number. After its last day the calendar repeats, from its first.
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
 * Return the puzzles of past days that spoil no day to come: none with a later date, or that soon comes again.
 * @param {Puzzle[]} puzzles
 * @param {string} date
 * @param {string} firstDay
 */
export function spentPuzzles(puzzles, date, firstDay) {
  const now = dayIndex(date);
  const half = Math.ceil(new Set(puzzles.map(({ id }) => id)).size / 2);
  const puzzlesFrom = (/** @type {number} */ first, /** @type {number} */ days) =>
    Array.from({ length: days }, (_, day) => puzzleOfTheDay(puzzles, dateOf(first + day), firstDay).puzzle);
  const coming = new Set(puzzlesFrom(now, half).map(({ id }) => id));
  const past = Math.max(Math.min(now - dayIndex(firstDay), half), 0);
  return puzzlesFrom(now - past, past).filter(
    (puzzle) => !coming.has(puzzle.id) && (puzzle.date ?? "") < date,
  );
}
