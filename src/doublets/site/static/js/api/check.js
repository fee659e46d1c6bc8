/** `check`: the twin of doublets/solver/search/check.py. */

import { pastedWords } from "../engine/letters.js";
import { MAX_ANSWER } from "./facts.js";
import { badRequest, notice } from "./notices.js";
import { asLadder, checkedOptions } from "./options.js";
import { findProblems, problem } from "./problems.js";
import { parFrom, questionOf } from "./question.js";
import { Words } from "./words.js";

/** @import { Check, Problem } from "../../doublets.js" */
/** @import { Notice } from "./notices.js" */
/** @import { Question } from "./question.js" */

/** @type {(ladder: unknown, given?: unknown) => Promise<Check>} */
export async function check(ladder, given) {
  const options = checkedOptions("check", given);
  const text = asLadder(ladder, "ladder");
  const words = await Words.load(options);
  const { from, to } = options;
  if (from !== undefined && to !== undefined)
    return checkAnswer(await questionOf(words, [from, to], options), text);
  if (from !== undefined || to !== undefined) throw badRequest("half_a_task");

  const played = pastedWords(text).map((word) => words.spelled(word));
  if (played.length < 2) throw badRequest("too_few_words");
  const task = await questionOf(words, [played[0], played[played.length - 1]], options);
  return verdict(task, played, await findProblems(task, played));
}

/**
 * Return the verdict on an answer to a task, whatever the text is.
 * @type {(task: Question, text: string) => Promise<Check>}
 */
async function checkAnswer(task, text) {
  const { words, start, end } = task;
  const rejected = (/** @type {Notice} */ reason) => verdict(task, [], [problem(0, "", "task", reason)]);
  if ([...text].length > MAX_ANSWER) return rejected(notice("answer_too_long", { limit: MAX_ANSWER }));
  const played = pastedWords(text)
    .filter(Boolean)
    .map((word) => words.spelled(word));
  if (!played.length) return rejected(notice("no_answer"));
  const steps = played.length - 1;
  const first = played[0];
  const last = played[steps];
  const problems = await findProblems(task, played);
  if (first !== start)
    problems.unshift(problem(0, first, "task", notice("wrong_start", { word: first, start })));
  if (last !== end) problems.push(problem(steps, last, "task", notice("wrong_end", { word: last, end })));
  return verdict(task, played, problems);
}

/** @type {(task: Question, played: string[], problems: Problem[]) => Promise<Check>} */
async function verdict(task, played, problems) {
  const steps = Math.max(played.length - 1, 0);
  const par = await parFrom(task, task.start);
  const valid = problems.length === 0;
  const isOverPar = valid && par !== null && steps > par;
  const lostAt = isOverPar ? await stepThatLostPar(task, played, par) : null;
  let score = 0;
  if (valid) score = par ? par / steps : 1;
  return {
    words: played,
    valid,
    steps,
    par,
    problems,
    lost_par_at: lostAt,
    score,
    list: task.words.identity(),
  };
}

/** @type {(task: Question, played: string[], par: number) => Promise<number>} */
async function stepThatLostPar(task, played, par) {
  let step = 1;
  while ((await parFrom(task, played[step])) === par - step) step++;
  return step;
}
