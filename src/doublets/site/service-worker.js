/**
 * Keeps the site for use offline. The export puts EDITION above this text; see edition.py.
 *
 * A page comes from the network if it can, so that it is always the newest. The files of a build's folder
 * never change, so they come from the cache.
 */

/* global EDITION */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const SCOPE = worker.registration.scope;
const PREFIX = `doublets ${SCOPE} `;
const PATIENCE = 3000; // milliseconds before a page is taken from the cache
const FETCHED_AT_ONCE = 4;

/**
 * @param {Cache} cache
 * @param {string} name
 */
async function prefetch(cache, name) {
  const isFixed = name.startsWith(`${EDITION.folder}/`);
  if (isFixed && (await cache.match(name))) return; // from an attempt that was cut short
  const response = await fetch(name, { cache: isFixed ? "default" : "no-cache" });
  if (!isFixed && response.status === 404) return; // a page that the owner has taken away
  const body = await response.blob();
  const isOurs = !name.endsWith(".html") || (await body.text()).includes(EDITION.folder);
  if (!response.ok || !isOurs) throw new Error(`${name} is missing, or of another build`);
  // A new response, since a browser shows no page from one that was redirected.
  await cache.put(name, new Response(body, { headers: { "Content-Type": body.type } }));
}

async function install() {
  const cache = await caches.open(PREFIX + EDITION.folder);
  const waiting = [...EDITION.files];
  const work = async () => {
    for (let name; (name = waiting.shift());) await prefetch(cache, name);
  };
  await Promise.all(Array.from({ length: FETCHED_AT_ONCE }, work));
  await worker.skipWaiting();
}

/** The build before this one stays, for the pages that are still open. */
async function activate() {
  const others = (await caches.keys()).filter(
    (key) => key.startsWith(PREFIX) && !key.endsWith(EDITION.folder),
  );
  await Promise.all(others.slice(0, -1).map((key) => caches.delete(key)));
  await worker.clients.claim();
}

/**
 * @param {Request} request
 * @param {string} name
 */
async function newestOrKept(request, name) {
  const fresh = fetch(request.url, { cache: "no-cache", redirect: "manual" });
  const kept = await caches.match(name, { cacheName: PREFIX + EDITION.folder });
  if (!kept) return fresh;
  /** @type {Promise<Response>} */
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE, kept));
  const answered = fresh.then(
    (response) => (response.status < 500 ? response : kept),
    () => kept,
  );
  return Promise.race([answered, late]);
}

/**
 * @param {Request} request
 * @param {string} name
 */
async function keptOrFetched(request, name) {
  const kept = await caches.match(name);
  if (kept) return kept;
  const response = await fetch(request);
  if (response.ok && name.startsWith(`${EDITION.folder}/`)) {
    const copy = response.clone();
    caches.open(PREFIX + EDITION.folder).then((cache) => cache.put(name, copy).catch(() => {}));
  }
  return response;
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(SCOPE)) return;
  const path = request.url.slice(SCOPE.length).split(/[?#]/)[0] || "index.html";
  const name = [path, `${path}.html`].find((each) => EDITION.files.includes(each)); // some hosts drop .html
  if (/^app-[0-9a-f]{10}\//.test(path)) event.respondWith(keptOrFetched(request, path));
  else if (name) event.respondWith(newestOrKept(request, name));
});
