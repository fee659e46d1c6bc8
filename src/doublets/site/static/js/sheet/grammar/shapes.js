/**
 * The shapes that one row may have: the twin of doublets/puzzles/pairs/shapes.py.
 *
 * The page takes any word to be in the list here, and names those that are not when it checks each line.
 */

import { areSame } from "../../arrays.js";
import { isWord } from "../../engine/letters.js";
import {
  areAlike,
  areOfOneCase,
  bareWord,
  captionText,
  caseOf,
  countMoves,
  isLadder,
  isPhrase,
  isTitle,
  isWordText,
  ladderBetween,
  matches,
  mayFollow,
  pattern,
  unnumbered,
  wordsIn,
} from "./cells.js";
import { SPELLINGS } from "./patterns.js";

/** @typedef {{forChains?: boolean, hasTitles: boolean, isAfterLabel?: boolean}} Rules */
/** @typedef {{words: string[], caption: string}} Line a pair or a whole ladder */
/** @typedef {{lines: Line[], clues?: [string, string][], unused?: string[]}} Shape what a row holds */
/** @typedef {(text: string, rules: Rules) => Shape | undefined} Reader gives nothing if its shape does not fit */

const MOST_BOUNDARIES = 60; // that are tried for the start of a caption

/** @type {(words: string[], caption?: string) => Line} */
export const lineOf = (words, caption = "") => ({ words, caption });

/** @param {string} word */
export const isSpelling = (word) => SPELLINGS.includes(word);

/**
 * Return what a row holds by the first shape that fits it.
 * @type {Reader}
 */
export function shapeOf(row, rules) {
  if (rules.hasTitles && (matches("BLANKS_TO_FILL", row) || matches("ABOVE_CLUES", row))) return undefined;
  const text = unnumbered(row.replace(pattern("DATE"), ""));
  const isCounted = rules.hasTitles && pattern("COUNTED_LABEL", "i").test(text);
  return isCounted ? labelled(text, rules) : unlabelled(text, rules);
}

/** @type {Reader} */
function unlabelled(text, rules) {
  if (rules.forChains) return labelled(text, rules) ?? chain(text, rules);
  const pairs = pairsInARow(text);
  if (pairs.length) {
    // With words of two lengths and no sign between them, the second pair may as well be a caption.
    const isSure = pairs.every((words) => areAlike(words) || !isPhrase(words, text));
    const inARow = pairs.flat();
    const isAlsoLadder = countMoves(inARow) === inARow.length - 1;
    return isSure && !isAlsoLadder ? { lines: pairs.map((words) => lineOf(words)) } : undefined;
  }
  return (
    pairOrLadder(text, rules) ??
    withCaption(text, rules) ??
    definition(text) ??
    labelled(text, rules) ??
    sentence(text) ??
    faultyLadder(text)
  );
}

/**
 * Return two words, or a ladder with its clues in brackets. A title is neither.
 * @type {Reader}
 */
function pairOrLadder(text, rules) {
  const words = wordsIn(text);
  const remarks = new Map(
    [...text.matchAll(pattern("REMARK", "g"))].map(([, word, remark]) => [bareWord(word), remark]),
  );
  if (isLadder(words)) return { lines: [lineOf(words)], clues: [...remarks] };
  if (words.length !== 2 || (rules.hasTitles && isTitle(words, text))) return undefined;
  return { lines: [lineOf(words)], unused: [...remarks.values()] };
}

/**
 * Return several pairs in one letter case. Any step of one move shows a ladder.
 * @param {string} text
 */
function pairsInARow(text) {
  const groups = text
    .split(pattern("BETWEEN_PAIRS"))
    .filter((part) => part.trim())
    .map(wordsIn);
  const words = groups.flat();
  const size = groups[0]?.length;
  if (size > 2 || groups.some((group) => group.length !== size) || words.length % 2 || words.length <= 2)
    return [];
  const starts = words.filter((_, at) => at % 2 === 0);
  const ends = words.filter((_, at) => at % 2 === 1);
  if (!areOfOneCase(starts) || !areOfOneCase(ends) || (size === 1 && countMoves(words))) return [];
  return starts.map((start, at) => [start, ends[at]]);
}

/**
 * Return the longest pair or ladder at the start of a row, with the caption or the answer after it.
 * @type {Reader}
 */
function withCaption(text, rules) {
  const boundaries = [...text.matchAll(pattern("BEFORE_A_CAPTION", "g"))].slice(0, MOST_BOUNDARIES);
  for (const { 0: mark, index } of boundaries.reverse()) {
    const before = text.slice(0, index);
    const after = text.slice(index + mark.length).trim();
    const head = before.includes(":") ? undefined : pairOrLadder(before, rules);
    if (!head || !after) continue;
    const { words } = head.lines[0];
    const isOwnCell = mark === "\t" && before.includes("\t");
    if (!isOwnCell && caseOf(words[0]) === "Title" && words.length === 2 && sentence(text)) return undefined;
    const [cell, ...others] = after.split("\t");
    const answer = words.length === 2 ? ladderBetween(words, wordsIn(cell)) : [];
    const rest = wordsIn(after);
    let line = lineOf(words);
    if (isLadder(answer)) line = lineOf(answer);
    else if (mark !== ":" && rest.length && rest.every((word) => mayFollow(words[words.length - 1], word)))
      return undefined;
    else if (/\p{L}/u.test(cell)) line = lineOf(words, captionText(cell));
    else others.unshift(cell);
    return { lines: [line], clues: head.clues, unused: [...(head.unused ?? []), ...others.filter(Boolean)] };
  }
  return undefined;
}

/**
 * Return the clue of a line such as "cog: part of my clock".
 * @type {(text: string) => Shape | undefined}
 */
function definition(text) {
  const [word, clue = ""] = text.split(/:(.*)/).map((part) => part.trim());
  const isClue =
    isWordText(word) && caseOf(word) !== "Title" && !matches("TITLE_WORD", word) && clue.includes(" ");
  return isClue ? { lines: [], clues: [[word, clue]] } : undefined;
}

/**
 * Return what follows a label such as "Week 5" or "Monday:". A sentence there is its caption.
 * @type {Reader}
 */
function labelled(text, rules) {
  const counted = text.match(pattern("COUNTED_LABEL", "i"));
  const label = (counted ?? text.match(pattern("OTHER_LABEL")))?.[0];
  if (!label || rules.isAfterLabel) return undefined;
  const name = label.replace(/^[ \t:,]+|[ \t:,]+$/g, "");
  const rest = text.slice(label.length).trim();
  const words = wordsIn(rest);
  if (!counted && (rest.includes(":") || countMoves([name, ...words.slice(0, 1)]))) return undefined;
  if (!rules.forChains && isPhrase(words, rest) && !areAlike(words)) return undefined;
  const shape = unlabelled(rest, { ...rules, isAfterLabel: !counted });
  const [first, ...others] = shape?.lines ?? [];
  if (!shape || !first || first.words.length < 2 || (first.caption === rest && !counted)) return undefined;
  if (!rules.forChains && !first.caption && sentence(name))
    return { ...shape, lines: [lineOf(first.words, name), ...others] };
  return { ...shape, unused: [name, ...(shape.unused ?? [])] };
}

/**
 * Return a sentence as the caption of its two words in capitals, or of those around "to" or "into".
 * @type {(text: string) => Shape | undefined}
 */
function sentence(text) {
  const [first, ...unused] = text.trim().split(/\t+/);
  const caption = captionText(first);
  const tokens = caption
    .split(pattern("BETWEEN_WORDS"))
    .map((token) => bareWord(token.replace(/['’]s$/, "")))
    .filter((token) => token && !["a", "an", "the"].includes(token));
  const capitals = [
    ...new Set(tokens.filter((word) => isWord(word) && caseOf(word) === "UPPER" && word.length > 1)),
  ];
  if (capitals.length > 2 && caseOf(caption) !== "UPPER") return undefined;
  if (capitals.length === 2) {
    const isSlip = areSame([tokens[0], tokens[tokens.length - 1]], capitals) && areAlike(tokens);
    return isSlip || isTitle(capitals, caption) ? undefined : { lines: [lineOf(capitals, caption)], unused };
  }
  const found = [...tokens.keys()].slice(1, -1).filter((at) => joins(tokens, at));
  if (found.length !== 1) return undefined;
  return { lines: [lineOf([tokens[found[0] - 1], tokens[found[0] + 1]], caption)], unused };
}

/**
 * Return whether a token is "to" between two ends. Those of two lengths need "into" or "from".
 * @type {(tokens: string[], at: number) => boolean}
 */
function joins(tokens, at) {
  const ends = [tokens[at - 1], tokens[at + 1]];
  if (!matches("JOINING_WORD", tokens[at]) || matches("INSTRUCTION_WORD", ends[0])) return false;
  if (!ends.every(isWord)) return false;
  return (
    areAlike(ends) ||
    tokens[at].toLowerCase() === "into" ||
    (at > 1 && matches("BEFORE_A_START", tokens[at - 2]))
  );
}

/**
 * Return mere words that were meant as a puzzle, so that a note can name the faulty step.
 * @type {(text: string) => Shape | undefined}
 */
function faultyLadder(text) {
  const words = wordsIn(text);
  if (!words.length || words.some((word) => matches("TITLE_WORD", word))) return undefined;
  const isMeant =
    caseOf(words[0]) === "Title"
      ? 2 * countMoves(words) >= words.length
      : areAlike(words) || words.slice(1).every((word, at) => mayFollow(words[at], word));
  return isMeant ? { lines: [lineOf(words)] } : undefined;
}

/**
 * Return any two or more words, unless they are spellings, or look like a title and have no move.
 * @type {Reader}
 */
function chain(text, rules) {
  if (matches("SPLIT_DIGRAPH", text)) return undefined;
  const joined = text
    .toLowerCase()
    .replace(pattern("SOUNDED_OUT", "g"), (found) =>
      found.split(/[-/]/).every((piece) => /[aeiouy]/.test(piece)) ? found : found.replace(/[-/]/g, ""),
    );
  const words = wordsIn(joined);
  if (words.length < 2 || words.every(isSpelling)) return undefined;
  const looksLikeTitle =
    caseOf(text.split(/\s/)[0]) === "Title" || words.some((word) => matches("TITLE_WORD", word));
  return rules.hasTitles && looksLikeTitle && !countMoves(words) ? undefined : { lines: [lineOf(words)] };
}
