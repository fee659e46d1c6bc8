/** The worksheet page: every action changes the one sheet, and then all that shows is drawn from it. */

import { address, byId, element, fill, messageOf, offerCopy } from "../dom.js";
import { noteWithButton } from "../left-out.js";
import { say } from "../say.js";
import { normalised, site } from "../start.js";
import { Stored, isStrings } from "../storage.js";
import { PRINTING_ONLY, cluesFor, dealt, linked, swapped, undone } from "./changes.js";
import { wireEditing } from "./editing.js";
import { fillForm, readForm, stageSettings } from "./form.js";
import { withCaptions } from "./lines.js";
import { notesOn } from "./notes.js";
import { markPages } from "./pages.js";
import { USUAL, fromAddress, isWalked, presetsFor, toAddress } from "./plan.js";
import { drawSheet } from "./preview.js";

/** @import { Change, Step } from "./changes.js" */
/** @import { Note } from "./notes.js" */
/** @import { Settings, Sheet } from "./plan.js" */

/** @type {Record<string, string>} */
const FIRST_LADDERS = { us: "digraphs", uk: "phase-3" };
const TYPING_PAUSE = 400; // milliseconds
const CHAINS_TITLE = say("chain.title");

const remembered = new Stored("clues", /** @type {[string, string][]} */ ([]), (pairs) =>
  pairs.every((/** @type {unknown} */ pair) => isStrings(pair) && pair.length === 2),
);
/** @type {Sheet} */
let sheet = { settings: USUAL, ladders: [], chains: [], clues: new Map() };
/** @type {Step[]} each time that ladders were replaced, the latest last */
const earlier = [];
/** @type {Note[]} on the last action, where the sheet itself cannot show what went wrong */
let remarks = [];
let [queue, waiting, isAgeChosen] = [Promise.resolve(), 0, false];

/**
 * Run one action at a time, and draw the sheet after it.
 * @param {() => unknown} [action]
 */
function act(action) {
  showBusy(++waiting);
  queue = queue.then(async () => {
    try {
      await action?.();
      await draw();
    } catch (error) {
      tell([messageOf(error)]);
    }
    byId("print").toggleAttribute("disabled", !byId("preview").firstChild);
    showBusy(--waiting);
  });
}

/** @param {number} actions */
function showBusy(actions) {
  byId("working").hidden = !actions;
  if (actions) byId("preview").setAttribute("aria-busy", "true");
  else byId("preview").removeAttribute("aria-busy");
}

async function draw() {
  await drawSheet(sheet);
  const crowding = markPages();
  keepAddress();
  byId("undo").setAttribute("aria-disabled", String(!earlier.length)); // a disabled button would lose the focus
  const notes = await notesOn(sheet).catch((error) => [messageOf(error)]);
  tell([...remarks, ...notes, ...crowding]);
}

let told = "";

/** @param {Note[]} notes */
function tell(notes) {
  const different = [...new Map(notes.map((note) => [JSON.stringify(note), note]))];
  if (told === (told = different.map(([key]) => key).join())) return; // or a screen reader would say them again
  const view = (/** @type {Note} */ note) =>
    typeof note === "string"
      ? element("p", { class: "notice" }, note)
      : noteWithButton(note, () => (byId("notes").focus(), change(note.settings)), "notice");
  fill(byId("notes"), ...different.map(([, note]) => view(note)));
}

function keepAddress() {
  const hash = `#${toAddress(sheet)}`;
  if (hash === location.hash) return;
  fill(byId("link"));
  try {
    history.replaceState(null, "", hash);
  } catch {
    // Safari refuses more than a hundred in half a minute; the next edit will do it.
  }
}

/** @param {Settings} settings */
function set(settings) {
  sheet = { ...sheet, settings: { ...sheet.settings, ...settings } };
  fillForm(settings);
}

/**
 * Put other ladders or chains on the sheet, so that it can be undone.
 * @param {Change} change
 * @param {Sheet} before
 */
function replace({ ladders = sheet.ladders, chains = sheet.chains, remarks: news = [] }, before = sheet) {
  const [was, is] = [
    [before.ladders, before.chains],
    [ladders, chains],
  ].map((parts) => JSON.stringify(parts));
  if (was !== is && before.ladders.length + before.chains.length)
    earlier.push({ before, settings: sheet.settings });
  sheet = { ...sheet, ladders, chains, clues: cluesFor(sheet, ladders, remembered.get()) };
  remarks = news;
}

function undo() {
  const step = earlier.pop();
  if (!step) return;
  sheet = undone(sheet, step);
  const { kind, title } = sheet.settings;
  set({ ...sheet.settings, title: titleFor(kind, title) });
  remarks = [];
}

/** @type {(kind: string, title: string) => string} */
const titleFor = (kind, title) =>
  [USUAL.title, CHAINS_TITLE].includes(title) ? (kind === "chains" ? CHAINS_TITLE : USUAL.title) : title;

/**
 * A stage ticks the boxes, and a box ticked by hand leaves the stage. Ladders need more than the first
 * spellings, and without blends most words have three letters.
 * @type {(changed: string, settings: Settings) => Settings}
 */
function phonicsAfter(changed, { stage, spellings, accent, blends, decodable, length }) {
  if (changed === "spellings" || changed === "blends") return { stage: "" };
  if (!["decodable", "stage", "kind", "age"].includes(changed)) return {};
  const isUnsaid = decodable && !stage && spellings === USUAL.spellings;
  const taught = stageSettings(isUnsaid ? FIRST_LADDERS[accent] : stage);
  return {
    ...taught,
    ...(changed === "stage" && { practice: "" }),
    length: decodable && !(taught.blends ?? blends) ? "3" : length,
  };
}

/**
 * @param {Settings} chosen the settings that the teacher has changed
 * @param {boolean} [isOnForm] whether the form has them already, and perhaps more typing since
 */
function change(chosen, isOnForm = false) {
  act(async () => {
    const [before, [name]] = [sheet, Object.keys(chosen)];
    sheet = { ...sheet, settings: { ...sheet.settings, ...chosen } };
    set(isOnForm ? {} : chosen);
    isAgeChosen ||= name === "age";
    if (name === "kind") {
      const age = isAgeChosen
        ? sheet.settings.age
        : isWalked(sheet.settings) && site.hasYoung
          ? "7"
          : USUAL.age;
      set({ age, title: titleFor(chosen.kind, sheet.settings.title), headings: "" });
      sheet.rules = undefined;
    }
    if (name === "kind" || name === "age") set(presetsFor(sheet.settings));
    set(phonicsAfter(name, sheet.settings));
    if (PRINTING_ONLY.includes(name)) return;
    replace(await dealt(sheet, ["number", "chainNumber"].includes(name) ? Infinity : 0), before);
  });
}

async function open() {
  const link = fromAddress(address());
  fillForm({ ...link.settings, ...(!address().has("spellings") && stageSettings(link.settings.stage)) });
  sheet = {
    settings: readForm(link.settings),
    ladders: [],
    chains: [],
    clues: link.clues,
    rules: link.rules,
  };
  isAgeChosen = sheet.settings.age !== (isWalked(sheet.settings) ? "7" : USUAL.age);
  earlier.length = 0;
  if (!link.ladders.length && !link.chains.length) return replace(await dealt(sheet));
  const { settings = {}, remarks: faults = [], ...found } = await linked(sheet, link);
  [sheet, remarks] = [{ ...sheet, ...found }, faults];
  set(settings);
}

/** @type {Record<string, (text: string, key: string) => void>} */
const EDITS = {
  title: (title) => set({ title }),
  rules: (rules) => (sheet = { ...sheet, rules }),
  /** An emptied clue is forgotten, so ours comes back on a later sheet. */
  clue(text, word) {
    sheet = { ...sheet, clues: new Map([...sheet.clues, [word, text]]) };
    const others = remembered.get().filter(([other]) => other !== word);
    remembered.set(text ? [...others, [word, text]] : others);
  },
  caption(caption, at) {
    const ladders = sheet.ladders.map((ladder, other) =>
      other === Number(at) ? { ...ladder, caption } : ladder,
    );
    sheet = { ...sheet, ladders };
    if (sheet.settings.kind === "own")
      set({ pairs: withCaptions(sheet.settings.pairs, ladders, normalised) });
  },
};

let [pause, typedIn] = [0, ""];

/** Take up any text that waits for a pause in the typing, and wait for the sheet. */
function settled() {
  clearTimeout(pause);
  if (typedIn) change({ [typedIn]: readForm({})[typedIn] }, true);
  typedIn = "";
  return queue;
}

wireEditing({
  edited: (edit, key, text) => act(() => EDITS[edit](text, key)),
  overflowed: (count) => act(() => (remarks = [say("maker.too_much_text", { count })])),
  left: () => act(),
  swap: (at) => {
    const discarded = () =>
      earlier.flatMap(({ before: { ladders } }) => (ladders[at]?.words ? [ladders[at].words] : [])).slice(-8);
    act(async () => replace(await swapped(sheet, at, discarded())));
  },
});
byId("settings").addEventListener("input", ({ target }) => {
  const { name } = /** @type {HTMLInputElement} */ (target);
  if (!(target instanceof HTMLTextAreaElement)) return change({ [name]: readForm({})[name] }, true);
  clearTimeout(pause);
  [pause, typedIn] = [setTimeout(settled, TYPING_PAUSE), name];
});
byId("settings").addEventListener("focusout", settled);
byId("settings").addEventListener("submit", (event) => event.preventDefault());
for (const choice of document.querySelectorAll("[data-kind]"))
  choice.addEventListener("click", () => {
    if (choice.getAttribute("aria-pressed") !== "true")
      change({ kind: `${choice.getAttribute("data-kind")}` });
  });
byId("again").addEventListener("click", () => act(async () => replace(await dealt(sheet))));
byId("undo").addEventListener("click", () => act(undo));
byId("print").addEventListener("click", () =>
  settled()
    .then(() => document.fonts.ready)
    .then(() => print()),
);
byId("share").addEventListener("click", async () => {
  if (typedIn || waiting) await settled(); // otherwise at once, since Safari allows a copy only then
  keepAddress();
  offerCopy(location.href, say("site.the_link"), byId("link"));
});
document.fonts.addEventListener("loadingdone", () => act());
addEventListener("hashchange", () => act(open));
act(open);
