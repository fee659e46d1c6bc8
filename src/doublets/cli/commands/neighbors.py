"""List the words one step from a word.

examples:
  doublets neighbors --of cold
  doublets neighbors --of cold --moves change,add,remove
"""

import argparse

from doublets.cli import options as shared
from doublets.cli.terminal import DONE, print_json, print_lines, tell
from doublets.solver.solver import index_of


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--of", required=True, metavar="WORD", help="the word")
    shared.add_moves(parser)
    shared.add_any_ends(parser)
    shared.add_json(parser)
    shared.add_list_options(parser)


def run(options: argparse.Namespace) -> int:
    solver = shared.chosen_solver(options)
    lexicon = index_of(solver).lexicon
    neighbors = solver.neighbors(options.of, moves=options.moves, any_ends=options.any_ends)
    word = lexicon.spelling.word(options.of)
    if options.json:
        print_json({"word": word, "neighbors": neighbors, "list": solver.to_dict()})
    elif neighbors:
        print_lines(neighbors)
    else:
        tell(f"{word} has no neighbour in {lexicon.title}")
    return DONE
