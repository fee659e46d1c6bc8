/** Both solver pages. Asking writes the address, and the address alone decides what is shown. */

import { byId, element, field, isEmbedded, onSubmit } from "../dom.js";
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

const gameWords = new GameWords(() => refresh());
const ownList = new OwnList(
  () => changeRules(readForm()),
  () => refresh({ isArrival: true }),
);

/** @param {Query} query */
async function answer(query) {
  if (query.list === "mine") {
    await ownList.ready;
    if (!ownList.isInUse) return [element("p", { class: "card" }, say("list.none_yet"))];
  }
  return answerTo({ query, words: gameWords.rules, mark: (...marking) => gameWords.mark(...marking), go });
}

/**
 * Return the view for the address. A question that failed may have a ladder by the time that the visitor goes
 * back to it; that ladder is withheld until it is asked for.
 * @param {boolean} isArrival
 */
async function currentView(isArrival) {
  const query = currentQuery();
  if (!isQuestion(query)) return [];
  const { hash } = location;
  const hadFailed = history.state?.hasFailed;
  const parts = await answer(query);
  const hasFailed = !parts.some((part) => part instanceof Element && part.matches(".ladder"));
  const isWithheld = isArrival && hadFailed && !hasFailed && !query.hint;
  if (hash === location.hash)
    history.replaceState({ hasFailed }, "", isWithheld ? linkTo(withoutWords(query)) : hash);
  return isWithheld ? [] : parts;
}

/** @type {(query: Query) => Query} */
const withoutWords = (query) => ({ ...query, from: "", to: fixedEnd ?? "", played: [] });

const refreshExamples = () => showExamples(readForm(), gameWords.rules, ownList.ready);

/** Answer the address again. `isArrival` says that the visitor did not just ask. */
function refresh({ scroll = false, isArrival = false } = {}) {
  present(currentView(isArrival), scroll);
  refreshExamples();
}

/**
 * Put a query in the form, and answer the address.
 * @type {(query: Query, options?: Parameters<typeof refresh>[0]) => void}
 */
function show(query, options) {
  writeForm(query);
  gameWords.draw();
  refresh(options);
}

/**
 * Write a query into the address. Only an answer is worth a step in the history.
 * @param {Query} query
 */
function setAddress(query) {
  const next = new URL(linkTo(query), location.href);
  if (next.hash === location.hash) return;
  if (isQuestion(query) || isQuestion(currentQuery())) history.pushState(null, "", next);
  else history.replaceState(null, "", next);
}

/**
 * Ask a question.
 * @param {Query} query
 * @param {boolean} [scroll]
 */
function go(query, scroll = false) {
  setAddress(query);
  show(query, { scroll });
}

/**
 * Apply other rules at once to the answer on show. A question that is only typed waits until it is asked.
 * @param {Query} typed
 */
function changeRules(typed) {
  const asked = currentQuery();
  const isOnShow =
    haveSameEnds(asked, typed) && asked.hint === typed.hint && `${asked.played}` === `${typed.played}`;
  setAddress(isOnShow ? typed : withoutWords(typed));
  show(typed);
}

/** Follow the choice of hints or the whole ladder. With hints, a failed question's ways out lead to hints too. */
function chooseMode() {
  adaptForm();
  if (!field("hint").checked || !history.state?.hasFailed) return refreshExamples();
  history.replaceState(history.state, "", linkTo({ ...currentQuery(), hint: true }));
  refresh();
}

onSubmit("query", async () => {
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
addEventListener("hashchange", () => {
  document.documentElement.classList.toggle("embedded", isEmbedded());
  show(currentQuery(), { scroll: true, isArrival: true });
});
// A frame has no way back from the credits.
if (isEmbedded())
  for (const link of document.querySelectorAll("footer a")) link.setAttribute("target", "_blank");

// With no address to follow, whatever was typed while the page loaded stays.
const { list, prefer } = currentQuery();
show(location.hash ? currentQuery() : { ...readForm(), list, prefer }, { scroll: true, isArrival: true });
