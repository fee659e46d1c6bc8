/** The game in play: its state, and what each action of the player does to it. controls.js calls the actions. */

import { button, byId, fill, isEmbedded, messageOf } from "../dom.js";
import { wordLength } from "../engine/letters.js";
import { loadMeaning } from "../meanings.js";
import { say } from "../say.js";
import { inCapitals, normalised } from "../start.js";
import { keepStorage } from "../storage.js";
import { answerViews } from "./answers.js";
import { drawBoard } from "./board.js";
import { dayBefore, today } from "./calendar.js";
import { Timer } from "./clock.js";
import { dealGame } from "./dealing.js";
import { tellParent } from "./framed.js";
import { drawTyped } from "./jumble-board.js";
import { isSorting, wordMeant } from "./jumble.js";
import { drawMessage } from "./message.js";
import { cheer, flip, shake } from "./motion.js";
import { drawRecord } from "./record-view.js";
import { resultView } from "./result.js";
import { PAIR, slots } from "./slot.js";
import { currentWord, isJumbled, isOver, isWon, keyOf, newGame, withoutLastMove } from "./state.js";
import { rulesOf } from "./turns.js";
import { Typing } from "./typing.js";

/** @import { Dealt } from "./dealing.js" */
/** @import { Slot } from "./slot.js" */
/** @import { Game } from "./state.js" */
/** @import { Turn } from "./turns.js" */

const BUSY_DELAY = 700; // milliseconds before a wait is mentioned
const TYPIST_GONE = 300_000; // milliseconds after the last key

/** @type {{slot: Slot, game?: Game}} */
export const current = { slot: slots[0] };
export const timer = new Timer();
export const typing = new Typing({ changed: () => enqueue(saveTyped), enter: submitWord });
let queue = Promise.resolve();
let reminder = ""; // the hint that stays beside any message
let lastKeyTime = 0;
let isConfirmingGiveUp = false;

/**
 * Run an action after those before it, so that fast typing cannot overtake a word that is being looked up.
 * @param {() => unknown} action
 */
export function enqueue(action) {
  queue = queue.then(async () => {
    byId("board").setAttribute("aria-busy", "true");
    const delay = setTimeout(() => (byId("busy").hidden = false), BUSY_DELAY);
    try {
      await action();
    } catch (error) {
      const mayPass = !(error instanceof RangeError); // a RangeError says that there is no such game
      const retry = mayPass && button(say("game.try_again"), () => enqueue(action));
      fill(byId("failure"), messageOf(error), " ", retry);
      byId("failure").hidden = false;
    }
    clearTimeout(delay);
    byId("busy").hidden = true;
    byId("board").removeAttribute("aria-busy");
  });
}

/**
 * Queue an action that runs only if the game is still going on by then.
 * @param {(game: Game) => unknown} action
 */
export function enqueueTurn(action) {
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
  const { game } = current;
  drawMessage({ text, isRefusal, reminder, prompt: game ? rulesOf(game).prompt(game) : "" });
}

/**
 * Make a game the current one, and draw it.
 * @param {Game} game
 */
export function showGame(game) {
  current.game = game;
  timer.follow(game);
  if (isJumbled(game.puzzle) && isSorting(game)) typing.take(); // or it would turn up in the top row
  byId("table").classList.remove("cheering");
  drawBoard(game, current.slot, typing.text);
  drawRecord(current.slot, game.day?.date);
  typing.show(wordLength(currentWord(game)));
  fill(byId("result"), ...(isOver(game) ? resultView(game, current.slot, nextGameButton(game)) : []));
  fill(byId("answers"), ...(isOver(game) ? answerViews(game) : []));
  byId("result").hidden = !isOver(game);
}

export function leaveGame() {
  current.game = undefined;
  timer.follow(undefined);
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
  typing.take();
  typing.show(wordLength(currentWord(game)));
  typing.giveBack(game.typed ?? "");
  showGame(game);
  if (isOver(game)) note ??= say("game.tap");
  else if (!game.begun) note ??= rulesOf(game).opening(game.puzzle);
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
export async function applyTurn({ game, text, isRefusal }) {
  const before = current.game;
  if (game) {
    const time = isOver(game) && !timer.isOn ? undefined : timer.time;
    showGame(current.slot.saveTurn({ ...game, typed: typing.text, time }));
    if (before && game.played.length > before.played.length) flip(rowOfLatestWord(game));
    reminder = await rulesOf(game).reminder(game).catch(messageOf);
  }
  if (isRefusal) shake(document.querySelector("#jumble:not([hidden]) [aria-current=true]") ?? byId("typed"));
  if (game && isOver(game)) return finish(game);
  tell(text, isRefusal);
  // The field and the rows' arrows come and go, and the focus must not be lost with them.
  if (!game || !before || !isJumbled(game.puzzle) || isSorting(game) === isSorting(before)) return;
  if (isSorting(game)) /** @type {HTMLElement} */ (document.querySelector(".loose .face")).focus();
  else typing.focus();
}

/** @param {Game} game */
function rowOfLatestWord({ puzzle, played }) {
  if (!isJumbled(puzzle)) return byId("ladder").lastElementChild;
  return byId(`row-${puzzle.ladder.indexOf(played[played.length - 1])}`);
}

/** @param {Game} game that has just ended */
function finish(game) {
  tellParent(game, current.slot.name);
  tell(say("game.tap"));
  byId("result").focus({ preventScroll: true });
  byId("result").scrollIntoView({ block: "nearest" });
  if (isWon(game)) cheer();
  if (game.day && current.slot.streak && window === top) keepStorage();
}

function saveTyped() {
  lastKeyTime = Date.now();
  const { game, slot } = current;
  if (!game || isOver(game) || (game.typed ?? "") === typing.text) return;
  current.game = slot.save({ ...game, typed: typing.text, time: timer.time });
  if (isJumbled(game.puzzle)) drawTyped(current.game, typing.text);
}

/** Store the timer's time with the game as it is stored, since another window may have played on. */
export function saveTime() {
  const { game, slot } = current;
  if (!game || timer.time === undefined) return;
  const stored = slot.find(keyOf(game)) ?? game;
  if (!isOver(stored)) slot.save({ ...stored, time: timer.time });
}

/** @param {Game} game */
export function toggleTimer(game) {
  timer.toggle();
  timer.follow({ ...game, time: timer.time });
  current.game = current.slot.save({ ...game, time: timer.time });
  if (!timer.isOn) tell(say("game.timer_off"));
  else tell(say(timer.time === undefined ? "game.timer_later" : "game.timer_on"));
}

/** @param {string} word */
export async function showMeaning(word) {
  const meaning = (await loadMeaning("definition", word)).replace(/\.$/, "");
  tell(say(meaning ? "game.meaning" : "game.no_meaning", { word: inCapitals(word), meaning }));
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
    let word = normalised(typed);
    if (!word) return;
    if (isJumbled(game.puzzle)) word = wordMeant(game, word);
    /** @type {Turn} */
    const turn = await rulesOf(game)
      .answer(game, word)
      .catch((error) => ({ text: messageOf(error), isRefusal: true }));
    if (turn.isRefusal) typing.giveBack(word === normalised(typed) ? typed : word);
    await applyTurn(turn);
  });
  enqueue(saveTyped);
}

/** @param {Game} game */
export async function takeHint(game) {
  if (isJumbled(game.puzzle)) typing.take(); // what is typed was a guess without the hint
  await applyTurn(await rulesOf(game).hint(game));
}

/** @param {Game} game */
export function undo(game) {
  if (!game.played.length) return tell(say("game.nothing_to_undo"));
  const earlier = withoutLastMove(game);
  return applyTurn({ game: earlier, text: say("game.back", { word: inCapitals(currentWord(earlier)) }) });
}

/** @param {Game} game */
export async function giveUp(game) {
  if (isConfirmingGiveUp) return applyTurn({ game: { ...game, gaveUp: true }, text: "" });
  tell(say(current.slot.isStreakAtStake(game) ? "game.confirm_streak" : "game.confirm"));
  isConfirmingGiveUp = true;
  byId("give-up").textContent = say("game.yes_give_up");
}
