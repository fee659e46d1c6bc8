/** Drawing a jumbled ladder. */

import { byId, element, fill } from "../dom.js";
import { writtenLetters } from "../engine/letters.js";
import { moveBetween } from "../engine/moves.js";
import { tiles } from "../rungs.js";
import { say } from "../say.js";
import { inCapitals, normalised } from "../start.js";
import {
  boardOrder,
  chosenRow,
  clueOrRiddle,
  isAnswered,
  isSorted,
  lettersGiven,
  lettersInRow,
  openRows,
  rungOrder,
} from "./jumble.js";
import { slideRows } from "./motion.js";
import { isOver } from "./state.js";

/** @import { Child } from "../dom.js" */
/** @import { Game } from "./state.js" */

const list = byId("jumble");

/** @type {(game: Game, typed: string) => void} */
export function drawJumble(game, typed) {
  const focusedId = list.contains(document.activeElement) && document.activeElement?.id;
  const board = game.gaveUp ? [...game.puzzle.ladder.keys()] : boardOrder(game);
  slideRows(list, () => fill(list, ...board.map((at, place) => rowView(game, at, board[place - 1], typed))));
  if (focusedId) document.getElementById(focusedId)?.focus({ preventScroll: true });
}

/**
 * Draw what is typed in the chosen row, and leave the others to finish any motion.
 * @type {(game: Game, typed: string) => void}
 */
export function drawTyped(game, typed) {
  const at = chosenRow(game);
  if (at === undefined) return;
  list
    .querySelector("[aria-current=true] .tiles")
    ?.replaceWith(answerBoxes(game, at, lettersInRow(game, normalised(typed))));
}

/**
 * Return a row's clue, or for an end the riddle.
 * @type {(game: Game, at: number) => string}
 */
export function promptOf(game, at) {
  const text = clueOrRiddle(game, at);
  return rungOrder(game).includes(at) ? text : say("jumble.riddle", { riddle: text });
}

/** @type {(game: Game, at: number, above: number | undefined, typed: string) => HTMLElement} */
function rowView(game, at, above, typed) {
  const { ladder } = game.puzzle;
  const isKnown = (/** @type {number} */ row) => isOver(game) || isAnswered(game, row);
  const isRung = rungOrder(game).includes(at);
  const isOpen = !isOver(game) && openRows(game).includes(at);
  const isLocked = !isKnown(at) && !isOpen;
  const isChosen = isOpen && at === chosenRow(game);
  const isMovable = isRung && !isOver(game) && !isSorted(game);
  const isJoined =
    above !== undefined && isKnown(at) && isKnown(above) && Boolean(moveBetween(ladder[above], ladder[at]));

  const letters = writtenLetters(ladder[at]);
  let name = isLocked ? say("jumble.locked") : promptOf(game, at);
  /** @type {Child[]} */
  let content = [element("span", { class: "prompt" }, name)];
  if (isKnown(at)) {
    name = inCapitals(ladder[at]);
    content = [tiles(letters, isAnswered(game, at) ? [...letters.keys()] : [], "found")];
  } else if (isChosen) {
    content.push(answerBoxes(game, at, lettersInRow(game, normalised(typed))));
  } else if (isOpen && !isRung) {
    const label = element("span", { class: "same-clue" }, say("jumble.same_clue")); // the chosen end has it
    content = [label, answerBoxes(game, at, letters.slice(0, lettersGiven(game, at)))];
  }

  const face = { class: "face", "aria-label": isJoined ? say("jumble.joined", { row: name }) : name };
  const row = element("li", { "data-at": at });
  if (isLocked) {
    row.append(element("div", { ...face, role: "img" }, ...content));
  } else {
    const attributes = { ...face, type: "button", id: `row-${at}`, "aria-current": String(isChosen) };
    row.append(element("button", attributes, ...content));
  }
  // A clue needs the whole width.
  if (isMovable && isKnown(at)) row.append(arrowButton("up", at, name), arrowButton("down", at, name));
  row.classList.toggle("answered", isKnown(at));
  row.classList.toggle("locked", isLocked);
  row.classList.toggle("loose", isMovable);
  row.classList.toggle("joined", isJoined);
  return row;
}

/**
 * Return the tiles of an open row with some letters in them. Those that hints gave are marked.
 * @type {(game: Game, at: number, letters: string[]) => HTMLElement}
 */
function answerBoxes(game, at, letters) {
  const answer = writtenLetters(game.puzzle.ladder[at]);
  const length = Math.max(answer.length, letters.length);
  const boxes = Array.from({ length }, (_, place) => letters[place] ?? "");
  const given = [...answer.keys()].slice(0, lettersGiven(game, at));
  return tiles(
    boxes,
    given.filter((place) => boxes[place] === answer[place]),
    "given",
  );
}

/** @type {(way: "up" | "down", at: number, name: string) => HTMLElement} */
function arrowButton(way, at, name) {
  const label = say(`jumble.move_${way}`, { row: name });
  return element("button", { type: "button", id: `${way}-${at}`, class: way, "aria-label": label });
}
