"""Give a nudge that goes on from the moves played, and no more than you ask for.

examples:
  doublets hint cold warm                          how far is it?
  doublets hint cold cord warm --reveal position   after CORD, which letter changes?
  doublets hint cold cord warm --avoid card --reveal clue
"""

import argparse

from doublets.cli import options as shared
from doublets.cli.choices import REVEALS
from doublets.cli.terminal import DONE, NO, print_json, print_lines, tell
from doublets.errors import BadRequest, IllegalLadder, NoLadder
from doublets.solver.answers import pasted_words
from doublets.solver.verdicts import hint_lines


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
    solver = shared.chosen_solver(options)
    *played, end = words
    rules = {"moves": options.moves, "avoid": options.avoid, "accept": options.accept}
    try:
        hint = solver.hint(
            played, end, reveal=options.reveal, prefer=options.prefer, any_ends=options.any_ends, **rules
        )
    except (NoLadder, IllegalLadder) as error:
        if options.json:
            unknown = dict.fromkeys(["remaining", "over_par", *["next"] * (options.reveal == "word")])
            word, steps = solver.spelled(played[-1]), len(played) - 1
            known = {"word": word, "end": solver.spelled(end), "played": steps}
            print_json(known | unknown | {"reason": str(error), "list": solver.to_dict()})
        if isinstance(error, IllegalLadder):
            raise
        undo = "\nYou could also take back a move." if len(played) > 1 else ""
        tell(f"{solver.why_stuck(words, error, **rules)}{undo}")
        return NO
    if options.json:
        print_json(hint.to_dict() | {"list": solver.to_dict()})
    else:
        print_lines(hint_lines(hint))
    return DONE
