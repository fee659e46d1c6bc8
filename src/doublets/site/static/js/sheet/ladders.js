/** The view of some ladders: the twin of doublets/paper/ladders.py. */

import { CAPITALISED } from "../engine/english.js";
import { isRightToLeft, wordLength, writtenLetters } from "../engine/letters.js";
import { differences, hasLeap, isLeap, lettersKept, moveBetween, newPositions } from "../engine/moves.js";
import { movesText } from "../hints.js";
import { say } from "../say.js";
import { endingTask } from "./ending-tasks.js";
import { headingView } from "./layout.js";
import { pageViews } from "./paging.js";

/** @import { Exercise } from "../engine/setter.js" */
/** @import { Layout, View } from "./layout.js" */

/**
 * @typedef {object} Printout all that is printed
 * @property {Layout} layout
 * @property {string} title
 * @property {string} [rules] the teacher's own
 * @property {number} room the height that its paper has
 * @property {((word: string) => string) | false} clues
 * @property {Map<string, string>} pictures by word
 * @property {Map<string, string>} [names] the teacher's days and months
 * @property {boolean} instructions
 * @property {boolean} wordBank
 * @property {Exercise[]} exercises
 * @property {(word: string) => string} inCase gives a word or a letter its case
 */

const CLUE_LABELS = "abcde";
const ORDINALS = 10; // places that have a word, such as "third"

/**
 * Return a word as a child should write it, if these everyday words are meant as `names`.
 * @type {(word: string, names?: Map<string, string>) => string}
 */
export const withCapital = (word, names) =>
  CAPITALISED.includes(word) || names?.has(word) ? word[0].toUpperCase() + word.slice(1) : word;

/** @param {Printout} sheet */
export function laddersView(sheet) {
  const { layout, exercises, clues } = sheet;
  const usual = exercises.map(({ moves }) => moves).reduce((a, b) => (b.length < a.length ? b : a));
  const hasLeaps = exercises.some(({ ladder }) => hasLeap(ladder));
  const isClued = clues && exercises.some(({ ladder }) => ladder.slice(1, -1).some(clues));
  const isJumbled = Boolean(exercises[0].order);
  const rules = [say("sheet.rules", { moves: movesText(usual) })];
  if (hasLeaps) rules.push(say("sheet.rules_leaps"));
  if (isClued) rules.push(say("sheet.rules_clues"));
  if (exercises.some(({ given }) => given.length)) rules.push(say("sheet.rules_given"));
  const ladders = exercises.map((exercise, at) =>
    exercise.order ? jumbledView(at + 1, exercise, sheet) : ladderView(at + 1, exercise, sheet, usual),
  );
  const heading = {
    ...headingView(sheet.title, layout.young),
    rules: sheet.rules ?? (isJumbled ? say("sheet.rules_jumbled") : rules.join(" ")),
  };
  return {
    ...heading,
    pages: pageViews(ladders, { heading, scale: layout.scale, room: sheet.room }),
    ladders,
  };
}

/** @type {(words: string[], sheet: Printout) => string[]} */
export const bankWords = (words, { wordBank, inCase }) => (wordBank ? words.map(inCase) : []);

/** @type {(number: number, exercise: Exercise, sheet: Printout, usual: string[]) => View} */
function ladderView(number, exercise, sheet, usual) {
  const { ladder, moves } = exercise;
  const { inCase } = sheet;
  const steps = ladder.length - 1;
  return {
    number,
    ends: say("word.ends", { start: inCase(ladder[0]), end: inCase(ladder[steps]) }),
    steps: say("word.steps", { count: steps }),
    caption: captionOf(exercise, sheet),
    own_rule: moves.join() === usual.join() ? "" : say("sheet.own_rule", { moves: movesText(moves) }),
    rungs: ladder.map((_, step) => rungView(exercise, step, sheet)),
    answer: answerText(ladder, sheet),
    bank_words: bankWords(ladder.slice(1, -1), sheet),
    others: [],
  };
}

/** @type {(number: number, exercise: Exercise, sheet: Printout) => View} */
function jumbledView(number, exercise, sheet) {
  const { ladder, order = [] } = exercise;
  const { clues, layout } = sheet;
  const across = wordLength(ladder[0]);
  const listed = order.map((at, place) => ({
    label: CLUE_LABELS[place],
    word: sheet.inCase(ladder[at]),
    clue: clues ? shortened(clues(ladder[at]), layout.measures.clue_letters) : "",
  }));
  return {
    number,
    ends: say("sheet.jumbled"),
    steps: say("word.letters", { count: across }),
    caption: captionOf(exercise, sheet),
    rungs: ladder.map((_, at) => ({
      is_end: !order.includes(at),
      across,
      boxes: Array(across).fill(""),
    })),
    jumbled: { clues: listed },
    bank_words: bankWords(ladder, sheet),
    answer: answerText(ladder, sheet),
  };
}

/** @type {(ladder: string[], sheet: Printout) => string} */
export const answerText = (ladder, { inCase }) =>
  ladder.map(inCase).join(isRightToLeft(ladder[0]) ? " ← " : " → ");

/**
 * Return the caption, with the ladder's ends in the sheet's letter case.
 * @type {(exercise: Exercise, sheet: Printout) => string}
 */
export function captionOf({ ladder, caption = "" }, { layout, inCase }) {
  let text = shortened(caption, layout.measures.caption_letters);
  for (const end of [ladder[0], ladder[ladder.length - 1]])
    text = text.replaceAll(end.toUpperCase(), inCase(end));
  return text;
}

/**
 * Return the step and place of the letters that settle the rungs without a clue, as Python's `guided_exercise` does.
 * @type {(ladder: string[], isUnclued: (step: number) => boolean) => number[][]}
 */
export const tellingLetters = (ladder, isUnclued) =>
  ladder.flatMap((word, step) => {
    if (step === 0 || !isUnclued(step)) return [];
    const fresh = moveBetween(ladder[step - 1], word) ? newPositions(ladder[step - 1], word) : [];
    return (fresh.length ? fresh : [...writtenLetters(word).keys()]).map((at) => [step, at]);
  });

/** @type {(exercise: Exercise, step: number, sheet: Printout, hidesEnd?: boolean) => View} */
export function rungView({ ladder, given }, step, sheet, hidesEnd = false) {
  const { layout, clues, pictures, instructions, inCase } = sheet;
  const word = ladder[step];
  const isEnd = step === 0 || (step === ladder.length - 1 && !hidesEnd);
  const hasTask = step > 0 && ((instructions && !isEnd) || isLeap(ladder[step - 1], word));
  const isGiven = (/** @type {number} */ at) =>
    isEnd || given.some((box) => box[0] === step && box[1] === at);
  return {
    is_end: isEnd,
    across: wordLength(word),
    boxes: writtenLetters(withCapital(word, sheet.names)).map((letter, at) =>
      isGiven(at) ? inCase(letter) : "",
    ),
    has_notes: hasTask || (!isEnd && Boolean(clues)),
    task: hasTask ? endingTask(ladder[step - 1], word) || task(ladder[step - 1], word) : "",
    has_clue: Boolean(clues) && !isEnd,
    picture: pictures.get(word) ?? "",
    clue: clues && !isEnd ? shortened(clues(word), layout.measures.clue_letters) : "",
  };
}

/**
 * Return the instruction for a step, such as "change the last letter".
 * @type {(before: string, word: string) => string}
 */
function task(before, word) {
  const move = moveBetween(before, word);
  if (!move) return leapTask(before, word);
  if (move !== "change") return say(`sheet.task_${move}`);
  const [at] = differences(before, word);
  const last = wordLength(word) - 1;
  if (at > 0 && at === last) return say("sheet.change_last");
  if (at > 0 && at * 2 === last) return say("sheet.change_middle");
  return at < ORDINALS ? say(`sheet.change_${at + 1}`) : say("sheet.change_other", { position: at + 1 });
}

/** @type {(before: string, word: string) => string} */
function leapTask(before, word) {
  const kept = lettersKept(before, word);
  const changed = differences(before, word).length;
  const removed = wordLength(before) - kept;
  const added = wordLength(word) - kept;
  if (removed === added && changed <= removed + added) return say("sheet.leap_change", { count: changed });
  if (removed && added) return say("sheet.leap_both", { count: removed, added });
  return say(added ? "sheet.leap_add" : "sheet.leap_remove", { count: removed + added });
}

/** @type {(text: string, letters: number) => string} */
export function shortened(text, letters) {
  const kept = [...text].slice(0, letters).join("");
  return kept === text ? text : `${kept.replace(/ [^ ]*$/, "")}…`;
}
