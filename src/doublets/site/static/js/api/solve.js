/** `solve`: the JSON of doublets/cli/commands/solve.py. */

import { WordGraph } from "../engine/graph.js";
import { findMeaning } from "../meanings.js";
import { Legs } from "./legs.js";
import { badRequest } from "./notices.js";
import { asText, checkedOptions } from "./options.js";
import { questionOf, rulesOf } from "./question.js";
import { explanation } from "./why.js";
import { Words } from "./words.js";

/** @import { Solution } from "../../doublets.js" */
/** @import { Options } from "./options.js" */

const MOST_LADDERS = 100_000; // the command prints any number one by one, but a page must hold them all

/** @type {(start: unknown, end: unknown, given?: unknown) => Promise<Solution>} */
export async function solve(start, end, given) {
  const options = checkedOptions("solve", given);
  refuseConflicts(options);
  const { via = [], all, count, limit = Infinity } = options;
  const typed = [asText(start, "start"), ...via, asText(end, "end")];
  const words = await Words.load(options);
  const question = await questionOf(words, typed, options);
  const legs = await Legs.find(new WordGraph(rulesOf(question, question.stops)), question.stops);

  /** @type {Solution} */
  const result = {
    start: question.start,
    end: question.end,
    steps: null,
    ladder: null,
    moves: question.moves,
    list: words.identity(),
  };
  if (!(legs instanceof Legs)) {
    if (count || all) result.count = 0;
    if (all) result.ladders = [];
    return { ...result, why: await explanation(question, legs) };
  }
  const ladder = await legs.preferred(options.prefer, words);
  if (options.define) result.definitions = await definitions(ladder);
  if (via.length) result.repeats = repeats(ladder);
  if (count || all) result.count = legs.count();
  if (all && Math.min(legs.count(), limit) > MOST_LADDERS)
    throw badRequest("too_many_ladders", { count: legs.count(), most: MOST_LADDERS });
  if (all) result.ladders = legs.first(limit);
  return { ...result, steps: ladder.length - 1, ladder };
}

/** @param {Options} options */
function refuseConflicts({ all, count, define, limit }) {
  if (define && (all || count))
    throw badRequest("option_conflict", { name: "define", other: all ? "all" : "count" });
  if (limit && !all) throw badRequest("option_needs", { name: "limit", other: "all" });
}

/** @param {string[]} ladder */
async function definitions(ladder) {
  const texts = await Promise.all(ladder.map((word) => findMeaning("definition", word)));
  return Object.fromEntries(ladder.map((word, at) => [word, texts[at] || null]));
}

/** @param {string[]} ladder */
const repeats = (ladder) =>
  [...new Set(ladder)].filter((word) => ladder.indexOf(word) !== ladder.lastIndexOf(word));
