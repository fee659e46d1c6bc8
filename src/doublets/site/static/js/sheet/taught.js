/** What a class has been taught, and so which words it can decode: the twin of `phonics/taught.py`. */

import { loadCode, spellingOf, splitterFor } from "./splitting.js";

/** @import { Code } from "./splitting.js" */

/**
 * @typedef {object} Taught
 * @property {string[]} spellings blends may be among them
 * @property {boolean} [blends] whether a word may have a blend that is not named
 * @property {string} accent
 */

/** @type {(settings: Record<string, string>) => Taught} */
export const taughtBy = ({ spellings, blends, accent }) => ({
  spellings: spellings.split(",").filter(Boolean),
  blends: Boolean(blends),
  accent,
});

/**
 * Return the parts that some spellings stand for. A blend brings its letters.
 * @type {(code: Code, names: string[]) => Set<string>}
 */
export const partsNamed = (code, names) =>
  new Set(names.flatMap((name) => code.blends[name] ?? [name]).flatMap((name) => code.names[name]));

/**
 * Return a word's runs of two or more consonants.
 * @type {(code: Code, parts: string[]) => string[]}
 */
export function blendsIn({ vowels }, parts) {
  const runs = /** @type {string[][]} */ ([[]]);
  for (const part of parts) {
    if (vowels.includes(part)) runs.push([]);
    else runs[runs.length - 1].push(spellingOf(part));
  }
  return runs.filter((run) => run.length > 1).map((run) => run.join(""));
}

/**
 * Return a test of whether a word's parts have all been taught.
 * @type {(code: Code, taught: Omit<Taught, "accent">) => (parts: string[]) => boolean}
 */
export function covering(code, { spellings, blends = true }) {
  const taught = partsNamed(code, spellings);
  return (parts) =>
    parts.every((part) => taught.has(part)) &&
    (blends || blendsIn(code, parts).every((blend) => spellings.includes(blend)));
}

/** @type {(taught: Taught, words: string[]) => Promise<string[]>} */
export async function decodable(taught, words) {
  const [code, splits] = await Promise.all([loadCode(taught.accent), splitterFor(taught.accent, words)]);
  const covers = covering(code, taught);
  return words.filter((word) => splits(word).some(covers));
}

/**
 * Return the words that the class can decode, and is likely to know.
 * @param {Taught} taught
 */
export async function decodableWords(taught) {
  const { words, more } = await loadCode(taught.accent);
  return decodable(taught, [...Object.keys(words), ...more]);
}

/**
 * Return the spellings that must be taught for some words.
 * @type {(accent: string, words: string[]) => Promise<string[]>}
 */
export async function ticksFor(accent, words) {
  const [{ ticks, names }, splits] = await Promise.all([loadCode(accent), splitterFor(accent, words)]);
  const parts = new Set(words.flatMap((word) => splits(word)[0] ?? []));
  return ticks.filter((tick) => names[tick].some((part) => parts.has(part)));
}
