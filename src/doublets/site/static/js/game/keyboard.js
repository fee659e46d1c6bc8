/** The on-screen keyboard, for whatever alphabet the site's words have. */

import { button, element } from "../dom.js";
import { say } from "../say.js";
import { shown, site } from "../start.js";

const QWERTY = ["qwertyuiop", "asdfghjkl", "zxcvbnm"];
const [ROW, LAST_ROW] = [10, 7];

/** @param {string[]} letters */
function layOut(letters) {
  const isLatin = letters.filter((letter) => /^[a-z]$/.test(letter)).length * 3 > letters.length;
  const rest = letters.filter((letter) => !isLatin || !/^[a-z]$/.test(letter));
  const rows = isLatin ? QWERTY.map((row) => [...row]) : [rest.splice(-LAST_ROW)];
  const extra = Array.from({ length: Math.ceil(rest.length / ROW) }, (_, row) =>
    rest.slice(row * ROW, (row + 1) * ROW),
  );
  return [...extra, ...rows];
}

/**
 * The keys are no tab stops: whoever presses Tab has a keyboard already.
 * @param {{type: (letter: string) => void, erase: () => void, enter: () => void}} actions
 */
export function keyboardRows({ type, erase, enter }) {
  const rows = layOut(site.keys).map((row) =>
    element("div", {}, ...row.map((letter) => button(shown(letter), () => type(letter), { tabindex: -1 }))),
  );
  const last = rows[rows.length - 1];
  last.prepend(button(say("game.enter"), enter, { class: "command primary", tabindex: -1 }));
  last.append(button(say("game.delete"), erase, { class: "command", tabindex: -1 }));
  return rows;
}
