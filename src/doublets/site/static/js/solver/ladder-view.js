/** The whole ladder: the words played, if any, and a shortest way on from them. */

import { ask } from "../client.js";
import { button, element, fill } from "../dom.js";
import { ladderList } from "../rungs.js";
import { say } from "../say.js";
import { inCapitals, site } from "../start.js";
import { mapView } from "./map.js";
import { heading, link, meaningOf, takeBack, verdictButton } from "./present.js";
import { takenBack } from "./query.js";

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
    step >= words.length && step < whole.length - 1 && avoidButton(word, asking),
    unlisted.includes(word) && offerToAccept(word, "solver.unlisted", asking),
    rare.includes(word) && offerToAccept(word, "solver.unusual", asking),
  ]);
  const parts = [
    heading(say("solver.found", { start: inCapitals(from), end: inCapitals(to), count: whole.length - 1 })),
    element("p", { class: "aside" }, summary(answer, asking)),
    turnBack(answer, asking),
    rows,
    ladder.length > 2 && element("p", { class: "aside" }, say("solver.how_to_avoid")),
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

/** @type {(answer: Found & Standing, asking: Asking) => string} */
function summary({ words, ladder, count, overPar }, { query }) {
  const sentences = [];
  if (words.length === 1) sentences.push(say(count === 1n ? "solver.only" : "solver.one_of", { count }));
  else
    sentences.push(
      say("solver.progress", { count: words.length - 1, left: ladder.length - 1 }),
      parSentence(overPar),
    );
  if (count > 1n && query.prefer === "familiar") sentences.push(say("solver.most_familiar"));
  return sentences.join(" ");
}

/** @type {(word: string, asking: Asking) => Child} */
function avoidButton(word, { mark }) {
  const title = say("solver.avoid", { word: inCapitals(word) });
  return button("×", () => mark("reject", word), { class: "avoid", title, "aria-label": title });
}

/**
 * Return the advice to undo, if the way on leads back through a word that was played.
 * @type {(answer: Found & Standing, asking: Asking) => Child}
 */
export function turnBack({ words, ladder }, { query }) {
  const at = ladder.findLastIndex((word) => words.slice(0, -1).includes(word));
  if (at < 1) return undefined;
  const step = words.indexOf(ladder[at]);
  const word = inCapitals(ladder[at]);
  const undo = link(say("solver.go_on", { word }), takenBack(query, step + 1));
  const advice = say("hint.undo", { word, count: step + ladder.length - 1 - at });
  return element("p", { class: "turn-back" }, say("solver.leads_back"), " ", advice, " ", undo);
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
