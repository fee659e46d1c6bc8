"""A server for looking at the site. It serves from memory, so it can reach no file.

The words may be a user's own, so only pages that this computer serves may read them.
"""

import re
import sys
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler
from socketserver import ThreadingTCPServer

from doublets.site.edition import NOT_FOUND, as_preview

LOOPBACK = "127.0.0.1"

# The names of this computer that no one else can give to a page, with any port.
_HERE = r"(?:(?:[\w-]+\.)*localhost|127\.0\.0\.1|\[::1\])(?::\d+)?"
_LOCAL_HOST = re.compile(_HERE, re.IGNORECASE)
_LOCAL_ORIGIN = re.compile(rf"https?://{_HERE}")

# Not the mimetypes module: on Windows it may call a script text/plain, and browsers then refuse it.
_TYPES = {
    "html": "text/html",
    "css": "text/css",
    "js": "text/javascript",
    "json": "application/json",
    "svg": "image/svg+xml",
    "woff2": "font/woff2",
    "png": "image/png",
    "webmanifest": "application/manifest+json",
}


class SiteServer(ThreadingTCPServer):
    daemon_threads = True
    request_queue_size = 64  # a page asks for all its modules at once

    def __init__(self, files: dict[str, bytes], port: int) -> None:
        # Elsewhere this frees a port that was just given up. On Windows it would share one that is in use.
        self.allow_reuse_address = sys.platform != "win32"
        super().__init__((LOOPBACK, port), _Handler)
        self.files = as_preview(files)

    def handle_error(self, *_request: object) -> None:
        """Say nothing when a browser drops a connection."""


class _Handler(BaseHTTPRequestHandler):
    server: SiteServer

    def do_HEAD(self) -> None:
        self._send_headers()

    def do_GET(self) -> None:
        self.wfile.write(self._send_headers())

    def _send_headers(self) -> bytes:
        """Send the status and the headers, and return the body."""
        # A site elsewhere can point its own name at this computer, and would then need no permission.
        if not _LOCAL_HOST.fullmatch(self.headers.get("Host", LOOPBACK)):
            self.send_error(HTTPStatus.FORBIDDEN, explain=f"Open this site at {LOOPBACK} or localhost")
            return b""
        name = self.path.partition("?")[0].lstrip("/") or "index.html"
        if name in self.server.files:
            self.send_response(HTTPStatus.OK)
        else:
            self.send_response(HTTPStatus.NOT_FOUND)
            name = NOT_FOUND
        self.send_header(
            "Content-Type", _TYPES.get(name.rpartition(".")[2], "text/plain") + "; charset=utf-8"
        )
        self.send_header("Content-Length", str(len(self.server.files[name])))
        self.send_header("Cache-Control", "no-cache")
        self.send_header("Vary", "Origin")
        if _LOCAL_ORIGIN.fullmatch(origin := self.headers.get("Origin", "")):
            self.send_header("Access-Control-Allow-Origin", origin)
        self.end_headers()
        return self.server.files[name]

    def log_message(self, *_details: object, **_named: object) -> None:
        """Keep the terminal quiet."""
