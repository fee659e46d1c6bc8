"""The options that several commands share, each defined once."""

from __future__ import annotations

import argparse
import sys

from doublets.arguments import as_count, as_moves, as_span
from doublets.cli.choices import (
    DEFAULT_LIST,
    FORMS,
    LEVELS,
    LICENSES,
    LISTS,
    MOVE_NAMES,
    NAME_RULES,
    PREFERENCES,
)
from doublets.cli.local_list import words_path
from doublets.cli.parser import checked_by, note_idle
from doublets.cli.terminal import tell, tell_all
from doublets.solver.answers import FullSolver, word_list
from doublets.words.credits import UKACD

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable
    from typing import Any

positive, span, _moves = checked_by(as_count), checked_by(as_span), checked_by(as_moves)


def add_list_options(
    parser: argparse.ArgumentParser, default: str = DEFAULT_LIST, *, in_full: bool = False
) -> None:
    """Add the options that choose and read a list. Only one help, ``in_full``, shows the reader's."""
    pointer = None if in_full else "For encodings, layouts, names and accents, see doublets words --help."
    group = parser.add_argument_group("word list", pointer)
    group.add_argument(
        "--words",
        metavar="FILE",
        help="your own list; - is standard input (default: ./wordlist.txt if it exists)",
    )
    group.add_argument("--list", choices=LISTS, help=f"a bundled list (default: {default})")
    group.add_argument("--top", type=positive, metavar="N", help="only the list's N commonest words")
    group.add_argument("--level", choices=LEVELS, help="only words that a child of six to eight knows")
    group.add_argument(
        "--frequencies", metavar="FILE|LANG", help="how common the words are: a file of counts, or a language"
    )
    group = parser.add_argument_group("reading a list (for every command)") if in_full else group

    def add(flag: str, summary: str, **settings: Any) -> None:
        group.add_argument(flag, help=summary if in_full else argparse.SUPPRESS, **settings)

    add("--encoding", "the file's encoding, such as cp1251", metavar="NAME")
    add("--names", "whether capitalised entries are used as words", choices=NAME_RULES, default="auto")
    add("--form", f"the file's layout: {', '.join(FORMS)}", choices=FORMS, default="auto", metavar="FORM")
    add("--column", "the column or field that has the words", metavar="NAME|N")
    add("--header", "whether the first line is a heading", choices=("yes", "no"))
    add("--fold-accents", "treat accented letters as plain ones", action="store_true")
    add("--keep-letters", "letters that --fold-accents spares, such as ñ or й", default="", metavar="LETTERS")
    add("--turkish", "pair I with dotless ı, and İ with i", action="store_true")


def add_moves(parser: argparse.ArgumentParser, default: str = "change") -> None:
    parser.add_argument(
        "--moves", type=_moves, metavar="M,M", help=f"any of {', '.join(MOVE_NAMES)} (default: {default})"
    )


def add_ladder_options(parser: argparse.ArgumentParser) -> None:
    """Add the options of a command that is given both ends of a ladder."""
    add_moves(parser, "change; with add and remove if the ends differ in length")
    add_any_ends(parser)
    add_accept(parser)


def add_accept(parser: argparse.ArgumentParser) -> None:
    summary = "words that your game takes and the list lacks"
    parser.add_argument("--accept", type=word_list, action="extend", default=[], metavar="W,W", help=summary)


def add_any_ends(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--any-ends", action="store_true", help="let a ladder begin or end outside the list")


def add_route_options(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--prefer", choices=PREFERENCES, default=PREFERENCES[0], help="which of the shortest ladders to take")
    add("--avoid", type=word_list, action="extend", default=[], metavar="W,W", help="words not to use")
    add_school(parser)


def add_school(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--school", action="store_true", help="show no rude, adult or grim word")


def add_length(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--length", type=span, metavar="N|A-B", help="only words of this many letters")


def add_json(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print JSON")


def add_format(parser: argparse.ArgumentParser, formats: tuple[str, ...]) -> None:
    """Add ``--format``, and ``--json`` as the short way to say ``--format json``."""
    group = parser.add_mutually_exclusive_group()
    group.add_argument(
        "--format", choices=(*formats, "json"), help=f"how to print it (default: {formats[0]})"
    )
    group.add_argument(
        "--json", dest="format", action="store_const", const="json", help="the same as --format json"
    )


def list_arguments(options: argparse.Namespace) -> dict[str, Any]:
    """Return the arguments that a `Solver` and a `Setter` share, as the user gave them."""
    header = None if options.header is None else options.header == "yes"
    as_named = "words frequencies top level encoding names form column fold_accents turkish keep_letters"
    return picked(options, as_named.split()) | {"bundled": options.list, "header": header}


def chosen_list(options: argparse.Namespace) -> dict[str, Any]:
    """Return those arguments, with ./wordlist.txt if no list is named."""
    words = words_path(options.words, options.list)
    if words is None:
        note_idle(options, "--names --form --column --header", "without --words: it describes that file")
    return list_arguments(options) | {"words": words}


def picked(options: argparse.Namespace, names: Iterable[str]) -> dict[str, Any]:
    """Return the values of those of some options that the command has."""
    return {name: getattr(options, name) for name in names if name in options}


def chosen_solver(options: argparse.Namespace) -> FullSolver:
    solver = FullSolver(**chosen_list(options), **picked(options, ["school"]))
    tell_all(solver.notices)
    return solver


def credit_export(options: argparse.Namespace) -> None:
    """Show a person who copies out a list the notice that must go with it."""
    if options.list == "huge" and sys.stderr.isatty():
        tell(f"{UKACD}\nIf you pass these words on, include the notices in {LICENSES}")
