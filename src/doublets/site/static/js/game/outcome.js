/** How a day went. */

import { overParText } from "../hints.js";
import { say } from "../say.js";
import { isJumbled, isOver } from "./state.js";

/** @import { Result } from "./record.js" */
/** @import { Slot } from "./slot.js" */
/** @import { Game } from "./state.js" */

/**
 * Return whether a game is scored in misses. A host's own calendar may be jumbled too.
 * @param {Slot} slot
 */
export const countsMisses = ({ name, latest }) =>
  name === "jumbled" || Boolean(latest && isJumbled(latest.puzzle));

/** @type {(result?: Result, game?: Game) => "perfect" | "won" | "lost" | "practised" | "begun" | "new"} */
export function outcomeOf(result, game) {
  if (result) {
    if (result.over === null) return "lost";
    return result.over > 0 || result.hints ? "won" : "perfect";
  }
  if (!game?.begun) return "new";
  return isOver(game) ? "practised" : "begun";
}

/**
 * Return how a day went, in a few words; "" if it was not played.
 * @type {(slot: Slot, result?: Result, game?: Game) => string}
 */
export function outcomeText(slot, result, game) {
  if (!result) {
    if (!game?.begun) return "";
    return say(isOver(game) ? "record.practised" : "record.begun");
  }
  const { over, hints } = result;
  let score;
  if (over === null) score = say("record.gave_up");
  else if (countsMisses(slot)) score = say("word.misses", { count: over });
  else score = over === 0 ? say("record.par") : overParText(over);
  return hints ? `${score}, ${say("word.hints", { count: hints })}` : score;
}
