/** Why there is no ladder, and the nearest way out: the twin of doublets/solver/search/explain.py. */

import { WordGraph } from "./graph.js";
import { compareWords, wordLength } from "./letters.js";
import { MOVES, RESIZING_MOVES, differences } from "./moves.js";
import { Routes } from "./routes.js";
import { levels } from "./search.js";

/** @import { Rules } from "./graph.js" */
/** @import { Lexicon } from "./lexicon.js" */

/**
 * @typedef {{kind: "list", list: string} | {kind: "moves", moves: string[]} | {kind: "avoid"}
 *   | {kind: "closest", closest: string}} Alternative
 * @typedef {Alternative & {ladder: string[]}} WayOut
 */

/**
 * @typedef {object} Why
 * @property {ReturnType<typeof reasonFor>} reason the code of the command's notice
 * @property {(number | null)[]} islands the words within reach of the start and of the end; null if too many
 * @property {WayOut} [wayOut]
 */

const MAX_ISLAND = 100_000;

/**
 * Return why there is no ladder, with the first way out that was tried and works.
 * @param {Rules} rules
 * @param {[string, Lexicon][]} largerLists
 * @param {string} start
 * @param {string} end
 * @param {string[]} [stops] all that the ladder must pass, if `start` to `end` is only a part of it
 * @returns {Promise<Why>}
 */
export async function explain(rules, largerLists, start, end, stops = [start, end]) {
  const graph = new WordGraph(rules);
  const reachable = await island(graph, start);
  const islands = [reachable, await island(graph.reversed(), end)].map(({ length }) =>
    length > MAX_ISLAND ? null : length,
  );
  /** @type {Why} */
  const why = { reason: reasonFor(rules.moves, start, end, islands), islands };
  for (const [alternative, change] of alternatives(rules, largerLists, reachable, end)) {
    const toPass = alternative.kind === "closest" ? [start, alternative.closest] : stops;
    const ladder = await firstLadder(new WordGraph({ ...rules, ...change }), toPass);
    if (ladder) return { ...why, wayOut: { ...alternative, ladder } };
  }
  return why;
}

/** @type {(graph: WordGraph, stops: string[]) => Promise<string[] | undefined>} */
async function firstLadder(graph, [start, ...others]) {
  const ladder = [start];
  for (const stop of others) {
    const routes = await Routes.find(graph, ladder[ladder.length - 1], stop);
    if (!routes) return undefined;
    ladder.push(...routes.first().slice(1));
  }
  return ladder;
}

/**
 * Return the words within reach, nearest first.
 * @param {WordGraph} graph
 * @param {string} word
 */
async function island(graph, word) {
  /** @type {string[]} */
  let words = [];
  for await (const level of levels(graph, word)) {
    words = words.concat([...level].sort(compareWords));
    if (words.length > MAX_ISLAND) break;
  }
  return words;
}

/**
 * @param {string[]} moves
 * @param {string} start
 * @param {string} end
 * @param {(number | null)[]} islands
 */
function reasonFor(moves, start, end, islands) {
  const resizing = moves.filter((move) => move === "add" || move === "remove").length;
  if (resizing === 0 && wordLength(start) !== wordLength(end)) return "lengths_differ";
  if (resizing === 1) return "one_way_moves";
  if (islands.every((size) => size === 1)) return "both_alone";
  return islands.includes(1) ? "one_alone" : "different_islands";
}

/**
 * Yield what is worth trying instead, in the command's order, each with the rules that it alters.
 * @param {Rules} rules
 * @param {[string, Lexicon][]} largerLists
 * @param {string[]} reachable
 * @param {string} end
 * @returns {Generator<[Alternative, Partial<Rules>]>}
 */
function* alternatives(rules, largerLists, reachable, end) {
  for (const [list, lexicon] of largerLists) yield [{ kind: "list", list }, { lexicon }];
  const moves = MOVES.filter((move) => RESIZING_MOVES.includes(move) || rules.moves.includes(move));
  if (moves.length > rules.moves.length) yield [{ kind: "moves", moves }, { moves }];
  if (rules.avoid?.size) yield [{ kind: "avoid" }, { avoid: new Set() }];
  const gaps = reachable.map((word) => differences(word, end).length);
  const nearest = gaps.indexOf(gaps.reduce((a, b) => Math.min(a, b)));
  if (nearest > 0) yield [{ kind: "closest", closest: reachable[nearest] }, {}];
}
