"""Find a shortest ladder.

examples:
  doublets cold warm
  doublets cold warm --all --limit 5
  doublets cold warm --count
  doublets cold warm --prefer familiar --avoid cord
  doublets cold warm --via word
  doublets cold warm --trace
  doublets chaos order --define
  doublets cat dog --accept cag --cost alphabet
  doublets cold warm --format dot | dot -Tpng > ladders.png
  doublets solve --pairs pairs.txt --json
"""

import argparse
import sys
from collections.abc import Iterable, Iterator
from itertools import islice

from doublets.cli import flags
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
from doublets.solver.export import routes_dot
from doublets.solver.search.explain import explain
from doublets.solver.search.question import COSTS, PREFERENCES, Question, word_list
from doublets.solver.search.routes import Routes
from doublets.solver.solver import Solver, index_of
from doublets.text.columns import definition_lines
from doublets.wordlists.ladder import ARROW, Ladder, ladder_line
from doublets.wordlists.moves import move_names


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("ends", nargs="*", metavar="START END", help="the two words to join")
    add("--all", action="store_true", help="print every shortest ladder, in alphabetical order")
    add("--limit", type=flags.positive, metavar="N", help="with --all, stop after N ladders")
    add("--count", action="store_true", help="print how many shortest ladders there are")
    flags.add_route_options(parser)
    add("--via", type=word_list, action="extend", default=[], metavar="W,W", help="words to pass, in order")
    add("--cost", choices=COSTS, help="find the cheapest ladder, by letter distance or by rare words")
    add("--define", action="store_true", help="also say what each word means")
    add("--trace", action="store_true", help="show each level of the search, on standard error")
    add("--pairs", metavar="FILE", help="answer a start and an end on each line of a file")
    add("--sep", default=ARROW, metavar="TEXT", help="what to print between words")
    flags.add_ladder_options(parser)
    flags.add_format(parser, ("text", "dot"))
    flags.add_list_options(parser)


def run(options: argparse.Namespace) -> int:
    _check_options(options)
    solver = flags.chosen_solver(options)
    if options.pairs is not None:
        return _answer_pairs(solver, options)
    question = _question(solver, options.ends, options)
    try:
        _print_answer(solver, question, options)
    except NoLadder as failure:
        why = explain(question, failure)
        if options.format == "json":
            print_json(_no_ladder_json(solver, question, options) | {"why": why.to_dict()})
        tell(str(why))
        return NO
    return DONE


def _check_options(options: argparse.Namespace) -> None:
    """Refuse options that contradict each other, and warn of those that have no effect."""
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
    if options.cost:
        refuse(options, "--trace", "shows the breadth-first search, which --cost does not use")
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


def _question(solver: Solver, ends: list[str], options: argparse.Namespace) -> Question:
    if len(ends) != 2:
        raise BadRequest(f"a start word and an end word are needed, not {counted(len(ends), 'word')}")
    rules = flags.picked(options, ("moves", "avoid", "via", "any_ends", "accept"))
    return Question(index_of(solver), ends[0], ends[1], **rules)


def _answer_pairs(solver: Solver, options: argparse.Namespace) -> int:
    """Answer each line of the file, and return the worst exit status."""
    from doublets.puzzles.pairs import read_pairs, rules_for  # every command loads this module

    pairs = read_pairs(
        options.pairs, options.encoding, rules_for(index_of(solver).lexicon, any_ends=options.any_ends)
    )
    tell_all(pairs.notices)
    status = DONE
    for line in pairs.lines:
        try:
            question = _question(solver, line.words, options)
            _print_answer(solver, question, options)
        except NoLadder as failure:
            status = max(status, NO)
            if options.format == "json":
                print_json(_no_ladder_json(solver, question, options))
            else:
                print(failure)
        except (BadRequest, UnknownWord) as error:
            status = BAD_INPUT
            cause = str(error).partition("\n")[0]
            reason = f"{line.place}: {cause}"
            tell(reason)
            if options.format == "json":
                start, end = line.words if len(line.words) == 2 else (None, None)
                task = {"start": start, "end": end, "steps": None, "ladder": None}
                print_json(task | {"error": reason, "list": solver.to_dict()})
    return status


def _print_answer(solver: Solver, question: Question, options: argparse.Namespace) -> None:
    """Print what the options ask for. Raises NoLadder."""
    if options.trace:
        _print_trace(question)
    if options.format == "json":
        _print_json(solver, question, options)
    elif options.format == "dot":
        routes = question.routes()
        if routes.repeats:
            _tell_repeats(routes.repeats)
        print_lines(routes_dot(routes))
    elif options.all:
        routes = question.routes()
        if options.count:
            tell(counted(routes.count(), "shortest ladder"))
        _print_ladders(islice(routes, options.limit), options.sep)
    elif options.count:
        routes = question.routes()
        if sys.stdout.isatty():
            print(f"{counted(routes.count(), 'shortest ladder')} of {counted(routes.steps, 'step')}")
        else:
            print(routes.count())
    else:
        ladder = question.ladder(options.prefer, options.cost)
        _print_ladders([ladder], options.sep)
        if options.define:
            print_lines(definition_lines({word: solver.define(word) for word in ladder}))
        if options.cost:
            tell(f"it costs {ladder.to_dict()['cost']}, in {counted(ladder.steps, 'step')}")


def _print_trace(question: Question) -> None:
    from doublets.solver.search.trace import trace  # every command loads this module

    sys.stdout.flush()  # where both streams go to one place, earlier answers stay before this trace
    trace(question, lambda line: print(line, file=sys.stderr))


def _print_ladders(ladders: Iterable[Ladder], separator: str) -> None:
    color = wants_color()
    print_lines(ladder_line(ladder, separator, color=color) for ladder in _noting_repeats(ladders))


def _noting_repeats(ladders: Iterable[Ladder]) -> Iterator[Ladder]:
    """Yield the ladders, and warn whenever one repeats a word that no warning has named yet."""
    noted: set[str] = set()
    for ladder in ladders:
        if not noted.issuperset(ladder.repeats):
            _tell_repeats(ladder.repeats)
            noted.update(ladder.repeats)
        yield ladder


def _tell_repeats(words: Iterable[str]) -> None:
    tell(f"to pass the --via words, a ladder visits {' and '.join(words)} more than once")


def _question_json(question: Question) -> dict[str, object]:
    """Return the keys that the JSON has whether there is a ladder or not."""
    return {
        "start": question.stops[0],
        "end": question.stops[-1],
        "steps": None,
        "ladder": None,
        "moves": move_names(question.moves),
    }


def _no_ladder_json(solver: Solver, question: Question, options: argparse.Namespace) -> dict[str, object]:
    result = _question_json(question) | {"list": solver.to_dict()}
    if options.count or options.all:
        result["count"] = 0
    if options.all:
        result["ladders"] = []
    return result


def _print_json(solver: Solver, question: Question, options: argparse.Namespace) -> None:
    ladder = question.ladder(options.prefer, options.cost)
    if ladder.repeats:
        _tell_repeats(ladder.repeats)
    result = _question_json(question) | ladder.to_dict() | {"list": solver.to_dict()}
    if options.define:
        result["definitions"] = {word: solver.define(word) for word in ladder}
    if options.via:
        result["repeats"] = ladder.repeats
    if options.all:
        _print_json_with_ladders(result, question.routes(), options.limit)
    elif options.count:
        print_json(result | {"count": question.routes().count()})
    else:
        print_json(result)


def _print_json_with_ladders(result: dict[str, object], routes: Routes, limit: int | None) -> None:
    """Print the result with its count and its ladders. There may be billions, so they are streamed."""
    opening = json_text(result | {"count": routes.count()}).removesuffix("}")
    sys.stdout.write(opening + ', "ladders": [')
    separator = ""
    for ladder in _noting_repeats(islice(routes, limit)):
        sys.stdout.write(separator + json_text(ladder))
        separator = ", "
    print("]}")
