"""A static host for the browser tests. On its sites nothing hangs on the date, on chance or on speed."""

import functools
import http.server
import itertools
import threading
from contextlib import contextmanager
from pathlib import Path

# Every page and its worker import this script, whatever the browser; an init script would miss the worker.
FIRST_SCRIPT = "/js/site.js"
SERVICE_WORKER = "/sw.js"
# The site gives up on a file after some seconds, which a loaded machine can take to send it. So such limits
# last a hundred times as long, unless a test changes `stretch`.
PATIENT = """{
  const set = setTimeout;
  globalThis.stretch = 100;
  globalThis.setTimeout = (action, delay, ...rest) =>
    set(action, delay * (delay < 3000 ? 1 : stretch), ...rest);
}
"""
STEADY = """{
  let state = SEED;
  Math.random = () => {
    let bits = (state = (state + 0x9e3779b9) | 0);
    for (const odd of [0x85ebca6b, 0xc2b2ae35]) bits = Math.imul(bits ^ (bits >>> 16), odd);
    return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
  };
  const noon = new Date(2027, 1, 10, 12).getTime();
  if (!Date.isFake) // as it is where a test has set Playwright's clock
    globalThis.Date = class extends Date {
      static now = () => noon;
      constructor(...parts) {
        super(...(parts.length ? parts : [noon]));
      }
    };
}
"""
# A page answers a new address a moment after the browser has it. This marks that moment for `settle`.
LEAVING = """globalThis.navigation?.addEventListener("navigate", ({ hashChange }) => {
  if (hashChange) document.documentElement.toggleAttribute("data-leaving", true);
});
addEventListener("hashchange", () => document.documentElement.removeAttribute("data-leaving"));
"""
# Playwright scrolls each control to the same spot, so two quick clicks would be taken for a double tap. They
# count as a second apart, unless a test sets `hasTrueTaps`.
UNHURRIED = """{
  let taps = 0;
  const delay = (tap) => Object.defineProperty(tap, "timeStamp", { value: ++taps * 1000 });
  addEventListener("click", (tap) => globalThis.hasTrueTaps || delay(tap), { capture: true });
}
"""


class Handler(http.server.SimpleHTTPRequestHandler):
    protocol_version = "HTTP/1.1"  # or each of a page's dozens of files costs a connection and a thread
    disable_nagle_algorithm = True

    def do_GET(self):
        if self.server.is_down:
            self.close_connection = True
        elif self.server.stalls and self.server.stalls in self.path:
            self.server.closing.wait()
            self.close_connection = True
        elif (location := self.server.redirect(self.path)) != self.path:
            self.send_response(302)
            self.send_header("Location", location)
            self.send_header("Content-Length", "0")
            self.end_headers()
        elif self.path.endswith(FIRST_SCRIPT):
            # Each load has the next seed, so that no test takes a second deal for a kept one.
            steady = STEADY.replace("SEED", str(next(self.server.seeds)))
            self.send_script_after(PATIENT + steady + LEAVING + UNHURRIED)
        elif self.path.endswith(SERVICE_WORKER):
            self.send_script_after(PATIENT)
        else:
            self.path = self.server.rewrite(self.path)
            super().do_GET()

    def send_script_after(self, prelude):
        if not (script := Path(self.translate_path(self.path))).exists():
            self.send_error(404)
            return
        body = prelude.encode() + script.read_bytes()
        self.send_response(200)
        self.send_header("Content-Type", "text/javascript")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)

    def send_head(self):
        del self.headers["If-Modified-Since"]  # two exports may fall in one second
        return super().send_head()

    def end_headers(self):
        if self.server.max_age:
            self.send_header("Cache-Control", f"max-age={self.server.max_age}")
        if self.server.allows_origins:
            self.send_header("Access-Control-Allow-Origin", "*")
        super().end_headers()

    def log_message(self, *_):
        pass


class Host(http.server.ThreadingHTTPServer):
    request_queue_size = 64
    is_down, stalls, max_age = False, "", 0
    allows_origins = False
    redirect = rewrite = str  # each gives the path that stands for another

    def handle_error(self, *_):
        pass


@contextmanager
def hosted(folder):
    with Host(("127.0.0.1", 0), functools.partial(Handler, directory=folder)) as host:
        host.origin, host.closing = f"http://127.0.0.1:{host.server_port}", threading.Event()
        host.seeds = itertools.count()
        threading.Thread(target=host.serve_forever, kwargs={"poll_interval": 0.02}, daemon=True).start()
        try:
            yield host
        finally:
            host.closing.set()
            host.shutdown()
