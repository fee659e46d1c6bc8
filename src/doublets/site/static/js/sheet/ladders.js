/** The view of some ladders: the twin of doublets/paper/ladders.py. */

import { isRightToLeft, wordLength, writtenLetters } from "../engine/letters.js";
import { differences, hasLeap, isLeap, lettersKept, moveBetween, newPositions } from "../engine/moves.js";
import { goalText } from "../hints.js";
import { oneOf, say } from "../say.js";
import { fit, gridView, headingView, most } from "./layout.js";

/** @import { Exercise } from "../engine/setter.js" */
/** @import { Layout, View } from "./layout.js" */

/**
 * @typedef {object} Sheet all that is printed
 * @property {Layout} layout
 * @property {string} title
 * @property {number} height of its paper
 * @property {((word: string) => string) | false} clues
 * @property {boolean} instructions
 * @property {Exercise[]} exercises
 * @property {(word: string) => string} inCase gives a word or a letter its case
 */

const ORDINALS = 10;

/** @param {Sheet} sheet */
export function laddersView(sheet) {
  const { layout, exercises, clues } = sheet;
  const usual = exercises.map(({ moves }) => moves).reduce((a, b) => (b.length < a.length ? b : a));
  const hasLeaps = exercises.some(({ ladder }) => hasLeap(ladder));
  const isClued = clues && exercises.some(({ ladder }) => ladder.slice(1, -1).some(clues));
  const rules = exercises[0].order
    ? [say("sheet.rules_jumbled")]
    : [
        say("sheet.rules", { moves: inWords(usual) }),
        hasLeaps && say("sheet.rules_leaps"),
        isClued && say("sheet.rules_clues"),
        exercises.some(({ given }) => given.length) && say("sheet.rules_given"),
      ];
  const ladders = exercises.map((exercise, at) =>
    (exercise.order ? jumbledView : ladderView)(at + 1, exercise, sheet, usual),
  );
  const blocks = exercises.map(({ ladder, caption = "" }) => ({
    across: most(ladder, wordLength),
    down: ladder.length,
    caption: [...shortened(caption, layout.measures.caption_letters)].length,
  }));
  const fitted = fit(blocks, layout.measures, sheet.height, Boolean(clues) || sheet.instructions || hasLeaps);
  return {
    ...headingView(sheet.title, layout.measures, layout.young),
    ...gridView(ladders, fitted, layout.measures),
    rules: rules.filter(Boolean).join(" "),
    ladders,
  };
}

/** @type {(number: number, exercise: Exercise, sheet: Sheet, usual: string[]) => View} */
function ladderView(number, exercise, sheet, usual) {
  const [{ ladder, par, moves, isEveryday }, { inCase }] = [exercise, sheet];
  const steps = ladder.length - 1;
  return {
    number,
    ends: say("word.ends", { start: inCase(ladder[0]), end: inCase(ladder[steps]) }),
    steps: say("word.steps", { count: steps }),
    goal: goalText(steps, par, isEveryday),
    has_shortcut: steps > par,
    caption: captionOf(exercise, sheet),
    own_rule: moves.join() === usual.join() ? "" : say("sheet.own_rule", { moves: inWords(moves) }),
    rungs: ladder.map((_, step) => rungView(exercise, step, sheet)),
    answer: arrowed(ladder, sheet),
    others: [],
  };
}

/** @type {(number: number, exercise: Exercise, sheet: Sheet) => View} */
function jumbledView(number, exercise, sheet) {
  const [{ ladder, order = [] }, { clues, layout }] = [exercise, sheet];
  const across = wordLength(ladder[0]);
  const listed = order.map((at) => ({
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
      jumble: !at && { clues: listed },
    })),
    answer: arrowed(ladder, sheet),
  };
}

/** @type {(ladder: string[], sheet: Sheet) => string} */
export const arrowed = (ladder, { inCase }) =>
  ladder.map(inCase).join(isRightToLeft(ladder[0]) ? " ← " : " → ");

/** @type {(words: string[], orders: number[][]) => number[]} as `Jumbler.as_jumbled` chooses it */
export const orderOf = (words, orders) =>
  orders[[...words.join("")].reduce((sum, letter) => sum + Number(letter.codePointAt(0)), 0) % orders.length];

/** @type {(exercise: Exercise, sheet: Sheet) => string} */
export const captionOf = ({ ladder, caption = "" }, { layout, inCase }) =>
  [ladder[0], ladder[ladder.length - 1]].reduce(
    (text, end) => text.replaceAll(end.toUpperCase(), inCase(end)),
    shortened(caption, layout.measures.caption_letters),
  );

/**
 * The letters that settle the rungs without a clue: the twin of `guided_exercise` in worksheet.py.
 * @type {(ladder: string[], isUnclued: (step: number) => boolean) => number[][]}
 */
export const tellingLetters = (ladder, isUnclued) =>
  ladder.flatMap((word, step) => {
    if (!step || !isUnclued(step)) return [];
    const fresh = moveBetween(ladder[step - 1], word) ? newPositions(ladder[step - 1], word) : [];
    return (fresh.length ? fresh : [...writtenLetters(word).keys()]).map((at) => [step, at]);
  });

/** @type {(exercise: Exercise, step: number, sheet: Sheet, hidesEnd?: boolean) => View} */
export function rungView({ ladder, given }, step, { layout, clues, instructions, inCase }, hidesEnd = false) {
  const [word, isEnd] = [ladder[step], step === 0 || (step === ladder.length - 1 && !hidesEnd)];
  const hasTask = step > 0 && ((instructions && !isEnd) || isLeap(ladder[step - 1], word));
  const isGiven = (/** @type {number} */ at) => isEnd || given.some(([s, a]) => s === step && a === at);
  return {
    is_end: isEnd,
    across: wordLength(word),
    boxes: writtenLetters(word).map((letter, at) => (isGiven(at) ? inCase(letter) : "")),
    has_notes: hasTask || (!isEnd && Boolean(clues)),
    task: hasTask ? task(ladder[step - 1], word) : "",
    has_clue: Boolean(clues) && !isEnd,
    clue: clues && !isEnd ? shortened(clues(word), layout.measures.clue_letters) : "",
  };
}

/** @type {(before: string, word: string) => string} */
function task(before, word) {
  const [move, [at], last] = [moveBetween(before, word), differences(before, word), wordLength(word) - 1];
  if (!move) return leapTask(before, word);
  if (move !== "change") return say(`sheet.task_${move}`);
  if (at && [at, at * 2].includes(last))
    return say(at === last ? "sheet.change_last" : "sheet.change_middle");
  return at < ORDINALS ? say(`sheet.change_${at + 1}`) : say("sheet.change_other", { position: at + 1 });
}

/** @type {(before: string, word: string) => string} */
function leapTask(before, word) {
  const [kept, changed] = [lettersKept(before, word), differences(before, word).length];
  const [removed, added] = [wordLength(before) - kept, wordLength(word) - kept];
  if (removed === added && changed <= removed + added) return say("sheet.leap_change", { count: changed });
  if (removed && added) return say("sheet.leap_both", { count: removed, added });
  return say(added ? "sheet.leap_add" : "sheet.leap_remove", { count: removed + added });
}

/** @param {string[]} moves */
const inWords = (moves) => oneOf(moves.map((move) => say(`sheet.move_${move}`)));

/** @type {(text: string, letters: number) => string} */
export function shortened(text, letters) {
  const kept = [...text].slice(0, letters).join("");
  return kept === text ? text : `${kept.replace(/ [^ ]*$/, "")}…`;
}
