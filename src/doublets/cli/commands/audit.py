"""Check a puzzle file against today's list, and name each puzzle that has changed.

examples:
  doublets audit --puzzles year.json
  doublets audit --puzzles year.json --words edited.txt --json
"""

import argparse

from doublets.cli import flags, puzzle_flags
from doublets.cli.terminal import DONE, NO, print_json, print_lines, tell_all
from doublets.puzzles.text import audit_lines


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--puzzles", required=True, metavar="FILE", help="a file written by doublets generate"
    )
    flags.add_json(parser)
    puzzle_flags.add_setter_options(parser, without=("school",))


def run(options: argparse.Namespace) -> int:
    audit = puzzle_flags.chosen_setter(options).audit(options.puzzles)
    tell_all(audit.notices)
    if options.json:
        print_json(audit.to_dict())
    else:
        print_lines(audit_lines(audit.checked, audit.changed))
    return NO if audit.changed else DONE
