/** The solver's hint mode: it goes on from the moves played, and reveals one thing at a time. */

import { button, byId, element, fill } from "../dom.js";
import { reveals } from "../hints.js";
import { ladderList } from "../rungs.js";
import { say } from "../say.js";
import { inCapitals } from "../start.js";
import { offerToAccept, parSentence, turnBack } from "./ladder-view.js";
import { heading, meaningOf, takeBack, verdictButton } from "./present.js";

/** @import { Child } from "../dom.js" */
/** @import { Found, Standing } from "../engine/engine.js" */
/** @import { Reveal } from "../hints.js" */
/** @import { Asking } from "./present.js" */

/** @type {(answer: Found & Standing, asking: Asking) => Promise<Child[]>} */
export async function hintView(answer, asking) {
  const { words, unlisted, overPar, ladder } = answer;
  const [here, next] = ladder;
  const soFar = [
    element("p", { class: "aside" }, parSentence(overPar)),
    ladderList(words, (word) => [unlisted.includes(word) && offerToAccept(word, "solver.unlisted", asking)]),
    takeBack(words, asking.query),
  ];
  if (!next) return [heading(say("solver.reached", { word: inCapitals(here) })), ...soFar];
  const clue = await meaningOf("clue", next, asking.query);
  return [
    heading(say("solver.to_go", { count: ladder.length - 1, word: inCapitals(here) })),
    ...soFar,
    turnBack(answer, asking),
    ...revealer(reveals(here, next, clue, inCapitals), next, asking),
  ];
}

/**
 * Return a list, and a button that adds one hint to it at each press.
 * @param {Reveal[]} hidden
 * @param {string} next
 * @param {Asking} asking
 */
function revealer(hidden, next, asking) {
  const { query, go } = asking;
  const revealed = element("ul", { class: "reveals" });
  const more = button(hidden[0].offer, revealOne, { class: "primary" });
  const controls = element("div", { class: "actions" }, more);

  function revealOne() {
    const { text } = hidden[revealed.children.length];
    revealed.append(element("li", {}, text));
    byId("spoken").textContent = text;
    const following = hidden[revealed.children.length];
    if (following) {
      more.textContent = following.offer;
      return;
    }
    const play = () => go({ ...query, played: [...query.played, next] });
    const onward = button(say("solver.play", { word: inCapitals(next) }), play, { class: "primary" });
    fill(controls, onward, next !== query.to && next !== query.from && verdictButton("reject", next, asking));
    onward.focus();
  }
  return [revealed, controls];
}
