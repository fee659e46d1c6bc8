/** Both solver pages. The form writes the address, and the address alone decides what is shown. */

import { byId, field } from "../dom.js";
import { site } from "../start.js";
import { answerTo } from "./answer.js";
import { guardDoubleTaps } from "./double-tap.js";
import { adaptForm, readForm, readTickedMoves, requireEnds, withdrawComplaint, writeForm } from "./form.js";
import { GameWords } from "./game-words.js";
import { OwnList } from "./own-list.js";
import { present } from "./present.js";
import { chosenList, currentQuery, linkTo, preferenceOf } from "./query.js";

/** @import { Query } from "./query.js" */

const invitation = [...byId("answer").children];
const gameWords = new GameWords(() => present(view(), false));
const ownList = new OwnList(() => go(readForm()));

async function view() {
  const query = currentQuery();
  if (!query.from || !query.to) return invitation;
  if (query.list === "mine") await ownList.ready;
  return answerTo({ query, words: gameWords.rules, mark: (...marking) => gameWords.mark(...marking), go });
}

/**
 * @param {Query} query what the form is to hold
 * @param {boolean} scroll
 */
function show(query, scroll) {
  writeForm(query);
  gameWords.draw();
  aimExamples();
  present(view(), scroll);
}

/**
 * @param {Query} query
 * @param {boolean} [scroll]
 */
function go(query, scroll = false) {
  const next = new URL(linkTo(query), location.href);
  if (next.hash !== location.hash) history.pushState(null, "", next);
  show(query, scroll);
}

/** The examples keep to the visitor's game. An own list is unlikely to have their words. */
function aimExamples() {
  const list = chosenList.get();
  const game = list === "mine" ? site.solverList : list;
  const rules =
    (game === site.solverList ? "" : `&list=${game}`) +
    (preferenceOf(game) === "familiar" ? "&prefer=familiar" : "");
  for (const example of document.querySelectorAll("nav.chips a"))
    example.setAttribute("href", `${example.getAttribute("href")}`.split(/&list=|&prefer=/)[0] + rules);
}

byId("query").addEventListener("submit", async (event) => {
  event.preventDefault();
  if (field("list").value === "mine" && !(await ownList.takePasted())) field("own-text").focus();
  else if (gameWords.takeTyped() && requireEnds()) go(readForm(), true);
});
byId("list").addEventListener("change", () => {
  chosenList.set(field("list").value);
  field("prefer").value = preferenceOf(field("list").value);
  go(readForm());
});
byId("moves").addEventListener("change", () => go(readTickedMoves()));
byId("prefer").addEventListener("change", () => go(readForm()));
byId("query").addEventListener("input", withdrawComplaint);
for (const id of ["from", "to", "whole", "hint"]) byId(id).addEventListener("input", adaptForm);
guardDoubleTaps(document.body);
addEventListener("hashchange", () => show(currentQuery(), true));

// With no address to follow, whatever was typed while the page loaded stays.
const { list, prefer } = currentQuery();
show(location.hash ? currentQuery() : { ...readForm(), list, prefer }, true);
