"""A static host for the browser tests."""

import functools
import http.server
import threading
from contextlib import contextmanager


class Handler(http.server.SimpleHTTPRequestHandler):
    def do_GET(self):
        if self.server.is_down:
            self.close_connection = True
        elif self.server.stalls and self.server.stalls in self.path:
            self.server.closing.wait()
        else:
            super().do_GET()

    def send_head(self):
        del self.headers["If-Modified-Since"]  # two exports may fall in one second
        return super().send_head()

    def end_headers(self):
        if self.server.max_age:
            self.send_header("Cache-Control", f"max-age={self.server.max_age}")
        super().end_headers()

    def log_message(self, *_):
        pass


class Host(http.server.ThreadingHTTPServer):
    request_queue_size = 64
    is_down, stalls, max_age = False, "", 0

    def handle_error(self, *_):
        pass


@contextmanager
def hosted(folder):
    with Host(("127.0.0.1", 0), functools.partial(Handler, directory=folder)) as host:
        host.origin, host.closing = f"http://127.0.0.1:{host.server_port}", threading.Event()
        threading.Thread(target=host.serve_forever, daemon=True).start()
        try:
            yield host
        finally:
            host.closing.set()
            host.shutdown()
