/** Both solver pages. Asking writes the address, and the address alone decides what is shown. */

import { byId, element, field } from "../dom.js";
import { say } from "../say.js";
import { answerTo } from "./answer.js";
import { guardDoubleTaps } from "./double-tap.js";
import { showExamples } from "./examples.js";
import {
  adaptForm,
  followEnds,
  readForm,
  readTickedMoves,
  requireEnds,
  withdrawComplaint,
  writeForm,
} from "./form.js";
import { GameWords } from "./game-words.js";
import { OwnList } from "./own-list.js";
import { present } from "./present.js";
import {
  chosenList,
  currentQuery,
  fixedEnd,
  haveSameEnds,
  isQuestion,
  linkTo,
  preferenceOf,
} from "./query.js";

/** @import { Query } from "./query.js" */

const invitation = [...byId("answer").children];
const gameWords = new GameWords(() => refresh(false));
const ownList = new OwnList(
  () => changeRules(readForm()),
  () => refresh(false, true),
);

/** @param {Query} query */
async function answer(query) {
  if (query.list === "mine") await ownList.ready;
  if (query.list === "mine" && !ownList.isInUse)
    return [element("p", { class: "empty" }, say("list.none_yet"))];
  return answerTo({ query, words: gameWords.rules, mark: (...marking) => gameWords.mark(...marking), go });
}

/**
 * A question that failed may have a ladder by the time that the visitor goes back to it. That waits to be asked for.
 * @param {boolean} isArrival
 */
async function view(isArrival) {
  const [query, { hash }, hadFailed] = [currentQuery(), location, history.state?.hasFailed];
  if (!isQuestion(query)) return invitation;
  const parts = await answer(query);
  const hasFailed = !parts.some((part) => part instanceof Element && part.matches(".ladder"));
  const isWithheld = isArrival && hadFailed && !hasFailed && !query.hint;
  if (hash === location.hash)
    history.replaceState({ hasFailed }, "", isWithheld ? linkTo(rulesOf(query)) : hash);
  return isWithheld ? invitation : parts;
}

/** @type {(query: Query) => Query} */
const rulesOf = (query) => ({ ...query, from: "", to: fixedEnd ?? "", played: [] });

const aimExamples = () => showExamples(readForm(), gameWords.rules, ownList.ready);

/** @param {boolean} scroll */
function refresh(scroll, isArrival = false) {
  present(view(isArrival), scroll);
  aimExamples();
}

/**
 * @param {Query} query what the form is to hold
 * @param {boolean} scroll
 */
function show(query, scroll, isArrival = false) {
  writeForm(query);
  gameWords.draw();
  refresh(scroll, isArrival);
}

/**
 * Only an answer is worth going back to.
 * @param {Query} query
 */
function setAddress(query) {
  const next = new URL(linkTo(query), location.href);
  if (next.hash !== location.hash)
    history[isQuestion(query) || isQuestion(currentQuery()) ? "pushState" : "replaceState"](null, "", next);
}

/**
 * @param {Query} query
 * @param {boolean} [scroll]
 */
function go(query, scroll = false) {
  setAddress(query);
  show(query, scroll);
}

/**
 * Other rules apply at once to the answer on show. A question that is only typed waits until it is asked.
 * @param {Query} typed
 */
function changeRules(typed) {
  const asked = currentQuery();
  const isOnShow =
    haveSameEnds(asked, typed) && asked.hint === typed.hint && `${asked.played}` === `${typed.played}`;
  setAddress(isOnShow ? typed : rulesOf(typed));
  show(typed, false);
}

/** The ways out of a failed question must not lead to the whole ladder once hints are chosen. */
function chooseMode() {
  adaptForm();
  if (!field("hint").checked || !history.state?.hasFailed) return aimExamples();
  history.replaceState(history.state, "", linkTo({ ...currentQuery(), hint: true }));
  return refresh(false);
}

byId("query").addEventListener("submit", async (event) => {
  event.preventDefault();
  if (field("list").value === "mine" && !(await ownList.takePasted())) field("own-text").focus();
  else if (gameWords.takeTyped() && requireEnds()) go(readForm(), true);
});
byId("list").addEventListener("change", () => {
  chosenList.set(field("list").value);
  field("prefer").value = preferenceOf(field("list").value);
  changeRules(readForm());
});
byId("moves").addEventListener("change", () => changeRules(readTickedMoves()));
byId("prefer").addEventListener("change", () => changeRules(readForm()));
byId("query").addEventListener("input", withdrawComplaint);
for (const id of ["from", "to"]) byId(id).addEventListener("input", followEnds);
for (const id of ["whole", "hint"]) byId(id).addEventListener("input", chooseMode);
guardDoubleTaps(document.body);
addEventListener("hashchange", () => show(currentQuery(), true, true));

// With no address to follow, whatever was typed while the page loaded stays.
const { list, prefer } = currentQuery();
show(location.hash ? currentQuery() : { ...readForm(), list, prefer }, true, true);
