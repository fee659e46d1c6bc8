"""Export the web app as a static site that works on any static host, under any sub-path.

examples:
  doublets site --out public
  doublets site --out public --list de --title Wortleiter
  doublets site --out public --puzzles year.json
  doublets site --out public --school --to star
"""

import argparse
import gc
import signal

from doublets.cli.plain import local_list_remark
from doublets.cli.puzzle_flags import add_site_options, chosen_site
from doublets.cli.terminal import DONE, tell, tell_all
from doublets.errors import counted


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--out", required=True, metavar="DIR", help="a new folder, a fresh clone or an earlier export"
    )
    add_site_options(parser)


def run(options: argparse.Namespace) -> int:
    gc.disable()  # it would walk the word lists again and again, and they hold no garbage
    try:
        site = chosen_site(options, over=options.out)
    finally:
        gc.freeze()
        gc.enable()
    # A polite kill must undo a half-done export, as Ctrl-C does.
    before = signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        tell_all(site.save(options.out))
    finally:
        signal.signal(signal.SIGTERM, before)
    origin = local_list_remark(options.words, options.bundled)
    tell(f"wrote {counted(len(site.files), 'file')} to {options.out}{origin}; put them on any static host")
    return DONE
