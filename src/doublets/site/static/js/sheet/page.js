/** The worksheet page: settings deal a sheet, edits change it, and the address always names it. */

import { offerCopy } from "../copy.js";
import { address, byId, element, fill, messageOf } from "../dom.js";
import { offering } from "../left-out.js";
import { say } from "../say.js";
import { loadData } from "../site.js";
import { Stored, isStrings } from "../storage.js";
import { editCaption, withEditedCaption } from "./captions.js";
import { dealChains, isChain, splitWord } from "./chains.js";
import { fillForm, readForm } from "./form.js";
import { AGES, USUAL, fromAddress, toAddress } from "./plan.js";
import { drawSheet } from "./preview.js";
import { dealLadders, ownLadders } from "./sources.js";

/** @import { Exercise } from "../engine/setter.js" */
/** @import { Sheet } from "./plan.js" */
/** @import { Note } from "./sources.js" */

const PRINTING_ONLY = ["title", "layout", "clues", "instructions", "paper"]; // these keep the ladders
const TYPING_PAUSE = 400; // milliseconds
const CHAINS_TITLE = say("chain.title");

const remembered = new Stored("clues", /** @type {[string, string][]} */ ([]), (pairs) =>
  pairs.every((/** @type {unknown} */ pair) => isStrings(pair) && pair.length === 2),
);
/** @type {Sheet} */
let sheet = { settings: USUAL, exercises: [], chains: [], clues: new Map() };
/** The ladders that were swapped out, so that the next swap brings another. */
let discarded = /** @type {string[][]} */ ([]);
let queue = Promise.resolve();

/** @type {(exercises: Exercise[]) => string[][]} */
const laddersOf = (exercises) => exercises.map(({ ladder }) => ladder);

/** @param {() => Promise<Note[] | void>} action gives the notes to show, if they change */
function act(action) {
  queue = queue.then(async () => {
    byId("preview").setAttribute("aria-busy", "true");
    byId("working").hidden = false;
    try {
      const notes = await action();
      await drawSheet(sheet, {
        ...EDITS,
        swap: sheet.settings.kind !== "own" && ((at) => act(() => swap(at))),
      });
      if (notes) tell(notes);
      keepAddress();
    } catch (error) {
      tell([messageOf(error)]);
    }
    byId("preview").removeAttribute("aria-busy");
    byId("working").hidden = true;
    byId("print").toggleAttribute("disabled", !byId("preview").firstChild);
  });
}

/** @param {Note} note */
function noteView(note) {
  if (typeof note === "string") return element("p", { class: "notice" }, note);
  return offering(
    note,
    () => ((sheet.settings = { ...sheet.settings, ...note.settings }), act(deal)),
    "notice",
  );
}

/** @param {Note[]} notes */
const tell = (notes) => fill(byId("notes"), ...notes.map(noteView));

function keepAddress() {
  fill(byId("link"));
  try {
    history.replaceState(null, "", `#${toAddress(sheet)}`);
  } catch {
    // Safari refuses more than a hundred in half a minute; the next edit will do it.
  }
}

const EDITS = {
  /** @type {(name: string, text: string) => void} */
  setting(name, text) {
    sheet.settings = { ...sheet.settings, [name]: text };
    fillForm({ [name]: text });
    keepAddress();
  },
  /**
   * An emptied clue is forgotten, so ours comes back on the next sheet.
   * @type {(word: string, text: string) => void}
   */
  clue(word, text) {
    sheet.clues.set(word, text);
    const others = remembered.get().filter(([other]) => other !== word);
    remembered.set(text ? [...others, [word, text]] : others);
    keepAddress();
  },
  /** @type {(at: number, text: string) => void} */
  caption(at, text) {
    editCaption(sheet.exercises[at], text);
    keepAddress();
  },
};

/** @param {number} number */
async function newChains(number) {
  const { spellings, chainSteps, practice, blends } = sheet.settings;
  const wish = { spellings: spellings.split(",").filter(Boolean), steps: Number(chainSteps), number };
  return dealChains(await loadData("phonics"), { ...wish, practice, blends: Boolean(blends) }, Math.random);
}

async function deal() {
  const { settings } = sheet;
  const clues = new Map([...remembered.get(), ...[...sheet.clues].filter(([, text]) => text)]);
  [sheet, discarded] = [{ settings, exercises: [], chains: [], clues }, []];
  try {
    if (settings.kind !== "chains") return await fillUp();
    sheet.chains = await newChains(Number(settings.chainNumber));
    return [];
  } catch (error) {
    return [messageOf(error)];
  }
}

/** Bring the sheet to its number of ladders, and keep those that it has. */
async function fillUp() {
  const number = Number(sheet.settings.number);
  const kept = sheet.exercises.slice(0, number);
  const { exercises, notes } = await dealLadders(sheet.settings, number - kept.length, laddersOf(kept));
  sheet.exercises = [...kept, ...exercises.map(withEditedCaption)];
  return notes;
}

/** @param {number} at */
async function swapChain(at) {
  const wordSet = (/** @type {string[][]} */ chain) => chain.map(String).sort().join(" ");
  const shown = sheet.chains.map(wordSet);
  const others = await newChains(shown.length + 1).catch(() => []);
  const fresh = others.find((chain) => !shown.includes(wordSet(chain)));
  sheet.chains[at] = fresh ?? sheet.chains[at];
  return fresh ? [] : [say("maker.no_other_chain")];
}

/** @param {number} at */
async function swap(at) {
  if (sheet.chains.length) return swapChain(at);
  const ladders = laddersOf(sheet.exercises);
  const [{ length }, others] = [ladders[at], ladders.filter((_, other) => other !== at)];
  // First one that takes the same room and is new; in the end, any other way to a class word.
  const tries = [
    { steps: String(length - 1), taken: [...ladders, ...discarded] },
    { steps: sheet.settings.steps, taken: ladders },
    { steps: sheet.settings.steps, taken: [...others, ladders[at].slice(0, 1)] },
  ];
  for (const { steps, taken } of tries) {
    const { exercises } = await dealLadders({ ...sheet.settings, steps }, 1, taken);
    if (!exercises.length) continue;
    discarded.push(ladders[at]);
    sheet.exercises[at] = exercises[0];
    sheet.clues = new Map([
      ...remembered.get().filter(([word]) => !others.flat().includes(word)),
      ...sheet.clues,
    ]);
    return classNotes();
  }
  return [say("maker.no_other_ladder")];
}

const classNotes = async () =>
  sheet.settings.kind === "class"
    ? (await dealLadders(sheet.settings, 0, laddersOf(sheet.exercises))).notes
    : [];

async function open() {
  const { settings, ladders, chains, clues } = fromAddress(address());
  fillForm(settings);
  sheet = { settings: readForm(settings), exercises: [], chains: [], clues };
  if (chains.length && sheet.settings.kind === "chains") {
    const table = await loadData("phonics");
    const split = chains
      .slice(0, 6)
      .map((chain) => chain.slice(0, 21).map((word) => splitWord(table, word) ?? []));
    if (!split.every(isChain)) return [say("maker.faulty_chain")];
    sheet.chains = split;
    return [];
  }
  if (!ladders.length) return deal();
  const { exercises, notes } = await ownLadders(sheet.settings, ladders);
  sheet.exercises = exercises;
  return [...notes, ...(await classNotes())];
}

/** @param {string} name of the setting that changed */
function change(name) {
  const settings = readForm(sheet.settings);
  if (name === "age") Object.assign(settings, AGES[settings.age]);
  if (name === "kind" && [USUAL.title, CHAINS_TITLE].includes(settings.title))
    settings.title = settings.kind === "chains" ? CHAINS_TITLE : USUAL.title;
  if (name === "kind") settings.rules = "";
  fillForm(settings);
  sheet.settings = settings;
  act(PRINTING_ONLY.includes(name) ? async () => {} : name === "number" ? fillUp : deal);
}

let [pause, typedIn] = [0, ""];

/** Take up any text that waits for a pause in the typing, and wait for the sheet. */
function settled() {
  clearTimeout(pause);
  if (typedIn) change(typedIn);
  typedIn = "";
  return queue;
}

byId("settings").addEventListener("input", ({ target }) => {
  const { name } = /** @type {HTMLInputElement} */ (target);
  if (!(target instanceof HTMLTextAreaElement)) return change(name);
  clearTimeout(pause);
  [pause, typedIn] = [setTimeout(settled, TYPING_PAUSE), name];
});
byId("settings").addEventListener("submit", (event) => event.preventDefault());
byId("again").addEventListener("click", () => act(deal));
byId("print").addEventListener("click", () => settled().then(() => print()));
byId("share").addEventListener("click", async () => {
  if (typedIn) await settled(); // otherwise at once, since Safari allows a copy only then
  keepAddress();
  offerCopy(location.href, say("site.the_link"), byId("link"));
});
addEventListener("hashchange", () => act(open));
act(open);
