"""List every word that can reach a target, nearest first, with its distance and its next step.

examples:
  doublets table --to poop
  doublets table --to poop --format csv > poop.csv
"""

import argparse

from doublets.cli import flags
from doublets.cli.terminal import DONE, print_csv, print_json, print_lines
from doublets.solver.solver import index_of
from doublets.text.columns import aligned_lines
from doublets.text.spreadsheet import csv_text

_COLUMNS = ("word", "steps", "next")


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--to", required=True, metavar="WORD", help="the target")
    flags.add_moves(parser)
    flags.add_any_ends(parser)
    flags.add_accept(parser)
    flags.add_format(parser, ("text", "csv"))
    flags.add_list_options(parser)


def run(options: argparse.Namespace) -> int:
    solver = flags.chosen_solver(options)
    table = solver.table(options.to, moves=options.moves, any_ends=options.any_ends, accept=options.accept)
    rows = [(word, steps, following) for word, (steps, following) in table.items()]
    flags.credit_export(options)
    if options.format == "json":
        words = [dict(zip(_COLUMNS, row, strict=True)) for row in rows]
        target = index_of(solver).lexicon.spelling.word(options.to)
        print_json({"target": target, "list": solver.to_dict(), "words": words})
    elif options.format == "csv":
        print_csv(csv_text(_COLUMNS, rows))
    else:
        print_lines(aligned_lines(_COLUMNS, rows))
    return DONE
