/** Why there is no ladder, and the way out. */

import { button, counted, element } from "../dom.js";
import { shown } from "../start.js";
import { heading, link, listed } from "./present.js";
import { movesOf, takenBack, withMoves } from "./query.js";

/** @import { Child } from "../dom.js" */
/** @import { NoLadder, Standing } from "../engine/engine.js" */
/** @import { WayOut } from "../engine/explain.js" */
/** @import { Asking } from "./present.js" */

/**
 * @param {NoLadder & Standing} why
 * @param {Asking} asking
 * @returns {Child[]}
 */
export function noLadderView(why, asking) {
  const { query, words } = asking;
  const steps = why.words.length - 1;
  const [here, end] = [shown(why.words[steps]), shown(query.to)];
  const avoiding = words.avoid.some((word) => word !== query.from && word !== query.to);
  const where = `in this list${avoiding ? " without the words that your game rejects" : ""}`;
  return [
    heading(`No ladder from ${here} to ${end}`),
    element("p", {}, reason(why, here, end, where)),
    why.wayOut && element("p", { class: "way-out" }, wayOutControl(why.wayOut, asking)),
    steps > 0 && element("p", {}, link(`Take back ${here}`, takenBack(query, steps))),
  ];
}

/**
 * @param {NoLadder} why
 * @param {string} start
 * @param {string} end
 * @param {string} where
 */
function reason({ reason, islands }, start, end, where) {
  const [ahead, behind] = islands.map((size) => (size ? counted(size, "word") : "very many words"));
  return {
    lengths_differ: "The words differ in length, and these moves keep a word's length.",
    one_way_moves: `With these moves ${where}, ${start} reaches ${ahead}, and ${end} is reached from ${behind}.`,
    both_alone: `Neither word has a neighbour ${where}.`,
    one_alone: `${islands[0] === 1 ? start : end} has no neighbour ${where}.`,
    different_islands: `They lie on different islands ${where}: ${start} on one of ${ahead}, and ${end} on one of ${behind}.`,
  }[reason];
}

/**
 * @param {WayOut} wayOut
 * @param {Asking} asking
 */
function wayOutControl(wayOut, { query, words, mark }) {
  const steps = counted(wayOut.ladder.length - 1, query.played.length ? "more step" : "step");
  switch (wayOut.kind) {
    case "list":
      return link(`The ${wayOut.list} list has a ladder of ${steps}`, { ...query, list: wayOut.list });
    case "moves": {
      const freedom = movesOf(query).includes("change") ? "Adding and" : "Changing, adding and";
      return link(`${freedom} removing letters gives a ladder of ${steps}`, withMoves(query, wayOut.moves));
    }
    case "avoid": {
      const needed = wayOut.ladder.slice(1, -1).filter((word) => words.avoid.includes(word));
      return button(`Allow ${listed(needed)} again, for a ladder of ${steps}`, () =>
        mark(undefined, ...needed),
      );
    }
    case "closest": {
      // The new end may have another length, and so other default moves.
      const nearer = withMoves({ ...query, to: wayOut.closest }, movesOf(query));
      return link(`The closest you can get is ${shown(wayOut.closest)}, in ${steps}`, nearer);
    }
  }
}
