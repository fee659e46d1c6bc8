/** How an answer's rules differ from the usual ones, each with a way back. */

import { button, element } from "../dom.js";
import { oneOf, say } from "../say.js";
import { site } from "../start.js";
import { listed, quoted } from "./present.js";
import { chosenList, listNames, movesOf, preferenceOf, withMoves } from "./query.js";

/** @import { Child } from "../dom.js" */
/** @import { Asking } from "./present.js" */

const MAX_WORDS_NAMED = 8;

/** @param {string[]} moves */
function inWords(moves) {
  const verbs = moves.filter((move) => move !== "anagram").map((move) => say(`game.move_${move}`));
  if (!verbs.length) return say("solver.rearrange");
  return say(moves.includes("anagram") ? "solver.letter_or_rearrange" : "solver.letter", {
    verbs: oneOf(verbs),
  });
}

/** @param {string[]} all */
function lastFew(all) {
  const words = listed(all.slice(-MAX_WORDS_NAMED));
  const count = all.length - MAX_WORDS_NAMED;
  return count > 0 ? say("word.and_more", { words, count }) : words;
}

/** @type {(text: string, reset?: Child) => HTMLElement} */
const rule = (text, reset) => element("li", {}, element("span", {}, text), reset);

/** @type {(label: string, action: () => void) => Child} */
const resetButton = (label, action) => button(say("solver.reset"), action, { "aria-label": say(label) });

/** @param {Asking} asking */
function listRule({ query, go }) {
  if (query.list === site.solverList) return undefined;
  const reset = () => {
    chosenList.set(site.solverList);
    go({ ...query, list: site.solverList, prefer: preferenceOf(site.solverList) });
  };
  return rule(`${listNames.get(query.list)}.`, resetButton("solver.reset_list", reset));
}

/** @param {Asking} asking */
function movesRule({ query, go }) {
  const moves = movesOf(query);
  const areDefault = withMoves(query, moves).moves === undefined;
  if (!areDefault) {
    const reset = resetButton("solver.reset_moves", () => go({ ...query, moves: undefined }));
    return rule(
      say(moves.length === 1 ? "solver.one_move" : "solver.moves", { moves: inWords(moves) }),
      reset,
    );
  }
  const fields = { start: quoted(query.from), end: quoted(query.to), moves: inWords(moves) };
  return moves.length > 1 && rule(say("solver.moves_by_length", fields));
}

/**
 * Return the rule that names some marked words, with a button that forgets the latest.
 * @type {(key: string, words: string[], asking: Asking) => Child}
 */
function wordsRule(key, words, { mark }) {
  const latest = words.at(-1);
  if (latest === undefined) return undefined;
  const undo = button(say("solver.undo_word", { word: quoted(latest) }), () => mark(undefined, latest));
  return rule(say(key, { words: lastFew(words) }), undo);
}

/** @type {(asking: Asking) => Child} */
export function rulesView(asking) {
  const { query, words } = asking;
  const avoided = words.avoid.filter((word) => word !== query.from && word !== query.to);
  const rules = [
    listRule(asking),
    movesRule(asking),
    wordsRule("solver.avoiding", avoided, asking),
    wordsRule("solver.accepting", words.accept, asking),
  ].filter(Boolean);
  return rules.length > 0 && element("ul", { class: "rules", "aria-label": say("solver.rules") }, ...rules);
}
