"""List the words that may be rungs, one a line, or report how a file was read.

examples:
  doublets words --length 4
  doublets words --words mine.csv --report
"""

import argparse

from doublets.cli import flags
from doublets.cli.parser import refuse
from doublets.cli.terminal import DONE, print_json, print_lines
from doublets.wordlists.report import report_lines


def configure(parser: argparse.ArgumentParser) -> None:
    flags.add_length(parser)
    parser.add_argument(
        "--accepted", action="store_true", help="every word that a player may type, the mild ones too"
    )
    parser.add_argument(
        "--report", action="store_true", help="say what was read, and what was left out and why"
    )
    flags.add_json(parser)
    flags.add_list_options(parser, in_full=True)


def run(options: argparse.Namespace) -> int:
    solver = flags.chosen_solver(options)
    if options.report:
        refuse(options, "--length --accepted", "does not go with --report, which is about the whole list")
        if options.json:
            print_json(solver.report())
        else:
            print_lines(report_lines(solver.report()))
        return DONE
    flags.credit_export(options)
    words = solver.words(options.length, accepted=options.accepted)
    if options.json:
        print_json({"list": solver.to_dict(), "words": words})
    else:
        print_lines(words)
    return DONE
