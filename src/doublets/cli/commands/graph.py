"""Export the word graph: a node for each word, an edge for each move.

examples:
  doublets graph --length 4 --format graphml > words.graphml
  doublets graph --length 3 --format dot | dot -Tsvg > words.svg
  doublets graph --length 5 --format csv > edges.csv
"""

import argparse

from doublets.cli import flags
from doublets.cli.terminal import DONE, NO, mark_csv, print_json, print_lines, tell_all
from doublets.solver.analysis.stats import graph_notices
from doublets.solver.export import graph_csv, graph_dot, graph_graphml
from doublets.solver.solver import index_of
from doublets.wordlists.moves import as_moves

_WRITERS = {"graphml": graph_graphml, "dot": graph_dot, "csv": graph_csv}


def configure(parser: argparse.ArgumentParser) -> None:
    flags.add_length(parser)
    flags.add_moves(parser)
    flags.add_format(parser, tuple(_WRITERS))
    flags.add_list_options(parser)


def run(options: argparse.Namespace) -> int:
    solver = flags.chosen_solver(options)
    words = solver.words(options.length)
    edges = solver.edges(options.length, moves=options.moves)
    tell_all(graph_notices(index_of(solver).lexicon, options.length, as_moves(options.moves), len(words)))
    flags.credit_export(options)
    if options.format == "json":
        print_json({"list": solver.to_dict(), "words": words, "edges": list(edges)})
    elif words:
        if options.format == "csv":
            mark_csv(words)
        print_lines(_WRITERS[options.format or "graphml"](words, edges))
    return DONE if words else NO
