/** What a class has been taught, and so which words it can decode: the twin of `phonics/taught.py`. */

import { loadCode, spellingOf, splitterFor } from "./splitting.js";

/** @import { Code } from "./splitting.js" */

/**
 * @typedef {object} Taught
 * @property {string[]} spellings blends and word families may be among them
 * @property {boolean} [blends] whether a word may have a blend that is not named
 * @property {string} accent
 */

export const ANY_BLEND = "blends";

/** @type {(settings: Record<string, string>) => Taught} */
export const taughtBy = ({ spellings, blends, accent }) => ({
  spellings: spellings.split(",").filter(Boolean),
  blends: Boolean(blends),
  accent,
});

/** @type {(code: Code, names: string[]) => string[][]} */
const rimesNamed = ({ families }, names) =>
  names.filter((name) => Object.hasOwn(families, name)).map((name) => families[name]);

/**
 * Return the parts that some names stand for. A blend brings its letters, and a family its usual sounds.
 * @type {(code: Code, names: string[]) => Set<string>}
 */
export const partsNamed = (code, names) =>
  new Set([
    ...names.flatMap((name) => code.blends[name] ?? [name]).flatMap((name) => code.names[name] ?? []),
    ...rimesNamed(code, names).flatMap((rime) => rime.filter((part) => !code.further.includes(part))),
  ]);

/**
 * Return some names, and the blends of the families among them.
 * @type {(code: Code, names: string[]) => string[]}
 */
export const withBlends = (code, names) => [
  ...names,
  ...rimesNamed(code, names).flatMap((rime) => blendsIn(code, rime)),
];

/**
 * Return what is taught with what is practised, which counts as taught. A bare ow does not widen ow(cow).
 * @type {(code: Code, taught: Omit<Taught, "accent">, practice: string[]) => Omit<Taught, "accent">}
 */
export function withPractice(code, { spellings, blends = true }, practice) {
  const parts = partsNamed(code, spellings);
  const added = practice.filter((name) => !code.names[name]?.some((part) => parts.has(part)));
  return { spellings: [...spellings, ...added], blends: blends || added.includes(ANY_BLEND) };
}

/**
 * Return what a sheet's class has been taught, with what it practises.
 * @type {(settings: Record<string, string>) => Promise<Taught>}
 */
export async function taughtWithPractice(settings) {
  const practice = settings.practice.split(",").filter(Boolean);
  const taught = taughtBy(settings);
  return { ...taught, ...withPractice(await loadCode(settings.accent), taught, practice) };
}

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
  const named = withBlends(code, spellings);
  const rimes = rimesNamed(code, spellings).map(String);
  return (parts) => {
    const vowelAt = parts.findLastIndex((part) => code.vowels.includes(part));
    const rest = rimes.includes(String(parts.slice(vowelAt))) ? parts.slice(0, vowelAt) : parts;
    return (
      rest.every((part) => taught.has(part)) &&
      (blends || blendsIn(code, rest).every((blend) => named.includes(blend)))
    );
  };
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
