/** A part of a page as plain data: the twin of doublets/render/nodes.py. */

/** @typedef {[string, Record<string, string>, ...any[]]} Node its children are nodes and texts */
/** @typedef {Node | string | false | undefined} Part */

export const EDITABLE = { contenteditable: "true" };

/**
 * @param {string} name a tag and its classes, such as "p.note"
 * @param {Part[]} [children]
 * @param {Record<string, string>} [attributes]
 * @returns {Node}
 */
export function node(name, children = [], attributes = {}) {
  const [tag, ...classes] = name.split(".");
  return [
    tag,
    { ...(classes.length && { class: classes.join(" ") }), ...attributes },
    ...children.filter(Boolean),
  ];
}

/**
 * @param {Node} part
 * @returns {HTMLElement}
 */
export function built([tag, { style, ...attributes }, ...children]) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  if (style) made.style.cssText = style; // the page's policy forbids the attribute
  made.append(...children.map((child) => (typeof child === "string" ? child : built(child))));
  return made;
}
