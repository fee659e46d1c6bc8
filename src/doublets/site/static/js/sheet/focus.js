/** Which words keep a week's sound or spelling, and which clash with it: the twin of `phonics/focus.py`. */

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
 */

/**
 * Return what a sheet favours: what is practised or else new in its stage, and the sounds of the class's words.
 * @type {(settings: Settings, classWords?: string[]) => Promise<Focus>}
 */
export async function focusOf(settings, classWords = []) {
  const code = await loadCode(settings.accent);
  const known = new Set([...Object.keys(code.words), ...code.more]);
  const stems = classWords.map((word) => stemAmong(word, (stem) => known.has(stem)) ?? word);
  const splits = await splitterFor(settings.accent, [...known, ...stems]);
  const partsOf = (/** @type {string} */ word) => splits(word)[0] ?? [];

  const isRequired = Boolean(settings.practice);
  const newest = (settings.decodable && code.newest[settings.stage]) || [];
  const names = isRequired ? practiceOf(settings) : newest;
  const practised = [...known].filter((word) => practisedIn(code, names, partsOf(word)).length);

  const { shared, spellings } = patternOf(code, stems.map(partsOf));
  if (!shared.size && !practised.length) return { practised, isRequired, extraCosts: {} };
  if (isRequired) spellings.push(...names.map(spellingOf).filter((name) => name.length > 1));
  const favoured = new Set(isRequired || !shared.size ? practised : []);
  const { keeps, strays, clashes } = code.focus;
  /** @param {string} word */
  function extra(word) {
    const parts = partsOf(word);
    if (favoured.has(word) || parts.some((part) => shared.has(featureOf(code, part)))) return keeps;
    return parts.some((part) => spellings.includes(spellingOf(part))) ? clashes : strays;
  }
  return {
    practised,
    isRequired,
    extraCosts: Object.fromEntries([...known].map((word) => [word, extra(word)])),
  };
}

/**
 * Return the features that many of some words share, and their spellings of several letters.
 * @type {(code: Code, said: string[][]) => {shared: Set<string>, spellings: string[]}}
 */
function patternOf(code, said) {
  const week = said.length > code.focus.longestWeek ? [] : said;
  const features = week.map((parts) => parts.map((part) => featureOf(code, part)));
  const shared = new Set(
    features.flat().filter((feature) => {
      const count = features.filter((each) => each.includes(feature)).length;
      return feature && count > 1 && count * code.focus.share >= said.length;
    }),
  );
  const parts = week.flat().filter((part) => shared.has(featureOf(code, part)));
  return { shared, spellings: parts.map(spellingOf).filter((spelling) => spelling.length > 1) };
}

/** @type {(code: Code, part: string) => string} */
const featureOf = (code, part) => code.focus.features[part];
