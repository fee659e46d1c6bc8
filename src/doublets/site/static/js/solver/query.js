/** The solver's question, as it stands in the address. */

import { address, byId, field, isEmbedded, solverPage } from "../dom.js";
import { pastedWords } from "../engine/letters.js";
import { MOVES, defaultMoves } from "../engine/moves.js";
import { normalised, site } from "../start.js";
import { Stored } from "../storage.js";
import { StoredList } from "./stored-list.js";

/**
 * @typedef {object} Query
 * @property {string} from
 * @property {string} to
 * @property {string} list
 * @property {string} prefer
 * @property {string[]} [moves] the default moves if left out
 * @property {boolean} hint
 * @property {string[]} played
 */

const MAX_TYPED = 2000;
export const fixedEnd = field("to").type === "hidden" ? site.target : undefined;

/** The name of each list on offer. */
export const listNames = new Map(
  Array.from(byId("list").querySelectorAll("option"), ({ value, text, dataset }) => [
    value,
    dataset.name ?? text,
  ]),
);

/** The list that the visitor last chose. It serves where the address has neither a list nor a question. */
export const chosenList = new Stored("solver-list", site.solverList, (value) => typeof value === "string");

/** Return the list that the visitor last chose, unless that is an own list and there is none. */
function lastList() {
  const isGone = chosenList.get() === "mine" && !new StoredList().get().text;
  return isGone ? site.solverList : chosenList.get();
}

/**
 * Return the preference that a new question on a list begins with. An address that asks one names its own.
 * @param {string} list
 */
export const preferenceOf = (list) =>
  [...byId("list").querySelectorAll("option")].find(({ value }) => value === list)?.dataset.prefer ??
  "alphabetical";

/** @returns {Query} */
export function currentQuery() {
  const parameters = address();
  const value = (/** @type {string} */ name) => (parameters.get(name) ?? "").slice(0, MAX_TYPED);
  const from = normalised(value("from"));
  const to = fixedEnd ?? normalised(value("to"));
  const list = value("list") || (from && to ? site.solverList : lastList());
  const moves = MOVES.filter((move) => value("moves").split(",").includes(move));
  const defaultPreference = from && to ? "alphabetical" : preferenceOf(list);
  return {
    from,
    to,
    list: listNames.has(list) ? list : site.solverList,
    prefer: value("prefer") === "familiar" ? "familiar" : defaultPreference,
    moves: moves.length ? moves : undefined,
    hint: value("hint") === "1",
    played: pastedWords(value("played")).map(normalised),
  };
}

/**
 * Return the address that asks a question, on this page if it can. Defaults are left out, and `embed` stays.
 * @param {Query} query
 */
export function linkTo({ from, to, list, prefer, moves, hint, played }) {
  const parameters = Object.entries({
    from,
    to: to === fixedEnd ? "" : to,
    list: list === site.solverList ? "" : list,
    prefer: prefer === "familiar" ? prefer : "",
    moves: moves?.join() ?? "",
    hint: hint ? "1" : "",
    played: played.join(),
    embed: isEmbedded() ? "1" : "",
  });
  const hash = String(new URLSearchParams(parameters.filter(([, value]) => value))).replaceAll("%2C", ",");
  return `${fixedEnd && to !== fixedEnd ? solverPage() : ""}#${hash}`;
}

/** @param {Query} query */
export const isQuestion = ({ from, to }) => Boolean(from && to);

/** @type {(a: Query, b: Query) => boolean} */
export const haveSameEnds = (a, b) => a.from === b.from && a.to === b.to;

/**
 * Return the moves in force. While one end is missing, it is taken to be as long as the other.
 * @param {Pick<Query, "from" | "to" | "moves">} query
 */
export const movesOf = ({ from, to, moves }) => moves ?? defaultMoves(from || to, to || from);

/**
 * Return a query with these moves, which it names only if they are not the default for its ends.
 * @param {Query} query
 * @param {string[]} moves
 * @returns {Query}
 */
export function withMoves(query, moves) {
  const usual = movesOf({ ...query, moves: undefined });
  return { ...query, moves: moves.length && moves.join() !== usual.join() ? moves : undefined };
}

/**
 * Return the query as it was before a step was played.
 * @param {Query} query its words played may begin with the start
 * @param {number} step
 * @returns {Query}
 */
export function takenBack(query, step) {
  const first = query.played[0] === query.from ? 1 : 0;
  return { ...query, played: query.played.slice(first, first + step - 1) };
}
