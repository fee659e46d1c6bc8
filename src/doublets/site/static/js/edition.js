/** Every page: see that it is of the newest build, suit its links to the host, and have the site kept offline. */

import { solverPage } from "./dom.js";
import { BUILD, HOME } from "./site.js";

const HEAD_START = 1000; // milliseconds for the page's own files

/** A host may let a browser keep a page for hours, and with it the build that the page names. */
async function reloadIfStale() {
  const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  if (arrival?.type === "reload" || arrival?.transferSize || navigator.serviceWorker?.controller) return;
  const response = await fetch(location.href, { cache: "no-cache" });
  if (response.ok && !(await response.text()).includes(BUILD)) location.reload();
}

/** The worker fetches the whole site, so it waits until the page has all that it needs. */
function keepOffline() {
  if (document.querySelector(".waiting, [aria-busy]")) setTimeout(keepOffline, HEAD_START);
  else navigator.serviceWorker?.register(new URL("sw.js", HOME)).catch(() => {});
}

for (const link of document.querySelectorAll("a[href^='index.html']"))
  link.setAttribute("href", `${link.getAttribute("href")}`.replace("index.html", solverPage()));

// Neither is needed for the page to work, and both fail offline. A preview has no manifest.
reloadIfStale().catch(() => {});
// A frame on another site is no visit that is worth the whole download.
if (window === top && document.querySelector("link[rel=manifest]")) setTimeout(keepOffline, HEAD_START);
