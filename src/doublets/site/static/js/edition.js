/** Runs on every page: reloads a stale one, suits its links to the host, and starts the service worker. */

import { solverPage } from "./dom.js";
import { BUILD, HOME } from "./site.js";

const HEAD_START = 1000; // milliseconds for the page's own files

/** Reload if the host has a newer build. A browser may keep a page, and so its build, for hours. */
async function reloadIfStale() {
  const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  const isFromHost = arrival?.type === "reload" || arrival?.transferSize;
  if (isFromHost || navigator.serviceWorker?.controller) return;
  const response = await fetch(location.href, { cache: "no-cache" });
  if (response.ok && !(await response.text()).includes(BUILD)) location.reload();
}

/** Register the service worker once the page is idle, since it fetches the whole site. */
function keepOffline() {
  if (document.querySelector(".waiting, [aria-busy]")) setTimeout(keepOffline, HEAD_START);
  else navigator.serviceWorker?.register(new URL("sw.js", HOME)).catch(() => {});
}

for (const link of document.querySelectorAll("a[href^='index.html']"))
  link.setAttribute("href", `${link.getAttribute("href")}`.replace("index.html", solverPage()));

// Neither is needed for the page to work, and both fail offline. A preview has no manifest.
reloadIfStale().catch(() => {});
// A game in a frame on another site is not worth the whole download.
if (window === top && document.querySelector("link[rel=manifest]")) setTimeout(keepOffline, HEAD_START);
