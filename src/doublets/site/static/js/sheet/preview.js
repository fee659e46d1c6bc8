/** The sheet on the screen, with what may be edited or swapped on it. */

import { sumOf } from "../arrays.js";
import { byId, element, fill } from "../dom.js";
import { concealed } from "../hints.js";
import { say } from "../say.js";
import { loadData } from "../site.js";
import { inCapitals, site } from "../start.js";
import { usualClue } from "./british.js";
import { childrensClue, lettersClue } from "./clues.js";
import { classClues, exerciseOf, namesOn, youngClues } from "./facts.js";
import { laddersView, shortened, tellingLetters, withCapital } from "./ladders.js";
import { rendered } from "./layout.js";
import { choosePaper } from "./pages.js";
import { isGuided } from "./plan.js";
import { taughtBy } from "./taught.js";

/** @import { Exercise } from "../engine/setter.js" */
/** @import { Printing, View } from "./layout.js" */
/** @import { Settings, Sheet } from "./plan.js" */

const preview = byId("preview");

/**
 * Return the order in which a jumbled ladder's rungs are shown, or nothing for any other ladder. A link holds
 * only the words, so it is worked out from them, as Python's `Jumbler.as_jumbled` does.
 * @type {(words: string[], settings: Settings, printing: Printing) => number[] | undefined}
 */
function jumbledOrder(words, { kind }, { orders }) {
  if (kind !== "jumbled" || words.length !== orders[0].length + 2) return undefined;
  return orders[sumOf([...words.join("")], (letter) => letter.codePointAt(0) ?? 0) % orders.length];
}

/**
 * Return the words that a pupil must find, from the top of the page down.
 * @type {(words: string[], settings: Settings, printing: Printing) => string[]}
 */
function blankWords(words, settings, printing) {
  const order = jumbledOrder(words, settings, printing);
  if (order) return order.map((at) => words[at]);
  return settings.layout === "lesson" ? words.slice(1).reverse() : words.slice(1, -1);
}

/**
 * Return the clue of each blank word: the teacher's own, or else the class list's, or else ours.
 * @type {(sheet: Sheet, printing: Printing) => Promise<Map<string, string>>}
 */
async function cluesOf({ settings, ladders, clues: own }, printing) {
  const young = await youngClues(settings);
  const listed = await classClues(settings);
  const names = await namesOn(settings, ladders);
  /** @param {string} word */
  async function defaultClue(word) {
    if (listed.get(word)) return concealed(word, listed.get(word));
    let ours =
      names.get(word) ?? (await (young ? childrensClue(word, young, settings) : usualClue(word, settings)));
    if (young && settings.kind === "through") ours ||= lettersClue(word);
    return shortened(concealed(word, ours), printing.layouts[settings.layout].measures.clue_letters);
  }
  const words = ladders.flatMap((ladder) => blankWords(ladder.words, settings, printing));
  const texts = await Promise.all(words.map((word) => own.get(word) ?? defaultClue(word)));
  return new Map(words.map((word, at) => [word, texts[at]]));
}

/**
 * Return the pictures by word. A word with the teacher's own clue has none, since its sense may differ.
 * @param {Sheet} sheet
 */
async function picturesOf({ settings, clues: own }) {
  /** @type {[Record<string, string>, Map<string, string>]} */
  const [pictures, listed] = await Promise.all([loadData("pictures"), classClues(settings)]);
  return new Map(Object.entries(pictures).filter(([word]) => !own.get(word) && !listed.get(word)));
}

/**
 * Return an exercise with its order if it is jumbled, or else with the letters to give where clues are lacking.
 * @type {(exercise: Exercise, clues: Map<string, string>, settings: Settings, printing: Printing) => Exercise}
 */
function asPrinted(exercise, clues, settings, printing) {
  const { ladder } = exercise;
  const order = jumbledOrder(ladder, settings, printing);
  if (order) return { ...exercise, order };
  const unclued = blankWords(ladder, settings, printing).filter((word) => !clues.get(word));
  if (isGuided(settings))
    return { ...exercise, given: tellingLetters(ladder, (step) => unclued.includes(ladder[step])) };
  return unclued.length ? exercise : { ...exercise, given: [] };
}

/** @type {(sheet: Sheet, printing: Printing) => Promise<View>} */
async function viewOf(sheet, printing) {
  const { settings, ladders, chains } = sheet;
  if (chains.length) {
    const [{ chainsView }, { splitChain }] = await Promise.all([
      import("./chain-view.js"),
      import("./own-chains.js"),
    ]);
    const split = await Promise.all(chains.map((words) => splitChain(words, taughtBy(settings))));
    return chainsView(split, settings.title, printing.rooms[settings.paper], printing.chainMeasures);
  }
  const layout = printing.layouts[settings.layout];
  const hasClues = Boolean(settings.clues) || isGuided(settings);
  const clues = hasClues ? await cluesOf(sheet, printing) : new Map();
  const hasEveryClue = (/** @type {string[]} */ words) =>
    blankWords(words, settings, printing).every((word) => clues.get(word));
  const exercises = await Promise.all(
    ladders.map((ladder) => exerciseOf(settings, ladder, hasEveryClue(ladder.words))),
  );
  const measures = { ...layout.measures, clue_letters: Infinity, caption_letters: Infinity }; // a teacher's texts stay whole
  const names = await namesOn(settings, ladders);
  const printout = {
    layout: { ...layout, measures },
    title: settings.title,
    rules: sheet.rules,
    room: printing.rooms[settings.paper],
    clues: hasClues && ((/** @type {string} */ word) => clues.get(word)),
    pictures: hasClues && layout.young ? await picturesOf(sheet) : new Map(),
    instructions: Boolean(settings.instructions),
    wordBank: Boolean(settings.wordBank),
    exercises: exercises.map((exercise) => asPrinted(exercise, clues, settings, printing)),
    names,
    inCase: layout.smallLetters ? (/** @type {string} */ word) => withCapital(word, names) : inCapitals,
  };
  return settings.layout === "lesson"
    ? (await import("./lesson.js")).lessonView(printout)
    : laddersView(printout);
}

/** @type {(sheet: Sheet, printing: Printing) => Promise<string>} */
async function markupOf(sheet, printing) {
  const view = await viewOf(sheet, printing);
  view.words = { lang: site.language, dir: site.direction };
  if (sheet.rules !== undefined) view.rules = sheet.rules;
  return rendered(
    printing,
    sheet.chains.length ? "chains" : printing.layouts[sheet.settings.layout].markup,
    view,
  );
}

/**
 * Name each part that may be edited, as editing.js reads it, and add the buttons.
 * @param {HTMLElement} page
 * @param {Sheet} sheet
 * @param {Printing} printing
 */
function addControls(page, { settings, ladders, chains }, printing) {
  /** @type {(part: Element | null, edit: string, key: string | number, label: string) => void} */
  const editable = (part, edit, key, label) => {
    const named = edit === "title" ? { title: label } : { role: "textbox", "aria-label": label };
    for (const [name, value] of Object.entries({ ...named, "data-edit": edit, "data-key": key }))
      part?.setAttribute(name, String(value));
  };
  const all = (/** @type {string} */ selector) => [...page.querySelectorAll(selector)];
  for (const part of all("h1.title")) editable(part, "title", "", say("maker.title"));
  for (const part of all(".rules")) editable(part, "rules", "", say("maker.instructions"));
  const words = ladders.flatMap((ladder) => blankWords(ladder.words, settings, printing));
  all(".clue").forEach((part, at) =>
    editable(part, "clue", words[at], say("maker.clue_for", { word: words[at] })),
  );
  const headings = all(".lesson, .headings > div");
  const bodies = all(".lesson, .ladders > div");
  const isTyped = chains.length ? settings.ownChains.trim() !== "" : settings.kind === "own";
  for (const at of (chains.length ? chains : ladders).keys()) {
    const caption = headings[at].querySelector(".caption[contenteditable]");
    editable(caption, "caption", at, say("maker.caption", { number: at + 1 }));
    if (isTyped) continue;
    const label = say(chains.length ? "maker.swap_chain" : "maker.swap_ladder", { number: at + 1 });
    const attributes = { type: "button", class: "swap", "data-key": at, "aria-label": label };
    const hasRoom = !bodies[at].querySelector(".jumble"); // whose clues fill its last corner
    (hasRoom ? bodies : headings)[at].append(element("button", attributes, say("maker.swap")));
  }
}

/**
 * Return what stands at the same place in a new drawing as a part does in the preview.
 * @type {(part: Element, page: Element) => Element | undefined}
 */
function counterpart(part, page) {
  const parent = /** @type {Element} */ (part.parentElement);
  if (parent === preview) return page;
  return counterpart(parent, page)?.children[[...parent.children].indexOf(part)];
}

/** @param {Element | undefined} part */
const editKey = (part) => `${part?.getAttribute("data-edit")} ${part?.getAttribute("data-key")}`;

/**
 * Draw a sheet. Only what differs is changed, so the focus and the caret stay where they are.
 * @param {Sheet} sheet
 */
export async function drawSheet(sheet) {
  choosePaper(sheet.settings.paper);
  if (!sheet.ladders.length && !sheet.chains.length) return preview.replaceChildren();
  const printing = await loadData("printing");
  // Mustache has escaped every text. The page's policy forbids the attribute `style`, though not the property.
  const html = (await markupOf(sheet, printing)).replaceAll(' style="', ' data-style="');
  const page = /** @type {HTMLElement} */ (
    new DOMParser().parseFromString(html, "text/html").body.firstElementChild
  );
  addControls(page, sheet, printing);
  const morph = preview.firstChild && (await import("../vendor/morphdom.js")).default;
  const typedIn = document.activeElement?.matches("[data-edit]") ? document.activeElement : null;
  // An emptied caption goes, and a long clue may move its ladder, but not while it is being typed in.
  if (typedIn && editKey(counterpart(typedIn, page)) !== editKey(typedIn)) return;
  if (morph)
    morph(preview.firstChild, page, {
      onBeforeElChildrenUpdated: (/** @type {Element} */ part) => part !== typedIn,
    });
  else fill(preview, page);
  for (const part of preview.querySelectorAll("[data-style]"))
    if (part instanceof HTMLElement) part.style.cssText = part.dataset.style ?? "";
}
