"""Give a nudge that goes on from the moves played, and no more than you ask for.

examples:
  doublets hint cold warm                          how far is it?
  doublets hint cold cord warm --reveal position   after CORD, which letter changes?
  doublets hint cold cord warm --avoid card --reveal clue
"""

import argparse

from doublets.cli import flags
from doublets.cli.terminal import DONE, NO, print_json, print_lines, tell
from doublets.errors import BadRequest, IllegalLadder, NoLadder
from doublets.solver.search.explain import explain
from doublets.solver.search.hint import remaining_question
from doublets.solver.search.pasted import pasted_words
from doublets.solver.search.question import REVEALS, Question
from doublets.solver.solver import Solver, index_of
from doublets.solver.verdicts import hint_lines


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "ladder", nargs="*", metavar="START [PLAYED...] END", help="your words so far, then the end"
    )
    parser.add_argument(
        "--reveal", choices=REVEALS, default=REVEALS[0], help="what to tell about the next word"
    )
    flags.add_route_options(parser)
    flags.add_ladder_options(parser)
    flags.add_json(parser)
    flags.add_list_options(parser)


def run(options: argparse.Namespace) -> int:
    words = pasted_words(options.ladder)
    if len(words) < 2:
        raise BadRequest(
            "give the start, the words you have played and the end, as in: doublets hint cold cord warm"
        )
    solver = flags.chosen_solver(options)
    *played, end = words
    keywords = flags.picked(options, ("reveal", "prefer", "moves", "avoid", "any_ends", "accept"))
    try:
        hint = solver.hint(played, end, **keywords)
    except IllegalLadder as error:
        if options.json:
            print_json(_no_hint_json(solver, words, options.reveal, error))
        raise
    except NoLadder as failure:
        if options.json:
            print_json(_no_hint_json(solver, words, options.reveal, failure))
        tell(_why_stuck(solver, words, options, failure))
        return NO
    if options.json:
        print_json(hint.to_dict() | {"list": solver.to_dict()})
    else:
        print_lines(hint_lines(hint))
    return DONE


def _no_hint_json(solver: Solver, words: list[str], reveal: str, error: Exception) -> dict[str, object]:
    """Return the keys of a hint, with null for what is unknown, and the reason."""
    *played, end = map(index_of(solver).lexicon.spelling.word, words)
    result: dict[str, object] = {
        "word": played[-1],
        "end": end,
        "played": len(played) - 1,
        "remaining": None,
        "over_par": None,
    }
    if reveal == "word":
        result["next"] = None
    return result | {"reason": str(error), "list": solver.to_dict()}


def _why_stuck(solver: Solver, words: list[str], options: argparse.Namespace, failure: NoLadder) -> str:
    """Return why no ladder leads from the last word played to the end."""
    index = index_of(solver)
    *played, end = map(index.lexicon.spelling.word, words)
    rules = flags.picked(options, ("moves", "avoid", "accept"))
    whole = Question(index, played[0], end, any_ends=True, **rules)
    why = str(explain(remaining_question(whole, played), failure))
    return f"{why}\nYou could also take back a move." if len(played) > 1 else why
