/** The solver's form: a query read from it or written into it, and complaints about its boxes. */

import { byId, element, field } from "../dom.js";
import { pastedWords } from "../engine/letters.js";
import { say } from "../say.js";
import { normalised } from "../start.js";
import { isQuestion, movesOf, withMoves } from "./query.js";

/** @import { Query } from "./query.js" */

const moveBoxes = [...byId("moves").querySelectorAll("input")];
const complaint = element("p", { id: "complaint", role: "alert" });
/** @type {string[] | undefined} the moves, unless they are left to follow the words' lengths */
let chosenMoves;
/** @type {Query | undefined} the question that the words played belong to */
let playedFor;
byId("played").addEventListener("input", () => {
  if (playedFor) playedFor = isQuestion(readForm()) ? readForm() : undefined;
});

/** @returns {Query} */
export const readForm = () => ({
  from: normalised(field("from").value),
  to: normalised(field("to").value),
  list: field("list").value,
  prefer: field("prefer").value,
  moves: chosenMoves,
  hint: field("hint").checked,
  played: pastedWords(field("played").value).map(normalised),
});

/** Return the form's query with the moves that are ticked. */
export function readTickedMoves() {
  const ticked = moveBoxes.filter((box) => box.checked).map((box) => box.value);
  return withMoves(readForm(), ticked);
}

/** @param {Query} query */
export function writeForm(query) {
  for (const name of /** @type {const} */ (["from", "to", "list", "prefer"])) field(name).value = query[name];
  field("played").value = query.played.join(" ");
  field(query.hint ? "hint" : "whole").checked = true;
  chosenMoves = query.moves;
  playedFor = isQuestion(query) ? query : undefined;
  adaptForm();
}

/** Clear the words played when another pair is typed, and bring them back with their own pair. */
export function followEnds() {
  if (playedFor) {
    const typed = readForm();
    const misspelt = byId("answer").querySelector("[data-unknown]")?.getAttribute("data-unknown");
    const isSameStart = playedFor.from === typed.from || playedFor.from === misspelt;
    const isSameEnd = playedFor.to === typed.to || playedFor.to === misspelt;
    field("played").value = isSameStart && isSameEnd ? playedFor.played.join(" ") : "";
  }
  adaptForm();
}

/** Show the parts of the form that its own state calls for. */
export function adaptForm() {
  const query = readForm();
  byId("played-field").hidden = !query.hint && !query.played.length;
  byId("submit").textContent = say(query.hint ? "solver.get_hint" : "solver.solve");
  byId("own").hidden = query.list !== "mine";
  for (const box of moveBoxes) box.checked = movesOf(query).includes(box.value);
  withdrawComplaint();
}

/**
 * Say, beneath a box, what is wrong with it.
 * @param {string} id
 * @param {string} text
 */
export function complain(id, text) {
  withdrawComplaint();
  const box = byId(id);
  complaint.textContent = text;
  (box.closest(".pair") ?? box.closest(".field"))?.after(complaint);
  box.closest("details")?.setAttribute("open", "");
  box.setAttribute("aria-invalid", "true");
  box.focus();
}

export function withdrawComplaint() {
  complaint.remove();
  byId("query").querySelector("[aria-invalid]")?.removeAttribute("aria-invalid");
}

/** Return whether both ends are given; if not, the form says so. */
export function requireEnds() {
  const { from, to } = readForm();
  if (!from) complain("from", say("solver.type_start"));
  else if (!to) complain("to", say("solver.type_end"));
  return Boolean(from && to);
}
