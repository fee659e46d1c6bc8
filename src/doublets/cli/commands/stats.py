"""Give exact figures about the word graph: islands, hubs, weak points and the longest ladders.

examples:
  doublets stats                        a table of all lengths
  doublets stats --length 5             one length in full
  doublets stats --to poop              the hardest start words for a target
  doublets stats --length 3-5 --moves change,add,remove
"""

import argparse
import shutil

from doublets.cli import options as shared
from doublets.cli.parser import note_idle
from doublets.cli.progress import progress_bar
from doublets.cli.terminal import DONE, NO, print_json, print_lines, tell_all
from doublets.solver.analysis.text import figures_lines, hardest_lines, lengths_lines


def configure(parser: argparse.ArgumentParser) -> None:
    shared.add_length(parser)
    add = parser.add_argument
    add("--to", metavar="WORD", help="give the hardest start words for this target")
    add("--no-distances", action="store_true", help="skip the all-pairs figures, which take longest")
    shared.add_moves(parser)
    shared.add_any_ends(parser)
    shared.add_json(parser)
    shared.add_list_options(parser)


def run(options: argparse.Namespace) -> int:
    solver, width = shared.chosen_solver(options), shutil.get_terminal_size((100, 24)).columns
    rules = {"moves": options.moves, "any_ends": options.any_ends}
    if options.to is None:
        note_idle(options, "--any-ends", "without --to")
    elif not options.json:
        note_idle(options, "--no-distances", "on the hardest start words")
        print_lines(hardest_lines(solver.hardest(options.to, options.length, **rules), width))
        return DONE
    with progress_bar("Measuring") as progress:
        stats = solver.stats(
            options.length, to=options.to, distances=not options.no_distances, progress=progress, **rules
        )
    tell_all(stats.notices)
    if options.json:
        print_json(stats.to_dict() | {"list": solver.to_dict()})
    elif len(stats.lengths) > 1:
        print_lines(lengths_lines(stats.lengths, stats, width))
    elif stats.words:
        print_lines(figures_lines(stats, width))
    return DONE if stats.words else NO
