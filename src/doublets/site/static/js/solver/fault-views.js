/** The views of a question that cannot be answered as it stands, each with a way to mend it. */

import { button, element } from "../dom.js";
import { isWord } from "../engine/letters.js";
import { heading, link, quoted, verdictButton } from "./present.js";
import { listNames, takenBack } from "./query.js";

/** @import { Child } from "../dom.js" */
/** @import { Illegal, Rejected, Unknown } from "../engine/engine.js" */
/** @import { Asking } from "./present.js" */

/**
 * @param {Unknown} unknown
 * @param {Asking} asking
 * @returns {Child[]}
 */
export function unknownView({ word, suggestions, otherList }, asking) {
  const { query } = asking;
  const mended = (/** @type {string} */ meant) => {
    const [from, to, ...played] = [query.from, query.to, ...query.played].map((typed) =>
      typed === word ? meant : typed,
    );
    return link(quoted(meant), { ...query, from, to, played });
  };
  const advice = isWord(word) ? "Check the spelling." : "A word has letters and nothing else.";
  return [
    heading(`${quoted(word)} is not in the word list`),
    word !== query.from && word !== query.to && element("p", {}, "It is one of the words that you played."),
    suggestions.length
      ? element("p", { class: "chips" }, "Did you mean", ...suggestions.map(mended))
      : element("p", {}, advice),
    otherList &&
      element(
        "p",
        {},
        "Another list has it: ",
        link(`${listNames.get(otherList)}`, { ...query, list: otherList }),
      ),
    isWord(word) && element("p", {}, verdictButton("accept", word, asking)),
  ];
}

/**
 * @param {Illegal} illegal
 * @param {Asking} asking
 * @returns {Child[]}
 */
export function illegalView({ step, before, word, fault }, { query }) {
  return [
    heading(`Step ${step} is not a legal move`),
    element("p", {}, `${quoted(word)}, after ${quoted(before)}, ${fault}.`),
    element("p", {}, link(`Go on from ${quoted(before)}`, takenBack(query, step))),
  ];
}

/**
 * @param {Rejected} rejected
 * @param {Asking} asking
 * @returns {Child[]}
 */
export function rejectedView({ word }, { mark }) {
  const allow = button(`Allow ${quoted(word)} again`, () => mark(undefined, word));
  return [
    heading(`You played ${quoted(word)}, which your game rejects`),
    element("p", {}, "Take it out of the words played, or allow it."),
    element("p", {}, allow),
  ];
}
