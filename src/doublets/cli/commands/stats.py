"""Give exact figures about the word graph: islands, hubs, weak points and the longest ladders.

examples:
  doublets stats                        a table of all lengths
  doublets stats --length 5             one length in full
  doublets stats --to poop              the hardest start words for a target
  doublets stats --length 3-5 --moves change,add,remove
"""

import argparse
import shutil

from doublets.cli import flags
from doublets.cli.parser import note_idle
from doublets.cli.progress import progress_bar
from doublets.cli.terminal import DONE, NO, print_json, print_lines, tell_all
from doublets.solver.analysis.stats import hardest_to
from doublets.solver.analysis.text import figures_lines, hardest_lines, lengths_lines
from doublets.solver.search.question import given_end
from doublets.solver.solver import index_of
from doublets.wordlists.moves import as_moves


def configure(parser: argparse.ArgumentParser) -> None:
    flags.add_length(parser)
    add = parser.add_argument
    add("--to", metavar="WORD", help="give the hardest start words for this target")
    add("--no-distances", action="store_true", help="skip the all-pairs figures, which take longest")
    flags.add_moves(parser)
    flags.add_any_ends(parser)
    flags.add_json(parser)
    flags.add_list_options(parser)


def run(options: argparse.Namespace) -> int:
    solver = flags.chosen_solver(options)
    width = shutil.get_terminal_size((100, 24)).columns
    if options.to is None:
        note_idle(options, "--any-ends", "without --to")
    elif not options.json:
        note_idle(options, "--no-distances", "on the hardest start words")
        index = index_of(solver)
        target = given_end(index, options.to, any_ends=options.any_ends)
        hardest = hardest_to(index, target, options.length, as_moves(options.moves))
        print_lines(hardest_lines(hardest, width))
        return DONE
    with progress_bar("Measuring") as progress:
        stats = solver.stats(
            options.length,
            moves=options.moves,
            distances=not options.no_distances,
            to=options.to,
            any_ends=options.any_ends,
            progress=progress,
        )
    tell_all(stats.notices)
    if options.json:
        print_json(stats.to_dict() | {"list": solver.to_dict()})
    elif len(stats.lengths) > 1:
        print_lines(lengths_lines(stats.lengths, stats, width))
    elif stats.words:
        print_lines(figures_lines(stats, width))
    return DONE if stats.words else NO
