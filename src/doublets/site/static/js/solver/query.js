/** The solver's question, as it stands in the address. */

import { address } from "../dom.js";
import { pastedWords } from "../engine/letters.js";
import { MOVES } from "../engine/moves.js";
import { site, spelled } from "../start.js";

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

/** @returns {Query} */
export function currentQuery() {
  const parameters = address();
  const value = (/** @type {string} */ name) => (parameters.get(name) ?? "").slice(0, MAX_TYPED);
  const moves = MOVES.filter((move) => value("moves").split(",").includes(move));
  return {
    from: spelled(value("from")),
    to: spelled(value("to")),
    list: [...site.lists, "mine"].includes(value("list")) ? value("list") : site.solverList,
    prefer: value("prefer") === "familiar" ? "familiar" : "alphabetical",
    moves: moves.length ? moves : undefined,
    hint: value("hint") === "1",
    played: pastedWords(value("played")).map(spelled),
  };
}

/**
 * The part of an address from the # on. Defaults are left out.
 * @param {Query} query
 */
export function hashOf({ from, to, list, prefer, moves, hint, played }) {
  const parameters = new URLSearchParams({ from, to });
  if (list !== site.solverList) parameters.set("list", list);
  if (prefer === "familiar") parameters.set("prefer", prefer);
  if (moves) parameters.set("moves", moves.join());
  if (hint) parameters.set("hint", "1");
  if (hint && played.length) parameters.set("played", played.join());
  return `#${parameters.toString().replaceAll("%2C", ",")}`;
}
