/** The worker that runs the engine. client.js is the page's end. */

import { Engine } from "./engine.js";

/** @type {Engine | undefined} */
let engine;

self.addEventListener("message", async ({ data: { site, method, argument }, ports: [reply] }) => {
  engine ??= new Engine(site);
  try {
    reply.postMessage({ result: await engine[/** @type {keyof Engine} */ (method)](argument) });
  } catch (error) {
    reply.postMessage({ error: error instanceof Error ? error.message : String(error) });
  }
});
self.postMessage("started");
