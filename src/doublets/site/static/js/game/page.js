/** The game page: it draws the current state, and turns keys and taps into the next one. */

import { address, button, byId, element, fill, messageOf } from "../dom.js";
import { wordLength } from "../engine/letters.js";
import { say } from "../say.js";
import { inCapitals, normalised } from "../start.js";
import { onChangeElsewhere } from "../storage.js";
import { clearBoard, drawBoard } from "./board.js";
import { dayBefore, today } from "./calendar.js";
import { dealGame, gameFor } from "./dealing.js";
import { onSubmit, wireExtras } from "./extras.js";
import { drawJumble, wireJumble } from "./jumble-board.js";
import { chosenRow, isSorted, openRows } from "./jumble.js";
import { gameLink, isEmbedded } from "./links.js";
import { fitMessage } from "./message.js";
import { drawRecord } from "./record-view.js";
import { resultView } from "./result.js";
import { PAIR, slots } from "./slot.js";
import { currentWord, isOver, isWon, newGame, withoutLastMove } from "./state.js";
import { dailySlots, drawToday } from "./today.js";
import { rowMoved, rulesOf } from "./turns.js";
import { Typing } from "./typing.js";

/** @import { Dealt } from "./dealing.js" */
/** @import { Game } from "./state.js" */
/** @import { Turn } from "./turns.js" */

const SLOW = 700; // milliseconds before a wait is mentioned
const PAUSE = 300_000; // and after which a typist has gone away
const typing = new Typing({ changed: () => act(keepTyped), enter });
let slot = slots[0];
/** @type {Game | undefined} */
let game;
let [standing, lastKey] = ["", 0];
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
 * A hint or a clue stays in view beside any other message, until the next move.
 * @param {string} text
 */
function tell(text, refusal = false) {
  byId("failure").hidden = true;
  confirmingGiveUp = false;
  byId("give-up").textContent = say("game.give_up");
  fill(
    byId("message"),
    element("span", { class: refusal ? "refusal" : "" }, text),
    text && standing ? " " : "",
    element("span", { class: "standing" }, standing),
  );
  fitMessage();
}

/** @param {Game} state */
function draw(state) {
  game = state;
  drawBoard(state, slot, typing.text);
  drawRecord(slot);
  typing.show(wordLength(currentWord(state)));
  const label = say(slot.name === PAIR ? "game.again" : "game.new");
  const onward = state.day
    ? !isEmbedded() && button(say("game.todays"), () => location.assign("#"))
    : button(label, () => act(() => dealAnother(state)), { class: "primary" });
  fill(byId("result"), ...(isOver(state) ? resultView(state, slot, onward) : [])).hidden = !isOver(state);
  byId("result").classList.toggle("won", isWon(state));
}

/** @param {Turn} turn */
async function take({ game: state, text, isRefusal }) {
  if (state) draw(slot.saveTurn({ ...state, typed: typing.text }));
  if (state) standing = await rulesOf(state).standing(state).catch(messageOf);
  tell(text, isRefusal);
  if (!state || !isOver(state)) return;
  byId("table").classList.toggle("cheering", isWon(state));
  byId("result").focus();
}

function keepTyped() {
  lastKey = Date.now();
  if (!game || isOver(game) || (game.typed ?? "") === typing.text) return;
  slot.save((game = { ...game, typed: typing.text }));
  if (game.puzzle.order) drawJumble(game, typing.text);
}

/** @param {Dealt} dealt */
async function begin({
  game: state,
  note = state.puzzle.order && !state.begun ? say("jumble.opening") : "",
}) {
  standing = "";
  byId("table").classList.remove("cheering");
  typing.show(wordLength(currentWord(state)), state.puzzle.order ? "" : (state.typed ?? ""));
  if (state.puzzle.order) typing.giveBack(state.typed ?? "");
  draw(state);
  tell(note);
  standing = await rulesOf(state).standing(state);
  if (standing) tell(note);
}

/** @param {Game} finished */
async function dealAnother(finished) {
  const state = slot.name === PAIR ? newGame(finished.puzzle) : await dealGame(slot);
  await begin({ game: slot.save(state) });
  scrollTo(0, 0);
  typing.focus();
}

/** @param {string} [date] the day to stay on, whichever the address would get by now */
async function open(date) {
  const asked = address();
  if (date) asked.set("date", date);
  const name = asked.has("from") || asked.has("to") ? PAIR : (asked.get("game") ?? "");
  const isToday = !name && !asked.has("date") && !isEmbedded() && dailySlots.length > 0;
  document.documentElement.classList.toggle("embedded", isEmbedded());
  byId("today").hidden = !isToday;
  for (const part of document.querySelectorAll("[data-in-game]")) part.toggleAttribute("hidden", isToday);
  const chosen = slots.find((each) => each.name === name) ?? slots[0];
  if (chosen.name === PAIR && name !== PAIR) return; // the list is too small for any other game
  for (const tab of document.querySelectorAll("[data-game]"))
    tab.setAttribute(
      "aria-current",
      tab.getAttribute("data-game") === chosen.name && !isToday ? "page" : "false",
    );
  if (isToday) {
    game = undefined;
    return drawToday();
  }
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
    const word = normalised(text);
    if (!word) return;
    /** @type {Turn} */
    const turn = await rulesOf(state)
      .answer(state, word)
      .catch((error) => ({ text: messageOf(error), isRefusal: true }));
    if (turn.isRefusal) typing.giveBack(text);
    await take(turn);
  });
  act(keepTyped);
}

/** @param {Game} state */
async function hint(state) {
  if (state.puzzle.order) typing.take(); // or it would cover the letter
  await take(await rulesOf(state).hint(state));
}

/** @param {Game} state */
const undo = (state) =>
  state.played.length
    ? take({
        game: withoutLastMove(state),
        text: say("game.back", { word: inCapitals(currentWord(withoutLastMove(state))) }),
      })
    : tell(say("game.nothing_to_undo"));

/** @type {(state: Game, at: number | undefined) => Promise<void>} to look at a clue does not begin a game */
async function chooseRow(state, at) {
  if (at === undefined || !openRows(state).includes(at)) return;
  await begin({ game: slot.save({ ...state, at, typed: at === chosenRow(state) ? typing.text : "" }) });
  typing.focus();
}

/** @param {Game} state */
function giveUp(state) {
  if (confirmingGiveUp) return take({ game: { ...state, gaveUp: true }, text: "" });
  tell(say(slot.isStreakAtStake(state) ? "game.confirm_streak" : "game.confirm"));
  confirmingGiveUp = true;
  byId("give-up").textContent = say("game.yes_give_up");
}

/** A puzzle that is not begun gives way to the new day's. A word that midnight interrupts has begun it. */
async function greetNewDay() {
  const isTyping = game?.typed && !game.begun && Date.now() - lastKey < PAUSE;
  if (game && isTyping && game.day?.date === dayBefore(today()))
    game = slot.save({ ...game, begun: true, practice: false });
  if (!byId("today").hidden) await drawToday();
  else if (!game)
    await open(); // a calendar may have begun
  else if (game.day && !game.begun && address().get("date") !== game.day.date) await open();
  else draw(game);
  fitMessage();
}

onSubmit("move", enter);
wireJumble({
  choose: (at) => play((state) => chooseRow(state, at)),
  move: (at, by) =>
    play(async (state) => {
      await take(rowMoved(state, at, by));
      if (game && isSorted(game)) typing.focus(); // the rows' buttons have gone
    }),
});
byId("guess").addEventListener("keydown", (event) => {
  const by = { ArrowUp: -1, ArrowDown: 1 }[event.key];
  if (!by || !game?.puzzle.order) return;
  event.preventDefault();
  play((state) => {
    const open = openRows(state);
    return chooseRow(state, open.at((open.indexOf(Number(chosenRow(state))) + by) % open.length));
  });
});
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
    slot.save((await gameFor(slot, new URLSearchParams({ date: today() }))).game);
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
