/** Which lines of a typed list are headings, labels or prose: the twin of doublets/wordlists/reading/detect/headings.py. */

import { countTrue } from "../../arrays.js";
import { compareWords, splitAtColon, wordLength } from "../letters.js";
import { caseOf, cellsOf, hasLetter, isEntryWord, splitAtMark, tokensOf, wordsIn } from "./decoration.js";
import { CLUE_LABELS, LITTLE_WORDS, TITLE_WORDS, WORD_LABELS } from "./labels.js";

// How clearly a line is a heading, from 0.
export const DOUBTED = 1;
export const LIKELY = 2;
export const SURE = 3;

const MAX_LINES_JUDGED = 5000; // of a longer list, only the edges are
const EDGE = 50; // lines
const SAMPLE = 200; // lines
const LONGEST = 200; // characters of a line that are looked at

/**
 * Return the value that makes up more than a share of the values, if any does.
 * @template T
 * @param {T[]} values
 */
export function majority(values, share = 0.5) {
  /** @type {Map<T, number>} */
  const counts = new Map();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return [...counts].find(([, count]) => count > values.length * share)?.[0];
}

/**
 * Return how clearly each doubtful line is a heading.
 * @param {string[]} raw
 * @param {string[]} lines the same, undecorated
 * @returns {Map<number, number>}
 */
export function findHeadings(raw, lines) {
  const filled = [...lines.keys()].filter((at) => lines[at]);
  if (filled.length < 2) {
    const overNumbers = raw.slice(0, EDGE).filter((line) => /^\s*\d+\s*$/.test(line)).length > 1;
    return new Map(overNumbers ? filled.map((at) => [at, SURE]) : []);
  }
  const asked =
    filled.length <= MAX_LINES_JUDGED ? filled : [...filled.slice(0, EDGE), ...filled.slice(-EDGE)];
  const afterBlanks = asked.filter((at) => at === filled[0] || !lines[at - 1]);
  const inBlocks = afterBlanks.length * 4 <= asked.length * 3;
  const openers = new Set(inBlocks ? afterBlanks : [filled[0]]);
  const inner = filled.filter((at) => !openers.has(at));
  const sample = inner.filter((_, place) => place % (Math.floor(inner.length / SAMPLE) + 1) === 0);
  const kindAt = (/** @type {number} */ at) => kindOf(raw[at], lines[at].slice(0, LONGEST));
  const sampled = sample.map(kindAt);
  const usual = (/** @type {keyof ReturnType<typeof kindOf>} */ key) =>
    majority(sampled.map((kind) => kind[key]));
  const letterCase = usual("letterCase");
  const shape = usual("shape");
  const ending = usual("ending");
  const mostAreListed = usual("listed") === true;
  const mostLackNumerals = usual("numeral") === false;
  const words = sample.flatMap((at) => wordsIn(lines[at].slice(0, LONGEST)));
  const length = words.length > 3 ? majority(words.map(wordLength), 0.99) : undefined;
  const sorted =
    words.length >= 10 && words.every((word, at) => at === 0 || compareWords(words[at - 1], word) <= 0);
  const oddWords = [...new Set([...asked, ...sample])].filter((at) => {
    const kind = kindAt(at);
    return kind.shape === "word" && letterCase !== undefined && kind.letterCase !== letterCase;
  });
  const oddOpeners = oddWords.length > 1 && oddWords.every((at) => openers.has(at)) ? oddWords : [];

  /** @param {number} at */
  function clearness(at) {
    const kind = kindAt(at);
    const line = lines[at].slice(0, LONGEST);
    const first = at === filled[0] && !(kind.listed && kind.letterCase === "lower");
    const oddCase = letterCase !== undefined && kind.letterCase !== letterCase && kind.letterCase !== "lower";
    const oddShape = shape !== undefined && kind.shape !== shape;
    const unlisted = mostAreListed && !kind.listed;
    const numbered = mostLackNumerals && kind.numeral;
    const field = kind.ending === ending ? "" : kind.ending;
    if (!(first || oddCase || unlisted || numbered || field) || holdsEntries(line, oddCase)) return 0;
    const own = wordsIn(line.toLowerCase());
    const below = (raw[at + 1] ?? "").trim();
    const isName = (/** @type {string} */ word) =>
      oddCase
        ? TITLE_WORDS.has(word) || (kind.shape !== "word" && CLUE_LABELS.has(word))
        : WORD_LABELS.has(word);
    const named = own.length > 0 && own.every(isName);
    const width = wordsIn(below.slice(0, LONGEST)).length;
    const fillsRow = own.length >= width && width > 1;
    const alone = openers.has(at) && inBlocks && !below;
    let points = countTrue(
      oddCase,
      unlisted,
      field === "_",
      numbered,
      numbered && tokensOf(line).length === 2,
      oddShape && (kind.shape === "word" ? at !== filled.at(-1) : words.length > 1),
      named,
      named && first && sorted && compareWords(line.toLowerCase(), words[0].toLowerCase()) > 0,
      alone,
      oddOpeners.includes(at),
    );
    const oddLength = length !== undefined && own.some((word) => wordLength(word) !== length);
    if (points > 0 && openers.has(at) && !fillsRow && oddLength) points++;
    const underlined = openers.has(at) && /^([-=_*~])\1{2,}$/.test(below);
    const noWords =
      ["phrase", "cells"].includes(kind.shape) && ((numbered && oddCase) || (named && oddShape));
    if (field === ":" || (points && underlined) || (points >= LIKELY && noWords)) return SURE;
    if (points >= LIKELY) return LIKELY;
    const isOnlyOddInShape = oddShape && kind.shape !== "word";
    return points > 0 && openers.has(at) && !isOnlyOddInShape ? DOUBTED : 0;
  }
  return new Map(asked.map((at) => [at, clearness(at)]));
}

/**
 * Return the traits by which a line may stand out.
 * @param {string} raw
 * @param {string} line
 */
function kindOf(raw, line) {
  let shape = "word";
  if (splitAtMark(line).mark === ":") shape = "labelled";
  else if (cellsOf(line).length > 1) shape = "cells";
  else if (tokensOf(line).length > 1) shape = "phrase";
  let ending = "";
  if (line.endsWith(":")) ending = ":";
  else if (raw.trimEnd().endsWith("__")) ending = "_";
  return {
    letterCase: caseOf(line),
    shape,
    listed: !raw.trimStart().startsWith(line.slice(0, 2)) || !hasLetter([...line][0]),
    numeral: /(?:^|[^\p{L}\p{N}_])\d+(?![\p{L}\p{N}_])/u.test(line),
    ending,
  };
}

/**
 * Return whether a line is no heading, however it stands out: a row of words, or a word with a note.
 * @param {string} line
 * @param {boolean} oddCase
 */
function holdsEntries(line, oddCase) {
  const { head, mark, tail } = splitAtMark(line);
  const cells = cellsOf(tail || line);
  if (cells.length > 1 && cells.every(isEntryWord))
    return !(oddCase && cells.every((cell) => caseOf(cell) === "title"));
  if (mark === ":" || isGroup(line)) {
    const isSubtitle = /:.*\d/.test(line) || (oddCase && wordsIn(tail).length < 3);
    const isLabelled = /\d/.test(head) || (isGroup(line) && !isSubtitle);
    return isLabelled && !(oddCase && caseOf(splitAtColon(line)[1]) === "title");
  }
  return Boolean(tail) && isEntryWord(head) && !TITLE_WORDS.has(head.toLowerCase()) && !/\d/.test(tail);
}

/** @param {string} text */
export const isProse = (text) =>
  cellsOf(text)
    .map(tokensOf)
    .some((words) => words.length > 1 && words.some((word) => LITTLE_WORDS.has(word)));

/**
 * Return whether a line is a label and some words, as "ee words: feet, seed" is, and no definition.
 * @param {string} line
 */
export function isGroup(line) {
  const [head, tail] = splitAtColon(line);
  const cells = cellsOf(tail);
  const words = wordsIn(tail.toLowerCase());
  const names = wordsIn(cellsOf(head.toLowerCase()).join(" "));
  const isNamed = TITLE_WORDS.has(head.toLowerCase()) || head.length === 1 || /\d/.test(head);
  if (words.length < 2 || isProse(tail)) return words.length > 1 && isNamed;
  const isEven = words.length > 2 && new Set(words.map(wordLength)).size === 1;
  const isList = cells.length > 1 ? cells.filter(isEntryWord).length * 2 > cells.length : isEven;
  const isSpelling = names.every((name) => words.every((word) => word.includes(name)));
  const isClass = caseOf(head) === "title" || /[^isu]s$/i.test(head);
  return isNamed || names.length !== 1 || isSpelling || (isList && isClass);
}
