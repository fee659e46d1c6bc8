"""Say whether a ladder is legal, and how it compares with par.

examples:
  doublets check cold cord card ward warm
  doublets check "cold -> cord -> word -> worm -> warm"
  doublets cold warm | doublets check
"""

import argparse
import sys
from dataclasses import asdict

from doublets.cli import options as shared
from doublets.cli.terminal import DONE, NO, print_json, print_lines
from doublets.render.verdicts import check_lines
from doublets.search.check import check
from doublets.wordlists.reader import read_text


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("ladder", nargs="*", metavar="WORD", help="the ladder, from start to end")
    shared.add_ladder_options(parser)
    shared.add_json(parser)
    shared.add_list_options(parser)


def run(options: argparse.Namespace) -> int:
    index = shared.chosen_index(options)
    piped = not options.ladder and sys.stdin is not None and not sys.stdin.isatty()
    ladder = read_text("-", None, [])[0] if piped else options.ladder
    verdict = check(index, ladder, moves=options.moves, any_ends=options.any_ends)
    if options.json:
        print_json({**asdict(verdict), "list": index.lexicon.identity()})
    else:
        print_lines(check_lines(verdict))
    return DONE if verdict.valid else NO
