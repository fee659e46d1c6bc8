/** The engine's explanation of a missing ladder, with the command's keys and sentences. */

import { explain } from "../engine/explain.js";
import { notice } from "./notices.js";
import { rulesOf } from "./question.js";

/** @import { Explanation } from "../../doublets.js" */
/** @import { WayOut, Why } from "../engine/explain.js" */
/** @import { Notice } from "./notices.js" */
/** @import { Question } from "./question.js" */

/** @typedef {{start: string, end: string}} Gap two stops that no ladder joins */

/** @type {(question: Question, gap: Gap) => Promise<Explanation>} */
export async function explanation(question, gap) {
  const { words, stops } = question;
  const why = await explain(rulesOf(question, stops), words.largerLists(), gap.start, gap.end, stops);
  const { islands, wayOut } = why;
  const { text, code, fields } = reasonOf(why, gap, { list: words.title, avoided: words.avoid });
  return {
    ...gap,
    reason: text,
    start_island: islands[0],
    end_island: islands[1],
    way_out: wayOut?.kind ?? null,
    advice: wayOut ? adviceOf(wayOut, gap).text : null,
    ladder: wayOut?.ladder ?? null,
    code,
    fields,
  };
}

/** @type {(why: Why, gap: Gap, where: {list: string, avoided: string[]}) => Notice} */
function reasonOf({ reason, islands: [startIsland, endIsland] }, { start, end }, where) {
  const islands = { start, end, start_island: startIsland, end_island: endIsland, ...where };
  switch (reason) {
    case "lengths_differ":
      return notice(reason);
    case "both_alone":
      return notice(reason, where);
    case "one_alone":
      if (startIsland === 1) return notice(reason, { alone: start, other: end, island: endIsland, ...where });
      return notice(reason, { alone: end, other: start, island: startIsland, ...where });
    case "one_way_moves":
    case "different_islands":
      return notice(reason, islands);
  }
}

/** @type {(wayOut: WayOut, gap: Gap) => Notice} */
function adviceOf({ kind, ladder, ...change }, gap) {
  const codes = {
    list: "way_by_list",
    moves: "way_by_moves",
    avoid: "way_by_avoid",
    closest: "way_by_closest",
  };
  return notice(codes[kind], { ...gap, ...change, steps: ladder.length - 1 });
}
