/** From a question to the view of its answer. */

import { ask } from "../client.js";
import { element, messageOf } from "../dom.js";
import { say } from "../say.js";
import { illegalView, rejectedView, unknownView } from "./fault-views.js";
import { hintView } from "./hint-view.js";
import { ladderView } from "./ladder-view.js";
import { noLadderView } from "./no-ladder-view.js";
import { heading } from "./present.js";
import { rulesView } from "./rules-view.js";

/** @import { Child } from "../dom.js" */
/** @import { Asking } from "./present.js" */

/**
 * Return the view of the answer, with any unusual rules right under its heading.
 * @param {Asking} asking
 * @returns {Promise<Child[]>}
 */
export async function answerTo(asking) {
  const [title, ...rest] = await answerView(asking).catch((error) => [
    heading(say("solver.failed")),
    element("p", {}, messageOf(error)),
  ]);
  return [title, rulesView(asking), ...rest];
}

/** @type {(asking: Asking) => Promise<Child[]>} */
async function answerView(asking) {
  const answer = await ask("goOn", { ...asking.query, ...asking.words });
  if (answer.kind === "unknown") return unknownView(answer, asking);
  if (answer.kind === "illegal") return illegalView(answer, asking);
  if (answer.kind === "rejected") return rejectedView(answer, asking);
  if (answer.kind === "none") return noLadderView(answer, asking);
  return asking.query.hint ? hintView(answer, asking) : ladderView(answer, asking);
}
