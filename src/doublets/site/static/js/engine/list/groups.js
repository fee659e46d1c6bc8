/** Prose, and groups under a label: twins of functions in doublets/words/reading/forms/typed.py. */

import { wordLength } from "../letters.js";
import { caseOf, cellsOf, isEntryWord, tokensOf, wordsIn } from "./decoration.js";
import { LITTLE_WORDS, TITLE_WORDS } from "./labels.js";

/** @param {string} line */
export const splitAtColon = (line) => [line.split(":", 1)[0], line.replace(/^[^:]*:?/, "")];

/** @param {string} text */
export const isProse = (text) =>
  cellsOf(text)
    .map(tokensOf)
    .some((words) => words.length > 1 && words.some((word) => LITTLE_WORDS.has(word)));

/**
 * Whether a line is a label and some words, as "ee words: feet, seed" is, and no definition.
 * @param {string} line
 */
export function isGroup(line) {
  const [head, tail] = splitAtColon(line);
  const [cells, words] = [cellsOf(tail), wordsIn(tail.toLowerCase())];
  const names = wordsIn(cellsOf(head.toLowerCase()).join(" "));
  const isNamed = TITLE_WORDS.has(head.toLowerCase()) || head.length === 1 || /\d/.test(head);
  if (words.length < 2 || isProse(tail)) return words.length > 1 && isNamed;
  const isEven = words.length > 2 && new Set(words.map(wordLength)).size === 1;
  const isList = cells.length > 1 ? cells.filter(isEntryWord).length * 2 > cells.length : isEven;
  const isSpelling = names.every((name) => words.every((word) => word.includes(name)));
  const isClass = caseOf(head) === "title" || /[^isu]s$/i.test(head);
  return isNamed || names.length !== 1 || isSpelling || (isList && isClass);
}
