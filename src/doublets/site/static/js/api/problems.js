/** What is wrong with some moves: the twin of `find_problems` in doublets/solver/search/check.py. */

import { wordLength } from "../engine/letters.js";
import { differences, moveBetween } from "../engine/moves.js";
import { MAX_PROBLEMS } from "./facts.js";
import { notice } from "./notices.js";

/** @import { Problem } from "../../doublets.js" */
/** @import { Notice } from "./notices.js" */
/** @import { Question } from "./question.js" */

/** @type {Record<string, string>} */
const FORBIDDEN = {
  change: "no_changing",
  add: "no_adding",
  remove: "no_removing",
  anagram: "no_rearranging",
};

/** @type {(step: number, word: string, kind: Problem["kind"], reason: Notice) => Problem} */
export const problem = (step, word, kind, { text, code, fields }) => ({
  step,
  word,
  kind,
  reason: text,
  code,
  fields,
});

/**
 * Return the problems of some words played from the question's start, up to a limit.
 * @type {(question: Question, played: string[]) => Promise<Problem[]>}
 */
export async function findProblems({ words, stops, moves }, played) {
  /** @type {Problem[]} */
  const problems = [];
  for (let step = 1; step < played.length; step++) {
    const word = played[step];
    if (problems.length >= MAX_PROBLEMS)
      return [...problems, problem(step, word, "task", notice("too_many_problems", { step }))];
    if (!stops.includes(word) && !(await words.accepts(word)))
      problems.push(problem(step, word, "word", await words.whyUnknown(word)));
    const reason = whyIllegal(played[step - 1], word, moves);
    if (reason) problems.push(problem(step, word, "move", reason));
  }
  return problems;
}

/** @type {(before: string, after: string, moves: string[]) => Notice | undefined} */
function whyIllegal(before, after, moves) {
  const move = moveBetween(before, after);
  if (move) return moves.includes(move) ? undefined : notice(FORBIDDEN[move], { before, after, moves });
  if (before === after) return notice("repeated_word", { word: after });
  if (wordLength(before) !== wordLength(after)) return notice("several_moves", { before, after });
  return notice("several_letters", { before, after, letters: differences(before, after).length });
}
