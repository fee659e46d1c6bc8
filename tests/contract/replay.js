/** Answers the contract's questions, given as JSON on standard input, with the web app's engine. */

import { stdin, stdout } from "node:process";
import { json } from "node:stream/consumers";

import { capitals, normalise, splitLetters } from "../../src/doublets/site/static/js/engine/letters.js";
import { parseList } from "../../src/doublets/site/static/js/engine/list/read.js";

/** @param {{text: string}} question */
function read({ text }) {
  try {
    const { words, lost, doubted } = parseList(text, { foldAccents: false, turkish: false });
    return { words: words.sort(), notice: Boolean(lost.length || doubted) };
  } catch (error) {
    return { refusal: String(error) };
  }
}

/** @param {{list: string[], typed: string, fold_accents?: boolean, turkish?: boolean, keep?: string[]}} question */
function spell({ list, typed, fold_accents: foldAccents = false, turkish = false, keep }) {
  const { spelling, words } = parseList(list.join("\n"), { foldAccents, turkish, keepLetters: keep });
  const spelled = normalise(typed, spelling);
  return { words, spelled, letters: splitLetters(spelled), capitals: capitals(spelled, spelling) };
}

const questions = await json(stdin);
stdout.write(JSON.stringify(questions.map((question) => ("text" in question ? read : spell)(question))));
