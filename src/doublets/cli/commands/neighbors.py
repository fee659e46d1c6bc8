"""List the words one step from a word.

examples:
  doublets neighbors --of cold
  doublets neighbors --of cold --moves change,add,remove
"""

import argparse

from doublets.cli import options as shared
from doublets.cli.terminal import DONE, print_json, print_lines, tell
from doublets.graph.neighbors import WordGraph
from doublets.moves import CLASSIC
from doublets.search.question import known_end


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--of", required=True, metavar="WORD", help="the word")
    shared.add_moves(parser)
    shared.add_any_ends(parser)
    shared.add_json(parser)
    shared.add_list_options(parser)


def run(options: argparse.Namespace) -> int:
    index = shared.chosen_index(options)
    word = known_end(index, options.of, any_ends=options.any_ends)
    neighbors = sorted(WordGraph(index, options.moves or CLASSIC).neighbors({word}))
    if options.json:
        print_json({"word": word, "neighbors": neighbors, "list": index.lexicon.identity()})
    elif neighbors:
        print_lines(neighbors)
    else:
        tell(f"{word} has no neighbour in {index.lexicon.title}")
    return DONE
