/**
 * Loads the scripts of an exported app in Node, with stand-ins for the few things that they need of a browser.
 * DOUBLETS_APP names the folder that has the app's js/ and data/.
 */

import { readFile } from "node:fs/promises";
import { basename, join } from "node:path";
import { env } from "node:process";
import { pathToFileURL } from "node:url";

/** Import one of the app's modules, such as "game/slot". */
export const load = (name) => import(pathToFileURL(join(env.DOUBLETS_APP, "js", `${name}.js`)));

let randomState = 1;

/** Make Math.random begin its sequence again. */
export function resetRandom() {
  randomState = 1;
}

Math.random = () => {
  randomState = (randomState * 48271) % 2147483647;
  return randomState / 2147483647;
};

let now = new Date(2027, 1, 10, 12).getTime();

/** Stop the clock at a moment. One with no offset, such as "2027-03-01T12:00", is in local time. */
export function setClock(moment) {
  now = Date.parse(moment);
}

globalThis.Date = class extends Date {
  static now = () => now;
  constructor(...parts) {
    super(...(parts.length ? parts : [now]));
  }
};

/** The contents of localStorage. */
export const storage = new Map();

/** Give a global a value, even if this version of Node has one of its own by that name. */
const define = (name, value) => Object.defineProperty(globalThis, name, { value, configurable: true });

define("localStorage", {
  getItem: (key) => storage.get(key) ?? null,
  setItem: (key, text) => storage.set(key, text),
  removeItem: (key) => storage.delete(key),
});
define("navigator", { language: "en" });
define("document", { getElementById: () => ({ remove() {} }) });
define(
  "fetch",
  async (url) => new Response(await readFile(join(env.DOUBLETS_APP, "data", basename(`${url}`)))),
);

const { Engine } = await load("engine/engine");
const { loadSite } = await load("site");
export const engine = new Engine(await loadSite());

/** Answers a page's questions in this thread. */
class InlineWorker {
  set onmessage(started) {
    started();
  }
  async postMessage({ method, argument }, [reply]) {
    try {
      reply.postMessage({ result: await engine[method](argument) });
    } catch (error) {
      reply.postMessage({ error: error.message });
    }
  }
}
define("Worker", InlineWorker);
