/** Why there is no ladder, and the way out. */

import { button, element } from "../dom.js";
import { say } from "../say.js";
import { inCapitals } from "../start.js";
import { heading, link, listed, takeBack } from "./present.js";
import { listNames, movesOf, withMoves } from "./query.js";

/** @import { Child } from "../dom.js" */
/** @import { NoLadder, Standing } from "../engine/engine.js" */
/** @import { WayOut } from "../engine/explain.js" */
/** @import { Asking } from "./present.js" */

/** @type {(why: NoLadder & Standing, asking: Asking) => Child[]} */
export function noLadderView(why, asking) {
  const { query, words } = asking;
  const steps = why.words.length - 1;
  const start = inCapitals(why.words[steps]);
  const end = inCapitals(query.to);
  const avoiding = words.avoid.some((word) => word !== query.from && word !== query.to);
  const [ahead, behind] = why.islands.map((count) =>
    say(count ? "word.words" : "solver.many_words", { count: count ?? 0 }),
  );
  const where = say(avoiding ? "solver.in_rest" : "solver.in_list");
  const alone = why.islands[0] === 1 ? start : end;
  return [
    heading(say("solver.no_ladder", { start, end })),
    element("p", {}, say(`solver.why_${why.reason}`, { start, end, where, ahead, behind, alone })),
    why.wayOut && element("p", { class: "way-out" }, wayOutControl(why.wayOut, asking)),
    takeBack(why.words, query),
  ];
}

/** @type {(wayOut: WayOut, asking: Asking) => HTMLElement} */
function wayOutControl(wayOut, { query, words, mark }) {
  const steps = say(query.played.length ? "solver.more_steps" : "word.steps", {
    count: wayOut.ladder.length - 1,
  });
  switch (wayOut.kind) {
    case "list": {
      const text = say("solver.way_list", { list: `${listNames.get(wayOut.list)}`, steps });
      return link(text, { ...query, list: wayOut.list });
    }
    case "moves": {
      const key = movesOf(query).includes("change") ? "solver.way_resizing" : "solver.way_moves";
      return link(say(key, { steps }), withMoves(query, wayOut.moves));
    }
    case "avoid": {
      const needed = wayOut.ladder.slice(1, -1).filter((word) => words.avoid.includes(word));
      return button(say("solver.way_avoid", { words: listed(needed), steps }), () =>
        mark(undefined, ...needed),
      );
    }
    case "closest": {
      // The new end may have another length, and so other default moves.
      const nearer = withMoves({ ...query, to: wayOut.closest }, movesOf(query));
      return link(say("solver.way_closest", { word: inCapitals(wayOut.closest), steps }), nearer);
    }
  }
}
