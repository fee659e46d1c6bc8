/** Building pages. Text only ever becomes text nodes, so no word or address can become markup. */

import { say } from "./say.js";

/** @typedef {Node | string | false | undefined} Child false and undefined are skipped */

/**
 * @template {Element} T
 * @param {T} node
 * @param {Record<string, string | number>} attributes
 * @param {Child[]} children
 */
function withContent(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, String(value));
  return fill(node, ...children);
}

/**
 * Replace a node's children, and return the node.
 * @template {Element} T
 * @param {T} node
 * @param {Child[]} children
 */
export function fill(node, ...children) {
  node.replaceChildren(...children.filter((child) => child !== false && child !== undefined));
  return node;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string | number>} [attributes]
 * @param {Child[]} children
 */
export const element = (tag, attributes = {}, ...children) =>
  withContent(document.createElement(tag), attributes, children);

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {Child[]} children
 */
export const svgElement = (tag, attributes, ...children) =>
  withContent(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

/**
 * @param {string} label
 * @param {() => unknown} action
 * @param {Record<string, string | number>} [attributes]
 */
export function button(label, action, attributes = {}) {
  const node = element("button", { type: "button", ...attributes }, label);
  node.addEventListener("click", action);
  return node;
}

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @param {string} id of an input, a select or a textarea */
export const field = (id) => /** @type {HTMLInputElement} */ (byId(id));

/**
 * Act when a form is sent. Enter presses its button too, and in a sandboxed frame there is no `submit` event.
 * @type {(formId: string, action: () => unknown) => void}
 */
export function onSubmit(formId, action) {
  const form = /** @type {HTMLFormElement} */ (byId(formId));
  form.querySelector("button:not([type])")?.addEventListener("click", (event) => {
    event.preventDefault();
    if (form.noValidate || form.reportValidity()) action();
  });
}

/** @param {unknown} error */
export const messageOf = (error) => (error instanceof Error ? error.message : String(error));

/** Return the parameters after the # of the address. */
export const address = () => new URLSearchParams(location.hash.slice(1));

/** Return whether the address asks for the game or the solver alone, as a frame shows it. */
export const isEmbedded = () => address().get("embed") === "1";

/** Return the solver's address. A host that drops ".html" may mishandle index.html; others may need it. */
export const solverPage = () => (location.pathname.endsWith(".html") ? "index.html" : "./");

/**
 * Copy a text to the clipboard, and show it in `outcome` too, since a browser may refuse. Return whether it was copied.
 * @param {string} text
 * @param {string} label
 * @param {HTMLElement} outcome
 */
export async function offerCopy(text, label, outcome) {
  const rows = text.split("\n").length + 1;
  const copy = element("textarea", { readonly: "", rows, "aria-label": label }, text);
  try {
    await navigator.clipboard.writeText(text);
    fill(outcome, say("site.copied"), " ", copy);
    return true;
  } catch {
    fill(outcome, say("site.copy_this"), copy);
    copy.select();
    return false;
  }
}
