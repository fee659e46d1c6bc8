/** The instruction for a step that changes an ending: the twin of doublets/paper/ending_tasks.py. */

import { endingStep } from "../engine/endings.js";
import { differences } from "../engine/moves.js";
import { say } from "../say.js";

/** @import { Form } from "../engine/endings.js" */

/**
 * Return the spelling rule that leads from one word to the next, or "" if the step is not one of endings.
 * @type {(before: string, word: string) => string}
 */
export function endingTask(before, word) {
  const { undone, made } = endingStep(before, word) ?? {};
  if (!undone) return made ? rule("on", made) : "";
  if (!made) return rule("off", undone);
  if (undone.base === made.base) return say("sheet.ending_swap", { old: undone.ending, new: made.ending });
  return say("sheet.ending_both", { first: rule("off", undone), second: rule("on", made) });
}

/** @type {(action: "on" | "off", form: Form) => string} */
function rule(action, { stem, base, ending }) {
  const [at = stem.length] = differences(stem, base);
  const fields = { ending, old: stem.slice(at), new: base.slice(at) };
  if (fields.old) return say(`sheet.ending_${action}_${fields.new ? "change" : "drop"}`, fields);
  return say(`sheet.ending_${action}_${fields.new ? "double" : "plain"}`, fields);
}
