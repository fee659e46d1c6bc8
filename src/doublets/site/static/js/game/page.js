/** The game page: it draws the current state, and turns keys and taps into the next one. */

import { ask } from "../client.js";
import { address, byId, counted, element, field, fill, messageOf } from "../dom.js";
import { isWord, wordLength, writtenLetters } from "../engine/letters.js";
import { whyIllegal } from "../engine/moves.js";
import { reveals } from "../hints.js";
import { rung, stepLabel, tiles } from "../rungs.js";
import { shown, site, spelled } from "../start.js";
import { keyboardRows } from "./keyboard.js";
import { resultView } from "./result.js";
import { currentWord, dayNumber, isOver, matches, undone, withMove, wordsOf } from "./state.js";
import { Slot } from "./slot.js";

/** @import { Game } from "./state.js" */

const slots = new Map(site.games.map((name) => [name, new Slot(name)]));
const guess = field("guess");
/** @type {Slot} */
let slot;
/** @type {Game} */
let game;
let confirmingGiveUp = false;
let queue = Promise.resolve();

/**
 * Run actions one at a time, so that fast typing cannot overtake a word that is being looked up.
 * @param {() => Promise<void> | void} action
 */
function act(action) {
  queue = queue.then(action).catch((error) => {
    if (game) say(messageOf(error), true);
    else byId("standing").textContent = messageOf(error);
  });
}

/** @param {string} text */
function say(text, refusal = false) {
  byId("message").textContent = text;
  byId("message").classList.toggle("refusal", refusal);
}

function drawTyping() {
  if (!game) return;
  const length = wordLength(currentWord(game));
  const letters = writtenLetters(guess.value.normalize("NFC").replace(/\s/g, ""));
  const room = length + Number(game.puzzle.moves.includes("add"));
  if (letters.length > room) guess.value = letters.slice(0, room).join("");
  const size = Math.min(Math.max(length, letters.length), room);
  fill(byId("typed"), tiles(Array.from({ length: size }, (_, at) => letters[at] ?? "")));
}

/** @param {Game} state */
function draw(state) {
  game = state;
  const { start, end, par } = game.puzzle;
  const over = isOver(game);
  byId("goal").textContent = `Turn ${shown(start)} into ${shown(end)}`;
  const hints = game.hints > 0 && counted(game.hints, "hint");
  const facts = [
    game.day && `Daily${dayNumber(game)}`,
    `Par ${par}`,
    `${counted(game.played.length, "step")} played`,
    hints,
  ];
  byId("standing").textContent = facts.filter(Boolean).join(" · ");

  const rows = wordsOf(game).map((word, step) =>
    rung({ label: stepLabel(step), word, marked: matches(word, end), mark: "matching" }),
  );
  const board = fill(byId("board"), element("ol", { class: "ladder" }, ...rows));
  board.hidden = false;
  board.classList.toggle("finished", over);
  board.scrollTop = board.scrollHeight;
  fill(byId("aim"), rung({ tag: "div", label: "Target", word: end }));
  byId("move").hidden = over;
  byId("unsaved").hidden = slot.saving;
  fill(byId("result"), ...(over ? resultView(game, slot.results, () => act(dealAnother)) : [])).hidden =
    !over;
  confirmingGiveUp = false;
  byId("give-up").textContent = "Give up";
  drawTyping();
}

/** @param {Game} state */
function advance(state) {
  draw(slot.save(state));
  if (isOver(game)) byId("result").focus();
}

/** @param {Game} state */
function begin(state) {
  guess.value = "";
  draw(state);
  const { moves } = game.puzzle;
  const rule =
    moves.join() === "change" ? "Change one letter at a time." : `One move at a time: ${moves.join(" or ")}.`;
  say(game.played.length ? "" : `${rule} A tick marks a letter that matches the target.`);
}

async function dealAnother() {
  begin(await slot.deal());
  scrollTo(0, 0);
  guess.focus({ preventScroll: true });
}

async function open() {
  const name = site.games.find((known) => known === address().get("game")) ?? site.games[0];
  const chosen = slots.get(name);
  if (!chosen) return;
  const state = await chosen.resume();
  slot = chosen;
  for (const tab of byId("games").querySelectorAll("a"))
    tab.ariaCurrent = tab.dataset.game === name ? "page" : null;
  begin(state);
}

function enter() {
  const word = spelled(guess.value);
  guess.value = "";
  drawTyping();
  act(async () => {
    if (!word || isOver(game)) return;
    const { start, end, moves } = game.puzzle;
    const fault = whyIllegal(currentWord(game), word, moves);
    if (fault) return say(`Not a move: ${shown(word)} ${fault}.`, true);
    const known =
      word === start ||
      word === end ||
      (isWord(word) && (await ask("accepts", { word, list: site.gameList })));
    if (!known) return say(`Not a word: ${shown(word)} is not in the word list.`, true);
    advance(withMove(game, word));
    say(`${shown(word)} matches the target in ${counted(matches(word, end).length, "place")}.`);
  });
}

async function hint() {
  const { end, moves } = game.puzzle;
  const here = currentWord(game);
  const rest = await ask("solve", {
    from: here,
    to: end,
    moves,
    list: site.gameList,
    prefer: "puzzle",
    anyEnds: true,
    visited: wordsOf(game),
  });
  if (rest.kind !== "ladder") return say("No hint leads on from here. Undo a move.");
  const distance = `${shown(end)} is ${counted(rest.ladder.length - 1, "step")} from ${shown(here)}.`;
  const texts = [distance, ...(await reveals(here, rest.ladder[1], true)).map(({ text }) => text)];
  if (game.grade < texts.length) advance({ ...game, hints: game.hints + 1, grade: game.grade + 1 });
  say(texts[Math.min(game.grade, texts.length) - 1]);
}

function undo() {
  if (!game.played.length) return say("There is no move to undo.");
  advance(undone(game));
  say(`Back to ${shown(currentWord(game))}.`);
}

function giveUp() {
  if (confirmingGiveUp) return advance({ ...game, gaveUp: true });
  confirmingGiveUp = true;
  byId("give-up").textContent = "Yes, give up";
  say("Giving up ends your streak. Press again to see the answer.");
}

/** @param {(letters: string[]) => string[]} change */
function edit(change) {
  guess.value = change(writtenLetters(guess.value)).join("");
  drawTyping();
}

if (site.keys.length) {
  const type = (/** @type {string} */ letter) => edit((letters) => [...letters, letter]);
  fill(
    byId("keyboard"),
    ...keyboardRows({ type, erase: () => edit((letters) => letters.slice(0, -1)), enter }),
  );
  guess.inputMode = "none";
  byId("keyboard").addEventListener("mousedown", (event) => event.preventDefault()); // keys take no focus
}
guess.addEventListener("input", drawTyping);
byId("move").addEventListener("submit", (event) => {
  event.preventDefault();
  enter();
});
for (const [id, action] of Object.entries({ undo, hint, "give-up": giveUp })) {
  byId(id).addEventListener("click", ({ detail: clicks }) => {
    const confirmedBySlip = action === giveUp && clicks > 1; // a double click is one press
    if (!confirmedBySlip) act(() => (isOver(game) ? undefined : action()));
  });
}
addEventListener("keydown", (event) => {
  const typing = /^(?:\p{L}|Backspace|Dead|Process)$/u.test(event.key) && !event.ctrlKey && !event.metaKey;
  if (typing || (event.key === "Enter" && event.target === document.body))
    guess.focus({ preventScroll: true });
});
addEventListener("hashchange", () => act(open));
// Moves made in another window arrive here, so that this one never saves over them.
addEventListener("storage", ({ key }) => key?.includes(":game:") && act(open));
// A page left open overnight gets the new day's puzzle.
document.addEventListener("visibilitychange", () => document.hidden || act(open));
act(open);
