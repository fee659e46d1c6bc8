// A host shows this page at any depth, so the site is the nearest folder above that has its manifest.
(async () => {
  for (let folder = new URL("./", location.href); ; folder = new URL("../", folder)) {
    const { ok } = await fetch(new URL("manifest.webmanifest", folder), { method: "HEAD" });
    if (ok || folder.pathname === "/") return document.querySelector("a")?.setAttribute("href", folder.href);
  }
})();
