"""Find a shortest ladder.

examples:
  doublets cold warm
  doublets cold warm --all --limit 5
  doublets cold warm --count
  doublets cold warm --prefer familiar --avoid cord
  doublets cold warm --via word
  doublets cold warm --format dot | dot -Tpng > ladders.png
  doublets solve --pairs pairs.txt --json
"""

from __future__ import annotations

import argparse
import sys
from collections.abc import Iterable, Iterator
from itertools import islice

from doublets.cli import options as shared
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
from doublets.graph.index import WordIndex
from doublets.ladder import Ladder
from doublets.moves import move_names
from doublets.render.ladders import ARROW, ladder_line
from doublets.search.question import Question, word_list


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("ends", nargs="*", metavar="START END", help="the two words to join")
    add("--all", action="store_true", help="print every shortest ladder, in alphabetical order")
    add("--limit", type=shared.positive, metavar="N", help="with --all, stop after N ladders")
    add("--count", action="store_true", help="print how many shortest ladders there are")
    shared.add_route_options(parser)
    add("--via", type=word_list, action="extend", default=[], metavar="W,W", help="words to pass, in order")
    add("--pairs", metavar="FILE", help="answer a start and an end on each line of a file")
    add("--sep", default=ARROW, metavar="TEXT", help="what to print between words")
    shared.add_ladder_options(parser)
    shared.add_format(parser, ("text", "dot"))
    shared.add_list_options(parser)


def run(options: argparse.Namespace) -> int:
    if options.limit and not options.all:
        raise BadRequest("--limit goes with --all")
    if options.pairs is not None:
        if options.ends or options.format == "dot" or options.pairs == options.words == "-":
            raise BadRequest(
                "--pairs takes no words of its own, no --format dot, and no list on the same input"
            )
        return _answer_pairs(shared.chosen_index(options), options)
    if len(options.ends) != 2:
        raise BadRequest("give a start word and an end word, as in: doublets cold warm\nSee doublets --help")
    question = _question(shared.chosen_index(options), options.ends, options)
    try:
        _answer(question, options)
    except NoLadder as failure:
        from doublets.search.explain import explain

        why = explain(question, failure)
        if options.format == "json":
            print_json(_no_ladder_json(question, options) | {"why": vars(why)})
        tell(str(why))
        return NO
    return DONE


def _question(index: WordIndex, ends: list[str], options: argparse.Namespace) -> Question:
    if len(ends) != 2:
        raise BadRequest(f"a start word and an end word are needed, not {counted(len(ends), 'word')}")
    return Question(
        index, *ends, moves=options.moves, avoid=options.avoid, via=options.via, any_ends=options.any_ends
    )


def _answer_pairs(index: WordIndex, options: argparse.Namespace) -> int:
    from doublets.puzzles.pairs import read_pairs

    notices: list[str] = []
    lines = read_pairs(options.pairs, options.encoding, notices)
    tell_all(notices)
    status = DONE
    for place, words in lines:
        try:
            question = _question(index, words, options)
            _answer(question, options)
        except NoLadder as failure:
            status = max(status, NO)
            print(json_text(_no_ladder_json(question, options)) if options.format == "json" else failure)
        except (BadRequest, UnknownWord) as error:
            status = BAD_INPUT
            reason = str(error).partition("\n")[0]
            tell(f"{place}: {reason}")
            if options.format == "json":
                start, end = words if len(words) == 2 else (None, None)
                answer = {
                    "start": start,
                    "end": end,
                    "steps": None,
                    "ladder": None,
                    "error": f"{place}: {reason}",
                }
                print_json(answer | {"list": index.lexicon.identity()})
    return status


def _answer(question: Question, options: argparse.Namespace) -> None:
    if options.format == "json":
        _print_json(question, options)
    elif options.format == "dot":
        from doublets.render.graphs import routes_dot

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
        count = routes.count()
        in_words = f"{counted(count, 'shortest ladder')} of {counted(routes.steps, 'step')}"
        print(in_words if sys.stdout.isatty() else count)
    else:
        _print_ladders([question.ladder(options.prefer)], options.sep)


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


def _base_json(question: Question) -> dict[str, object]:
    ends = {"start": question.stops[0], "end": question.stops[-1], "steps": None, "ladder": None}
    return {**ends, "moves": move_names(question.moves), "list": question.index.lexicon.identity()}


def _no_ladder_json(question: Question, options: argparse.Namespace) -> dict[str, object]:
    answer = _base_json(question)
    if options.count or options.all:
        answer["count"] = 0
    if options.all:
        answer["ladders"] = []
    return answer


def _print_json(question: Question, options: argparse.Namespace) -> None:
    (ladder,) = _noting_repeats([question.ladder(options.prefer)])
    answer = _base_json(question) | {"steps": ladder.steps, "ladder": ladder}
    if options.via:
        answer["repeats"] = ladder.repeats
    if options.count or options.all:
        routes = question.routes()
        answer["count"] = routes.count()
    if not options.all:
        print_json(answer)
        return
    # There may be billions, so the last member is streamed.
    sys.stdout.write(json_text(answer).removesuffix("}") + ', "ladders": [')
    for number, other in enumerate(_noting_repeats(islice(routes, options.limit))):
        sys.stdout.write((", " if number else "") + json_text(other))
    print("]}")
