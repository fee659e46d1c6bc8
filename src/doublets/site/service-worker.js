/**
 * Keeps the site for use offline. The export puts EDITION above this text; see edition.py.
 *
 * A page comes from the network if it can, so that it is always the newest. The files of a build's folder
 * never change, so they come from the cache. An edition with no folder is that of a preview, and only retires.
 */

/* global EDITION */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const SCOPE = worker.registration.scope;
const PREFIX = `doublets ${SCOPE} `;
const PATIENCE = 3000; // milliseconds before a page is taken from the cache
const FETCHED_AT_ONCE = 4;
const NAMES_A_BUILD = /"app-[0-9a-f]{10}\//;

/**
 * A browser shows no page from a response that was redirected.
 * @param {Blob} body
 */
const unredirected = (body) => new Response(body, { headers: { "Content-Type": body.type } });

/**
 * Some hosts answer for a missing file with a page.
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
  const isFixed = name.startsWith(`${EDITION.folder}/`);
  if (isFixed && (await cache.match(name))) return; // from an attempt that was cut short
  const response = await fetch(name, { cache: isFixed ? "default" : "no-cache" });
  if (!isFixed && response.status === 404) return; // a page that the owner has taken away
  const body = await response.blob();
  const isOurs = !name.endsWith(".html") || (await body.text()).includes(EDITION.folder);
  if (!isFound(response, name) || !isOurs) throw new Error(`${name} is missing, or of another build`);
  await cache.put(name, unredirected(body));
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

const ourCaches = async () => (await caches.keys()).filter((key) => key.startsWith(PREFIX));

/** The build before this one stays, for the pages that are still open. */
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
 * A browser keeps a worker whose script has gone, so this one sees for itself whether the site is still here.
 * @param {Response} page
 */
async function retireIfDisplaced(page) {
  if (NAMES_A_BUILD.test(await page.text())) return;
  const script = await fetch("sw.js", { cache: "no-cache" });
  if (script.status === 404 || (script.ok && !(await script.text()).includes("const EDITION")))
    await retire();
}

/**
 * A redirect within the site is followed here. Passed on, it would cost Safari 15 and 16 the link's fragment.
 * @param {Request} request
 */
async function fromHost({ url, mode }) {
  const followed = fetch(url, { cache: "no-cache" });
  if (mode !== "navigate") return followed;
  const response = await followed.catch(() => undefined); // as after a redirect to another origin
  if (response && !response.redirected) return response;
  const body = response?.ok && `${response.url}/`.startsWith(SCOPE) ? await response.blob() : undefined;
  if (body && NAMES_A_BUILD.test(await body.text())) return unredirected(body);
  return fetch(url, { cache: "no-cache", redirect: "manual" });
}

/**
 * @param {FetchEvent} event
 * @param {string} name
 */
async function newestOrKept(event, name) {
  const fresh = fromHost(event.request);
  if (event.request.mode === "navigate")
    event.waitUntil(fresh.then((page) => retireIfDisplaced(page.clone())).catch(() => {}));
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
  if (isFound(response, name) && name.startsWith(`${EDITION.folder}/`)) {
    const copy = response.clone();
    caches.open(PREFIX + EDITION.folder).then((cache) => cache.put(name, copy).catch(() => {}));
  }
  return response;
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(EDITION.folder ? activate() : retire()));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(SCOPE)) return;
  const path = request.url.slice(SCOPE.length).split(/[?#]/)[0] || "index.html";
  const name = [path, `${path}.html`].find((each) => EDITION.files.includes(each)); // some hosts drop .html
  if (/^app-[0-9a-f]{10}\//.test(path)) event.respondWith(keptOrFetched(request, path));
  else if (name) event.respondWith(newestOrKept(event, name));
});
