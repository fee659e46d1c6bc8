/** How any word splits into parts: the twin of `phonics/splitting.py`. */

import { loadData } from "../site.js";

/**
 * @typedef {object} Code in one accent, as `site/sheet_data.py` gives it
 * @property {Record<string, string[]>} names the parts that each stands for
 * @property {string[]} ticks in teaching order
 * @property {string[]} vowels
 * @property {Record<string, string[]>} blends
 * @property {Record<string, string[]>} families the parts of each, such as -ank
 * @property {string[]} further the parts that no bare spelling stands for
 * @property {Record<string, string>} softAlike the other part that has a soft c or g
 * @property {Record<string, string[]>} newest the names that each stage adds
 * @property {{features: Record<string, string>, share: number, longestWeek: number, keeps: number, strays: number, clashes: number}} focus
 * @property {Record<string, string>} rule the patterns of `byRule`
 * @property {Record<string, string>} sounds the name of each part's
 * @property {Record<string, string>} words those that are dealt, with their parts
 * @property {string[]} unlinked those of them from which no long chain can be made
 * @property {string[]} more the other words that a class is likely to know
 *
 * @typedef {(word: string) => string[][]} Splits the ways in which a word is said, each as parts
 */

/** @type {(accent: string) => Promise<Code>} */
export const loadCode = (accent) => loadData(`phonics-${accent}`);

/** @param {string} part */
export const spellingOf = (part) => part.split("(")[0];

/**
 * Return a function that splits words. The larger tables are loaded only if some of these words need them.
 * @type {(accent: string, words: string[]) => Promise<Splits>}
 */
export async function splitterFor(accent, words) {
  const code = await loadCode(accent);
  const more = words.every((word) => Object.hasOwn(code.words, word)) ? {} : await loadData("splits");
  /** @type {Record<string, string>[]} */
  const tables = [code.words, more[accent] ?? {}, more.both ?? {}];
  return (word) => {
    const table = tables.find((each) => Object.hasOwn(each, word));
    if (!table) return byRule(code, word);
    const ways = table[word].split("|").filter(Boolean);
    return ways.map((way) => way.split(" "));
  };
}

/**
 * Return the one way to split a word that is in no table, or none unless it has just one vowel.
 * @type {(code: Code, word: string) => string[][]}
 */
function byRule({ rule, names, vowels }, word) {
  const joined = word.replace(new RegExp(rule.split), "$1$2_e$3$4");
  const units = [...(joined.match(new RegExp(rule.spelling, "g")) ?? [])];
  if (!units.every((unit) => unit in names)) return [];
  const parts = units.map((unit, at) => {
    if (unit === "n" && units[at + 1] === "k") return "n(pink)";
    const isVoiced = unit === "s" && at > 0 && !units[at + 1] && !units[at - 1].match(rule.voiceless);
    return isVoiced ? "s(his)" : names[unit][0];
  });
  return parts.filter((part) => vowels.includes(part)).length === 1 ? [parts] : [];
}
