/** Which stem a word may be a form of: the twin of doublets/wordlists/endings.py. */

import { LOOKALIKES, RULES } from "./english.js";
import { moveBetween } from "./moves.js";

/** @typedef {{stem: string, ending: string, base: string}} Form `base` is the word without its ending */

const PATTERNS = RULES.map(([pattern, tail]) => ({ pattern: new RegExp(`^${pattern}$`), tail }));

/**
 * Return the ways to read a word as a form, the plainest first. Their stems need not be words.
 * @type {(word: string) => Form[]}
 */
export function readings(word) {
  if (LOOKALIKES.includes(word)) return [];
  return PATTERNS.flatMap(({ pattern, tail }) => {
    const found = word.match(pattern);
    if (!found) return [];
    const ending = found[found.length - 1];
    return [{ stem: found[1] + tail, ending, base: word.slice(0, -ending.length) }];
  });
}

/**
 * Return what an ending does to its stem: "add" for nothing, "double", or the last letter that it loses.
 * @param {Form} form
 */
export function ruleOf({ stem, base }) {
  if (base === stem) return "add";
  return base.startsWith(stem) ? "double" : stem.slice(-1);
}

/**
 * Return the stem that a word is a form of, among those that pass a test.
 * @type {(word: string, test: (stem: string) => boolean) => string | undefined}
 */
export const stemAmong = (word, test) => readings(word).find(({ stem }) => test(stem))?.stem;

/**
 * Return how a step adds an ending, takes it off or swaps it. One changed letter counts as just that.
 * @type {(before: string, word: string) => {undone?: Form, made?: Form} | undefined}
 */
export function endingStep(before, word) {
  if (before === word || moveBetween(before, word) === "change") return undefined;
  const [old, fresh] = [before, word].map((each) => new Map(readings(each).map((form) => [form.stem, form])));
  if (fresh.has(before)) return { made: fresh.get(before) };
  if (old.has(word)) return { undone: old.get(word) };
  const stem = [...old.keys()].find((each) => fresh.has(each));
  return stem ? { undone: old.get(stem), made: fresh.get(stem) } : undefined;
}
