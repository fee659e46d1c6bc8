/** The time until the next puzzles, and the timer that a player may turn on. */

import { byId } from "../dom.js";
import { say } from "../say.js";
import { Stored } from "../storage.js";
import { untilMidnight } from "./calendar.js";
import { clockText, isOver, keyOf } from "./state.js";

/** @import { Game } from "./state.js" */

/** Return the sentence that counts down to the next daily puzzles. */
export const countdownText = () => say("game.countdown", { time: clockText(untilMidnight()) });

export function drawCountdowns() {
  for (const place of document.querySelectorAll(".countdown")) place.textContent = countdownText();
}

/**
 * Counts the time for which a game is on the screen. It takes up only a game that has no move yet, and
 * then counts on unseen if it is turned off.
 */
export class Timer {
  #isOn = new Stored("timer", false, (value) => typeof value === "boolean");
  /** @type {string | undefined} the key of the game that is being timed */
  #timed;
  #counted = 0; // milliseconds, up to `#since`
  /** @type {number | undefined} */
  #since;

  /** The milliseconds so far, if a game is being timed. */
  get time() {
    if (this.#timed === undefined) return undefined;
    return Math.round(this.#counted + (this.#since === undefined ? 0 : performance.now() - this.#since));
  }

  get isOn() {
    return this.#isOn.get();
  }

  toggle() {
    this.#isOn.set(!this.isOn);
  }

  /**
   * Go on with the time of the game that is on show, if it has one. Pause while the page is hidden.
   * @param {Game | undefined} game
   */
  follow(game) {
    const isTimed = game && !isOver(game) && (game.time !== undefined || (this.isOn && !game.begun));
    const key = isTimed ? `${keyOf(game)} ${game.puzzle.id}` : undefined;
    this.#counted = Math.max(game?.time ?? 0, (key === this.#timed && this.time) || 0);
    this.#timed = key;
    this.#since = document.hidden ? undefined : performance.now();
    this.draw();
  }

  draw() {
    byId("timer").setAttribute("aria-pressed", String(this.isOn));
    byId("time").textContent = this.isOn && this.time !== undefined ? clockText(this.time) : "";
  }
}
