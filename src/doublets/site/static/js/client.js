/** A page's end of the line to the engine's worker. */

import { loadSite } from "./site.js";

/** @import { Engine } from "./engine/engine.js" */

/** @type {Worker | undefined} */
let worker;

/**
 * Call a method of the engine.
 * @template {keyof Engine} Method
 * @param {Method} method
 * @param {Parameters<Engine[Method]>[0]} argument
 * @returns {Promise<Awaited<ReturnType<Engine[Method]>>>}
 */
export async function ask(method, argument) {
  const site = await loadSite();
  const asked = (worker ??= new Worker(new URL("engine/worker.js", import.meta.url), { type: "module" }));
  /** @type {Promise<any>} */
  const answer = new Promise((resolve, reject) => {
    const { port1, port2 } = new MessageChannel();
    const fail = () => {
      worker = undefined;
      reject(new Error("The solver could not be loaded. Check your connection and try again."));
    };
    asked.addEventListener("error", fail);
    port1.onmessage = ({ data }) => {
      asked.removeEventListener("error", fail);
      port1.close();
      if ("error" in data) reject(new Error(data.error));
      else resolve(data.result);
    };
    asked.postMessage({ site, method, argument }, [port2]);
  });
  return answer;
}
