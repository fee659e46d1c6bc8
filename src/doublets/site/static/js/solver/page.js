/** Both solver pages. The form writes the address, and the address alone decides what is shown. */

import { byId, field } from "../dom.js";
import { site } from "../start.js";
import { answerTo } from "./answer.js";
import { guardDoubleTaps } from "./double-tap.js";
import { adaptForm, readForm, readTickedMoves, requireEnds, withdrawComplaint, writeForm } from "./form.js";
import { GameWords } from "./game-words.js";
import { OwnList } from "./own-list.js";
import { present } from "./present.js";
import { chosenList, currentQuery, linkTo } from "./query.js";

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
  for (const example of document.querySelectorAll("#examples a")) {
    const [plain] = `${example.getAttribute("href")}`.split("&list=");
    example.setAttribute(
      "href",
      list === site.solverList || list === "mine" ? plain : `${plain}&list=${list}`,
    );
  }
}

byId("query").addEventListener("submit", async (event) => {
  event.preventDefault();
  if (field("list").value === "mine" && !(await ownList.takePasted())) field("own-text").focus();
  else if (gameWords.takeTyped() && requireEnds()) go(readForm(), true);
});
byId("list").addEventListener("change", () => {
  chosenList.set(field("list").value);
  go(readForm());
});
byId("moves").addEventListener("change", () => go(readTickedMoves()));
byId("prefer").addEventListener("change", () => go(readForm()));
byId("query").addEventListener("input", withdrawComplaint);
for (const id of ["from", "to", "whole", "hint"]) byId(id).addEventListener("input", adaptForm);
guardDoubleTaps(document.body);
addEventListener("hashchange", () => show(currentQuery(), true));

// With no address to follow, whatever was typed while the page loaded stays.
show(location.hash ? currentQuery() : { ...readForm(), list: currentQuery().list }, true);
