/** The worksheet page: every action changes the one sheet, and then all that shows is drawn from it. */

import { replacedAt } from "../arrays.js";
import { address, byId, element, fill, messageOf, offerCopy } from "../dom.js";
import { noteWithButton } from "../left-out.js";
import { say } from "../say.js";
import { site } from "../start.js";
import { Stored, isStrings } from "../storage.js";
import { PRINTING_ONLY, cluesFor, filled, fromLink, withStepUndone, withSwap } from "./changes.js";
import { TYPING_PAUSE, wireEditing } from "./editing.js";
import { fillForm, readForm, stageSettings } from "./form.js";
import { isFirstVisit } from "./head-start.js";
import { withCaptions } from "./lines.js";
import { notesOn } from "./notes.js";
import { markPages } from "./pages.js";
import { DEFAULTS, fromAddress, isWalked, presetsFor, toAddress } from "./plan.js";
import { drawSheet } from "./preview.js";
import { readyLadders } from "./sources.js";

/** @import { Change, Step } from "./changes.js" */
/** @import { Note } from "./notes.js" */
/** @import { Settings, Sheet } from "./plan.js" */

/** @type {Record<string, string>} */
const FIRST_LADDER_STAGE = { us: "digraphs", uk: "phase-3" };
const CHAINS_TITLE = say("chain.title");
const SWAPS_REMEMBERED = 8;

const rememberedClues = new Stored("clues", /** @type {[string, string][]} */ ([]), (pairs) =>
  pairs.every((/** @type {unknown} */ pair) => isStrings(pair) && pair.length === 2),
);
/** @type {Sheet} */
let sheet = { settings: DEFAULTS, ladders: [], chains: [], clues: new Map() };
/** @type {Step[]} each time that ladders were replaced, the latest last */
const undoSteps = [];
/** @type {Note[]} on the last action, where the sheet itself cannot show what went wrong */
let remarks = [];
let isAgeChosen = false;
let queue = Promise.resolve();
let actionsWaiting = 0;
let notesOnShow = "";
/** The address that the sheet came from, or last wrote. Any other is a link that waits to be opened. */
let ownHash = "";
/** The name of a text box whose change waits for a pause in the typing. */
let pendingBox = "";
let pauseTimer = 0;

/**
 * Run one action at a time, and draw the sheet after it.
 * @param {() => unknown} [action]
 */
function enqueue(action) {
  showBusy(++actionsWaiting);
  queue = queue.then(async () => {
    try {
      await action?.();
      await draw();
    } catch (error) {
      drawNotes([messageOf(error)]);
    }
    byId("print").toggleAttribute("disabled", !byId("preview").firstChild);
    showBusy(--actionsWaiting);
  });
}

/** @param {number} actions */
function showBusy(actions) {
  byId("working").hidden = !actions;
  if (actions) byId("preview").setAttribute("aria-busy", "true");
  else byId("preview").removeAttribute("aria-busy");
}

async function draw() {
  // The notes stand above the sheet, and would move it if they came later.
  const notes = await notesOn(sheet).catch((error) => [messageOf(error)]);
  await drawSheet(sheet);
  const crowding = markPages();
  updateAddress();
  byId("undo").setAttribute("aria-disabled", String(!undoSteps.length)); // a disabled button would lose the focus
  drawNotes([...remarks, ...notes, ...crowding]);
}

/** @param {Note[]} notes */
function drawNotes(notes) {
  const distinct = new Map(notes.map((note) => [JSON.stringify(note), note]));
  const key = [...distinct.keys()].join();
  if (key === notesOnShow) return; // or a screen reader would say them again
  notesOnShow = key;
  fill(byId("notes"), ...Array.from(distinct.values(), noteView));
}

/** @param {Note} note */
function noteView(note) {
  if (typeof note === "string") return element("p", { class: "notice" }, note);
  const takeOffer = () => {
    byId("notes").focus();
    changeSettings(note.settings);
  };
  return noteWithButton(note, takeOffer, "notice");
}

function updateAddress() {
  const hash = `#${toAddress(sheet)}`;
  if (hash === location.hash || location.hash !== ownHash) return;
  fill(byId("link"));
  try {
    history.replaceState(null, "", hash);
    ownHash = location.hash;
  } catch {
    // Safari refuses more than a hundred in half a minute; the next edit will do it.
  }
}

/** @param {Settings} settings */
function setSettings(settings) {
  sheet = { ...sheet, settings: { ...sheet.settings, ...settings } };
  fillForm(settings);
}

/**
 * Put other ladders or chains on the sheet, so that it can be undone.
 * @param {Change} change
 * @param {Sheet} before
 */
function replaceLadders(change, before = sheet) {
  const { ladders = sheet.ladders, chains = sheet.chains } = change;
  const wasEmpty = !before.ladders.length && !before.chains.length;
  const isSame = JSON.stringify([before.ladders, before.chains]) === JSON.stringify([ladders, chains]);
  if (!wasEmpty && !isSame) undoSteps.push({ before, settings: sheet.settings });
  sheet = { ...sheet, ladders, chains, clues: cluesFor(sheet, ladders, rememberedClues.get()) };
  remarks = change.remarks ?? [];
}

/** @param {number} at */
async function swap(at) {
  const discarded = undoSteps.map(({ before }) => before.ladders[at]?.words).filter(Boolean);
  replaceLadders(await withSwap(sheet, at, discarded.slice(-SWAPS_REMEMBERED)));
}

function undo() {
  const step = undoSteps.pop();
  if (!step) return;
  sheet = withStepUndone(sheet, step);
  const { kind, title } = sheet.settings;
  setSettings({ ...sheet.settings, title: titleFor(kind, title) });
  remarks = [];
}

/**
 * Return the title for a kind of sheet, unless the teacher has written one.
 * @type {(kind: string, title: string) => string}
 */
function titleFor(kind, title) {
  if (title !== DEFAULTS.title && title !== CHAINS_TITLE) return title;
  return kind === "chains" ? CHAINS_TITLE : DEFAULTS.title;
}

/**
 * Return the phonics settings that follow from a change of one setting. A stage ticks the boxes, and a box
 * ticked by hand leaves the stage.
 * @type {(changed: string, settings: Settings) => Settings}
 */
function phonicsAfter(changed, { stage, spellings, accent, blends, decodable, length }) {
  if (changed === "spellings" || changed === "blends") return { stage: "" };
  if (!["decodable", "stage", "kind", "age"].includes(changed)) return {};
  // Ladders need more than the first few spellings.
  const needsStage = decodable && !stage && spellings === DEFAULTS.spellings;
  const settings = stageSettings(needsStage ? FIRST_LADDER_STAGE[accent] : stage);
  if (changed === "stage" && stage.startsWith("phase-")) settings.accent = "uk"; // as in the command
  // Without blends, most words have three letters.
  const hasBlends = settings.blends ?? blends;
  settings.length = decodable && !hasBlends ? "3" : length;
  return settings;
}

/**
 * Apply a changed setting and those that follow from it, and deal again if it calls for other ladders.
 * @param {Settings} chosen
 * @param {boolean} [isOnForm] whether the form has it already, and perhaps more typing since
 */
function changeSettings(chosen, isOnForm = false) {
  enqueue(async () => {
    const before = sheet;
    const [name] = Object.keys(chosen);
    sheet = { ...sheet, settings: { ...sheet.settings, ...chosen } };
    fillForm(isOnForm ? {} : chosen);
    if (name === "age") isAgeChosen = true;
    // "Use them too" was said of the headings of the text before.
    if (["words", "pairs"].includes(name) && chosen[name] !== before.settings[name])
      setSettings({ headings: "" });
    if (name === "kind") {
      if (!isAgeChosen) setSettings({ age: isWalked(sheet.settings) && site.hasYoung ? "7" : DEFAULTS.age });
      setSettings({ title: titleFor(chosen.kind, sheet.settings.title), headings: "" });
      sheet.rules = undefined;
    }
    if (name === "kind" || name === "age") setSettings(presetsFor(sheet.settings));
    setSettings(phonicsAfter(name, sheet.settings));
    if (PRINTING_ONLY.includes(name)) return;
    const keep = name === "number" || name === "chainNumber" ? Infinity : 0;
    replaceLadders(await filled(sheet, keep), before);
  });
}

/** @param {string} name */
const takeFromForm = (name) => changeSettings({ [name]: readForm({})[name] }, true);

async function openAddress() {
  const link = fromAddress(address());
  ownHash = location.hash;
  // A part that is being typed in would keep its text on the other sheet.
  /** @type {HTMLElement | null} */ (document.querySelector("[data-edit]:focus"))?.blur();
  fillForm(link.settings);
  if (!address().has("spellings")) fillForm(stageSettings(link.settings.stage));
  sheet = {
    settings: readForm(link.settings),
    ladders: [],
    chains: [],
    clues: link.clues,
    rules: link.rules,
  };
  isAgeChosen = sheet.settings.age !== (isWalked(sheet.settings) ? "7" : DEFAULTS.age);
  undoSteps.length = 0;
  if (isFirstVisit && !ownHash) {
    const ladders = await readyLadders(sheet.settings).catch(() => []);
    return replaceLadders(await filled({ ...sheet, ladders }, Infinity));
  }
  if (!link.ladders.length && !link.chains.length) return replaceLadders(await filled(sheet));
  const found = await fromLink(sheet, link);
  sheet = { ...sheet, ladders: found.ladders ?? [], chains: found.chains ?? [] };
  remarks = found.remarks ?? [];
  setSettings(found.settings ?? {});
}

/** @type {Record<string, (text: string, key: string) => void>} */
const EDITS = {
  title: (title) => setSettings({ title }),
  rules: (rules) => (sheet = { ...sheet, rules }),
  /** An emptied clue is forgotten, so ours comes back on a later sheet. */
  clue(text, word) {
    sheet = { ...sheet, clues: new Map([...sheet.clues, [word, text]]) };
    const others = rememberedClues.get().filter(([other]) => other !== word);
    rememberedClues.set(text ? [...others, [word, text]] : others);
  },
  caption(caption, key) {
    const at = Number(key);
    const ladders = replacedAt(sheet.ladders, at, { ...sheet.ladders[at], caption });
    sheet = { ...sheet, ladders };
    if (sheet.settings.kind === "own") setSettings({ pairs: withCaptions(sheet.settings.pairs, ladders) });
  },
};

/** Take up any text that waits for a pause in the typing. Return a promise that settles when the sheet is drawn. */
function flushTyping() {
  clearTimeout(pauseTimer);
  if (pendingBox) takeFromForm(pendingBox);
  pendingBox = "";
  return queue;
}

wireEditing({
  edited(edit, key, text) {
    queue = queue
      .then(() => EDITS[edit](text, key))
      .then(updateAddress)
      .catch((error) => drawNotes([messageOf(error)]));
  },
  overflowed: (count) => enqueue(() => (remarks = [say("maker.too_much_text", { count })])),
  redraw: () => enqueue(),
  swap: (at) => enqueue(() => swap(at)),
});
byId("settings").addEventListener("input", ({ target }) => {
  const { name } = /** @type {HTMLInputElement} */ (target);
  if (!(target instanceof HTMLTextAreaElement)) return takeFromForm(name);
  clearTimeout(pauseTimer);
  pauseTimer = setTimeout(flushTyping, TYPING_PAUSE);
  pendingBox = name;
});
byId("settings").addEventListener("focusout", flushTyping);
byId("settings").addEventListener("submit", (event) => event.preventDefault());
for (const choice of document.querySelectorAll("[data-kind]"))
  choice.addEventListener("click", () => {
    if (choice.getAttribute("aria-pressed") !== "true")
      changeSettings({ kind: `${choice.getAttribute("data-kind")}` });
  });
byId("again").addEventListener("click", () => enqueue(async () => replaceLadders(await filled(sheet))));
byId("undo").addEventListener("click", () => enqueue(undo));
byId("print").addEventListener("click", async () => {
  await flushTyping();
  await document.fonts.ready;
  print();
});
byId("share").addEventListener("click", async () => {
  if (pendingBox || actionsWaiting) await flushTyping(); // otherwise at once, since Safari allows a copy only then
  updateAddress();
  offerCopy(location.href, say("site.the_link"), byId("link"));
});
document.fonts.addEventListener("loadingdone", () => enqueue());
addEventListener("hashchange", () => enqueue(openAddress));
enqueue(openAddress);
