"""The options that several commands share, each defined once."""

import argparse

from doublets.cli.lists import choose_list
from doublets.cli.terminal import tell
from doublets.errors import BadRequest, quoted
from doublets.graph.index import WordIndex
from doublets.lexicon import Lexicon
from doublets.moves import MOVE_NAMES, RESIZING, Moves, parse_moves
from doublets.search.question import ALPHABETICAL, PREFERENCES, word_list
from doublets.wordlists.bundled import DEFAULT_LIST, LISTS
from doublets.wordlists.options import FORMS, NAME_RULES, ReadOptions


def positive(text: str) -> int:
    if not (text.isascii() and text.isdigit() and len(text) < 19 and int(text) > 0):
        raise argparse.ArgumentTypeError(f"{quoted(text)} is not a whole number from 1 up")
    return int(text)


def span(text: str) -> range:
    """Return the numbers of ``5`` or ``4-7``."""
    first, dash, last = text.replace("–", "-").partition("-")
    try:
        numbers = range(positive(first), positive(last if dash else first) + 1)
    except argparse.ArgumentTypeError:
        numbers = range(0)
    if not numbers:
        raise argparse.ArgumentTypeError(f"{quoted(text)} is not a number from 1 up, or a range such as 4-7")
    return numbers


def _moves(text: str) -> Moves:
    try:
        return parse_moves(text)
    except BadRequest as error:
        raise argparse.ArgumentTypeError(str(error)) from error


def add_list_options(parser: argparse.ArgumentParser, default: str = DEFAULT_LIST) -> None:
    group = parser.add_argument_group("word list")
    add = group.add_argument
    add(
        "--words",
        metavar="FILE",
        help="your own list; - is standard input (default: ./wordlist.txt if it exists)",
    )
    add("--list", choices=LISTS, help=f"a bundled list (default: {default})")
    add("--encoding", metavar="NAME", help="the file's encoding, such as cp1251")
    add("--names", choices=NAME_RULES, default="auto", help="whether capitalised entries are used as words")
    add(
        "--form", choices=FORMS, default="auto", metavar="FORM", help=f"the file's layout: {', '.join(FORMS)}"
    )
    add("--column", metavar="NAME|N", help="the column or field that has the words")
    add("--header", choices=("yes", "no"), help="whether the first line is a heading")
    add("--fold-accents", action="store_true", help="treat accented letters as plain ones")
    add("--turkish", action="store_true", help="pair I with dotless ı, and İ with i")
    parser.set_defaults(default_list=default)


def add_moves(parser: argparse.ArgumentParser, default: str = "change") -> None:
    parser.add_argument(
        "--moves", type=_moves, metavar="M,M", help=f"any of {', '.join(MOVE_NAMES)} (default: {default})"
    )


def add_ladder_options(parser: argparse.ArgumentParser) -> None:
    """Add the options of a command that is given both ends of a ladder."""
    add_moves(parser, "change; with add and remove if the ends differ in length")
    add_any_ends(parser)


def add_any_ends(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--any-ends", action="store_true", help="let a ladder begin or end outside the list")


def add_route_options(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--prefer", choices=PREFERENCES, default=ALPHABETICAL, help="which of the shortest ladders to take")
    add("--avoid", type=word_list, action="extend", default=[], metavar="W,W", help="words not to use")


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


def read_options(options: argparse.Namespace) -> ReadOptions:
    return ReadOptions(
        encoding=options.encoding,
        names=options.names,
        form=options.form,
        column=options.column,
        header=None if options.header is None else options.header == "yes",
        fold_accents=options.fold_accents,
        turkish=options.turkish,
    )


def chosen_lexicon(options: argparse.Namespace) -> Lexicon:
    if options.words is not None and options.list is not None:
        raise BadRequest("give either --words or --list, not both")
    return choose_list(options.words, options.list, read_options(options), options.default_list)


def chosen_index(options: argparse.Namespace) -> WordIndex:
    return WordIndex(chosen_lexicon(options))


def note_graph_moves(moves: Moves, lengths: range | None) -> None:
    """Say where add and remove mean something else in a whole graph than in one ladder."""
    if moves & RESIZING and lengths is not None and len(lengths) == 1:
        tell("add and remove link no words of one length; give a range such as --length 3-5, or no --length")
    elif len(moves & RESIZING) == 1:
        tell("add and remove undo each other, so the graph has an edge for either")
