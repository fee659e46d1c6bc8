/** The control for what is practised: a list to add from, and a button that removes each name again. */

import { button, byId, fill } from "../dom.js";
import { say } from "../say.js";
import { practiceOf } from "./practice.js";

// A site that is not English has none of these.
const list = /** @type {HTMLSelectElement | null} */ (document.querySelector("#set-practice"));
const chosen = /** @type {HTMLInputElement} */ (document.querySelector("[name=practice]"));

const chosenNames = () => practiceOf({ practice: chosen.value });

/** @param {string[]} names */
function choose(names) {
  chosen.value = names.join();
  showPractice();
  chosen.dispatchEvent(new Event("input", { bubbles: true }));
}

/** Show the names that the form has. One that the list lacks, as from an edited link, is dropped. */
export function showPractice() {
  if (!list) return;
  const offered = Array.from(list.options, ({ value }) => value);
  chosen.value = [...new Set(chosenNames())].filter((name) => offered.includes(name)).join();
  if (byId("practised").dataset.names === chosen.value) return; // or a button would lose the focus
  byId("practised").dataset.names = chosen.value;
  fill(byId("practised"), ...chosenNames().map(removingButton));
}

/** @param {string} name */
function removingButton(name) {
  const remove = () => {
    list?.focus();
    choose(chosenNames().filter((other) => other !== name));
  };
  return button(name, remove, { "aria-label": say("maker.stop_practising", { name }) });
}

// Arrow keys change a closed list at every press, so a name that they only pass is replaced by the next.
let passing = "";
let isByKey = false;
list?.addEventListener("keydown", () => (isByKey = true));
list?.addEventListener("pointerdown", () => (isByKey = false));
list?.addEventListener("input", (event) => {
  event.stopPropagation();
  const kept = chosenNames().filter((name) => name !== passing);
  const added = list.value && !kept.includes(list.value) ? [list.value] : [];
  passing = isByKey ? added.join() : "";
  if (!isByKey) list.value = "";
  choose([...kept, ...added]);
});
list?.addEventListener("blur", () => {
  passing = list.value = "";
});
