/** What a move looks like. For those who want no motion, the stylesheet gives it no time. */

import { byId, element } from "../dom.js";

const PIECES_OF_CONFETTI = 70;
const SLIDE = 250; // milliseconds

/** @type {(nodes: Iterable<Element>, property: string) => void} */
function number(nodes, property) {
  [...nodes].forEach((node, at) => /** @type {HTMLElement} */ (node).style.setProperty(property, String(at)));
}

/** @param {Element | null} row whose word was just accepted */
export function flip(row) {
  if (!row) return;
  number(row.querySelectorAll(".tile"), "--column");
  row.classList.add("flipping");
}

/** @param {Element | null} row whose word was just refused */
export function shake(row) {
  if (!row) return;
  row.classList.add("shaking");
  row.addEventListener("animationend", () => row.classList.remove("shaking"), { once: true });
}

/** Run a wave down the ladder, and throw confetti. */
export function cheer() {
  const rows = document.querySelectorAll("#ladder li, #jumble li");
  number(rows, "--line-number");
  for (const row of rows) number(row.querySelectorAll(".tile"), "--column");
  byId("table").classList.add("cheering");
  const pieces = Array.from({ length: PIECES_OF_CONFETTI }, () => {
    const piece = element("i");
    piece.style.setProperty("--x", String(Math.random() * 2 - 1));
    piece.style.setProperty("--lift", String(Math.random()));
    return piece;
  });
  const confetti = element("div", { id: "confetti" }, ...pieces);
  document.body.append(confetti);
  const flights = confetti.getAnimations({ subtree: true }).map(({ finished }) => finished);
  Promise.allSettled(flights).then(() => confetti.remove());
}

/**
 * Redraw a list, and slide each row from where the row with its `data-at` stood.
 * @type {(list: HTMLElement, redraw: () => void) => void}
 */
export function slideRows(list, redraw) {
  const rows = () => [...list.querySelectorAll("li")];
  const before = new Map(rows().map((row, place) => [row.dataset.at, { place, top: topOf(row) }]));
  redraw();
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  rows().forEach((row, place) => {
    const was = before.get(row.dataset.at);
    if (!was || was.place === place) return;
    const transform = [`translateY(${was.top - topOf(row)}px)`, "none"];
    row.animate({ transform }, { duration: SLIDE, easing: "ease-out" });
  });
}

/** @param {Element} row */
const topOf = (row) => row.getBoundingClientRect().top;
