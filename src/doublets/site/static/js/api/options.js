/** A caller's arguments and options, checked. None is ever ignored. */

import { compareWords } from "../engine/letters.js";
import { MOVES } from "../engine/moves.js";
import { IS_SCHOOL, LISTS, PREFERENCES, REVEALS } from "./facts.js";
import { badRequest } from "./notices.js";

/** @import { Move } from "../../doublets.js" */

/**
 * @template T
 * @typedef {(value: any, name: string) => T} Check returns the value in the form that the code reads
 */

/** @type {(value: unknown, name: string, wanted: string) => Error} */
function badArgument(value, name, wanted) {
  let shown = typeof value === "string" ? `'${value}'` : String(value);
  if (typeof value === "object" && value !== null) shown = Array.isArray(value) ? "this array" : "an object";
  return badRequest("bad_argument", { name, wanted, value: shown });
}

/** @type {Check<string>} */
export function asText(value, name) {
  if (typeof value !== "string") throw badArgument(value, name, "a string");
  return value;
}

/** @type {Check<string[]>} */
function asStrings(value, name) {
  if (!Array.isArray(value) || !Array.from(value).every((item) => typeof item === "string"))
    throw badArgument(value, name, "a string or an array of strings");
  return [...value];
}

/**
 * Return a ladder as one text, whether it came as that or as words.
 * @type {Check<string>}
 */
export const asLadder = (value, name) =>
  typeof value === "string" ? value : asStrings(value, name).join(" ");

/** @type {Check<string[]>} */
const asWords = (value, name) =>
  typeof value === "string" ? value.split(/[\s,]+/).filter(Boolean) : asStrings(value, name);

/** @type {Check<boolean>} */
function asSwitch(value, name) {
  if (typeof value !== "boolean") throw badArgument(value, name, "true or false");
  return value;
}

/** @type {Check<number>} */
function asCount(value, name) {
  if (!Number.isInteger(value) || value < 1) throw badArgument(value, name, "a whole number from 1 up");
  return value;
}

/** @type {(choices: string[]) => Check<string>} */
const asChoice = (choices) => (value, name) => {
  if (!choices.includes(asText(value, name))) throw badRequest("not_a_choice", { name, choices, value });
  return value;
};

/** @type {Check<Move[]>} */
function asMoves(value, name) {
  const named = asWords(value, name).map((move) => move.toLowerCase());
  const [unknown] = named.filter((move) => !MOVES.includes(move)).sort(compareWords);
  if (unknown !== undefined) throw badRequest("unknown_move", { name: unknown, moves: [...MOVES] });
  if (!named.length) throw badRequest("no_moves", { moves: [...MOVES] });
  return /** @type {Move[]} */ (MOVES.filter((move) => named.includes(move)));
}

/**
 * Return the key under which the site has the list of a name.
 * @type {Check<string>}
 */
function asList(value, name) {
  const keys = new Map(Object.entries(LISTS).map(([key, list]) => [list.name, key]));
  return String(keys.get(asChoice([...keys.keys()])(value, name)));
}

/** @type {Check<boolean>} */
function asSchool(value, name) {
  if (asSwitch(value, name) && !IS_SCHOOL) throw badRequest("not_a_school_site");
  return value;
}

const LADDER = { list: asList, moves: asMoves, accept: asWords, any_ends: asSwitch };
const ROUTE = { ...LADDER, prefer: asChoice(PREFERENCES), avoid: asWords, school: asSchool };
const TAKEN_BY = {
  solve: { ...ROUTE, via: asWords, count: asSwitch, all: asSwitch, limit: asCount, define: asSwitch },
  hint: { ...ROUTE, reveal: asChoice(REVEALS) },
  check: { ...LADDER, from: asText, to: asText },
};

/** @typedef {typeof TAKEN_BY.solve & typeof TAKEN_BY.hint & typeof TAKEN_BY.check} Checks */
/** @typedef {{[Name in keyof Checks]?: ReturnType<Checks[Name]>}} Options */

/**
 * Return the options of a call, checked. One that is null or undefined counts as not given.
 * @param {keyof typeof TAKEN_BY} call
 * @param {unknown} given
 * @returns {Options}
 */
export function checkedOptions(call, given) {
  if (given === undefined || given === null) return {};
  if (typeof given !== "object" || Symbol.iterator in given)
    throw badArgument(given, "options", "a plain object");
  /** @type {Map<string, Check<unknown>>} */
  const checks = new Map(Object.entries(TAKEN_BY[call]));
  /** @type {Record<string, unknown>} */
  const options = {};
  for (const [name, value] of Object.entries(given)) {
    const check = checks.get(name);
    if (!check) throw badRequest("unknown_option", { call, name, options: [...checks.keys()] });
    if (value !== undefined && value !== null) options[name] = check(value, name);
  }
  return options;
}
