/** The paper, and where its pages break. The print breaks where the preview says, since both follow one mark. */

import { byId } from "../dom.js";
import { say } from "../say.js";

/** @type {Record<string, number[]>} millimetres across and down */
const PAPERS = { a4: [210, 297], letter: [215.9, 279.4] };
const MARGINS = 2 * 13; // above and below, as in sheet.css
const BLOCKS = ".puzzles, .lesson, .key > h1, .key > p, .key > ol > li, .script";

const preview = byId("preview");
const pageRules = /** @type {CSSStyleSheet} */ (document.styleSheets[document.styleSheets.length - 1]);
const paperRule = pageRules.insertRule("@page {}", pageRules.cssRules.length);
let [across, down] = PAPERS.a4;

/** @param {string} paper */
export function choosePaper(paper) {
  [across, down] = PAPERS[paper];
  pageRules.deleteRule(paperRule);
  pageRules.insertRule(`@page { size: ${paper}; }`, paperRule);
  preview.style.setProperty("--paper-width", `${across}mm`);
}

/**
 * Mark what begins each page. Return notes on the pages that are too full.
 * @returns {string[]}
 */
export function markPages() {
  const page = preview.firstElementChild;
  if (!page) return [];
  for (const block of page.querySelectorAll("[data-page]")) block.removeAttribute("data-page");
  // Until it is marked, a further page of ladders has a padding that paper will not have.
  for (const block of page.querySelectorAll(".puzzles + .puzzles")) block.setAttribute("data-page", "");
  const room = ((down - MARGINS) * page.getBoundingClientRect().width) / across;
  const blocks = Array.from(page.querySelectorAll(BLOCKS), (block) => ({
    block,
    box: block.getBoundingClientRect(),
  }));
  const notes = [];
  let number = 1;
  let top = blocks[0].box.top;
  for (const [at, { block, box }] of blocks.entries()) {
    const isOwnPage = block.matches(".puzzles, .lesson, .key > h1");
    if (at > 0 && (isOwnPage || box.bottom - top > room)) {
      const marked = block.matches(".key > h1") ? block.parentElement : block;
      number++;
      marked?.setAttribute("data-page", say("maker.page", { number }));
      top = box.top;
    }
    if (box.height > room) {
      if (!block.matches(".script")) notes.push(say("maker.page_too_full", { number })); // that may run on
      number += Math.floor(box.height / room);
    }
  }
  fitPreview();
  return notes;
}

/** Scale the sheet down to a narrow screen, since it keeps its size in millimetres. */
function fitPreview() {
  const page = /** @type {HTMLElement | null} */ (preview.firstElementChild);
  if (!page?.offsetWidth) return;
  const scale = Math.min(1, preview.clientWidth / page.offsetWidth);
  preview.style.setProperty("--scale", String(scale));
  preview.style.setProperty("--height", `${page.offsetHeight * scale}px`);
}
addEventListener("resize", fitPreview);
