/** What may have been meant by a word that is in no list: the twin of doublets/solver/search/unknown.py. */

import { WordGraph } from "./graph.js";
import {
  MAX_LETTERS,
  compareWords,
  normalise,
  respellings,
  splitLetters,
  wordKey,
  wordLength,
} from "./letters.js";
import { RESIZING_MOVES } from "./moves.js";

/** @import { Lexicon } from "./lexicon.js" */

const MAX_SUGGESTIONS = 5;

/** @param {string} word */
const unaccented = (word) => normalise(word, { foldAccents: true, turkish: false });

/**
 * Return the words that one slip of the fingers explains. `likely` are those among them that have the same letters.
 * @param {Lexicon} lexicon
 * @param {string[]} accepted
 * @param {string} word
 */
async function slips(lexicon, accepted, word) {
  const graph = new WordGraph({ lexicon, moves: RESIZING_MOVES, extra: accepted });
  await graph.reach(new Set([word]));
  const letters = splitLetters(word);
  const swaps = letters
    .slice(1)
    .map((letter, at) => [...letters.slice(0, at), letter, letters[at], ...letters.slice(at + 2)].join(""));
  const bare = unaccented(word);
  const likely = new Set(
    graph.select(letters.length, ({ entries }) =>
      [...entries.keys()].filter((other) => /[^a-z]/.test(other) && unaccented(other) === bare),
    ),
  );
  for (const guess of [...swaps, ...respellings(word)]) {
    await lexicon.load(wordLength(guess));
    for (const other of graph.select(wordLength(guess), (shelf) => shelf.withKey(wordKey(guess))))
      likely.add(other);
  }
  return { likely, near: [...new Set([...likely, ...graph.neighbors(new Set([word]))])] };
}

/**
 * Return near spellings, the likeliest first.
 * @param {(words: string[]) => Promise<(word: string) => number>} familiarityOf
 * @param {Lexicon} lexicon
 * @param {string[]} accepted
 * @param {string} word
 */
export async function nearSpellings(familiarityOf, lexicon, accepted, word) {
  if (!word || wordLength(word) > MAX_LETTERS || word.includes("*")) return [];
  const { likely, near } = await slips(lexicon, accepted, word);
  const familiarity = await familiarityOf(near);
  near.sort((a, b) => familiarity(b) - familiarity(a) || compareWords(a, b));
  const likelyFirst = [
    ...near.filter((other) => likely.has(other)),
    ...near.filter((other) => !likely.has(other)),
  ];
  return likelyFirst.slice(0, MAX_SUGGESTIONS);
}
