/** The pairs and ladders that a teacher types, a line each. */

import { areSame } from "../arrays.js";
import { pastedWords, splitAtColon, wordLength } from "../engine/letters.js";
import { COUNTED_WORDS, NUMBER_WORDS, SHEET_WORDS } from "../engine/list/labels.js";
import { isLeap, moveBetween } from "../engine/moves.js";
import { normalised } from "../start.js";

/** @import { Ladder } from "./plan.js" */

/** @typedef {Ladder & {at: number, label: string}} Line */

/** @param {string[]} words */
const isLadder = (words) =>
  words.every((word, at) => at === 0 || moveBetween(words[at - 1].toLowerCase(), word.toLowerCase()));

/** @param {string[]} words */
const isLadderWithLeaps = (words) =>
  words.every((word, at) => at === 0 || isLadder([words[at - 1], word]) || isLeap(words[at - 1], word));

/** @param {string[]} words */
const isPair = (words) => words.length === 2 && wordLength(words[0]) === wordLength(words[1]);

/** @param {string[]} words */
const endsWithTo = (words) => /^(in)?to$/i.test(words.at(-2) ?? "");

/**
 * Return whether some words are like "cat to dog" or "turn cat into dog".
 * @param {string[]} words
 */
const saysTo = (words) => [3, 4].includes(words.length) && endsWithTo(words);

/** @param {string} line */
const unnumbered = (line) => line.replace(/^\s*\d+[.):]/, "");

/**
 * Return a line's label, as in "Week five: cat dog", and the rest. "cold warm: Come in" has none.
 * @param {string} line
 */
function splitLabel(line) {
  const [head, rest] = splitAtColon(unnumbered(line));
  const names = pastedWords(head);
  const words = pastedWords(splitAtColon(rest)[0]);
  const isPuzzle = isPair(words) || (words.length > 2 && (isLadderWithLeaps(words) || endsWithTo(words)));
  const isTitle = names.length === 2 && /^\p{Lu}\P{Lu}*$/u.test(names[0]) && head.trim() === names.join(" ");
  const restIsSentence = /^\s*\p{Lu}\p{Ll}/u.test(rest);
  const looksLikeLabel = names.length === 1 || /\d\s*$/.test(head) || (isTitle && !restIsSentence);
  const isLabel = (isPuzzle && looksLikeLabel) || (names.length === 1 && words.length === 2);
  return isLabel ? [head.trim(), rest] : ["", line];
}

/**
 * Return a line's puzzle: two words or a whole ladder, perhaps with a caption after a colon; or a caption with
 * two words in capitals.
 * @type {(line: string) => Ladder | undefined}
 */
function readLine(line) {
  const [head, after] = splitAtColon(unnumbered(line));
  const typed = pastedWords(head);
  const words = saysTo(typed) ? [typed[typed.length - 3], typed[typed.length - 1]] : typed;
  const capitals = [...new Set(line.match(/\p{Lu}{2,}/gu))];
  const isPlain = words.length === 2 || isLadder(words);
  if (saysTo(typed) && typed.length === 4 && !/^from$/i.test(typed[0]))
    return { words, caption: line.trim() };
  if (capitals.length === 2 && !isPlain) return { words: capitals, caption: line.trim() };
  return head.trim() ? { words, caption: after.trim() } : undefined;
}

/**
 * Return whether a line is a title: the twin of `names_a_sheet` in doublets/puzzles/pairs/typed.py.
 * @param {string} line
 */
export function namesASheet(line) {
  const words = line.toLowerCase().split(" ");
  const isJustWords = /^[\p{L}\p{N}_'’]+(?: [\p{L}\p{N}_'’]+)*$/u.test(line);
  if (!isJustWords || saysTo(words) || (words.length > 2 && isLadder(words))) return false;
  const isCounted = words.some(
    (word, at) => COUNTED_WORDS.has(words[at - 1]) && (/^\d/.test(word) || NUMBER_WORDS.has(word)),
  );
  const isCaption =
    /\p{Ll}/u.test(line) && line.split(" ").filter((word) => /^\p{Lu}{2,}$/u.test(word)).length === 2;
  const isNamed = /^\p{Lu}/u.test(line) && !isPair(words) && words.some((word) => SHEET_WORDS.has(word));
  return (isCounted || isNamed) && !isCaption;
}

/**
 * Return the lines that hold a puzzle, those that look like titles, and labels such as "Monday" in "Monday: cat dog".
 * @param {string} text
 * @param {boolean} keepsTitles
 */
export function readLines(text, keepsTitles) {
  const lines = /** @type {Line[]} */ ([]);
  const titles = /** @type {string[]} */ ([]);
  const labels = /** @type {string[]} */ ([]);
  for (const [at, line] of text.split("\n").entries()) {
    const bare = line
      .trim()
      .replace(/\s+/g, " ")
      .replace(/^#+ ?|[:.!]$/g, "");
    const isTitle = namesASheet(bare);
    if (isTitle) titles.push(bare);
    if (isTitle && !keepsTitles) continue;
    const [label, rest] = splitLabel(line);
    if (label) labels.push(label);
    const ladder = readLine(rest);
    if (ladder) lines.push({ ...ladder, at, label });
  }
  return { lines, titles, labels };
}

/**
 * Return the typed text with the captions that some ladders have now, so that an edit outlasts the next line.
 * @type {(text: string, ladders: Ladder[]) => string}
 */
export function withCaptions(text, ladders) {
  const rows = text.split("\n");
  const { lines: unmatched } = readLines(text, true);
  for (const { words, caption } of ladders) {
    const index = unmatched.findIndex((line) => {
      const typed = line.words.map(normalised);
      return areSame(typed, words) || areSame(typed, [words[0], words[words.length - 1]]);
    });
    if (index < 0) continue;
    const [line] = unmatched.splice(index, 1);
    if (line.caption !== caption)
      rows[line.at] = [line.label, line.words.join(" ").toLowerCase(), caption].filter(Boolean).join(": ");
  }
  return rows.join("\n");
}
