/** The solver page. The form writes the address, and the address alone decides what is shown. */

import { ask } from "../client.js";
import { byId, field } from "../dom.js";
import { pastedWords } from "../engine/letters.js";
import { defaultMoves } from "../engine/moves.js";
import { spelled } from "../start.js";
import { foundView, noLadderView, present, unknownView } from "./answer.js";
import { GameWords } from "./game-words.js";
import { hintView } from "./hint-view.js";
import { setUpOwnList } from "./own-list.js";
import { currentQuery, hashOf } from "./query.js";

/** @import { Query } from "./query.js" */

const gameWords = new GameWords(refresh);
const invitation = [...byId("answer").children];
const moveBoxes = [...byId("moves").querySelectorAll("input")];
/** @type {string[] | undefined} the moves, once the user has chosen any */
let chosenMoves;

/** @returns {Query} */
function formQuery() {
  return {
    from: spelled(field("from").value),
    to: spelled(field("to").value),
    list: field("list").value,
    prefer: field("prefer").value,
    moves: chosenMoves,
    hint: field("hint").checked,
    played: pastedWords(field("played").value).map(spelled),
  };
}

/** Show the parts of the form that its own state calls for. */
function adaptForm() {
  const { from, to, hint, list } = formQuery();
  byId("played-field").hidden = !hint;
  byId("submit").textContent = hint ? "Get a hint" : "Solve";
  byId("own").hidden = list !== "mine";
  const moves = chosenMoves ?? defaultMoves(from || to, to || from);
  for (const box of moveBoxes) box.checked = moves.includes(box.value);
  gameWords.draw();
}

/** @param {Query} query */
function go(query) {
  const before = location.hash;
  if (query.from && query.to) location.hash = hashOf(query);
  if (query.from && query.to && location.hash === before) show();
  adaptForm();
}

/** @param {string} word */
const reject = (word) => gameWords.mark("reject", word);

/** @param {string} word */
const accept = (word) => gameWords.mark("accept", word);

/** Answer the question in the address again, leaving the form as it is. */
function refresh() {
  adaptForm();
  present(view(currentQuery()));
}

/** @param {Query} query */
async function view(query) {
  if (!query.from || !query.to) return invitation;
  await ownListReady;
  const { rules } = gameWords;
  const answer = await ask("solve", { ...query, ...rules });
  if (answer.kind === "unknown") {
    return unknownView(
      answer,
      (word) => hashOf({ ...query, [answer.word === query.from ? "from" : "to"]: word }),
      accept,
    );
  }
  if (query.hint) {
    return hintView(query, rules, {
      reject,
      accept,
      play: (word) => go({ ...query, played: [...query.played, word] }),
    });
  }
  return answer.kind === "ladder"
    ? foundView(answer, query, rules.avoid, reject)
    : noLadderView(answer, query);
}

function show() {
  const query = currentQuery();
  for (const name of /** @type {const} */ (["from", "to", "list", "prefer"])) field(name).value = query[name];
  field("played").value = query.played.join(" ");
  field(query.hint ? "hint" : "whole").checked = true;
  chosenMoves = query.moves;
  if (query.list === "mine") byId("options").setAttribute("open", "");
  refresh();
}

const ownListReady = setUpOwnList(() => go(formQuery()));

byId("query").addEventListener("submit", (event) => {
  event.preventDefault();
  gameWords.takeTyped();
  go(formQuery());
});
byId("moves").addEventListener("change", () => {
  const moves = moveBoxes.filter((box) => box.checked).map((box) => box.value);
  const { from, to } = formQuery();
  const usual = defaultMoves(from || to, to || from);
  chosenMoves = moves.length && moves.join() !== usual.join() ? moves : undefined;
  go(formQuery());
});
for (const id of ["from", "to", "whole", "hint"]) byId(id).addEventListener("input", adaptForm);
byId("prefer").addEventListener("change", () => go(formQuery()));
byId("list").addEventListener("change", () =>
  field("list").value === "mine" ? adaptForm() : go(formQuery()),
);
addEventListener("hashchange", show);
if (location.hash) show();
else {
  field("list").value = currentQuery().list; // and whatever was typed while the page loaded stays
  adaptForm();
}
