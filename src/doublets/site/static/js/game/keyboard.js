/** The on-screen keyboard, for whatever alphabet the site's words have. */

import { button, element } from "../dom.js";
import { say } from "../say.js";
import { shown, site } from "../start.js";

const [ROW, LAST_ROW] = [10, 7];

/**
 * The language's rows, if the words are in its alphabet, and above them any letters that those lack.
 * @param {string[]} letters
 */
function layOut(letters) {
  const usual = say("game.keys")
    .split(" ")
    .map((row) => [...row].filter((key) => /[a-z]/.test(key) || letters.includes(key)))
    .filter((row) => row.length);
  const others = letters.filter((letter) => !usual.flat().includes(letter));
  const fits = others.length * 3 < letters.length * 2;
  const rest = fits ? others : [...letters];
  const rows = fits ? usual : [rest.splice(-LAST_ROW)];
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
