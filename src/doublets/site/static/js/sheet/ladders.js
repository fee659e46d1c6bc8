/** A ladder as rows of boxes, and the rules in words: the twin of doublets/render/exercises.py. */

import { wordLength, writtenLetters } from "../engine/letters.js";
import { differences, moveBetween } from "../engine/moves.js";
import { EDITABLE, node } from "./nodes.js";

/** @import { Exercise } from "../engine/setter.js" */
/** @import { Node } from "./nodes.js" */

/**
 * @typedef {object} Style
 * @property {(word: string) => string} shown gives a word or a letter its case
 * @property {((word: string) => string) | false} clues
 * @property {boolean} instructions
 */

export const [CLUE_LETTERS, CAPTION_LETTERS] = [110, 160];
const ROOMY_BOX = 13;
/** @type {Record<string, string>} */
const RULES = {
  change: "change one letter",
  add: "add one letter",
  remove: "take one letter away",
  anagram: "put the letters in a new order",
};
/** @type {Record<string, string>} */
const TASKS = { add: "add a letter", remove: "take a letter away", anagram: "mix the letters up" };
const ORDINALS = "first second third fourth fifth sixth seventh eighth ninth tenth".split(" ");

/**
 * @param {Exercise} exercise
 * @param {Style} style
 * @param {number} box
 */
export function ladderTable({ ladder, given }, { shown, clues, instructions }, box) {
  const rows = ladder.map((word, step) => {
    const isEnd = step === 0 || step === ladder.length - 1;
    const isGiven = (/** @type {number} */ at) => isEnd || given.some(([s, a]) => s === step && a === at);
    const boxes = boxCell(writtenLetters(word).map((letter, at) => (isGiven(at) ? shown(letter) : "")));
    if (isEnd) return node("tr.end", [boxes]);
    const notes = [
      instructions && node("p.task", [task(ladder[step - 1], word)]),
      clues && node("p.clue", [shortened(clues(word), CLUE_LETTERS)], EDITABLE),
    ];
    return node("tr", [boxes, notes.some(Boolean) && node("td.beside", notes)]);
  });
  return boxTable(rows, box);
}

/** @param {string[]} letters */
export function boxCell(letters) {
  const boxes = letters.map((letter) => node("span.box", [letter]));
  return node("td.boxes", [node("div", boxes, { style: `width: ${letters.length}em;` })], { dir: "auto" });
}

/** @type {(rows: Node[], box: number) => Node} */
export const boxTable = (rows, box) =>
  node(box < ROOMY_BOX ? "table.snug" : "table", [node("tbody", rows)], {
    role: "presentation",
    style: `font-size: ${Math.trunc(box * 10) / 10}mm;`,
  });

/**
 * @param {string} before
 * @param {string} word
 */
function task(before, word) {
  const [move, [at], last] = [moveBetween(before, word), differences(before, word), wordLength(word) - 1];
  if (move !== "change") return TASKS[move ?? ""] ?? "";
  const place = at && at === last ? "last" : at && at * 2 === last ? "middle" : ORDINALS[at];
  return place ? `change the ${place} letter` : `change letter ${at + 1}`;
}

/**
 * The moves for the general rule: the fewest. A puzzle with others says so itself.
 * @param {Exercise[]} exercises
 */
export const usualMoves = (exercises) =>
  exercises.map(({ moves }) => moves).reduce((a, b) => (b.length < a.length ? b : a));

/** @type {(exercises: Exercise[], style: Style) => string} */
export const rulesText = (exercises, style) =>
  `Turn the top word into the bottom word. At each step, ${ruleText(usualMoves(exercises))} to make a real word.` +
  (style.clues ? " The clues tell you which word." : "") +
  (exercises.some(({ given }) => given.length) ? " Some letters are filled in for you." : "");

/** @type {(exercise: Exercise, usual: string[]) => string} */
export const ownRule = ({ moves }, usual) =>
  moves.join() === usual.join() ? "" : `Here you may ${ruleText(moves)}.`;

/** @param {string[]} moves */
function ruleText(moves) {
  const rules = moves.map((move) => RULES[move]);
  return rules.length > 1 ? `${rules.slice(0, -1).join(", ")} or ${rules.at(-1)}` : rules[0];
}

/**
 * The most letters of a word, and the most words of a ladder.
 * @param {Exercise[]} exercises
 */
export const extent = (exercises) => [
  Math.max(...exercises.flatMap(({ ladder }) => ladder.map(wordLength))),
  Math.max(...exercises.map(({ ladder }) => ladder.length)),
];

/** @param {Exercise} exercise */
export const printedCaption = ({ caption = "" }) => shortened(caption, CAPTION_LETTERS);

/**
 * @param {string} text
 * @param {number} letters
 */
function shortened(text, letters) {
  const all = [...text];
  return all.length <= letters
    ? text
    : `${all
        .slice(0, letters)
        .join("")
        .replace(/ [^ ]*$/, "")}…`;
}
