/** Handing a text to the visitor. */

import { element, fill } from "./dom.js";
import { say } from "./say.js";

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
    fill(outcome, say("site.copied"), copy);
  } catch {
    fill(outcome, say("site.copy_this"), copy);
    copy.select();
  }
}
