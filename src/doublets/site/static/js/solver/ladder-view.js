/** The whole ladder: the words played, if any, and a shortest way on from them. */

import { ask } from "../client.js";
import { counted, element, fill } from "../dom.js";
import { loadMeaning } from "../meanings.js";
import { ladderList } from "../rungs.js";
import { shown, site } from "../start.js";
import { mapView } from "./map.js";
import { heading, verdictButton } from "./present.js";

/** @import { Child } from "../dom.js" */
/** @import { Found, Standing } from "../engine/engine.js" */
/** @import { Asking } from "./present.js" */

/**
 * @param {Found & Standing} answer
 * @param {Asking} asking
 * @returns {Promise<Child[]>}
 */
export async function ladderView(answer, asking) {
  const { from, to, list } = asking.query;
  const { words, ladder, count, map, unlisted } = answer;
  const whole = [...words, ...ladder.slice(1)];
  const rare = await rareWords(ladder.slice(1, -1), asking);
  const rows = ladderList(whole, (word, step) => [
    list !== "mine" && definition(word),
    step > 0 && step < words.length && element("span", { class: "played" }, "You played this"),
    step >= words.length && step < whole.length - 1 && verdictButton("reject", word, asking),
    unlisted.includes(word) && offerToAccept(word, "this list", asking),
    rare.includes(word) && offerToAccept(word, "the usual list", asking),
  ]);
  const onward = words.length > 1 ? ` from ${shown(ladder[0])}` : "";
  return [
    heading(`${shown(from)} to ${shown(to)} in ${counted(whole.length - 1, "step")}`),
    element("p", { class: "aside" }, summary(answer)),
    rows,
    count > 1n && element("h3", {}, `All ${counted(count, "shortest ladder")}${onward}`),
    count > 1n &&
      (map ? mapView(map, ladder) : element("p", { class: "aside" }, "They use too many words to draw.")),
  ];
}

/** @param {Found & Standing} answer */
function summary({ words, ladder, count, overPar }) {
  if (words.length > 1) {
    const progress = `${counted(words.length - 1, "step")} played, and ${ladder.length - 1} to go.`;
    return `${progress} ${parSentence(overPar)}`;
  }
  if (count === 1n) return "This is the only shortest ladder on this list.";
  return `One of ${counted(count, "shortest ladder")} on this list.`;
}

/** @param {number} overPar */
export const parSentence = (overPar) => `That makes ${overPar ? `${overPar} over ` : ""}par on this list.`;

/**
 * @param {string} word
 * @param {string} list as a sentence names it
 * @param {Asking} asking
 */
export const offerToAccept = (word, list, asking) =>
  element(
    "p",
    { class: "chips" },
    `${shown(word)} is not on ${list}.`,
    verdictButton("accept", word, asking),
  );

/** @param {string} word */
function definition(word) {
  const text = element("p", { class: "definition" });
  loadMeaning("definition", word).then((meaning) => (meaning ? fill(text, meaning) : text.remove()));
  return text;
}

/**
 * The rungs that only a larger list than the usual one gave.
 * @param {string[]} rungs
 * @param {Asking} asking
 */
async function rareWords(rungs, { query, words }) {
  const list = site.solverList;
  if (site.lists.indexOf(query.list) <= site.lists.indexOf(list)) return [];
  const usual = await Promise.all(
    rungs.map((word) => words.accept.includes(word) || ask("accepts", { word, list })),
  );
  return rungs.filter((_, at) => !usual[at]);
}
