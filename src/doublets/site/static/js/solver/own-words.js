/** The words of the visitor's list in their groups. Each is a button that moves it into use, or out of it. */

import { button, byId, field, fill } from "../dom.js";
import { say } from "../say.js";

/** @import { OwnList } from "../engine/own.js" */
/** @typedef {ReturnType<OwnList["groups"]>} Groups */
/** @typedef {keyof Groups} Group also the id of its part of the page, after "own-" */

const TITLES = { used: "list.in_use", unused: "list.left_out", defining: "list.in_definitions" };
const GROUPS = /** @type {Group[]} */ (Object.keys(TITLES));

/** @type {(group: Group, part: string) => HTMLElement} */
const partOf = (group, part) => /** @type {HTMLElement} */ (byId(`own-${group}`).querySelector(part));

/** @param {Group} group */
const buttonsOf = (group) => [...byId(`own-${group}`).querySelectorAll("button")];

/**
 * Move the focus within a group by the arrow keys, Home and End. A group is only one stop for Tab.
 * @type {(group: Group, event: KeyboardEvent) => void}
 */
function followKey(group, event) {
  const buttons = buttonsOf(group);
  const at = buttons.findIndex((each) => each === event.target);
  /** @type {Record<string, number>} */
  const places = {
    ArrowLeft: at - 1,
    ArrowUp: at - 1,
    ArrowRight: at + 1,
    ArrowDown: at + 1,
    Home: 0,
    End: -1,
  };
  if (!(event.key in places) || event.altKey || event.metaKey) return;
  event.preventDefault();
  buttons.at(places[event.key] % buttons.length)?.focus();
}

export class OwnWords {
  #move;

  /**
   * @param {(word: string, isUsed: boolean) => Promise<void>} move which draws the groups again
   * @param {() => void} find called when the visitor types a word to look for
   */
  constructor(move, find) {
    this.#move = move;
    byId("own-find").addEventListener("input", find);
    byId("own-find").addEventListener("keydown", (event) => {
      if (event.key === "Enter") event.preventDefault(); // or the form would be sent
    });
    for (const group of GROUPS) {
      partOf(group, ".chips").addEventListener("keydown", (event) => followKey(group, event));
      partOf(group, ".chips").addEventListener("focusin", ({ target }) => {
        for (const each of buttonsOf(group)) each.tabIndex = each === target ? 0 : -1;
      });
    }
  }

  /** @param {Groups} groups */
  draw(groups) {
    const isCut = GROUPS.some((group) => groups[group].first.length < groups[group].count);
    byId("own-find-field").hidden = !isCut && !field("own-find").value;
    for (const group of GROUPS) {
      const { count, matching, first } = groups[group];
      byId(`own-${group}`).hidden = !count;
      fill(partOf(group, "summary"), say(TITLES[group], { count }));
      fill(partOf(group, ".chips"), ...first.map((word, at) => this.#button(group, word, at)));
      const more = matching - first.length;
      fill(
        partOf(group, "p"),
        more > 0 && say("list.more", { count: more }),
        !matching && say("list.no_match"),
      );
    }
  }

  /** @type {(group: Group, word: string, at: number) => HTMLElement} */
  #button(group, word, at) {
    const isUsed = group === "used";
    const press = async () => {
      await this.#move(word, !isUsed);
      const left = buttonsOf(group);
      const next = left[at] ?? left.at(-1) ?? partOf(isUsed ? "unused" : "used", "summary");
      next.focus();
    };
    const label = say(isUsed ? "list.remove_word" : "list.add_word", { word });
    return button(word, press, { "aria-label": label, tabindex: at === 0 ? 0 : -1 });
  }
}
