/** The views of a question that cannot be answered as it stands, each with a way to mend it. */

import { button, element } from "../dom.js";
import { isWord } from "../engine/letters.js";
import { say } from "../say.js";
import { heading, link, quoted, verdictButton } from "./present.js";
import { fixedEnd, listNames, takenBack } from "./query.js";

/** @import { Child } from "../dom.js" */
/** @import { Illegal, Rejected, Unknown } from "../engine/engine.js" */
/** @import { Asking } from "./present.js" */

/** @type {(unknown: Unknown, asking: Asking) => Child[]} */
export function unknownView({ word, suggestions, otherList }, asking) {
  const { query } = asking;
  if (word === fixedEnd) return noTargetView(word, asking);
  const isEnd = word === query.from || word === query.to;
  const title = heading(say("solver.unknown", { word: quoted(word) }));
  title.dataset.unknown = word;
  const correction = (/** @type {string} */ meant) => {
    const mend = (/** @type {string} */ typed) => (typed === word ? meant : typed);
    return link(quoted(meant), {
      ...query,
      from: mend(query.from),
      to: mend(query.to),
      played: query.played.map(mend),
    });
  };
  const advice = say(isWord(word) ? "solver.check_spelling" : "solver.only_letters");
  const other = otherList && link(`${listNames.get(otherList)}`, { ...query, list: otherList });
  return [
    title,
    !isEnd && element("p", {}, say("solver.unknown_played")),
    suggestions.length
      ? element("p", { class: "chips" }, say("solver.did_you_mean"), ...suggestions.map(correction))
      : element("p", {}, advice),
    other && element("p", {}, say("solver.other_list"), " ", other),
    isWord(word) && element("p", {}, verdictButton("accept", word, asking)),
  ];
}

/**
 * Return the view for a list that lacks the page's target. Nobody typed it, so there is no spelling to mend.
 * @param {string} word
 * @param {Asking} asking
 */
const noTargetView = (word, asking) => [
  heading(say("solver.no_target", { target: quoted(word) })),
  element(
    "p",
    {},
    say("solver.fixed_target", { target: quoted(word) }),
    " ",
    link(say("solver.other_end"), { ...asking.query, to: "" }),
  ),
  element("p", {}, verdictButton("accept", word, asking)),
];

/** @type {(illegal: Illegal, asking: Asking) => Child[]} */
export function illegalView({ step, before, word, fault }, { query }) {
  return [
    heading(say("solver.illegal", { step })),
    element("p", {}, say("solver.fault", { word: quoted(word), before: quoted(before), fault })),
    element("p", {}, link(say("solver.go_on", { word: quoted(before) }), takenBack(query, step))),
  ];
}

/** @type {(rejected: Rejected, asking: Asking) => Child[]} */
export function rejectedView({ word }, { mark }) {
  const allow = button(say("solver.allow", { word: quoted(word) }), () => mark(undefined, word));
  return [
    heading(say("solver.rejected", { word: quoted(word) })),
    element("p", {}, say("solver.rejected_advice")),
    element("p", {}, allow),
  ];
}
