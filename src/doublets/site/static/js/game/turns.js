/** What a word or a hint does, in a ladder that is climbed and in a jumbled one. */

import { ask } from "../client.js";
import { isWord, wordLength } from "../engine/letters.js";
import { whyIllegal } from "../engine/moves.js";
import { gameHints } from "../hints.js";
import { loadMeaning } from "../meanings.js";
import { say } from "../say.js";
import { inCapitals } from "../start.js";
import { rulesText } from "./board.js";
import { accepts } from "./dealing.js";
import { promptOf } from "./jumble-board.js";
import {
  chosenRow,
  clueOrRiddle,
  isAnswered,
  isSorted,
  plainClueGiven,
  rungOrder,
  runsOf,
  verdictOn,
  withAnswer,
  withHint,
  withRowAt,
} from "./jumble.js";
import { currentWord, isJumbled, isOver, matchingPositions, overPar, withMove, wordsOf } from "./state.js";

/** @import { Puzzle } from "../engine/guide.js" */
/** @import { Game } from "./state.js" */

/**
 * @typedef {object} Turn
 * @property {Game} [game] if it has changed
 * @property {string} text
 * @property {boolean} [isRefusal] the word goes back to the player
 *
 * @typedef {object} Rules
 * @property {(puzzle: Puzzle) => string} opening
 * @property {(game: Game, word: string) => Promise<Turn>} answer
 * @property {(game: Game) => Promise<Turn>} hint
 * @property {(game: Game) => Promise<string>} reminder the hint that stays in view beside any other message
 * @property {(game: Game) => string} prompt what the board asks for, to be read aloud
 */

/**
 * Return the hints that can be taken from the last word played, each telling more than the one before.
 * @param {Game} game
 */
async function hintTexts(game) {
  const guidance = await ask("guidance", { puzzle: game.puzzle, words: wordsOf(game) });
  const next = guidance.undo?.must ? undefined : guidance.way?.[1];
  const clue = next ? await loadMeaning("clue", next) : "";
  return gameHints(guidance, overPar(game), clue, inCapitals);
}

/** @type {Rules} */
const LADDER_RULES = {
  opening: rulesText,
  prompt: () => "",
  async answer(game, word) {
    const fault = whyIllegal(currentWord(game), word, game.puzzle.moves);
    if (fault) return { text: say("game.no_move", { word: inCapitals(word), fault }), isRefusal: true };
    if (!isWord(word) || !(await accepts(game.puzzle, word)))
      return { text: say("game.no_word", { word: inCapitals(word) }), isRefusal: true };
    const count = matchingPositions(word, game.puzzle.end).length;
    return { game: withMove(game, word), text: say("game.matches", { word: inCapitals(word), count }) };
  },
  async hint(game) {
    if (game.grade >= (await hintTexts(game)).length) return { text: "" };
    return { game: { ...game, hints: game.hints + 1, grade: game.grade + 1 }, text: "" };
  },
  async reminder(game) {
    if (game.grade === 0 || isOver(game)) return "";
    const hints = await hintTexts(game);
    return hints[Math.min(game.grade, hints.length) - 1];
  },
};

/** @type {Rules} */
const JUMBLE_RULES = {
  opening: () => say("jumble.opening"),
  prompt(game) {
    const at = chosenRow(game);
    return at === undefined || isOver(game) ? "" : promptOf(game, at);
  },
  async answer(game, word) {
    const isListed =
      game.puzzle.ladder.includes(word) || (isWord(word) && (await accepts(game.puzzle, word)));
    const verdict = verdictOn(game, word, isListed);
    return {
      game: ["right", "wrong"].includes(verdict) ? withAnswer(game, word, verdict) : undefined,
      text: say(`jumble.answer_${verdict}`, {
        word: inCapitals(word),
        letters: wordLength(game.puzzle.start),
      }),
      isRefusal: ["wrong", "length", "unknown"].includes(verdict),
    };
  },
  async hint(before) {
    const at = chosenRow(before);
    const game = withHint(before);
    if (at === undefined) return { game, text: isSorted(game) ? sortedText(game) : joinedText(game, before) };
    if (plainClueGiven(game, at) !== plainClueGiven(before, at)) return { game, text: "" }; // the reminder has it
    const letters = inCapitals([...game.puzzle.ladder[at]].slice(0, game.given?.[at]).join(" "));
    return { game, text: say("jumble.begins", { letters }) };
  },
  async reminder(game) {
    if (isOver(game)) return "";
    const at = chosenRow(game);
    if (at === undefined) return say("jumble.sort");
    return plainClueGiven(game, at) && say("hint.clue", { clue: plainClueGiven(game, at) });
  },
};

/** @param {Game} game */
export const rulesOf = (game) => (isJumbled(game.puzzle) ? JUMBLE_RULES : LADDER_RULES);

/** @param {Game} game */
const sortedText = (game) => say(rungOrder(game)[0] === 1 ? "jumble.sorted" : "jumble.turned_over");

/**
 * Return a message that names the run which a hint has made.
 * @type {(game: Game, before: Game) => string}
 */
function joinedText(game, before) {
  const earlier = runsOf(rungOrder(before));
  const isNew = (/** @type {number[]} */ run) => !earlier.some((old) => run.every((at) => old.includes(at)));
  const words = runsOf(rungOrder(game))
    .find(isNew)
    ?.map((at) => inCapitals(game.puzzle.ladder[at]));
  return say("jumble.together", { words: words?.join(", ") ?? "" });
}

/**
 * Return a message that says where a row now stands.
 * @type {(game: Game, at: number) => string}
 */
function placeText(game, at) {
  if (isSorted(game)) return sortedText(game);
  const row = isAnswered(game, at) ? inCapitals(game.puzzle.ladder[at]) : clueOrRiddle(game, at);
  return say("jumble.placed", { row, place: rungOrder(game).indexOf(at) + 1 });
}

/** @type {(game: Game, at: number, by: number) => Turn} */
export function rowMoved(before, at, by) {
  const game = withRowAt(before, at, rungOrder(before).indexOf(at) + by);
  return { game, text: placeText(game, at) };
}
