/** Every page: see that it is of the newest build, and have the site kept for use offline. */

import { BUILD, HOME } from "./site.js";

const HEAD_START = 1000; // milliseconds for the page's own files

/** A host may let a browser keep a page for hours, and with it the build that the page names. */
async function reloadIfStale() {
  const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  if (arrival?.type === "reload" || arrival?.transferSize || navigator.serviceWorker?.controller) return;
  const response = await fetch(location.href, { cache: "no-cache" });
  if (response.ok && !(await response.text()).includes(BUILD)) location.reload();
}

// Neither is needed for the page to work, and both fail offline.
reloadIfStale().catch(() => {});
setTimeout(() => navigator.serviceWorker?.register(new URL("sw.js", HOME)).catch(() => {}), HEAD_START);
