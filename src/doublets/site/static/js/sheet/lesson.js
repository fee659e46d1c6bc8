/** The view of some lessons: the twin of doublets/paper/lesson.py. */

import { maxOf } from "../arrays.js";
import { wordLength } from "../engine/letters.js";
import { concealed } from "../hints.js";
import { say } from "../say.js";
import { answerText, captionOf, rungView } from "./ladders.js";
import { headingView, inTenths } from "./layout.js";

/** @import { Exercise } from "../engine/setter.js" */
/** @import { Printout } from "./ladders.js" */
/** @import { View } from "./layout.js" */

const BOX_IN_ROW = 0.84; // a box's share of its row's height
const TALLEST_ROW = 40; // millimetres

/** @param {Printout} sheet */
export const lessonView = (sheet) => ({
  ...headingView(sheet.title, sheet.layout.measures, sheet.layout.young),
  rules: say("sheet.rules_lesson"),
  ladders: sheet.exercises.map((each, at) => lesson(at + 1, each, { ...sheet, instructions: true })),
});

/** @type {(number: number, exercise: Exercise, sheet: Printout) => View} */
function lesson(number, exercise, sheet) {
  const { ladder } = exercise;
  const { measures } = sheet.layout;
  const last = ladder.length - 1;
  const caption = captionOf(exercise, sheet).replace(/^./u, (letter) => letter.toUpperCase());
  const blanked = concealed(ladder[last], caption);
  const riddle = blanked.includes("___") ? blanked : "";
  const lines = Math.ceil(
    ([...caption].length * measures.caption_letter) / (riddle ? measures.notes : measures.width),
  );
  const row = Math.min((sheet.height - lines * measures.caption_line) / ladder.length, TALLEST_ROW);
  const box = Math.min(
    measures.box,
    row * BOX_IN_ROW,
    (measures.width - measures.notes) / maxOf(ladder, wordLength),
  );
  const rungs = ladder.map((_, step) => ({
    ...rungView(exercise, step, sheet, true),
    place: step + 1,
    riddle: step === last ? riddle : "",
  }));
  return {
    name: sheet.exercises.length > 1 ? say("sheet.lesson_name", { number }) : "",
    caption: riddle ? "" : caption,
    rungs: rungs.reverse(),
    row: inTenths(row),
    box: inTenths(box),
    snug: row < measures.roomy_box,
    answer: answerText(ladder, sheet),
    moral: riddle ? caption : "",
  };
}
