/** The game page: opens what the address asks for, and again at midnight or when another window plays. */

import { ask } from "../client.js";
import { address, byId, isEmbedded } from "../dom.js";
import { site } from "../start.js";
import { onChangeElsewhere } from "../storage.js";
import { clearBoard } from "./board.js";
import { today } from "./calendar.js";
import { drawCountdowns } from "./clock.js";
import { wireControls } from "./controls.js";
import { gameFor } from "./dealing.js";
import { wireExtras } from "./extras.js";
import { gameLink } from "./links.js";
import { fitMessage } from "./message.js";
import {
  current,
  enqueue,
  keepInterruptedGame,
  leaveGame,
  saveTime,
  showGame,
  startGame,
  timer,
} from "./play.js";
import { drawRecord } from "./record-view.js";
import { PAIR, slots } from "./slot.js";
import { dailies, drawToday } from "./today.js";

/**
 * Show the game that the address names, or today's puzzles if it names none.
 * @param {string} [date] the day to stay on, whichever the address would get by now
 */
async function openAddress(date) {
  const asked = address();
  if (date) asked.set("date", date);
  const name = asked.has("from") || asked.has("to") ? PAIR : asked.get("game");
  const showsToday = !name && !asked.has("date") && !isEmbedded() && dailies.length > 0;
  document.documentElement.classList.toggle("embedded", isEmbedded());
  document.documentElement.classList.toggle("asked", !showsToday);
  if (showsToday) {
    markTab(undefined);
    leaveGame();
    return drawToday();
  }

  const slot = slots.find((each) => each.name === name) ?? slots[0];
  if (slot.name === PAIR && name !== PAIR) return; // the list is too small for any other game
  markTab(slot.name);
  current.slot = slot;
  byId("in-play").dataset.colour = slot.name;
  try {
    const dealt = await gameFor(slot, asked);
    await startGame(dealt);
    // The engine and its words load while the player thinks. After a failure the first move asks again.
    ask("accepts", { word: dealt.game.puzzle.start, list: site.gameList }).catch(() => {});
  } catch (error) {
    leaveGame();
    clearBoard();
    drawRecord(slot);
    throw error;
  }
}

/** @param {string | undefined} name of the current game */
function markTab(name) {
  for (const tab of document.querySelectorAll("[data-game]"))
    tab.setAttribute("aria-current", tab.getAttribute("data-game") === name ? "page" : "false");
}

/** The link that was followed may have gone with its view, and the focus with it. */
function focusHeading() {
  if (document.activeElement instanceof HTMLInputElement) return; // the player is typing already
  byId(isShowingToday() ? "today-title" : "goal").focus({ preventScroll: true });
}

const isShowingToday = () => !document.documentElement.matches(".asked");

/** Read the game from storage again, so that this window never saves over another's moves. */
function reopen() {
  enqueue(() => openAddress(current.game?.begun ? current.game.day?.date : undefined));
}

/** Bring the page up to a new day. A daily puzzle that is not begun gives way, unless the address names its date. */
async function startNewDay() {
  keepInterruptedGame();
  const { game } = current;
  const givesWay = game?.day && !game.begun && address().get("date") !== game.day.date;
  if (isShowingToday()) await drawToday();
  else if (game && !givesWay) showGame(game);
  else await openAddress(); // with no game, a calendar may just have begun
  fitMessage();
}

/** Go from another day to today's puzzle. Its address has no date, so that it is right tomorrow too. */
async function playToday() {
  const { slot } = current;
  const { game } = await gameFor(slot, new URLSearchParams({ date: today() }));
  slot.save(game);
  history.pushState(null, "", gameLink({ game: slot.name }));
  await openAddress();
}

byId("other-day").addEventListener("click", (event) => {
  if (!(event.target instanceof HTMLElement) || event.target.dataset.date !== today()) return;
  event.preventDefault();
  enqueue(playToday);
});
addEventListener("hashchange", () => {
  scrollTo(0, 0);
  enqueue(saveTime);
  enqueue(openAddress);
  enqueue(focusHeading);
});
let lastSeenDate = today();
setInterval(() => {
  drawCountdowns();
  timer.draw();
  if (lastSeenDate === today()) return;
  lastSeenDate = today();
  enqueue(startNewDay);
}, 1000);
onChangeElsewhere(reopen);
wireControls();
wireExtras(reopen);
enqueue(openAddress);
