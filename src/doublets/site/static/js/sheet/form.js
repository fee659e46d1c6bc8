/** The settings beside the preview, as texts by name. */

import { byId } from "../dom.js";
import { USUAL } from "./plan.js";

const form = /** @type {HTMLFormElement} */ (byId("settings"));

/** @param {string} name */
const controls = (name) => /** @type {HTMLInputElement[]} */ ([...form.querySelectorAll(`[name=${name}]`)]);

/** @param {Record<string, string>} others the settings that have no control */
export function readForm(others) {
  const data = new FormData(form);
  const names = Object.keys(USUAL).filter((name) => controls(name).length);
  return { ...others, ...Object.fromEntries(names.map((name) => [name, data.getAll(name).join(",")])) };
}

/**
 * Show some settings. A choice that a control does not have, as from an edited link, gives way to the usual.
 * @param {Record<string, string>} settings
 */
export function fillForm(settings) {
  for (const [name, value] of Object.entries(settings)) {
    for (const control of controls(name)) {
      if (control.type === "checkbox") control.checked = value.split(",").includes(control.value);
      else control.value = value.slice(0, control.maxLength > 0 ? control.maxLength : undefined);
      if (control instanceof HTMLSelectElement && control.selectedIndex < 0) control.value = USUAL[name];
    }
  }
  for (const part of form.querySelectorAll("[data-for]"))
    part.toggleAttribute(
      "hidden",
      !part.getAttribute("data-for")?.split(" ").includes(controls("kind")[0].value),
    );
}
