"""Say whether a ladder is legal, and how it compares with par.

examples:
  doublets check cold cord card ward warm
  doublets check "cold -> cord -> word -> worm -> warm"
  doublets cold warm | doublets check
  doublets check cold cord warm --from cold --to warm    is it an answer to that task?
  doublets check --answers answers.jsonl                 grade a start, an end and an answer a line
  doublets check --answers answers.jsonl --extract       your own lines have reasoning around them
"""

import argparse
import sys
from collections import Counter, defaultdict
from typing import Any

from doublets.cli import flags
from doublets.cli.parser import refuse
from doublets.cli.terminal import BAD_INPUT, DONE, NO, print_json, print_lines, tell, tell_all
from doublets.errors import BadRequest
from doublets.grading.answers import grade, piped_text, tally_by_par, tally_line
from doublets.notices import Notice
from doublets.solver.solver import Solver
from doublets.solver.verdicts import check_lines


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("ladder", nargs="*", metavar="WORD", help="the ladder, from start to end")
    add("--from", dest="start", metavar="START", help="with --to, the task that the ladder answers")
    add("--to", dest="end", metavar="END", help="the end of that task")
    add("--answers", metavar="FILE", help="grade JSON Lines of start, end and answer; print JSON Lines")
    summary = (
        "take the final answer from a longer text: the last <answer> tags or box, or else the last ladder"
    )
    add("--extract", action="store_true", help=summary)
    flags.add_ladder_options(parser)
    flags.add_json(parser)
    flags.add_list_options(parser)


def run(options: argparse.Namespace) -> int:
    if options.answers is not None:
        refuse(options, "--from --to", "does not go with --answers: each line has its own task")
        if options.ladder:
            raise BadRequest("--answers takes no words of its own")
        return _grade_file(flags.chosen_solver(options), options)
    solver = flags.chosen_solver(options)
    ladder = options.ladder
    if not ladder and sys.stdin is not None and not sys.stdin.isatty():
        notices: list[Notice] = []
        ladder = piped_text(options.encoding, notices)
        tell_all(notices)
    verdict = solver.check(ladder, start=options.start, end=options.end, **_rules(options))
    if options.json:
        print_json(verdict.to_dict() | {"list": solver.to_dict()})
    else:
        print_lines(check_lines(verdict))
    return DONE if verdict.valid else NO


def _rules(options: argparse.Namespace) -> dict[str, Any]:
    return flags.picked(options, ("moves", "any_ends", "accept", "extract"))


def _grade_file(solver: Solver, options: argparse.Namespace) -> int:
    """Print a verdict for each line of ``--answers`` and then the tallies, and return the exit status."""
    notices: list[Notice] = []
    outcomes: Counter[str] = Counter()
    by_par: dict[int | None, Counter[str]] = defaultdict(Counter)
    given = flags.list_arguments(options)
    for graded in grade(solver, given, options.answers, notices, **_rules(options)):
        print_json(graded.to_dict())
        outcomes[graded.outcome] += 1
        if graded.verdict:
            by_par[graded.verdict.par][graded.outcome] += 1
        if graded.error:
            tell(graded.error)
    tell_all([*notices, *tally_by_par(by_par), tally_line(outcomes)])
    if outcomes["faulty"]:
        return BAD_INPUT
    return NO if outcomes["wrong"] else DONE
