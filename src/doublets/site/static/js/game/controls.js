/** Turns the game's buttons, taps and arrow keys into actions. */

import { byId } from "../dom.js";
import { ARROW_STEPS, wireJumble } from "./jumble-sorting.js";
import { chosenRow, openRows } from "./jumble.js";
import {
  applyTurn,
  current,
  enqueue,
  enqueueTurn,
  giveUp,
  saveTime,
  showMeaning,
  startGame,
  takeHint,
  timer,
  toggleTimer,
  typing,
  undo,
} from "./play.js";
import { isJumbled, isOver } from "./state.js";
import { rowMoved } from "./turns.js";

/** @import { Game } from "./state.js" */

/**
 * Go to an open row of a jumbled ladder. This is no turn, so it does not begin the game.
 * @type {(game: Game, at: number | undefined) => Promise<void>}
 */
async function chooseRow(game, at) {
  const typed = at === chosenRow(game) ? typing.text : "";
  await startGame({ game: current.slot.save({ ...game, at, typed, time: timer.time }) });
  typing.focus();
}

/** @param {number} at */
function pressRow(at) {
  const { game } = current;
  if (!game) return undefined;
  const isOpen = !isOver(game) && openRows(game).includes(at);
  return isOpen ? chooseRow(game, at) : showMeaning(game.puzzle.ladder[at]);
}

/** @param {KeyboardEvent} event */
function chooseByArrow(event) {
  const by = ARROW_STEPS[event.key];
  if (!by || !current.game || !isJumbled(current.game.puzzle)) return;
  event.preventDefault();
  enqueueTurn((game) => {
    const open = openRows(game);
    const place = open.findIndex((at) => at === chosenRow(game));
    return open.length > 0 && chooseRow(game, open.at((place + by) % open.length));
  });
}

/** @param {MouseEvent} event */
function pressWord({ target, detail: clicks }) {
  const word = /** @type {Element} */ (target).closest(".word")?.parentElement?.dataset.word;
  if (!word) return;
  if (clicks) typing.focus(); // so that Enter plays a word, and does not press this again
  enqueue(() => showMeaning(word));
}

export function wireControls() {
  for (const [id, action] of Object.entries({ undo, hint: takeHint, timer: toggleTimer })) {
    byId(id).addEventListener("click", () => {
      typing.focus(); // as above
      enqueueTurn(action);
    });
  }
  byId("give-up").addEventListener("click", ({ detail: clicks }) => {
    if (clicks < 2) enqueueTurn(giveUp); // a double click is one press
  });
  addEventListener("keydown", (event) => {
    if (event.repeat && event.key === "Enter") event.preventDefault();
  });
  byId("climb").addEventListener("click", pressWord);
  byId("guess").addEventListener("keydown", chooseByArrow);
  wireJumble({
    choose: (at) => enqueue(() => pressRow(at)),
    move: (at, by) => enqueueTurn((game) => applyTurn(rowMoved(game, at, by))),
  });
  document.addEventListener("visibilitychange", () => {
    if (document.hidden) saveTime();
    timer.follow(current.game);
  });
  addEventListener("pagehide", saveTime);
}
