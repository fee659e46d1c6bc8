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
const PAGE_TIMEOUT = 3000; // milliseconds before a page is taken from the cache
const FETCHED_AT_ONCE = 4;
const NAMES_A_BUILD = /"app-[0-9a-f]{10}\//;

/**
 * Return a fresh response with this body. A browser shows no page from one that was redirected.
 * @param {Blob} body
 */
const unredirected = (body) => new Response(body, { headers: { "Content-Type": body.type } });

/**
 * Return whether a response is the file. Some hosts answer for a missing one with a page.
 * @param {Response} response
 * @param {string} name
 */
const isFound = (response, name) =>
  response.ok && (name.endsWith(".html") || !response.headers.get("Content-Type")?.startsWith("text/html"));

/**
 * @param {Cache} cache
 * @param {string} name
 */
async function prefetch(cache, name) {
  const isInBuild = name.startsWith(`${EDITION.folder}/`);
  if (isInBuild && (await cache.match(name))) return; // from an attempt that was cut short
  const response = await fetch(name, { cache: isInBuild ? "default" : "no-cache" });
  if (!isInBuild && response.status === 404) return; // a page that the owner has taken away
  const body = await response.blob();
  const isOurs = !name.endsWith(".html") || (await body.text()).includes(EDITION.folder);
  if (!isFound(response, name) || !isOurs) throw new Error(`${name} is missing, or of another build`);
  await cache.put(name, unredirected(body));
}

async function install() {
  const cache = await caches.open(PREFIX + EDITION.folder);
  const waiting = [...EDITION.files];
  const work = async () => {
    while (waiting.length) await prefetch(cache, /** @type {string} */ (waiting.shift()));
  };
  await Promise.all(Array.from({ length: FETCHED_AT_ONCE }, work));
  await worker.skipWaiting();
}

const ourCaches = async () => (await caches.keys()).filter((key) => key.startsWith(PREFIX));

/** Delete the caches of old builds. The one before this stays, for the pages that are still open. */
async function activate() {
  const others = (await ourCaches()).filter((key) => !key.endsWith(EDITION.folder));
  await Promise.all(others.slice(0, -1).map((key) => caches.delete(key)));
  await worker.clients.claim();
}

async function retire() {
  await Promise.all((await ourCaches()).map((key) => caches.delete(key)));
  await worker.registration.unregister();
}

/**
 * Retire if something else has replaced the site. A browser keeps a worker whose script has gone.
 * @param {Response} page
 */
async function retireIfDisplaced(page) {
  if (NAMES_A_BUILD.test(await page.text())) return;
  const script = await fetch("sw.js", { cache: "no-cache" });
  if (script.status === 404 || (script.ok && !(await script.text()).includes("const EDITION")))
    await retire();
}

/**
 * Return the host's response. A redirect within the site is followed here, since Safari 15 and 16 would
 * lose the link's fragment if it were passed on.
 * @param {Request} request
 */
async function fromHost({ url, mode }) {
  const followed = fetch(url, { cache: "no-cache" });
  if (mode !== "navigate") return followed;
  const response = await followed.catch(() => undefined); // as after a redirect to another origin
  if (response && !response.redirected) return response;
  if (response?.ok && `${response.url}/`.startsWith(SCOPE)) {
    const body = await response.blob();
    if (NAMES_A_BUILD.test(await body.text())) return unredirected(body);
  }
  return fetch(url, { cache: "no-cache", redirect: "manual" });
}

/**
 * Return the host's file, or the cached one if the host fails or is slow.
 * @param {FetchEvent} event
 * @param {string} name
 */
async function networkFirst(event, name) {
  const fresh = fromHost(event.request);
  if (event.request.mode === "navigate")
    event.waitUntil(fresh.then((page) => retireIfDisplaced(page.clone())).catch(() => {}));
  const cached = await caches.match(name, { cacheName: PREFIX + EDITION.folder });
  if (!cached) return fresh;
  /** @type {Promise<Response>} */
  const late = new Promise((resolve) => setTimeout(resolve, PAGE_TIMEOUT, cached));
  const answered = fresh.then(
    (response) => (response.status < 500 ? response : cached),
    () => cached,
  );
  return Promise.race([answered, late]);
}

/**
 * @param {Request} request
 * @param {string} name
 */
async function cacheFirst(request, name) {
  const cached = await caches.match(name);
  if (cached) return cached;
  const response = await fetch(request);
  if (isFound(response, name) && name.startsWith(`${EDITION.folder}/`)) {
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
  if (/^app-[0-9a-f]{10}\//.test(path)) event.respondWith(cacheFirst(request, path));
  else if (name) event.respondWith(networkFirst(event, name));
});
