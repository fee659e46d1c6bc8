"""List the words that may be rungs, one a line, or report how a file was read.

examples:
  doublets words --length 4
  doublets words --words mine.csv --report
"""

import argparse

from doublets.cli import options as shared
from doublets.cli.terminal import DONE, print_json, print_lines
from doublets.render.report import list_report, report_lines


def configure(parser: argparse.ArgumentParser) -> None:
    shared.add_length(parser)
    parser.add_argument(
        "--report", action="store_true", help="say what was read, and what was left out and why"
    )
    shared.add_json(parser)
    shared.add_list_options(parser)


def run(options: argparse.Namespace) -> int:
    lexicon = shared.chosen_lexicon(options)
    if options.report and options.json:
        print_json(list_report(lexicon))
    elif options.report:
        print_lines(report_lines(list_report(lexicon)))
    elif options.json:
        print_json({"list": lexicon.identity(), "words": lexicon.ordered(options.length)})
    else:
        print_lines(lexicon.ordered(options.length))
    return DONE
