/** The settings beside the preview, as texts by name. */

import { byId } from "../dom.js";
import { USUAL, hasPhonics, isGuided } from "./plan.js";

/** @import { Settings } from "./plan.js" */

const form = /** @type {HTMLFormElement} */ (byId("settings"));

/** @param {string} name */
const controls = (name) => /** @type {HTMLInputElement[]} */ ([...form.querySelectorAll(`[name=${name}]`)]);

/** @param {Settings} others the settings that have no control */
export function readForm(others) {
  const data = new FormData(form);
  const names = Object.keys(USUAL).filter((name) => controls(name).length);
  return { ...others, ...Object.fromEntries(names.map((name) => [name, data.getAll(name).join(",")])) };
}

/**
 * Show some settings. A choice that a control does not have, as from an edited link, gives way to the usual.
 * @param {Settings} settings
 */
export function fillForm(settings) {
  for (const [name, value] of Object.entries(settings)) {
    for (const control of controls(name)) {
      if (control.type === "checkbox")
        control.checked = value
          .split(",")
          .some((each) => [control.value, control.dataset.bare].includes(each));
      else if (control.value !== value) control.value = value;
      if (control instanceof HTMLSelectElement && control.selectedIndex < 0) control.value = USUAL[name];
    }
  }
  const shown = readForm({});
  for (const part of document.querySelectorAll("[data-for]")) {
    const isIdle =
      (part.hasAttribute("data-unguided") && isGuided(shown)) ||
      (part.hasAttribute("data-phonics") && !hasPhonics(shown));
    part.toggleAttribute("hidden", isIdle || !part.getAttribute("data-for")?.split(" ").includes(shown.kind));
  }
  for (const choice of form.querySelectorAll("[data-kind]"))
    choice.setAttribute("aria-pressed", String(choice.getAttribute("data-kind") === shown.kind));
}

/**
 * The settings that a stage stands for.
 * @param {string} stage
 * @returns {Settings}
 */
export function stageSettings(stage) {
  const options = /** @type {NodeListOf<HTMLOptionElement>} */ (form.querySelectorAll("[data-spellings]"));
  const { spellings, blends = "" } = [...options].find(({ value }) => value === stage)?.dataset ?? {};
  return spellings ? { stage, spellings, blends } : {};
}
