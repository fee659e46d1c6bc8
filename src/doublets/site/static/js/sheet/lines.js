/** The pairs and ladders that a teacher types, a line each. */

import { pastedWords, wordLength } from "../engine/letters.js";
import { COUNTED_WORDS, NUMBER_WORDS, SHEET_WORDS } from "../engine/list/labels.js";
import { isLeap, moveBetween } from "../engine/moves.js";
import { splitAtColon } from "./plan.js";

/** @import { Ladder } from "./plan.js" */

/** @typedef {Ladder & {at: number, label: string}} Line */

/** @param {string[]} words */
const isLadder = (words) =>
  words.every((word, at) => !at || moveBetween(words[at - 1].toLowerCase(), word.toLowerCase()));

/** @param {string[]} words */
const mayLeap = (words) =>
  words.every((word, at) => !at || isLadder([words[at - 1], word]) || isLeap(words[at - 1], word));

/**
 * A line's label, as in "Week five: cat dog", and the rest. "cold warm: Come in" has none.
 * @param {string} line
 */
function splitLabel(line) {
  const [head, rest] = splitAtColon(line.replace(/^\s*\d+[.):]/, ""));
  const [names, words] = [head, splitAtColon(rest)[0]].map(pastedWords);
  const isTitle = /^\p{Lu}\P{Lu}*$/u.test(names[0] ?? "");
  const arePair = (/** @type {string[]} */ two) =>
    two.length === 2 && wordLength(two[0]) === wordLength(two[1]);
  const isPuzzle =
    arePair(words) ||
    (words.length > 2 && (isLadder(words) || mayLeap(words) || /^(in)?to$/i.test(words.at(-2) ?? "")));
  const isLabel =
    (names.length === 1 && (isPuzzle || words.length === 2)) ||
    (isPuzzle && /\d\s*$/.test(head)) ||
    (isPuzzle &&
      names.length === 2 &&
      isTitle &&
      head.trim() === names.join(" ") &&
      !/^\s*\p{Lu}\p{Ll}/u.test(rest));
  return isLabel && words.length > 1 ? [head.trim(), rest] : ["", line];
}

/**
 * Two words, a whole ladder, either with a caption after a colon, or a caption with two words in capitals.
 * @param {string} line
 * @returns {Ladder[]}
 */
function readLine(line) {
  const [head, after] = splitAtColon(line.replace(/^\s*\d+[.):]/, ""));
  const typed = pastedWords(head);
  const saysTo = [3, 4].includes(typed.length) && /^(in)?to$/i.test(typed[typed.length - 2]);
  const words = saysTo ? [typed[typed.length - 3], typed[typed.length - 1]] : typed;
  const capitals = [...new Set(line.match(/\p{Lu}{2,}/gu))];
  const isPlain = words.length === 2 || isLadder(words);
  if (saysTo && typed.length === 4 && !/^from$/i.test(typed[0])) return [{ words, caption: line.trim() }];
  if (capitals.length === 2 && !isPlain) return [{ words: capitals, caption: line.trim() }];
  return head.trim() ? [{ words, caption: after.trim() }] : [];
}

/**
 * Whether a line is a title: the twin of `names_a_sheet` in doublets/puzzles/pairs/typed.py.
 * @param {string} line
 */
export function namesASheet(line) {
  const words = line.toLowerCase().split(" ");
  const saysTo = [3, 4].includes(words.length) && /^(in)?to$/.test(words[words.length - 2]);
  if (
    !/^[\p{L}\p{N}_'’]+(?: [\p{L}\p{N}_'’]+)*$/u.test(line) ||
    (words.length > 2 && isLadder(words)) ||
    saysTo
  )
    return false;
  const isCounted = words.some(
    (word, at) => COUNTED_WORDS.has(words[at - 1]) && (/^\d/.test(word) || NUMBER_WORDS.has(word)),
  );
  const isCaption =
    /\p{Ll}/u.test(line) && line.split(" ").filter((word) => /^\p{Lu}{2,}$/u.test(word)).length === 2;
  const isPair = words.length === 2 && wordLength(words[0]) === wordLength(words[1]);
  const isNamed = /^\p{Lu}/u.test(line) && !isPair && words.some((word) => SHEET_WORDS.has(word));
  return (isCounted || isNamed) && !isCaption;
}

/**
 * The lines that hold a puzzle, and those that look like titles. A label, as in "Monday: cat dog", is neither.
 * @param {string} text
 * @param {boolean} keepsTitles
 */
export function readLines(text, keepsTitles) {
  const [lines, titles, labels] = [
    /** @type {Line[]} */ ([]),
    /** @type {string[]} */ ([]),
    /** @type {string[]} */ ([]),
  ];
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
    lines.push(...readLine(rest).map((ladder) => ({ ...ladder, at, label })));
  }
  return { lines, titles, labels };
}

/**
 * The typed text with the captions that some ladders have now, so that an edit outlasts the next line.
 * @param {string} text
 * @param {Ladder[]} ladders
 * @param {(typed: string) => string} normalised
 */
export function withCaptions(text, ladders, normalised) {
  const [rows, { lines }] = [text.split("\n"), readLines(text, true)];
  for (const { words, caption } of ladders) {
    const isOurs = (/** @type {Line} */ line) => {
      const typed = line.words.map(normalised);
      return [words, [words[0], words.at(-1)]].some((own) => own.join() === typed.join());
    };
    const [line] = lines.some(isOurs) ? lines.splice(lines.findIndex(isOurs), 1) : [];
    if (line && line.caption !== caption)
      rows[line.at] = [line.label, line.words.join(" ").toLowerCase(), caption].filter(Boolean).join(": ");
  }
  return rows.join("\n");
}
