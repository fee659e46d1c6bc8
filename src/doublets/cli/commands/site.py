"""Export the web app as a static site that works on any static host, under any sub-path.

examples:
  doublets site --out public
  doublets site --out public --words deutsch.txt --lang de --to haus --title Wortleiter
  doublets site --out public --puzzles year.json
"""

import argparse
from pathlib import Path

from doublets.cli.site_options import add_site_options, chosen_site_files
from doublets.cli.terminal import DONE, tell
from doublets.errors import counted
from doublets.site.folder import SiteFolder


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--out", required=True, metavar="DIR", help="a new or empty folder, or an earlier export"
    )
    add_site_options(parser)


def run(options: argparse.Namespace) -> int:
    folder = SiteFolder(Path(options.out))
    files = chosen_site_files(options)
    folder.write(files)
    tell(f"wrote {counted(len(files), 'file')} to {options.out}; put them on any static host")
    return DONE
