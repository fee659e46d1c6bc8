/** How an answer's rules differ from the usual ones, each with a way back. */

import { button, element } from "../dom.js";
import { site } from "../start.js";
import { listed, quoted } from "./present.js";
import { chosenList, listNames, movesOf, withMoves } from "./query.js";

/** @import { Child } from "../dom.js" */
/** @import { Asking } from "./present.js" */

const MAX_WORDS_NAMED = 8;
const alternatives = new Intl.ListFormat("en-GB", { type: "disjunction" });

/** @param {string[]} moves */
function inWords(moves) {
  const ofOneLetter = moves.filter((move) => move !== "anagram");
  const phrases = [
    ofOneLetter.length ? `${alternatives.format(ofOneLetter)} a letter` : "",
    moves.includes("anagram") ? "rearrange the letters" : "",
  ];
  return phrases.filter(Boolean).join(", or ");
}

/** @param {string[]} words */
function some(words) {
  const more = words.length - MAX_WORDS_NAMED;
  return listed(words.slice(-MAX_WORDS_NAMED)) + (more > 0 ? ` and ${more} more` : "");
}

/**
 * @param {string} text
 * @param {Child} [reset]
 */
const rule = (text, reset) => element("li", {}, element("span", {}, text), reset);

/**
 * @param {string} what
 * @param {() => void} action
 */
const resetButton = (what, action) => button("Reset", action, { "aria-label": `Reset the ${what}` });

/** @param {Asking} asking */
function listRule({ query, go }) {
  if (query.list === site.solverList) return undefined;
  const reset = () => {
    chosenList.set(site.solverList);
    go({ ...query, list: site.solverList });
  };
  return rule(`${listNames.get(query.list)}.`, resetButton("word list", reset));
}

/** @param {Asking} asking */
function movesRule({ query, go }) {
  const moves = movesOf(query);
  if (withMoves(query, moves).moves) {
    const reset = resetButton("moves", () => go({ ...query, moves: undefined }));
    return rule(`A step may ${moves.length === 1 ? "only " : ""}${inWords(moves)}.`, reset);
  }
  const ends = `${quoted(query.from)} and ${quoted(query.to)}`;
  return moves.length > 1 && rule(`${ends} differ in length, so a step may ${inWords(moves)}.`);
}

/**
 * @param {Asking} asking
 * @returns {Child}
 */
export function rulesView(asking) {
  const { query, words } = asking;
  const avoided = words.avoid.filter((word) => word !== query.from && word !== query.to);
  const rules = [
    listRule(asking),
    movesRule(asking),
    avoided.length > 0 && rule(`Avoiding ${some(avoided)}.`),
    words.accept.length > 0 && rule(`Accepting ${some(words.accept)}.`),
  ].filter(Boolean);
  return rules.length > 0 && element("ul", { class: "rules", "aria-label": "Rules in force" }, ...rules);
}
