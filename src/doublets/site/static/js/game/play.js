/** The game in play: draws it, and turns keys and taps into its next state. */

import { button, byId, fill, messageOf, onSubmit } from "../dom.js";
import { wordLength } from "../engine/letters.js";
import { say } from "../say.js";
import { inCapitals, normalised } from "../start.js";
import { drawBoard } from "./board.js";
import { dayBefore, today } from "./calendar.js";
import { dealGame } from "./dealing.js";
import { ARROW_STEPS, drawJumble, wireJumble } from "./jumble-board.js";
import { chosenRow, isSorted, openRows } from "./jumble.js";
import { isEmbedded } from "./links.js";
import { drawMessage } from "./message.js";
import { drawRecord } from "./record-view.js";
import { resultView } from "./result.js";
import { PAIR, slots } from "./slot.js";
import { currentWord, isJumbled, isOver, isWon, newGame, withoutLastMove } from "./state.js";
import { rowMoved, rulesOf } from "./turns.js";
import { Typing } from "./typing.js";

/** @import { Dealt } from "./dealing.js" */
/** @import { Slot } from "./slot.js" */
/** @import { Game } from "./state.js" */
/** @import { Turn } from "./turns.js" */

const BUSY_DELAY = 700; // milliseconds before a wait is mentioned
const TYPIST_GONE = 300_000; // milliseconds after the last key

/** @type {{slot: Slot, game?: Game}} */
export const current = { slot: slots[0] };
const typing = new Typing({ changed: () => enqueue(saveTyped), enter: submitWord });
let queue = Promise.resolve();
let reminder = ""; // the hint or clue that stays beside any message
let lastKeyTime = 0;
let isConfirmingGiveUp = false;

/**
 * Run an action after those before it, so that fast typing cannot overtake a word that is being looked up.
 * @param {() => unknown} action
 */
export function enqueue(action) {
  queue = queue.then(async () => {
    byId("board").setAttribute("aria-busy", "true");
    const timer = setTimeout(() => (byId("busy").hidden = false), BUSY_DELAY);
    try {
      await action();
    } catch (error) {
      const mayPass = !(error instanceof RangeError); // a RangeError says that there is no such game
      const retry = mayPass && button(say("game.try_again"), () => enqueue(action));
      fill(byId("failure"), messageOf(error), " ", retry);
      byId("failure").hidden = false;
    }
    clearTimeout(timer);
    byId("busy").hidden = true;
    byId("board").removeAttribute("aria-busy");
  });
}

/**
 * Queue an action that runs only if the game is still going on by then.
 * @param {(game: Game) => unknown} action
 */
function enqueueTurn(action) {
  enqueue(async () => {
    if (current.game && !isOver(current.game)) await action(current.game);
  });
}

/**
 * Show a message, in place of any failure or question.
 * @param {string} text
 */
function tell(text, isRefusal = false) {
  byId("failure").hidden = true;
  isConfirmingGiveUp = false;
  byId("give-up").textContent = say("game.give_up");
  drawMessage(text, reminder, isRefusal);
}

/**
 * Make a game the current one, and draw it.
 * @param {Game} game
 */
export function showGame(game) {
  current.game = game;
  drawBoard(game, current.slot, typing.text);
  drawRecord(current.slot);
  typing.show(wordLength(currentWord(game)));
  const result = byId("result");
  if (isOver(game)) fill(result, ...resultView(game, current.slot, nextGameButton(game)));
  else fill(result);
  result.hidden = !isOver(game);
  result.classList.toggle("won", isWon(game));
}

/** @param {Game} finished */
function nextGameButton(finished) {
  if (finished.day) return isEmbedded() ? undefined : button(say("game.todays"), () => location.assign("#"));
  const label = say(current.slot.name === PAIR ? "game.again" : "game.new");
  return button(label, () => enqueue(() => startNextGame(finished)), { class: "primary" });
}

/**
 * Show a game that was dealt or resumed, with the letters that had been typed in it.
 * @param {Dealt} dealt
 */
export async function startGame({ game, note }) {
  const length = wordLength(currentWord(game));
  if (isJumbled(game.puzzle)) {
    typing.show(length, "");
    typing.giveBack(game.typed ?? "");
    if (!game.begun) note ??= say("jumble.opening");
  } else {
    typing.show(length, game.typed ?? "");
  }
  byId("table").classList.remove("cheering");
  showGame(game);
  reminder = "";
  tell(note ?? "");
  reminder = await rulesOf(game).reminder(game);
  if (reminder) tell(note ?? "");
}

/** @param {Game} finished */
async function startNextGame(finished) {
  const { slot } = current;
  const game = slot.name === PAIR ? newGame(finished.puzzle) : await dealGame(slot);
  await startGame({ game: slot.save(game) });
  scrollTo(0, 0);
  typing.focus();
}

/**
 * Save and show what a turn did.
 * @param {Turn} turn
 */
async function applyTurn({ game, text, isRefusal }) {
  if (game) {
    showGame(current.slot.saveTurn({ ...game, typed: typing.text }));
    reminder = await rulesOf(game).reminder(game).catch(messageOf);
  }
  tell(text, isRefusal);
  if (game && isOver(game)) {
    byId("table").classList.toggle("cheering", isWon(game));
    byId("result").focus();
  }
}

function saveTyped() {
  lastKeyTime = Date.now();
  const { game, slot } = current;
  if (!game || isOver(game) || (game.typed ?? "") === typing.text) return;
  current.game = slot.save({ ...game, typed: typing.text });
  if (isJumbled(game.puzzle)) drawJumble(current.game, typing.text);
}

/** Count yesterday's game as begun if midnight came while its first word was being typed. */
export function keepInterruptedGame() {
  const { game, slot } = current;
  if (!game?.typed || game.begun || game.day?.date !== dayBefore(today())) return;
  if (Date.now() - lastKeyTime < TYPIST_GONE)
    current.game = slot.save({ ...game, begun: true, practice: false });
}

function submitWord() {
  const typed = typing.take();
  enqueueTurn(async (game) => {
    const word = normalised(typed);
    if (!word) return;
    /** @type {Turn} */
    const turn = await rulesOf(game)
      .answer(game, word)
      .catch((error) => ({ text: messageOf(error), isRefusal: true }));
    if (turn.isRefusal) typing.giveBack(typed);
    await applyTurn(turn);
  });
  enqueue(saveTyped);
}

/** @param {Game} game */
async function takeHint(game) {
  if (isJumbled(game.puzzle)) typing.take(); // or the typed letters would cover the hint
  await applyTurn(await rulesOf(game).hint(game));
}

/** @param {Game} game */
function undo(game) {
  if (!game.played.length) return tell(say("game.nothing_to_undo"));
  const earlier = withoutLastMove(game);
  return applyTurn({ game: earlier, text: say("game.back", { word: inCapitals(currentWord(earlier)) }) });
}

/** @param {Game} game */
async function giveUp(game) {
  if (isConfirmingGiveUp) return applyTurn({ game: { ...game, gaveUp: true }, text: "" });
  tell(say(current.slot.isStreakAtStake(game) ? "game.confirm_streak" : "game.confirm"));
  isConfirmingGiveUp = true;
  byId("give-up").textContent = say("game.yes_give_up");
}

/**
 * Go to an open row of a jumbled ladder. This is no turn, so it does not begin the game.
 * @type {(game: Game, at: number | undefined) => Promise<void>}
 */
async function chooseRow(game, at) {
  if (at === undefined || !openRows(game).includes(at)) return;
  const typed = at === chosenRow(game) ? typing.text : "";
  await startGame({ game: current.slot.save({ ...game, at, typed }) });
  typing.focus();
}

onSubmit("move", submitWord);
for (const [id, action] of Object.entries({ undo, hint: takeHint })) {
  byId(id).addEventListener("click", () => {
    typing.focus(); // so that Enter plays a word, and does not press this again
    enqueueTurn(action);
  });
}
byId("give-up").addEventListener("click", ({ detail: clicks }) => {
  if (clicks < 2) enqueueTurn(giveUp); // a double click is one press
});
addEventListener("keydown", (event) => {
  if (event.repeat && event.key === "Enter") event.preventDefault();
});
wireJumble({
  choose: (at) => enqueueTurn((game) => chooseRow(game, at)),
  move: (at, by) =>
    enqueueTurn(async (game) => {
      await applyTurn(rowMoved(game, at, by));
      if (current.game && isSorted(current.game)) typing.focus(); // the rows' buttons have gone
    }),
});
byId("guess").addEventListener("keydown", (event) => {
  const by = ARROW_STEPS[event.key];
  if (!by || !current.game || !isJumbled(current.game.puzzle)) return;
  event.preventDefault();
  enqueueTurn((game) => {
    const open = openRows(game);
    const place = open.findIndex((at) => at === chosenRow(game));
    return chooseRow(game, open.at((place + by) % open.length));
  });
});
