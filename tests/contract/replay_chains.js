/** Answers questions about phonics chains, given with the table as JSON on standard input. */

import { stdin, stdout } from "node:process";
import { json } from "node:stream/consumers";

import { dealChains, script, splitWord } from "../../src/doublets/site/static/js/sheet/chains.js";

const { table, questions } = await json(stdin);
let state = 1;
const random = () => (state = (state * 48271) % 2147483647) / 2147483647;

const answers = {
  script,
  split: (word) => splitWord(table, word) ?? null,
  deal(lesson) {
    try {
      return dealChains(table, lesson, random);
    } catch (error) {
      if (error instanceof RangeError) return error.message;
      throw error;
    }
  },
};
stdout.write(JSON.stringify(questions.map(([kind, question]) => answers[kind](question))));
