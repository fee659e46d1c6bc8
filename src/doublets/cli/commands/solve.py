"""Find a shortest ladder.

examples:
  doublets cold warm
  doublets cold warm --all --limit 5
  doublets cold warm --count
  doublets cold warm --prefer familiar --avoid cord
  doublets cold warm --via word
  doublets chaos order --define
  doublets cat dog --accept cag --cost alphabet
  doublets cold warm --format dot | dot -Tpng > ladders.png
  doublets solve --pairs pairs.txt --json
"""

from __future__ import annotations

import argparse
import sys
from collections.abc import Iterable, Iterator
from itertools import islice

from doublets.cli import options as shared
from doublets.cli.choices import COSTS, PREFERENCES
from doublets.cli.parser import note_idle, refuse
from doublets.cli.terminal import (
    BAD_INPUT,
    DONE,
    NO,
    json_text,
    print_json,
    print_lines,
    tell,
    tell_all,
    wants_color,
)
from doublets.errors import BadRequest, NoLadder, UnknownWord, counted
from doublets.solver.answers import Answer, FullSolver, word_list
from doublets.solver.export import routes_dot
from doublets.text.columns import definition_lines
from doublets.words.ladder import ARROW, Ladder, ladder_line


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("ends", nargs="*", metavar="START END", help="the two words to join")
    add("--all", action="store_true", help="print every shortest ladder, in alphabetical order")
    add("--limit", type=shared.positive, metavar="N", help="with --all, stop after N ladders")
    add("--count", action="store_true", help="print how many shortest ladders there are")
    shared.add_route_options(parser)
    add("--via", type=word_list, action="extend", default=[], metavar="W,W", help="words to pass, in order")
    add("--cost", choices=COSTS, help="find the cheapest ladder, by letter distance or by rare words")
    add("--define", action="store_true", help="also say what each word means")
    add("--pairs", metavar="FILE", help="answer a start and an end on each line of a file")
    add("--sep", default=ARROW, metavar="TEXT", help="what to print between words")
    shared.add_ladder_options(parser)
    shared.add_format(parser, ("text", "dot"))
    shared.add_list_options(parser)


def run(options: argparse.Namespace) -> int:
    _check_options(options)
    solver = shared.chosen_solver(options)
    if options.pairs is not None:
        return _answer_pairs(solver, options)
    answer = _ask(solver, options.ends, options)
    try:
        _print_answer(solver, answer, options)
    except NoLadder as failure:
        why = answer.why(failure)
        if options.format == "json":
            print_json(_no_ladder_json(solver, answer, options) | {"why": why.to_dict()})
        tell(str(why))
        return NO
    return DONE


def _check_options(options: argparse.Namespace) -> None:
    if options.pairs is None and len(options.ends) != 2:
        raise BadRequest("give a start word and an end word, as in: doublets cold warm\nSee doublets --help")
    if options.pairs is not None and (options.ends or options.format == "dot"):
        raise BadRequest("--pairs takes no words of its own, and no --format dot")
    if options.all or options.count or options.format == "dot":
        refuse(
            options,
            "--cost --define",
            "is about one ladder, so it does not go with --all, --count or --format dot",
        )
    if not options.all:
        refuse(options, "--limit", "goes with --all")
    if options.format == "dot":
        refuse(options, "--limit --count", "does not go with --format dot, which draws every shortest ladder")
    if options.format != "json" and options.prefer != PREFERENCES[0]:
        if options.all or options.format == "dot":
            raise BadRequest("--prefer picks one ladder, so it does not go with --all or --format dot")
        if options.count:
            note_idle(options, "--prefer", "on a count")
    if options.format in ("json", "dot") or (options.count and not options.all):
        note_idle(options, "--sep", "where no ladder is printed as text")


def _ask(solver: FullSolver, ends: list[str], options: argparse.Namespace) -> Answer:
    return solver.answer(
        ends,
        options.prefer,
        options.cost,
        accept=options.accept,
        moves=options.moves,
        avoid=options.avoid,
        via=options.via,
        any_ends=options.any_ends,
    )


def _answer_pairs(solver: FullSolver, options: argparse.Namespace) -> int:
    pairs = solver.pairs(options.pairs, options.encoding)
    tell_all(pairs.notices)
    status, as_json = DONE, options.format == "json"
    for words, *_, place in pairs.lines:
        try:
            answer = _ask(solver, words, options)
            _print_answer(solver, answer, options)
        except NoLadder as failure:
            status = max(status, NO)
            print(json_text(_no_ladder_json(solver, answer, options)) if as_json else failure)
        except (BadRequest, UnknownWord) as error:
            status, reason = BAD_INPUT, f"{place}: " + str(error).partition("\n")[0]
            tell(reason)
            if as_json:
                start, end = words if len(words) == 2 else (None, None)
                task = {"start": start, "end": end, "steps": None, "ladder": None}
                print_json(task | {"error": reason, "list": solver.to_dict()})
    return status


def _print_answer(solver: FullSolver, answer: Answer, options: argparse.Namespace) -> None:
    if options.format == "json":
        _print_json(solver, answer, options)
    elif options.format == "dot":
        if answer.routes.repeats:
            _tell_repeats(answer.routes.repeats)
        print_lines(routes_dot(answer.routes))
    elif options.all:
        if options.count:
            tell(counted(answer.routes.count(), "shortest ladder"))
        _print_ladders(islice(answer.routes, options.limit), options.sep)
    elif options.count:
        count = answer.routes.count()
        in_words = f"{counted(count, 'shortest ladder')} of {counted(answer.routes.steps, 'step')}"
        print(in_words if sys.stdout.isatty() else count)
    else:
        _print_ladders([answer.ladder], options.sep)
        if options.define:
            print_lines(definition_lines({word: solver.define(word) for word in answer.ladder}))
        if options.cost:
            tell(f"it costs {answer.ladder.to_dict()['cost']}, in {counted(answer.ladder.steps, 'step')}")


def _print_ladders(ladders: Iterable[Ladder], separator: str) -> None:
    color = wants_color()
    print_lines(ladder_line(ladder, separator, color=color) for ladder in _noting_repeats(ladders))


def _noting_repeats(ladders: Iterable[Ladder]) -> Iterator[Ladder]:
    noted: set[str] = set()
    for ladder in ladders:
        if not noted.issuperset(ladder.repeats):
            _tell_repeats(ladder.repeats)
            noted.update(ladder.repeats)
        yield ladder


def _tell_repeats(words: Iterable[str]) -> None:
    tell(f"to pass the --via words, a ladder visits {' and '.join(words)} more than once")


def _no_ladder_json(solver: FullSolver, answer: Answer, options: argparse.Namespace) -> dict[str, object]:
    told = answer.task() | {"list": solver.to_dict()}
    if options.count or options.all:
        told["count"] = 0
    if options.all:
        told["ladders"] = []
    return told


def _print_json(solver: FullSolver, answer: Answer, options: argparse.Namespace) -> None:
    (ladder,) = _noting_repeats([answer.ladder])
    told = answer.task() | ladder.to_dict() | {"list": solver.to_dict()}
    if options.define:
        told["definitions"] = {word: solver.define(word) for word in ladder}
    if options.via:
        told["repeats"] = ladder.repeats
    if options.count or options.all:
        told["count"] = answer.routes.count()
    if not options.all:
        print_json(told)
        return
    # There may be billions, so the last member is streamed.
    sys.stdout.write(json_text(told).removesuffix("}") + ', "ladders": [')
    for number, other in enumerate(_noting_repeats(islice(answer.routes, options.limit))):
        sys.stdout.write((", " if number else "") + json_text(other))
    print("]}")
