/** Handing a text to the visitor. */

import { element, fill } from "./dom.js";

/**
 * Copy a text, and show it too, since a browser may refuse.
 * @param {string} text
 * @param {string} label
 * @param {HTMLElement} outcome
 */
export async function offerCopy(text, label, outcome) {
  const copy = element(
    "textarea",
    { readonly: "", rows: text.split("\n").length + 1, "aria-label": label },
    text,
  );
  try {
    await navigator.clipboard.writeText(text);
    fill(outcome, "Copied.", copy);
  } catch {
    fill(outcome, "Copy this:", copy);
    copy.select();
  }
}
