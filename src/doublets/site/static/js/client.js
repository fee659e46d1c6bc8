/** Asks the engine, which runs in a worker. engine/worker.js is the other end. */

import { say } from "./say.js";
import { STALL_TIMEOUT, loadSite } from "./site.js";

/** @import { Engine } from "./engine/engine.js" */

/** @type {Promise<Worker> | undefined} */
let started;

/**
 * Start the worker. If that fails, the next question tries again.
 * @returns {Promise<Worker>}
 */
function startWorker() {
  const worker = new Worker(new URL("engine/worker.js", import.meta.url), { type: "module" });
  return new Promise((resolve, reject) => {
    const fail = () => {
      clearTimeout(timer);
      worker.terminate();
      started = undefined;
      reject(new Error(say("site.no_solver")));
    };
    const timer = setTimeout(fail, 2 * STALL_TIMEOUT);
    worker.onerror = fail;
    worker.onmessage = () => {
      clearTimeout(timer);
      resolve(worker);
    };
  });
}

/**
 * Call a method of the engine, and return its result.
 * @template {keyof Engine} Method
 * @param {Method} method
 * @param {Parameters<Engine[Method]>[0]} argument
 * @returns {Promise<Awaited<ReturnType<Engine[Method]>>>}
 */
export async function ask(method, argument) {
  started ??= startWorker();
  const [site, worker] = await Promise.all([loadSite(), started]);
  /** @type {Promise<any>} */
  const answer = new Promise((resolve, reject) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data }) => {
      port1.close();
      if ("error" in data) reject(new Error(data.error));
      else resolve(data.result);
    };
    worker.postMessage({ site, method, argument }, [port2]);
  });
  return answer;
}
