"""Show the web app on this computer, and on no other.

examples:
  doublets serve
  doublets serve --port 8080 --words mine.txt
"""

import argparse

from doublets.cli.puzzle_flags import add_site_options, chosen_site
from doublets.cli.terminal import DONE, tell
from doublets.errors import BadRequest, quoted
from doublets.site.server import LOOPBACK, SiteServer

_USUAL_PORT = 8000


def _port(text: str) -> int:
    if not (text.isascii() and text.isdigit() and len(text) <= 5 and int(text) <= 65535):
        raise argparse.ArgumentTypeError(f"{quoted(text)} is not a port from 0 to 65535")
    return int(text)


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--port", type=_port, metavar="N", help="0 takes any free one (default: 8000 if it is free)"
    )
    add_site_options(parser)


def run(options: argparse.Namespace) -> int:
    files = chosen_site(options).files
    try:
        server = SiteServer(files, _USUAL_PORT if options.port is None else options.port)
    except OSError as error:
        if options.port is not None:
            raise BadRequest(f"cannot use port {options.port}: {error.strerror}; try --port 0") from error
        server = SiteServer(files, 0)
    with server:
        print(f"http://{LOOPBACK}:{server.server_address[1]}/", flush=True)
        tell("open that address in a browser; Ctrl-C stops")
        server.serve_forever()
    return DONE
