/** The view of some lessons: the twin of doublets/paper/lesson.py. */

import { concealed } from "../hints.js";
import { say } from "../say.js";
import { answerText, bankWords, captionOf, rungView } from "./ladders.js";
import { headingView } from "./layout.js";
import { heightOf, largestSize, roomBelow, sizedView, stretched } from "./sizing.js";

/** @import { Exercise } from "../engine/setter.js" */
/** @import { Printout } from "./ladders.js" */
/** @import { View } from "./layout.js" */

const PROMPT = 12; // millimetres high
const WRITING_LINE = 14;
const FEWEST_LINES = 2;

/** @param {Printout} sheet */
export function lessonView(sheet) {
  const heading = {
    ...headingView(sheet.title, sheet.layout.young),
    rules: sheet.rules ?? say("sheet.rules_lesson"),
  };
  const lessons = sheet.exercises.map((each, at) => lesson(at + 1, each, { ...sheet, instructions: true }));
  return { ...heading, ladders: lessons.map((each) => ({ ...each, ...pageView(each, heading, sheet) })) };
}

/** @type {(number: number, exercise: Exercise, sheet: Printout) => View} */
function lesson(number, exercise, sheet) {
  const { ladder } = exercise;
  const last = ladder.length - 1;
  const caption = captionOf(exercise, sheet).replace(/^./u, (letter) => letter.toUpperCase());
  const blanked = concealed(ladder[last], caption);
  const riddle = blanked.includes("___") ? blanked : "";
  const rungs = ladder.map((_, step) => ({
    ...rungView(exercise, step, sheet, true),
    place: step + 1,
    riddle: step === last ? riddle : "",
  }));
  return {
    name: sheet.exercises.length > 1 ? say("sheet.lesson_name", { number }) : "",
    caption: riddle ? "" : caption,
    rungs: rungs.reverse(),
    bank_words: bankWords(ladder.slice(1), sheet),
    answer: answerText(ladder, sheet),
    moral: riddle ? caption : "",
  };
}

/**
 * Return the sizes that fill a lesson's page. Below a short ladder there are lines to write on.
 * @type {(lesson: View, heading: View, sheet: Printout) => View}
 */
function pageView(lesson, heading, sheet) {
  const { scale } = sheet.layout;
  const rows = [[lesson]];
  let room = roomBelow(heading, rows, scale, sheet.room);
  const size = largestSize(rows, scale, 1, room);
  const lines = Math.floor((room - heightOf(rows, size, scale) - PROMPT) / WRITING_LINE);
  const hasLines = lines >= FEWEST_LINES;
  if (hasLines) room -= PROMPT + lines * WRITING_LINE;
  return {
    ...sizedView(stretched(size, rows, scale, room), rows),
    writing: hasLines && { lines: Array(lines).fill(true) },
  };
}
