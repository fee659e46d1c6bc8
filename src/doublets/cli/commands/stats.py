"""Give exact figures about the word graph: islands, hubs, weak points and the longest ladders.

examples:
  doublets stats                        a table of all lengths
  doublets stats --length 5             one length in full
  doublets stats --to poop              the hardest start words for a target
  doublets stats --length 3-5 --moves change,add,remove
"""

import argparse
import shutil

from doublets.analysis.figures import Figures, both_ways, combine, measure
from doublets.analysis.hardest import hardest_starts
from doublets.cli import options as shared
from doublets.cli.progress import progress_bar
from doublets.cli.terminal import DONE, NO, print_json, print_lines, tell
from doublets.graph.index import WordIndex
from doublets.graph.neighbors import WordGraph
from doublets.letters import lengths_like
from doublets.lexicon import Lexicon
from doublets.moves import CLASSIC, RESIZING, Moves, move_names
from doublets.render.figures import figures_lines, hardest_lines, lengths_lines
from doublets.search.question import known_end
from doublets.search.table import table_to

_LISTS_OF_WORDS = ("isolated_words", "cut_word_list", "bridge_list")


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
    lexicon, moves, lengths = shared.chosen_lexicon(options), options.moves or CLASSIC, options.length
    width = shutil.get_terminal_size((100, 24)).columns
    hardest = None
    if options.to is not None:
        index = WordIndex(lexicon)
        target = known_end(index, options.to, any_ends=options.any_ends)
        hardest = hardest_starts(table_to(WordGraph(index, moves, [target]), target), target, lengths)
        if not options.json:
            print_lines(hardest_lines(hardest, width))
            return DONE
        if lengths is None and moves.isdisjoint(RESIZING):
            lengths = lengths_like(target)

    shared.note_graph_moves(moves, lengths)
    whole, by_length = _measure(lexicon, lengths, moves, distances=not options.no_distances)
    if options.json:
        answer = {**whole._asdict(), "moves": move_names(both_ways(moves)), "list": lexicon.identity()}
        if len(by_length) > 1:
            answer["lengths"] = [
                {"length": length, **_summary(figures)} for length, figures in by_length.items()
            ]
        print_json(answer | ({"to": hardest._asdict()} if hardest else {}))
    elif len(by_length) > 1:
        print_lines(lengths_lines(by_length, whole, width))
    elif whole.words:
        print_lines(figures_lines(whole, width))
    if not whole.words:
        tell(f"{lexicon.title} has no words of that length")
    return DONE if whole.words else NO


def _summary(figures: Figures) -> dict[str, object]:
    return {key: value for key, value in figures._asdict().items() if key not in _LISTS_OF_WORDS}


def _measure(
    lexicon: Lexicon, lengths: range | None, moves: Moves, *, distances: bool
) -> tuple[Figures, dict[int, Figures]]:
    """Return the figures of the whole graph and, where no move links lengths, of each length."""
    separate = moves.isdisjoint(RESIZING)
    wanted = [length for length in lexicon.lengths() if lengths is None or length in lengths]
    graphs = {n: words for n in wanted if (words := lexicon.ordered([n]))} if separate else {}
    graphs = graphs or {0: lexicon.ordered(lengths)}
    with progress_bar("Measuring", sum(map(len, graphs.values()))) as progress:
        parts = {
            n: measure(words, moves, distances=distances, progress=progress) for n, words in graphs.items()
        }
    return combine(list(parts.values())), parts if separate else {}
