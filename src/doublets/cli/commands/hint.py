"""Give a nudge that goes on from the moves played, and no more than you ask for.

examples:
  doublets hint cold warm                          how far is it?
  doublets hint cold cord warm --reveal position   after CORD, which letter changes?
  doublets hint cold cord warm --avoid card --reveal clue
"""

import argparse
from dataclasses import asdict

from doublets.cli import options as shared
from doublets.cli.terminal import DONE, NO, print_json, print_lines, tell
from doublets.errors import BadRequest, IllegalLadder, NoLadder
from doublets.graph.index import WordIndex
from doublets.render.verdicts import hint_lines
from doublets.search.check import pasted_words
from doublets.search.explain import explain
from doublets.search.hint import REVEALS, hint
from doublets.search.question import Question


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "ladder", nargs="*", metavar="START [PLAYED...] END", help="your words so far, then the end"
    )
    parser.add_argument(
        "--reveal", choices=REVEALS, default=REVEALS[0], help="what to tell about the next word"
    )
    shared.add_route_options(parser)
    shared.add_ladder_options(parser)
    shared.add_json(parser)
    shared.add_list_options(parser)


def run(options: argparse.Namespace) -> int:
    words = pasted_words(options.ladder)
    if len(words) < 2:
        raise BadRequest(
            "give the start, the words you have played and the end, as in: doublets hint cold cord warm"
        )
    index = shared.chosen_index(options)
    *played, end = words
    try:
        nudge = hint(
            index,
            played,
            end,
            reveal=options.reveal,
            prefer=options.prefer,
            moves=options.moves,
            avoid=options.avoid,
            any_ends=options.any_ends,
        )
    except (NoLadder, IllegalLadder) as error:
        if options.json:
            unknown = {"remaining": None, "over_par": None} | (
                {"next": None} if options.reveal == "word" else {}
            )
            print_json(
                {"played": len(played) - 1, **unknown, "reason": str(error), "list": index.lexicon.identity()}
            )
        tell(_why_stuck(index, words, options, error) if isinstance(error, NoLadder) else str(error))
        return NO
    if options.json:
        asked = "next" if options.reveal == "word" else options.reveal
        told = {key: value for key, value in asdict(nudge).items() if value is not None or key == asked}
        print_json({**told, "list": index.lexicon.identity()})
    else:
        print_lines(hint_lines(nudge))
        if options.reveal == "clue" and nudge.remaining and not nudge.clue:
            print("There is no clue for the next word; try --reveal position.")
    return DONE


def _why_stuck(index: WordIndex, words: list[str], options: argparse.Namespace, failure: NoLadder) -> str:
    moves = Question(index, words[0], words[-1], moves=options.moves, any_ends=True).moves
    rest = Question(index, failure.start, failure.end, moves=moves, avoid=options.avoid, any_ends=True)
    return str(explain(rest, failure)) + ("\nYou could also take back a move." if len(words) > 2 else "")
