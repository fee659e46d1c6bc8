/** The whole ladder: the words played, if any, and a shortest way on from them. */

import { ask } from "../client.js";
import { element, fill } from "../dom.js";
import { ladderList } from "../rungs.js";
import { say } from "../say.js";
import { inCapitals, site } from "../start.js";
import { mapView } from "./map.js";
import { heading, meaningOf, takeBack, verdictButton } from "./present.js";

/** @import { Child } from "../dom.js" */
/** @import { Found, Standing } from "../engine/engine.js" */
/** @import { Asking } from "./present.js" */

/** @type {(answer: Found & Standing, asking: Asking) => Promise<Child[]>} */
export async function ladderView(answer, asking) {
  const { from, to } = asking.query;
  const { words, ladder, count, map, unlisted } = answer;
  const whole = [...words, ...ladder.slice(1)];
  const rare = await rareWords(ladder.slice(1, -1), asking);
  const rows = ladderList(whole, (word, step) => [
    definition(word, asking),
    step > 0 && step < words.length && element("span", { class: "played" }, say("solver.played")),
    step >= words.length && step < whole.length - 1 && verdictButton("reject", word, asking),
    unlisted.includes(word) && offerToAccept(word, "solver.unlisted", asking),
    rare.includes(word) && offerToAccept(word, "solver.unusual", asking),
  ]);
  const parts = [
    heading(say("solver.found", { start: inCapitals(from), end: inCapitals(to), count: whole.length - 1 })),
    element("p", { class: "aside" }, summary(answer)),
    rows,
    takeBack(words, asking.query),
  ];
  if (count > 1n) {
    const title = say(words.length > 1 ? "solver.all_from" : "solver.all", {
      count,
      word: inCapitals(ladder[0]),
    });
    parts.push(element("h3", {}, title));
    parts.push(map ? mapView(map, ladder) : element("p", { class: "aside" }, say("solver.no_map")));
  }
  return parts;
}

/** @param {Found & Standing} answer */
function summary({ words, ladder, count, overPar }) {
  if (words.length === 1) return say(count === 1n ? "solver.only" : "solver.one_of", { count });
  const progress = say("solver.progress", { count: words.length - 1, left: ladder.length - 1 });
  return `${progress} ${parSentence(overPar)}`;
}

/** @param {number} count of steps over par */
export const parSentence = (count) => say(count ? "solver.over_par" : "solver.on_par", { count });

/** @type {(word: string, key: string, asking: Asking) => Child} */
export const offerToAccept = (word, key, asking) =>
  element(
    "p",
    { class: "chips" },
    say(key, { word: inCapitals(word) }),
    verdictButton("accept", word, asking),
  );

/** @type {(word: string, asking: Asking) => Child} */
function definition(word, { query }) {
  const text = element("p", { class: "definition" });
  meaningOf("definition", word, query).then((meaning) => (meaning ? fill(text, meaning) : text.remove()));
  return text;
}

/**
 * Return the rungs that only a larger list than the usual one gave.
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
