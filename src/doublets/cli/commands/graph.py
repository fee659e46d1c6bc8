"""Export the word graph: a node for each word, an edge for each move.

examples:
  doublets graph --length 4 --format graphml > words.graphml
  doublets graph --length 3 --format dot | dot -Tsvg > words.svg
  doublets graph --length 5 --format csv > edges.csv
"""

import argparse

from doublets.analysis.figures import both_ways
from doublets.cli import options as shared
from doublets.cli.terminal import DONE, NO, print_json, print_lines, tell
from doublets.graph.adjacency import build_adjacency
from doublets.moves import CLASSIC
from doublets.render.graphs import edges, graph_csv, graph_dot, graph_graphml

_WRITERS = {"graphml": graph_graphml, "dot": graph_dot, "csv": graph_csv}


def configure(parser: argparse.ArgumentParser) -> None:
    shared.add_length(parser)
    shared.add_moves(parser)
    shared.add_format(parser, tuple(_WRITERS))
    shared.add_list_options(parser)


def run(options: argparse.Namespace) -> int:
    lexicon, moves = shared.chosen_lexicon(options), options.moves or CLASSIC
    shared.note_graph_moves(moves, options.length)
    adjacency = build_adjacency(lexicon.ordered(options.length), both_ways(moves))
    if options.format == "json":
        print_json({"list": lexicon.identity(), "words": adjacency.words, "edges": list(edges(adjacency))})
    elif adjacency.words:
        print_lines(_WRITERS[options.format or "graphml"](adjacency))
    if not adjacency.words:
        tell(f"{lexicon.title} has no words of that length")
    return DONE if adjacency.words else NO
