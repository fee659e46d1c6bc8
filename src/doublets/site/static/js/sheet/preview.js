/** The sheet on the screen, with what may be edited or swapped on it. */

import { byId, element, fill } from "../dom.js";
import { concealed } from "../hints.js";
import { loadMeaning } from "../meanings.js";
import { say } from "../say.js";
import { loadData } from "../site.js";
import { inCapitals, site } from "../start.js";
import { chainsView } from "./chain-view.js";
import { classClues, exerciseOf, youngWords } from "./facts.js";
import { laddersView, orderOf, shortened, tellingLetters } from "./ladders.js";
import { rendered } from "./layout.js";
import { lessonView } from "./lesson.js";
import { splitChain } from "./own-chains.js";
import { choosePaper } from "./pages.js";
import { isGuided } from "./plan.js";
import { taughtBy } from "./taught.js";

/** @import { Printing } from "./layout.js" */
/** @import { Settings, Sheet } from "./plan.js" */

const preview = byId("preview");
loadData("printing").catch(() => {}); // while the ladders are dealt; drawing asks again

/** @type {(words: string[], settings: Settings, printing: Printing) => number[] | undefined} */
const jumbling = (words, { kind }, { orders }) =>
  kind === "jumbled" && words.length === orders[0].length + 2 ? orderOf(words, orders) : undefined;

/** @type {(words: string[], settings: Settings, printing: Printing) => string[]} those with a clue, from the top down */
const hiddenWords = (words, settings, printing) =>
  jumbling(words, settings, printing)?.map((at) => words[at]) ??
  (settings.layout === "lesson" ? words.slice(1).reverse() : words.slice(1, -1));

/** @type {(sheet: Sheet, printing: Printing) => Promise<string>} */
async function markupOf({ settings, ladders, chains, clues: own, rules }, printing) {
  const [title, height, shared] = [
    settings.title,
    printing.heights[settings.paper],
    { words: { lang: site.language, dir: site.direction }, ...(rules !== undefined && { rules }) },
  ];
  if (chains.length) {
    const split = await Promise.all(chains.map((words) => splitChain(words, taughtBy(settings))));
    const view = chainsView(split, title, height, printing.chainMeasures);
    return rendered(printing, "chains", { ...view, ...shared });
  }
  const { measures, ...layout } = printing.layouts[settings.layout];
  const young = new Map(Object.entries((await youngWords(settings)) ?? {}));
  const listed = await classClues(settings);
  const ours = async (/** @type {string} */ word) =>
    shortened(concealed(word, young.get(word) || (await loadMeaning("clue", word))), measures.clue_letters);
  const hasClues = Boolean(settings.clues) || isGuided(settings);
  const clued = hasClues ? ladders.flatMap(({ words }) => hiddenWords(words, settings, printing)) : [];
  const texts = await Promise.all(
    clued.map((word) => own.get(word) ?? (concealed(word, listed.get(word) ?? "") || ours(word))),
  );
  const clueOf = (/** @type {string} */ word) => texts[clued.indexOf(word)];
  const exercises = (await Promise.all(ladders.map((ladder) => exerciseOf(settings, ladder)))).map((each) => {
    const order = jumbling(each.ladder, settings, printing);
    if (order) return { ...each, order };
    const unclued = hiddenWords(each.ladder, settings, printing).filter((word) => !clueOf(word));
    if (!isGuided(settings)) return unclued.length ? each : { ...each, given: [] };
    return { ...each, given: tellingLetters(each.ladder, (step) => unclued.includes(each.ladder[step])) };
  });
  const view = (settings.layout === "lesson" ? lessonView : laddersView)({
    layout: { ...layout, measures: { ...measures, clue_letters: Infinity, caption_letters: Infinity } }, // a teacher's texts stay whole
    title,
    height,
    clues: hasClues && clueOf,
    instructions: Boolean(settings.instructions),
    exercises,
    inCase: layout.young ? String : inCapitals,
  });
  return rendered(printing, layout.markup, { ...view, ...shared });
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
  const words = ladders.flatMap((ladder) => hiddenWords(ladder.words, settings, printing));
  all(".clue").forEach((part, at) =>
    editable(part, "clue", words[at], say("maker.clue_for", { word: words[at] })),
  );
  const [headings, bodies] = [all(".lesson, .headings > div"), all(".lesson, .ladders > div")];
  for (const at of (chains.length ? chains : ladders).keys()) {
    editable(
      headings[at].querySelector(".caption[contenteditable]"),
      "caption",
      at,
      say("maker.caption", { number: at + 1 }),
    );
    const name = say(chains.length ? "maker.swap_chain" : "maker.swap_ladder", { number: at + 1 });
    if (chains.length ? !settings.ownChains.trim() : settings.kind !== "own")
      bodies[at].append(
        element(
          "button",
          { type: "button", class: "swap", "data-key": at, "aria-label": name },
          say("maker.swap"),
        ),
      );
  }
}

/** @param {Element} page */
const captionPlaces = (page) =>
  Array.from(page.querySelectorAll(".caption"), (part) => part.parentElement?.className).join("|");

/**
 * Only what differs is changed, so the focus and the caret stay where they are.
 * @param {Sheet} sheet
 */
export async function drawSheet(sheet) {
  choosePaper(sheet.settings.paper);
  if (!sheet.ladders.length && !sheet.chains.length) return void fill(preview);
  // Mustache has escaped every text. The page's policy forbids the attribute `style`, though not the property.
  const printing = await loadData("printing");
  const html = (await markupOf(sheet, printing)).replaceAll(' style="', ' data-style="');
  const page = /** @type {HTMLElement} */ (
    new DOMParser().parseFromString(html, "text/html").body.firstElementChild
  );
  addControls(page, sheet, printing);
  const morph = preview.firstChild && (await import("../vendor/morphdom.js")).default;
  const typedIn = document.activeElement?.matches("[data-edit]") ? document.activeElement : null;
  // A caption that is emptied goes, and a lesson's may move, but not while it is being typed in.
  if (typedIn?.matches(".caption") && captionPlaces(preview) !== captionPlaces(page)) return;
  if (morph)
    morph(preview.firstChild, page, {
      onBeforeElChildrenUpdated: (/** @type {Element} */ part) => part !== typedIn,
    });
  else fill(preview, page);
  for (const part of preview.querySelectorAll("[data-style]"))
    if (part instanceof HTMLElement) part.style.cssText = part.dataset.style ?? "";
}
