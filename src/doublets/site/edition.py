"""What keeps one build of a site together, in any cache and offline.

Scripts, styles and data lie in a folder that is named after the content of the whole site. A page names that
folder, so whatever a browser or a host has cached, a page gets the files that were made with it.
"""

import hashlib
import json
from itertools import accumulate
from pathlib import Path

from doublets.text.catalogue import catalogue

APP = "app-0000000000"  # stands for the folder in the pages, until its name is known
NOT_FOUND = "404.html"
# What a programmer's own page uses. The front names no folder, so it may be cached: it asks the pointer.
FRONT, FRONT_TYPES, POINTER = "doublets.js", "doublets.d.ts", "doublets-edition.json"
API_SCRIPT = "js/api.js"  # in the folder

_WORKER = Path(__file__).with_name("service-worker.js")
_MANIFEST_LINK = b'<link rel="manifest" href="manifest.webmanifest">'
_MOST_PREFETCHED = 16_000_000  # bytes; the rest of a larger site is kept when it is first used


def as_edition(root: dict[str, bytes], app: dict[str, bytes], title: str) -> dict[str, bytes]:
    """Return the whole site, from the files that keep their addresses and those that go into the folder."""
    pointer = json.dumps({"format": 1, "script": f"{APP}/{API_SCRIPT}"}).encode()
    root = root | {"manifest.webmanifest": _manifest(title), POINTER: pointer}
    digest = hashlib.sha256(_WORKER.read_text("utf-8").encode())
    for name, content in sorted([*root.items(), *app.items()]):
        digest.update(name.encode() + hashlib.sha256(content).digest())
    folder = f"app-{digest.hexdigest()[:10]}"
    pages = {name: text.replace(f'"{APP}/'.encode(), f'"{folder}/'.encode()) for name, text in root.items()}
    files = {f"{folder}/{name}": content for name, content in app.items()} | pages
    unused = {NOT_FOUND, FRONT, FRONT_TYPES, POINTER, f"{folder}/{API_SCRIPT}"}  # by the site's own pages
    return files | _worker(folder, _prefetched(files, unused))


def as_preview(files: dict[str, bytes]) -> dict[str, bytes]:
    """Return a site for a port that other programs will use next. With no manifest it starts no worker."""
    pages = {
        name: text.replace(_MANIFEST_LINK, b"") for name, text in files.items() if name.endswith(".html")
    }
    return files | pages


def _worker(folder: str, names: list[str]) -> dict[str, bytes]:
    edition = json.dumps({"folder": folder, "files": names})
    return {"sw.js": f"const EDITION = {edition};\n{_WORKER.read_text('utf-8')}".encode()}


def _prefetched(files: dict[str, bytes], unused: set[str]) -> list[str]:
    """Return the files that a first visit fetches: data last, the smallest first, up to a limit in all."""
    by_priority = sorted(
        files.keys() - unused, key=lambda name: (name.endswith(".json"), len(files[name]), name)
    )
    totals = accumulate(len(files[name]) for name in by_priority)
    return [name for name, total in zip(by_priority, totals, strict=True) if total <= _MOST_PREFETCHED]


def _manifest(title: str) -> bytes:
    icons = [
        {"src": f"icon-{side}.png", "sizes": f"{side}x{side}", "type": "image/png"} for side in (192, 512)
    ]
    manifest = {
        "name": title or "Doublets",
        "lang": catalogue()["language"],
        "start_url": "play.html",
        "scope": "./",
        "display": "standalone",
        "background_color": "#faf8f2",
        "theme_color": "#1d6a5c",
        "icons": icons,
    }
    return json.dumps(manifest, indent=1).encode()
