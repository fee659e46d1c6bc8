/** The settings beside the preview, as texts by name. */

import { byId } from "../dom.js";
import { DEFAULTS, hasPhonics, isGuided } from "./plan.js";
import { showPractice } from "./practice-picker.js";

/** @import { Settings } from "./plan.js" */

const form = /** @type {HTMLFormElement} */ (byId("settings"));

/** @param {string} name */
const controls = (name) => /** @type {HTMLInputElement[]} */ ([...form.querySelectorAll(`[name=${name}]`)]);

/**
 * Return the form's settings.
 * @param {Settings} others those that have no control
 */
export function readForm(others) {
  const data = new FormData(form);
  const names = Object.keys(DEFAULTS).filter((name) => controls(name).length);
  return { ...others, ...Object.fromEntries(names.map((name) => [name, data.getAll(name).join(",")])) };
}

/**
 * Show some settings. A choice that a control does not have, as from an edited link, gives way to the default.
 * @param {Settings} settings
 */
export function fillForm(settings) {
  for (const [name, value] of Object.entries(settings)) {
    for (const control of controls(name)) {
      const ticked = value.split(",");
      if (control.type === "checkbox")
        control.checked = ticked.some((each) => each === control.value || each === control.dataset.bare);
      else if (control.value !== value) control.value = value;
      if (control instanceof HTMLSelectElement && control.selectedIndex < 0) control.value = DEFAULTS[name];
    }
  }
  showPractice();
  showControlsFor(readForm({}));
}

/**
 * Hide the controls that do not apply to some settings, and mark the chosen kind.
 * @param {Settings} settings
 */
function showControlsFor(settings) {
  for (const part of document.querySelectorAll("[data-for]")) {
    const isForKind = part.getAttribute("data-for")?.split(" ").includes(settings.kind);
    const hasNoEffect =
      (part.hasAttribute("data-unguided") && isGuided(settings)) ||
      (part.hasAttribute("data-phonics") && !hasPhonics(settings));
    part.toggleAttribute("hidden", hasNoEffect || !isForKind);
  }
  for (const choice of form.querySelectorAll("[data-kind]"))
    choice.setAttribute("aria-pressed", String(choice.getAttribute("data-kind") === settings.kind));
}

/**
 * Return the settings that a stage stands for.
 * @param {string} stage
 * @returns {Settings}
 */
export function stageSettings(stage) {
  const options = /** @type {NodeListOf<HTMLOptionElement>} */ (form.querySelectorAll("[data-spellings]"));
  const { spellings, blends = "" } = [...options].find(({ value }) => value === stage)?.dataset ?? {};
  return spellings ? { stage, spellings, blends } : {};
}
