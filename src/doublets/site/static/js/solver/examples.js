/** The questions beneath the form. They keep to the list that the form shows, and to its choice of hints. */

import { ask } from "../client.js";
import { byId, element, fill } from "../dom.js";
import { say } from "../say.js";
import { inCapitals } from "../start.js";
import { link } from "./present.js";
import { fixedEnd, linkTo, preferenceOf } from "./query.js";

/** @import { Asking } from "./present.js" */
/** @import { Query } from "./query.js" */

const HARDEST_SHOWN = 4;
const examples = document.getElementById("examples");
const classics = Array.from(examples?.querySelectorAll("a") ?? [], (anchor) => ({
  anchor,
  ends: Object.fromEntries(new URLSearchParams(anchor.hash.slice(1))),
}));
let latestTicket = 0; // so that an answer which comes late is dropped

/** @type {(typed: Query, words: Asking["words"], listIsReady: Promise<unknown>) => Promise<void>} */
export async function showExamples({ list, hint }, words, listIsReady) {
  if (!examples) return;
  /** @type {Query} */
  const query = { from: "", to: fixedEnd ?? "", list, prefer: preferenceOf(list), hint, played: [] };
  for (const { anchor, ends } of classics) anchor.href = linkTo({ ...query, ...ends });
  if (!fixedEnd) {
    examples.hidden = list === "mine"; // an own list is unlikely to have their words
    return;
  }

  const ticket = ++latestTicket;
  examples.setAttribute("aria-busy", "true");
  await listIsReady;
  const found = await ask("hardest", { to: fixedEnd, list, ...words, number: HARDEST_SHOWN }).catch(
    () => undefined,
  );
  if (ticket !== latestTicket) return;
  examples.removeAttribute("aria-busy");
  const target = inCapitals(fixedEnd);
  if (found?.kind !== "hardest") {
    fill(byId("reachable"), found && `${say("solver.no_target", { target })}.`);
    fill(examples);
    return;
  }
  const { reachable, starts, ties, steps } = found;
  fill(byId("reachable"), say("solver.reachable", { count: reachable, target }));
  fill(
    examples,
    reachable > 0 && element("span", {}, say("solver.hardest")),
    ...starts.map((from) => link(inCapitals(from), { ...query, from })),
    ties > 0 && element("span", {}, say("solver.more_starts", { more: ties, count: steps })),
  );
}
