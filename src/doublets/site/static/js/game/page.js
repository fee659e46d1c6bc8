/** The game page: it draws the current state, and turns keys and taps into the next one. */

import { address, button, byId, element, fill, messageOf } from "../dom.js";
import { isWord, wordLength } from "../engine/letters.js";
import { whyIllegal } from "../engine/moves.js";
import { say } from "../say.js";
import { shown, spelled } from "../start.js";
import { Stored, onChangeElsewhere } from "../storage.js";
import { hintTexts, rulesText } from "./advice.js";
import { clearBoard, drawBoard } from "./board.js";
import { dayBefore, today } from "./calendar.js";
import { accepts, another, gameFor } from "./dealing.js";
import { onSubmit, wireExtras } from "./extras.js";
import { gameLink } from "./links.js";
import { fitMessage } from "./message.js";
import { drawRecord } from "./record-view.js";
import { resultView } from "./result.js";
import { PAIR, slots } from "./slot.js";
import { currentWord, isOver, isTouched, matches, newGame, undone, withMove } from "./state.js";
import { Typing } from "./typing.js";

/** @import { Dealt } from "./dealing.js" */
/** @import { Game } from "./state.js" */

const SLOW = 700; // milliseconds before a wait is mentioned
const PAUSE = 300_000; // and after which a typist has gone away
const knowsRules = new Stored("knows-rules", false, (value) => typeof value === "boolean");
const typing = new Typing({ changed: () => act(keepTyped), enter });
let slot = slots[0];
/** @type {Game | undefined} */
let game;
let [hintShown, lastKey] = ["", 0];
let confirmingGiveUp = false;
let queue = Promise.resolve();

/**
 * Run actions one at a time, so that fast typing cannot overtake a word that is being looked up.
 * @param {() => unknown} action
 */
function act(action) {
  queue = queue.then(async () => {
    byId("board").setAttribute("aria-busy", "true");
    const waiting = setTimeout(() => (byId("busy").hidden = false), SLOW);
    try {
      await action();
    } catch (error) {
      const retry = !(error instanceof RangeError) && button(say("game.try_again"), () => act(action));
      fill(byId("failure"), messageOf(error), " ", retry).hidden = false;
    }
    clearTimeout(waiting);
    byId("busy").hidden = true;
    byId("board").removeAttribute("aria-busy");
  });
}

/**
 * The same, for an action on a game that is still going on.
 * @param {(game: Game) => unknown} action
 */
const play = (action) => act(() => game && !isOver(game) && action(game));

/**
 * A hint stays in view beside any other message, until the next move.
 * @param {string} text
 */
function tell(text, refusal = false) {
  byId("failure").hidden = true;
  confirmingGiveUp = false;
  byId("give-up").textContent = say("game.give_up");
  fill(
    byId("message"),
    element("span", { class: refusal ? "refusal" : "" }, text),
    text && hintShown ? " " : "",
    hintShown,
  );
  fitMessage();
}

/** @param {Game} state */
function draw(state) {
  game = state;
  drawBoard(state, slot);
  drawRecord(slot);
  typing.show(wordLength(currentWord(state)));
  const label = say(slot.name === PAIR ? "game.again" : "game.new");
  const onward = !state.day && button(label, () => act(() => dealAnother(state)), { class: "primary" });
  fill(byId("result"), ...(isOver(state) ? resultView(state, slot.name, onward) : [])).hidden =
    !isOver(state);
  byId("welcome").hidden = knowsRules.get() || isTouched(state);
}

/** @param {Game} state */
function advance(state) {
  if (!state.grade) hintShown = "";
  knowsRules.set(true);
  draw(slot.advance({ ...state, typed: typing.text }));
  if (isOver(state)) byId("result").focus();
}

function keepTyped() {
  lastKey = Date.now();
  if (game && !isOver(game) && (game.typed ?? "") !== typing.text)
    slot.keep((game = { ...game, typed: typing.text }));
}

/** @param {Dealt} dealt */
async function begin({ game: state, note }) {
  hintShown = "";
  typing.show(wordLength(currentWord(state)), state.typed ?? "");
  draw(state);
  tell(note ?? (state.played.length || state.grade ? "" : rulesText(state.puzzle)));
  if (!state.grade || isOver(state)) return;
  hintShown = (await hintTexts(state)).slice(0, state.grade).at(-1) ?? "";
  tell(note ?? "");
}

/** @param {Game} finished */
async function dealAnother(finished) {
  const state = slot.name === PAIR ? newGame(finished.puzzle) : await another(slot);
  await begin({ game: slot.keep(state) });
  scrollTo(0, 0);
  typing.focus();
}

/** @param {string} [date] the day to stay on, whichever the address would get by now */
async function open(date) {
  const asked = address();
  if (date) asked.set("date", date);
  const name = asked.has("from") || asked.has("to") ? PAIR : (asked.get("game") ?? "");
  const chosen = slots.find((each) => each.name === name) ?? slots[0];
  if (chosen.name === PAIR && name !== PAIR) return; // the list is too small for any other game
  for (const tab of document.querySelectorAll("[data-game]"))
    tab.setAttribute("aria-current", tab.getAttribute("data-game") === chosen.name ? "page" : "false");
  slot = chosen;
  try {
    await begin(await gameFor(chosen, asked));
  } catch (error) {
    game = undefined;
    clearBoard();
    drawRecord(chosen);
    throw error;
  }
}

function enter() {
  const text = typing.take();
  play(async (state) => {
    const word = spelled(text);
    if (!word) return;
    const refusal = await whyRefused(state, word).catch(messageOf);
    if (refusal) {
      typing.giveBack(text);
      return tell(refusal, true);
    }
    advance(withMove(state, word));
    tell(say("game.matches", { word: shown(word), count: matches(word, state.puzzle.end).length }));
  });
  act(keepTyped);
}

/**
 * @param {Game} state
 * @param {string} word
 */
async function whyRefused(state, word) {
  const fault = whyIllegal(currentWord(state), word, state.puzzle.moves);
  if (fault) return say("game.no_move", { word: shown(word), fault });
  const known = isWord(word) && (await accepts(state.puzzle, word));
  return known ? "" : say("game.no_word", { word: shown(word) });
}

/** @param {Game} state */
async function hint(state) {
  const texts = await hintTexts(state);
  if (state.grade < texts.length) advance({ ...state, hints: state.hints + 1, grade: state.grade + 1 });
  hintShown = texts[Math.min(state.grade, texts.length - 1)];
  tell("");
}

/** @param {Game} state */
function undo(state) {
  if (!state.played.length) return tell(say("game.nothing_to_undo"));
  advance(undone(state));
  tell(say("game.back", { word: shown(currentWord(undone(state))) }));
}

/** @param {Game} state */
function giveUp(state) {
  if (confirmingGiveUp) return advance({ ...state, gaveUp: true });
  tell(say(slot.isStreakAtStake(state) ? "game.confirm_streak" : "game.confirm"));
  confirmingGiveUp = true;
  byId("give-up").textContent = say("game.yes_give_up");
}

/** A puzzle that is not begun gives way to the new day's. A word that midnight interrupts has begun it. */
async function greetNewDay() {
  const isTyping = game?.typed && !game.begun && Date.now() - lastKey < PAUSE;
  if (game && isTyping && game.day?.date === dayBefore(today()))
    game = slot.keep({ ...game, begun: true, practice: false });
  if (game?.day && !game.begun && address().get("date") !== game.day.date) await open();
  else if (game) draw(game);
  fitMessage();
}

onSubmit("move", enter);
for (const [id, action] of Object.entries({ undo, hint, "give-up": giveUp })) {
  byId(id).addEventListener("click", ({ detail: clicks }) => {
    if (action !== giveUp) typing.focus(); // so that Enter plays a word, and does not press this again
    if (action !== giveUp || clicks < 2) play(action); // a double click is one press
  });
}
addEventListener("keydown", (event) => event.repeat && event.key === "Enter" && event.preventDefault());
byId("other-day").addEventListener("click", (event) => {
  if (!(event.target instanceof HTMLElement) || event.target.dataset.date !== today()) return;
  event.preventDefault(); // today's address has no date, so that it is right tomorrow too
  act(async () => {
    slot.keep((await gameFor(slot, new URLSearchParams({ date: today() }))).game);
    history.pushState(null, "", gameLink({ game: slot.name }));
    await open();
  });
});
addEventListener("hashchange", () => {
  scrollTo(0, 0);
  act(open);
});
// Another window's moves arrive here, so that this one never saves over them.
const reopen = () => act(() => open(game?.begun ? game.day?.date : undefined));
onChangeElsewhere(reopen);
let date = today();
setInterval(() => date !== (date = today()) && act(greetNewDay), 1000);
wireExtras(() => slot, reopen);
act(open);
