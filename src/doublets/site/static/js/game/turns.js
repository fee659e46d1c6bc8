/** What a word or a hint does, in a ladder that is climbed and in a jumbled one. */

import { isWord, wordLength } from "../engine/letters.js";
import { whyIllegal } from "../engine/moves.js";
import { say } from "../say.js";
import { inCapitals } from "../start.js";
import { hintTexts } from "./advice.js";
import { accepts } from "./dealing.js";
import { clueOf, nameOf } from "./jumble-board.js";
import { withAnswer, chosenRow, withHint, isSorted, withRowAt, rungOrder, verdictOn } from "./jumble.js";
import { currentWord, isOver, matchingPositions, withMove } from "./state.js";

/** @import { Game } from "./state.js" */

/**
 * @typedef {object} Turn
 * @property {Game} [game] if it has changed
 * @property {string} text
 * @property {boolean} [isRefusal] the word goes back to the player
 *
 * @typedef {object} Rules
 * @property {(game: Game, word: string) => Promise<Turn>} answer
 * @property {(game: Game) => Promise<Turn>} hint
 * @property {(game: Game) => Promise<string>} standing what stays in view beside any other message
 */

/** @type {Rules} */
const climbing = {
  async answer(game, word) {
    const fault = whyIllegal(currentWord(game), word, game.puzzle.moves);
    if (fault) return { text: say("game.no_move", { word: inCapitals(word), fault }), isRefusal: true };
    if (!isWord(word) || !(await accepts(game.puzzle, word)))
      return { text: say("game.no_word", { word: inCapitals(word) }), isRefusal: true };
    const count = matchingPositions(word, game.puzzle.end).length;
    return { game: withMove(game, word), text: say("game.matches", { word: inCapitals(word), count }) };
  },
  async hint(game) {
    const hasMore = game.grade < (await hintTexts(game)).length;
    return {
      game: hasMore ? { ...game, hints: game.hints + 1, grade: game.grade + 1 } : undefined,
      text: "",
    };
  },
  standing: async (game) =>
    game.grade && !isOver(game) ? ((await hintTexts(game)).slice(0, game.grade).at(-1) ?? "") : "",
};

/** @type {Rules} */
const jumbling = {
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
    const [at, game] = [chosenRow(before), withHint(before)];
    if (at === undefined) {
      const placed = rungOrder(game).find((each, place) => each !== rungOrder(before)[place]);
      return { game, text: placeText(game, Number(placed)) };
    }
    const letters = inCapitals([...game.puzzle.ladder[at]].slice(0, game.given?.[at]).join(" "));
    return { game, text: say("jumble.begins", { letters }) };
  },
  async standing(game) {
    const at = chosenRow(game);
    if (at === undefined) return isOver(game) ? "" : say("jumble.sort");
    return isSorted(game) ? say("jumble.riddle", { riddle: clueOf(game, at) }) : clueOf(game, at);
  },
};

/** @param {Game} game */
export const rulesOf = (game) => (game.puzzle.order ? jumbling : climbing);

/** @type {(game: Game, at: number) => string} */
const placeText = (game, at) =>
  isSorted(game)
    ? say("jumble.sorted")
    : say("jumble.placed", { row: nameOf(game, at), place: rungOrder(game).indexOf(at) + 1 });

/** @type {(game: Game, at: number, by: number) => Turn} */
export function rowMoved(before, at, by) {
  const game = withRowAt(before, at, rungOrder(before).indexOf(at) + by);
  return { game, text: placeText(game, at) };
}
