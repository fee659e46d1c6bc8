"""List the words one step from a word.

examples:
  doublets neighbors --of cold
  doublets neighbors --of cold --moves change,add,remove
"""

import argparse

from doublets.cli import flags
from doublets.cli.terminal import DONE, print_json, print_lines, tell
from doublets.solver.solver import index_of


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--of", required=True, metavar="WORD", help="the word")
    flags.add_moves(parser)
    flags.add_any_ends(parser)
    flags.add_json(parser)
    flags.add_list_options(parser)


def run(options: argparse.Namespace) -> int:
    solver = flags.chosen_solver(options)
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
