/** A request for a ladder, checked against the list: the twin of doublets/solver/search/question.py. */

import { WordGraph } from "../engine/graph.js";
import { wordLength } from "../engine/letters.js";
import { defaultMoves } from "../engine/moves.js";
import { shortestLayers } from "../engine/search.js";
import { badRequest, notice } from "./notices.js";

/** @import { Move } from "../../doublets.js" */
/** @import { Rules } from "../engine/graph.js" */
/** @import { Options } from "./options.js" */
/** @import { Words } from "./words.js" */

/**
 * @typedef {object} Question
 * @property {Words} words
 * @property {string} start
 * @property {string} end
 * @property {string[]} stops the start, the words to pass, and the end
 * @property {Move[]} moves
 */

/**
 * Return the question for some stops as they were typed. Throws if one of them cannot be used.
 * @type {(words: Words, typed: string[], options: Options) => Promise<Question>}
 */
export async function questionOf(words, typed, { moves, any_ends: anyEnds = false }) {
  const stops = typed.map((word) => words.spelled(word));
  const mayBeEnds = await Promise.all(stops.map((word) => words.mayBeEnd(word, anyEnds)));
  if (mayBeEnds.includes(false))
    throw await words.unknownWord(stops[mayBeEnds.indexOf(false)], notice("try_any_ends"));
  const avoided = stops.find((word) => words.avoid.includes(word));
  if (avoided) throw badRequest("cannot_be_avoided", { word: avoided });
  const [start] = stops;
  const ofOtherLength = stops.find((word) => wordLength(word) !== wordLength(start));
  moves ??= /** @type {Move[]} */ ([...defaultMoves(start, ofOtherLength ?? start)]);
  return { words, start, end: stops[stops.length - 1], stops, moves };
}

/**
 * Return the rules of a question's graph, in which the words `given` count even if the list lacks them.
 * @type {(question: Question, given: string[]) => Rules}
 */
export const rulesOf = ({ words, moves }, given) => ({
  lexicon: words.lexicon,
  moves,
  extra: [...given, ...words.accept],
  avoid: new Set(words.avoid),
});

/**
 * Return the fewest steps from a word to the question's end on the accepted words, or null if it has no way.
 * @type {(question: Question, word: string) => Promise<number | null>}
 */
export async function parFrom(question, word) {
  const graph = new WordGraph({ ...rulesOf(question, [word, question.end]), mild: true });
  const layers = await shortestLayers(graph, word, question.end);
  return layers ? layers.length - 1 : null;
}
