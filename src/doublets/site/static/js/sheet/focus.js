/** Which words keep a week's sound or spelling, and which clash with it: the twin of `phonics/focus.py`. */

import { countWhere } from "../arrays.js";
import { stemAmong } from "../engine/endings.js";
import { practiceOf, practisedIn } from "./practice.js";
import { loadCode, spellingOf, splitterFor } from "./splitting.js";

/** @import { Settings } from "./plan.js" */
/** @import { Code } from "./splitting.js" */

/**
 * @typedef {object} Focus
 * @property {string[]} practised the words that children know and that have what is practised
 * @property {boolean} isRequired whether each ladder must have one of them
 * @property {Record<string, number>} extraCosts what some words add to their cost
 * @property {number} [clashes] what those add that go against the week's sound
 */

/**
 * Return what a sheet favours: what is practised or else new in its stage, and the sounds of the class's words.
 * @type {(settings: Settings, classWords?: string[]) => Promise<Focus>}
 */
export async function focusOf(settings, classWords = []) {
  const code = await loadCode(settings.accent);
  const known = new Set([...Object.keys(code.words), ...code.more]);
  const stemOf = (/** @type {string} */ word) => stemAmong(word, (stem) => known.has(stem)) ?? word;
  const splits = await splitterFor(settings.accent, [...known, ...classWords]);
  const partsOf = (/** @type {string} */ word) => splits(word)[0] ?? [];

  const isRequired = Boolean(settings.practice);
  const newest = (settings.decodable && code.newest[settings.stage]) || [];
  const names = isRequired ? practiceOf(settings) : newest;
  const practised = [...known].filter((word) => practisedIn(code, names, partsOf(word)).length);

  let week = classWords.length <= code.focus.longestWeek ? classWords : [];
  if (isRequired && !classWords.length) week = practised;
  const { shared, spellings, rimes } = patternOf(code, week.map(stemOf), partsOf);
  if (!shared.size && !practised.length) return { practised, isRequired, extraCosts: {} };
  const favoured = new Set(isRequired || !shared.size ? practised : []);
  const { keeps, strays, clashes } = code.focus;
  /** @param {string} word */
  function extra(word) {
    const parts = partsOf(word);
    if (favoured.has(word)) return keeps;
    if (parts.some((part) => shared.has(featureOf(code, part)))) return favoured.size ? 0 : keeps;
    return parts.some((part) => spellings.has(spellingOf(part))) || rimes.has(rimeOf(word))
      ? clashes
      : strays;
  }
  return {
    practised,
    isRequired,
    clashes,
    extraCosts: Object.fromEntries([...known].map((word) => [word, extra(word)])),
  };
}

/**
 * Return what is to be practised, but is in none of some words.
 * @type {(settings: Settings, words: string[]) => Promise<string[]>}
 */
export async function unpractised(settings, words) {
  const [code, splits] = await Promise.all([loadCode(settings.accent), splitterFor(settings.accent, words)]);
  const names = practiceOf(settings);
  const had = words.flatMap((word) => practisedIn(code, names, splits(word)[0] ?? []));
  return names.filter((name) => !had.includes(name));
}

/**
 * Return the features that many of some words share, and those words' spellings of several letters and rimes.
 * @type {(code: Code, words: string[], partsOf: (word: string) => string[]) => Record<"shared" | "spellings" | "rimes", Set<string>>}
 */
function patternOf(code, words, partsOf) {
  const features = words.map((word) => partsOf(word).map((part) => featureOf(code, part)));
  const shared = new Set(
    [...new Set(features.flat())].filter((feature) => {
      const count = countWhere(features, (each) => each.includes(feature));
      return feature && count > 1 && count * code.focus.share >= words.length;
    }),
  );
  const sharedParts = (/** @type {string} */ word) =>
    partsOf(word).filter((part) => shared.has(featureOf(code, part)));
  const spellings = words.flatMap(sharedParts).map(spellingOf);
  return {
    shared,
    spellings: new Set(spellings.filter((spelling) => spelling.length > 1)),
    rimes: new Set(words.filter((word) => sharedParts(word).length).map(rimeOf)),
  };
}

/** @param {string} word */
const rimeOf = (word) => word.replace(/^[^aeiou]*/, "") || word;

/** @type {(code: Code, part: string) => string} */
const featureOf = (code, part) => code.focus.features[part];
