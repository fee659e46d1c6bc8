/** `hint`: the twin of doublets/solver/search/hint.py, with the command's JSON for a player who is stuck. */

import { WordGraph } from "../engine/graph.js";
import { pastedWords } from "../engine/letters.js";
import { concealed, nextMove } from "../hints.js";
import { findMeaning } from "../meanings.js";
import { Legs } from "./legs.js";
import { badRequest, notice } from "./notices.js";
import { asLadder, asText, checkedOptions } from "./options.js";
import { findProblems } from "./problems.js";
import { parFrom, questionOf, rulesOf } from "./question.js";
import { Words } from "./words.js";

/** @import { Hint, Move } from "../../doublets.js" */
/** @import { Question } from "./question.js" */

/** @type {(ladder: unknown, end: unknown, given?: unknown) => Promise<Hint>} */
export async function hint(ladder, typedEnd, given) {
  const options = checkedOptions("hint", given);
  const { reveal = "distance", any_ends: anyEnds = false } = options;
  const typed = pastedWords(asLadder(ladder, "played"));
  const words = await Words.load(options);
  const played = typed.map((word) => words.spelled(word));
  if (!played.length) throw badRequest("no_start");
  const question = await questionOf(words, [played[0], asText(typedEnd, "end")], options);

  const { start, end } = question;
  const steps = played.length - 1;
  const word = played[steps];
  /** @type {(told: Partial<Hint>) => Hint} */
  const hintWith = (told) => ({
    word,
    end,
    played: steps,
    remaining: null,
    over_par: null,
    ...told,
    list: words.identity(),
  });
  const noHint = (/** @type {string} */ reason) =>
    hintWith(reveal === "word" ? { next: null, reason } : { reason });

  const illegal = await illegalStep(question, played, anyEnds);
  if (illegal) return noHint(illegal.text);
  const legs = await Legs.find(new WordGraph(rulesOf(question, [...played, end])), [word, end]);
  if (!(legs instanceof Legs)) return noHint(`no ladder from ${word} to ${end}`);
  const rest = await legs.preferred(options.prefer, words);
  const remaining = rest.length - 1;
  const par = await parFrom(question, start);
  const overPar = par === null ? 0 : Math.max(steps + remaining - par, 0);
  return hintWith({ remaining, over_par: overPar, ...(await revealed(reveal, word, rest[1])) });
}

/**
 * Return the notice of the first illegal move, if there is one. Throws for a word that cannot have been played.
 * @param {Question} question
 * @param {string[]} played
 * @param {boolean} anyEnds
 */
async function illegalStep(question, played, anyEnds) {
  const { words } = question;
  for (const { kind, step, word, reason } of await findProblems(question, played)) {
    if (kind === "move") return notice("illegal_step", { step, reason });
    // The player's game took the word, so one that could be an end is good enough to go on from.
    if (!(await words.mayBeEnd(word, anyEnds)))
      throw await words.unknownWord(word, notice("try_accept", { words: [word] }));
  }
  const avoided = words.avoid.find((word) => played.includes(word));
  if (avoided) throw badRequest("played_and_avoided", { word: avoided });
  return undefined;
}

/**
 * Return just what was asked about the next word. At the end there is none, and the key has null.
 * @type {(reveal: string, word: string, next: string | undefined) => Promise<Partial<Hint>>}
 */
async function revealed(reveal, word, next) {
  if (reveal === "distance") return {};
  if (reveal === "word") return { next: next ?? null };
  if (!next) return { [reveal]: null };
  if (reveal === "clue") return { clue: concealed(next, await findMeaning("clue", next)) || null };
  const { move, position, letter } = nextMove(word, next);
  const placed = { move: /** @type {Move} */ (move), position };
  return reveal === "letter" ? { ...placed, letter } : placed;
}
