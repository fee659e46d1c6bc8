"""Static hosts on a fast and a slow line. The browser's own throttle would miss what its worker fetches."""

import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

_ROUND_TRIP, _BYTES_A_SECOND = 0.04, 1_000_000
_line = threading.Lock()  # requests wait for their round trips together, but share one line


class Fast(SimpleHTTPRequestHandler):
    protocol_version = "HTTP/1.1"  # or each of a page's dozens of files costs a connection and a thread
    disable_nagle_algorithm = True

    def log_message(self, *_details: object, **_named: object) -> None:
        """Keep the table clean."""


class Slow(Fast):
    def copyfile(self, source: Any, outputfile: Any) -> None:
        content = source.read()
        time.sleep(_ROUND_TRIP)
        with _line:
            time.sleep(len(content) / _BYTES_A_SECOND)
        outputfile.write(content)


class _Server(ThreadingHTTPServer):
    request_queue_size = 64

    def handle_error(self, *_request: object) -> None:
        """Say nothing when a browser drops a connection."""


@contextmanager
def host(folder: Path, line: type[Fast]) -> Iterator[str]:
    """Serve a folder, uncompressed, and give its address."""
    with _Server(("127.0.0.1", 0), partial(line, directory=str(folder))) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/"
        finally:
            server.shutdown()
