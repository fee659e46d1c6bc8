/** The solver for one fixed target. It follows a table that the export worked out. */

import { ask } from "../client.js";
import { byId, element, field } from "../dom.js";
import { loadData } from "../site.js";
import { site, spelled } from "../start.js";
import { ladderView, noLadderView, present, unknownView } from "./answer.js";
import { currentQuery, hashOf } from "./query.js";

const invitation = [...byId("answer").children];

/** @param {string} from */
const linkTo = (from) => `#${new URLSearchParams({ from })}`;

async function view() {
  const query = { ...currentQuery(), to: site.target };
  if (!query.from) return invitation;
  /** @type {Record<string, string | null>} each word's next step */
  const table = await loadData("target");
  let ladder = [];
  if (Object.hasOwn(table, query.from)) {
    for (let word = /** @type {string | null} */ (query.from); word; word = table[word]) ladder.push(word);
  } else {
    // A rarer word, one of another length, or one with no ladder: that takes the whole solver.
    const answer = await ask("solve", query);
    if (answer.kind === "unknown") return unknownView(answer, linkTo);
    if (answer.kind === "none") return noLadderView(answer, query);
    ladder = answer.ladder;
  }
  const more = element(
    "a",
    { href: `index.html${hashOf(query)}` },
    "See other ladders, or avoid a word, in the full solver",
  );
  return [...ladderView(ladder), element("p", {}, more)];
}

function show() {
  field("from").value = currentQuery().from;
  present(view());
}

byId("query").addEventListener("submit", (event) => {
  event.preventDefault();
  const before = location.hash;
  location.hash = linkTo(spelled(field("from").value));
  if (location.hash === before) show();
});
addEventListener("hashchange", show);
if (location.hash) show();
