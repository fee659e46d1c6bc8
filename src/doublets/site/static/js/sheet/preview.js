/** The sheet on the screen, with what may be edited or swapped on it. */

import { button, byId, fill } from "../dom.js";
import { concealed } from "../engine/hint.js";
import { loadMeaning } from "../meanings.js";
import { shown, site } from "../start.js";
import { script } from "./chains.js";
import { describeChains, describeLadders } from "./describe.js";
import { CAPTION_LETTERS, CLUE_LETTERS } from "./ladders.js";
import { built } from "./nodes.js";
import { MAX_TITLE } from "./plan.js";
import { youngWords } from "./sources.js";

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

/** @param {Sheet["exercises"]} exercises */
const rungsOf = (exercises) => exercises.flatMap(({ ladder }) => ladder.slice(1, -1));

/** @param {Sheet} sheet */
async function description({ settings, exercises, chains, clues: own }) {
  const page = { title: settings.title, paper: settings.paper, infant: settings.layout === "infant" };
  if (chains.length) return describeChains(chains, chains.map(script), page);
  const young = new Map(Object.entries((await youngWords(settings)) ?? {}));
  const rungs = settings.clues ? rungsOf(exercises) : [];
  const ours = async (/** @type {string} */ word) =>
    concealed(word, young.get(word) || (await loadMeaning("clue", word)));
  const texts = await Promise.all(rungs.map((word) => own.get(word) ?? ours(word)));
  const clueOf = (/** @type {string} */ word) => texts[rungs.indexOf(word)];
  const asPrinted = exercises.map((each) =>
    each.ladder.slice(1, -1).every(clueOf) ? { ...each, given: [] } : each,
  );
  const style = {
    shown: page.infant ? String : shown,
    clues: Boolean(settings.clues) && clueOf,
    instructions: Boolean(settings.instructions),
  };
  return describeLadders(asPrinted, style, page);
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
  const page = built(await description(sheet));
  const all = (/** @type {string} */ selector) =>
    /** @type {HTMLElement[]} */ ([...page.querySelectorAll(selector)]);
  page.lang = site.language;

  editable(all("h1")[0], "Title", MAX_TITLE, (text) => {
    all(".key .title")[0].textContent = text;
    edits.setting("title", text);
  });
  if (settings.rules) fill(all(".rules")[0], settings.rules.slice(0, MAX_RULES));
  editable(all(".rules")[0], "Instructions", MAX_RULES, (text) => edits.setting("rules", text));
  const rungs = rungsOf(exercises);
  all(".clue").forEach((clue, at) =>
    editable(clue, `Clue for ${rungs[at]}`, CLUE_LETTERS, (text) => {
      for (const [other, twin] of all(".clue").entries())
        if (rungs[other] === rungs[at] && twin !== clue) fill(twin, text);
      edits.clue(rungs[at], text);
    }),
  );
  all(".headings h2").forEach((heading, at) => {
    const caption = heading.parentElement?.querySelector(".caption[contenteditable]");
    if (caption instanceof HTMLElement)
      editable(caption, `Caption ${at + 1}`, CAPTION_LETTERS, (text) => edits.caption(at, text));
    const { swap } = edits;
    const name = `Swap ${chains.length ? "chain" : "ladder"} ${at + 1}`;
    if (swap)
      all(".ladders > div")[at].append(button("Swap", () => swap(at), { class: "swap", "aria-label": name }));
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
