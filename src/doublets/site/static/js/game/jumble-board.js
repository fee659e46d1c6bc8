/** Drawing a jumbled ladder, and sorting its rows by dragging, by buttons and by the arrow keys. */

import { byId, element, fill } from "../dom.js";
import { writtenLetters } from "../engine/letters.js";
import { moveBetween } from "../engine/moves.js";
import { tiles } from "../rungs.js";
import { say } from "../say.js";
import { inCapitals } from "../start.js";
import { boardOrder, chosenRow, lettersGiven, isAnswered, isSorted, openRows, rungOrder } from "./jumble.js";
import { isOver } from "./state.js";

/** @import { Game } from "./state.js" */

const DRAG_FROM = 6; // pixels; less is a tap
const list = byId("jumble");

/** @type {(game: Game, at: number) => string} a rung's clue, or the riddle of an end */
export const clueOf = ({ puzzle }, at) => puzzle.clues?.[at] ?? puzzle.riddle ?? "";

/** @type {(game: Game, at: number) => string} what a screen reader calls a row */
export const nameOf = (game, at) =>
  isAnswered(game, at) ? inCapitals(game.puzzle.ladder[at]) : clueOf(game, at);

/**
 * @param {Game} game
 * @param {string} typed
 */
export function drawJumble(game, typed) {
  const focused = list.contains(document.activeElement) && document.activeElement?.id;
  const board = game.gaveUp ? [...game.puzzle.ladder.keys()] : boardOrder(game);
  fill(list, ...board.map((at, place) => rowView(game, at, board[place - 1], typed)));
  if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
}

/** @type {(game: Game, at: number, above: number | undefined, typed: string) => HTMLElement} */
function rowView(game, at, above, typed) {
  const { ladder } = game.puzzle;
  const [letters, isRung] = [writtenLetters(ladder[at]), rungOrder(game).includes(at)];
  const [isKnown, isChosen] = [isAnswered(game, at) || isOver(game), at === chosenRow(game) && !isOver(game)];
  const [isLoose, isOpen] = [isRung && !isSorted(game) && !isOver(game), openRows(game).includes(at)];
  const isJoined =
    above !== undefined &&
    (isOver(game) || (isAnswered(game, at) && isAnswered(game, above))) &&
    moveBetween(ladder[above], ladder[at]);

  const hinted = letters.map((letter, place) => (place < lettersGiven(game, at) ? letter : ""));
  const written = isChosen ? writtenLetters(typed) : [];
  const boxes = Array.from(
    { length: Math.max(letters.length, written.length) },
    (_, n) => written[n] ?? hinted[n],
  );
  const faint = [...boxes.keys()].filter((place) => !written[place]);
  const content = isKnown
    ? tiles(letters, isAnswered(game, at) ? [...letters.keys()] : [], "found")
    : isChosen || (isOpen && !isRung)
      ? tiles(boxes, faint, "faint")
      : element("span", { class: "prompt" }, isRung ? clueOf(game, at) : say("jumble.locked"));

  const name = isKnown ? inCapitals(ladder[at]) : isRung || isOpen ? clueOf(game, at) : say("jumble.locked");
  const label = isJoined ? say("jumble.joined", { row: name }) : name;
  const face =
    isLoose || (isOpen && !isOver(game))
      ? element(
          "button",
          { type: "button", id: `row-${at}`, "aria-label": label, "aria-current": `${isChosen}` },
          content,
        )
      : element("div", { role: "img", "aria-label": label }, content);
  face.classList.add("face");
  const arrow = (/** @type {"up" | "down"} */ way, /** @type {string} */ sign) =>
    isLoose &&
    element(
      "button",
      {
        type: "button",
        id: `${way}-${at}`,
        class: way,
        "aria-label": say(`jumble.move_${way}`, { row: name }),
      },
      sign,
    );
  const kinds = Object.entries({ loose: isLoose, joined: isJoined, end: !isRung }).filter(([, is]) => is);
  return element(
    "li",
    { "data-at": at, class: kinds.map(([kind]) => kind).join(" ") },
    face,
    arrow("up", "▲"),
    arrow("down", "▼"),
  );
}

/** @param {{choose: (at: number) => void, move: (at: number, by: number) => void}} actions */
export function wireJumble({ choose, move }) {
  const rowOf = (/** @type {Event} */ { target }) => /** @type {Element} */ (target).closest("li");
  let hasDragged = false;
  list.addEventListener("click", (event) => {
    const [at, pressed] = [
      Number(rowOf(event)?.dataset.at),
      /** @type {Element} */ (event.target).closest("button"),
    ];
    if (!pressed || (hasDragged && event.detail)) return;
    if (pressed.matches(".face")) choose(at);
    else move(at, pressed.matches(".up") ? -1 : 1);
  });
  list.addEventListener("keydown", (event) => {
    const [row, by] = [rowOf(event), { ArrowUp: -1, ArrowDown: 1 }[event.key]];
    if (!by || !row?.matches(".loose")) return;
    event.preventDefault();
    move(Number(row.dataset.at), by);
  });
  list.addEventListener("pointerdown", (down) => {
    const row = rowOf(down);
    hasDragged = false;
    if (!row?.matches(".loose") || !down.isPrimary || down.button) return;
    const rows = /** @type {HTMLElement[]} */ ([...list.querySelectorAll(".loose")]);
    const [from, pitch] = [rows.indexOf(row), rows[1].offsetTop - rows[0].offsetTop];
    const listening = new AbortController();
    let by = 0;

    /** @param {PointerEvent} event */
    function follow({ clientY }) {
      const pulled = Math.min(
        Math.max(clientY - down.clientY, -from * pitch),
        (rows.length - 1 - from) * pitch,
      );
      if (!(hasDragged ||= Math.abs(pulled) > DRAG_FROM)) return;
      by = Math.round(pulled / pitch);
      for (const [place, each] of rows.entries()) {
        const isPassed = (place - from) * (place - from - by) <= 0;
        each.style.transform = `translateY(${each === row ? pulled : isPassed ? -Math.sign(by) * pitch : 0}px)`;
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
