/** Drawing a jumbled ladder, and sorting its rows by dragging, by buttons and by the arrow keys. */

import { byId, element, fill } from "../dom.js";
import { writtenLetters } from "../engine/letters.js";
import { moveBetween } from "../engine/moves.js";
import { tiles } from "../rungs.js";
import { say } from "../say.js";
import { inCapitals } from "../start.js";
import {
  boardOrder,
  chosenRow,
  clueOrRiddle,
  isAnswered,
  isSorted,
  lettersGiven,
  openRows,
  rungOrder,
} from "./jumble.js";
import { isOver } from "./state.js";

/** @import { Game } from "./state.js" */

/** @type {Record<string, number>} */
export const ARROW_STEPS = { ArrowUp: -1, ArrowDown: 1 };
const DRAG_FROM = 6; // pixels; less is a tap
const list = byId("jumble");

/** @type {(game: Game, typed: string) => void} */
export function drawJumble(game, typed) {
  const focusedId = list.contains(document.activeElement) && document.activeElement?.id;
  const board = game.gaveUp ? [...game.puzzle.ladder.keys()] : boardOrder(game);
  fill(list, ...board.map((at, place) => rowView(game, at, board[place - 1], typed)));
  if (focusedId) document.getElementById(focusedId)?.focus({ preventScroll: true });
}

/** @type {(game: Game, at: number, above: number | undefined, typed: string) => HTMLElement} */
function rowView(game, at, above, typed) {
  const { ladder } = game.puzzle;
  const isKnown = (/** @type {number} */ row) => isOver(game) || isAnswered(game, row);
  const isRung = rungOrder(game).includes(at);
  const isOpen = !isOver(game) && openRows(game).includes(at);
  const isChosen = isOpen && at === chosenRow(game);
  const isMovable = isRung && !isOver(game) && !isSorted(game);
  const isJoined =
    above !== undefined && isKnown(at) && isKnown(above) && Boolean(moveBetween(ladder[above], ladder[at]));

  let name = isRung || isOpen ? clueOrRiddle(game, at) : say("jumble.locked");
  let content;
  if (isKnown(at)) {
    const letters = writtenLetters(ladder[at]);
    name = inCapitals(ladder[at]);
    content = tiles(letters, isAnswered(game, at) ? [...letters.keys()] : [], "found");
  } else if (isChosen || (isOpen && !isRung)) {
    content = answerBoxes(game, at, isChosen ? typed : "");
  } else {
    content = element("span", { class: "prompt" }, name);
  }

  const face = { class: "face", "aria-label": isJoined ? say("jumble.joined", { row: name }) : name };
  const row = element("li", { "data-at": at });
  if (isMovable || isOpen) {
    const attributes = { ...face, type: "button", id: `row-${at}`, "aria-current": String(isChosen) };
    row.append(element("button", attributes, content));
  } else {
    row.append(element("div", { ...face, role: "img" }, content));
  }
  if (isMovable) row.append(arrowButton("up", at, name), arrowButton("down", at, name));
  row.classList.toggle("loose", isMovable);
  row.classList.toggle("joined", isJoined);
  row.classList.toggle("end", !isRung);
  return row;
}

/**
 * Return the tiles of an open row: what is typed, and faintly the letters that hints have shown.
 * @type {(game: Game, at: number, typed: string) => HTMLElement}
 */
function answerBoxes(game, at, typed) {
  const letters = writtenLetters(game.puzzle.ladder[at]);
  const given = letters.slice(0, lettersGiven(game, at));
  const written = writtenLetters(typed);
  const length = Math.max(letters.length, written.length);
  const boxes = Array.from({ length }, (_, place) => written[place] ?? given[place] ?? "");
  return tiles(boxes, [...boxes.keys()].slice(written.length), "faint");
}

/** @type {(way: "up" | "down", at: number, name: string) => HTMLElement} */
function arrowButton(way, at, name) {
  const label = say(`jumble.move_${way}`, { row: name });
  const attributes = { type: "button", id: `${way}-${at}`, class: way, "aria-label": label };
  return element("button", attributes, way === "up" ? "▲" : "▼");
}

/** @param {{choose: (at: number) => void, move: (at: number, by: number) => void}} actions */
export function wireJumble({ choose, move }) {
  const rowOf = (/** @type {Event} */ { target }) => /** @type {Element} */ (target).closest("li");
  let hasDragged = false;
  list.addEventListener("click", (event) => {
    const pressed = /** @type {Element} */ (event.target).closest("button");
    const endsADrag = hasDragged && event.detail > 0; // a key makes a click with no detail
    if (!pressed || endsADrag) return;
    const at = Number(rowOf(event)?.dataset.at);
    if (pressed.matches(".face")) choose(at);
    else move(at, pressed.matches(".up") ? -1 : 1);
  });
  list.addEventListener("keydown", (event) => {
    const row = rowOf(event);
    const by = ARROW_STEPS[event.key];
    if (!by || !row?.matches(".loose")) return;
    event.preventDefault();
    move(Number(row.dataset.at), by);
  });
  list.addEventListener("pointerdown", (down) => {
    const row = rowOf(down);
    hasDragged = false;
    if (!row?.matches(".loose") || !down.isPrimary || down.button) return;
    const rows = /** @type {HTMLElement[]} */ ([...list.querySelectorAll(".loose")]);
    const from = rows.indexOf(row);
    const rowHeight = rows[1].offsetTop - rows[0].offsetTop;
    const listening = new AbortController();
    let by = 0;

    /** @param {PointerEvent} event */
    function follow({ clientY }) {
      const highest = -from * rowHeight;
      const lowest = (rows.length - 1 - from) * rowHeight;
      const pulled = Math.min(Math.max(clientY - down.clientY, highest), lowest);
      if (Math.abs(pulled) > DRAG_FROM) hasDragged = true;
      if (!hasDragged) return;
      by = Math.round(pulled / rowHeight);
      for (const [place, each] of rows.entries()) {
        const isPassed = Math.min(from, from + by) <= place && place <= Math.max(from, from + by);
        const makingWay = isPassed ? -Math.sign(by) * rowHeight : 0;
        each.style.transform = `translateY(${each === row ? pulled : makingWay}px)`;
        each.classList.add(each === row ? "dragged" : "yielding");
      }
    }
    /** @param {PointerEvent} event */
    function drop({ type }) {
      listening.abort();
      if (hasDragged) move(Number(row?.dataset.at), type === "pointerup" ? by : 0);
    }
    addEventListener("pointermove", follow, { signal: listening.signal });
    addEventListener("pointerup", drop, { signal: listening.signal });
    addEventListener("pointercancel", drop, { signal: listening.signal });
  });
}
