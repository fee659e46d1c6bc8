/** The sheet on the screen, with what may be edited or swapped on it. */

import { button, byId, fill } from "../dom.js";
import { concealed } from "../engine/hint.js";
import { loadMeaning } from "../meanings.js";
import { say } from "../say.js";
import { loadData } from "../site.js";
import { shown, site } from "../start.js";
import { chainsView } from "./chain-view.js";
import { laddersView } from "./ladders.js";
import { rendered } from "./layout.js";
import { MAX_TITLE } from "./plan.js";
import { youngWords } from "./sources.js";

/** @import { Printing } from "./layout.js" */
/** @import { Sheet } from "./plan.js" */

/**
 * @typedef {object} Edits
 * @property {(name: string, text: string) => void} setting
 * @property {(word: string, text: string) => void} clue
 * @property {(at: number, text: string) => void} caption
 * @property {((at: number) => void) | false} swap
 */

const MAX_RULES = 400;
const preview = byId("preview");
const pageRules = /** @type {CSSStyleSheet} */ (document.styleSheets[document.styleSheets.length - 1]);
const paperRule = pageRules.insertRule("@page {}", pageRules.cssRules.length);
loadData("printing").catch(() => {}); // while the ladders are dealt; drawing asks again

/** @param {Sheet["exercises"]} exercises */
const rungsOf = (exercises) => exercises.flatMap(({ ladder }) => ladder.slice(1, -1));

/** @type {(sheet: Sheet, printing: Printing) => Promise<string>} */
async function markupOf({ settings, exercises, chains, clues: own }, printing) {
  const [title, height] = [settings.title, printing.heights[settings.paper]];
  if (chains.length)
    return rendered(printing, "chains", chainsView(chains, title, height, printing.chainMeasures));
  const layout = printing.layouts[settings.layout];
  const young = new Map(Object.entries((await youngWords(settings)) ?? {}));
  const rungs = settings.clues ? rungsOf(exercises) : [];
  const ours = async (/** @type {string} */ word) =>
    concealed(word, young.get(word) || (await loadMeaning("clue", word)));
  const texts = await Promise.all(rungs.map((word) => own.get(word) ?? ours(word)));
  const clueOf = (/** @type {string} */ word) => texts[rungs.indexOf(word)];
  const asPrinted = exercises.map((each) =>
    each.ladder.slice(1, -1).every(clueOf) ? { ...each, given: [] } : each,
  );
  const notes = { clues: Boolean(settings.clues) && clueOf, instructions: Boolean(settings.instructions) };
  const sheet = {
    layout,
    title,
    height,
    ...notes,
    exercises: asPrinted,
    shown: layout.young ? String : shown,
  };
  return rendered(printing, layout.markup, laddersView(sheet));
}

/** @param {string} html one of our templates, in which Mustache has escaped every text */
function built(html) {
  // The page's policy forbids the attribute, though not the property.
  const { body } = new DOMParser().parseFromString(html.replaceAll(' style="', ' data-style="'), "text/html");
  for (const part of body.querySelectorAll("[data-style]"))
    if (part instanceof HTMLElement) part.style.cssText = part.dataset.style ?? "";
  return /** @type {HTMLElement} */ (body.firstElementChild);
}

/**
 * @param {Sheet} sheet
 * @param {Edits} edits
 */
export async function drawSheet(sheet, edits) {
  const { settings, exercises, chains } = sheet;
  pageRules.deleteRule(paperRule);
  pageRules.insertRule(`@page { size: ${settings.paper}; }`, paperRule);
  if (!exercises.length && !chains.length) return void fill(preview);
  /** @type {Printing} */
  const printing = await loadData("printing");
  const page = built(await markupOf(sheet, printing));
  const { measures } = printing.layouts[settings.layout];
  const all = (/** @type {string} */ selector) =>
    /** @type {HTMLElement[]} */ ([...page.querySelectorAll(selector)]);
  page.lang = site.language;

  editable(all("h1")[0], say("maker.title"), MAX_TITLE, (text) => {
    all(".key .title")[0].textContent = text;
    edits.setting("title", text);
  });
  if (settings.rules) fill(all(".rules")[0], settings.rules.slice(0, MAX_RULES));
  editable(all(".rules")[0], say("maker.instructions"), MAX_RULES, (text) => edits.setting("rules", text));
  const rungs = rungsOf(exercises);
  all(".clue").forEach((clue, at) =>
    editable(clue, say("maker.clue_for", { word: rungs[at] }), measures.clue_letters, (text) => {
      for (const [other, twin] of all(".clue").entries())
        if (rungs[other] === rungs[at] && twin !== clue) fill(twin, text);
      edits.clue(rungs[at], text);
    }),
  );
  all(".headings h2").forEach((heading, at) => {
    const caption = heading.parentElement?.querySelector(".caption[contenteditable]");
    if (caption instanceof HTMLElement)
      editable(caption, say("maker.caption", { number: at + 1 }), measures.caption_letters, (text) =>
        edits.caption(at, text),
      );
    const { swap } = edits;
    const name = say(chains.length ? "maker.swap_chain" : "maker.swap_ladder", { number: at + 1 });
    if (swap)
      all(".ladders > div")[at].append(
        button(say("maker.swap"), () => swap(at), { class: "swap", "aria-label": name }),
      );
  });
  fill(preview, page);
  fitPreview();
}

/**
 * @param {HTMLElement} part
 * @param {string} label
 * @param {number} most letters
 * @param {(text: string) => void} edited
 */
function editable(part, label, most, edited) {
  if (part.tagName !== "H1") part.setAttribute("role", "textbox");
  part.setAttribute(part.tagName === "H1" ? "title" : "aria-label", label);
  const text = () => [...(part.textContent ?? "").replace(/\s+/g, " ").trim()].slice(0, most).join("");
  part.addEventListener("input", () => edited(text()));
  part.addEventListener("blur", () => part.textContent !== text() && fill(part, text()));
  part.addEventListener("keydown", (event) => event.key === "Enter" && (event.preventDefault(), part.blur()));
  part.addEventListener("paste", (event) => {
    event.preventDefault();
    document.execCommand("insertText", false, event.clipboardData?.getData("text").replace(/\s+/g, " "));
  });
}

/** A sheet keeps its size in millimetres, so on a narrow screen it is scaled down whole. */
function fitPreview() {
  const page = /** @type {HTMLElement | null} */ (preview.firstElementChild);
  if (!page?.offsetWidth) return;
  const scale = Math.min(1, preview.clientWidth / page.offsetWidth);
  preview.style.setProperty("--scale", String(scale));
  preview.style.setProperty("--height", `${page.offsetHeight * scale}px`);
}
addEventListener("resize", fitPreview);
preview.addEventListener("input", fitPreview);
document.fonts.addEventListener("loadingdone", fitPreview);
