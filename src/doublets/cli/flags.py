"""Flags for the options that features declare, and the flags that several commands share."""

import argparse
import sys
from collections.abc import Collection
from typing import Any

from doublets.arguments import as_count, as_span
from doublets.cli.parser import checked_by, note_idle
from doublets.cli.plain import words_path
from doublets.cli.terminal import tell, tell_all
from doublets.options import Option, declared, only
from doublets.solver.search.question import PREFERENCES, word_list
from doublets.solver.solver import Solver
from doublets.wordlists.bundled import DEFAULT_LIST, LICENSES
from doublets.wordlists.credits import UKACD
from doublets.wordlists.list_options import ListOptions, OwnListOption, ReadingOptions
from doublets.wordlists.moves import MOVE_NAMES, as_moves

positive, span, _moves = checked_by(as_count), checked_by(as_span), checked_by(as_moves)


def add_options(
    group: argparse._ActionsContainer, record: type, *, without: Collection[str] = (), hidden: bool = False
) -> None:
    """Add a flag for each option of a record. ``hidden`` ones work, but are not in this command's help."""
    for name, option in declared(record).items():
        if name in without:
            continue
        flags = option.flags or (name.replace("_", "-"),)
        settings = _flag_settings(option)
        if settings.get("action") == "store_false":
            flags = tuple(f"no-{flag}" for flag in flags)
        if hidden:
            settings["help"] = argparse.SUPPRESS
        group.add_argument(*(f"--{flag}" for flag in flags), dest=name, **settings)


def _flag_settings(option: Option) -> dict[str, Any]:
    """Return the arguments of `add_argument` for an option."""
    if option.is_switch and option.default:
        return {"action": "store_false", "help": f"no {option.help}"}
    if option.is_switch:
        return {"action": "store_true", "help": option.help}
    settings = {"help": option.help, "metavar": option.metavar, "default": option.default}
    if option.check:
        settings["type"] = checked_by(option.check)
    if option.choices:
        settings["choices"] = option.choices
        if option.metavar:
            settings["help"] = f"{option.help}: {', '.join(option.choices)}"
    if option.repeats:
        settings["action"] = "extend"
    if option.takes_several:
        settings["nargs"] = "+"
    return settings


def values_of(options: argparse.Namespace, record: type) -> dict[str, Any]:
    """Return the keywords of a record that the command has flags for, with their values."""
    return only(record, vars(options))


def add_list_options(
    parser: argparse.ArgumentParser, default: str = DEFAULT_LIST, *, in_full: bool = False
) -> None:
    """Add the options that choose and read a list. Only one help, ``in_full``, shows the reader's."""
    about = f"Default: ./wordlist.txt if it exists, else {default}. --words - is standard input."
    if not in_full:
        about += "\nFor encodings, layouts, names and accents, see doublets words --help."
    group = parser.add_argument_group("word list", about)
    add_options(group, OwnListOption)
    add_options(group, ListOptions)
    if in_full:
        group = parser.add_argument_group("reading a list (for every command)")
    add_options(group, ReadingOptions, hidden=not in_full)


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
    return {"words": options.words} | values_of(options, ListOptions) | values_of(options, ReadingOptions)


def chosen_list(options: argparse.Namespace) -> dict[str, Any]:
    """Return those arguments, with ./wordlist.txt if no list is named."""
    words = words_path(options.words, options.bundled)
    if words is None:
        note_idle(options, "--names --form --column --header", "without --words: it describes that file")
    return list_arguments(options) | {"words": words}


def picked(options: argparse.Namespace, names: Collection[str]) -> dict[str, Any]:
    """Return the values of those of some options that the command has."""
    return {name: getattr(options, name) for name in names if name in options}


def chosen_solver(options: argparse.Namespace) -> Solver:
    solver = Solver(**chosen_list(options), **picked(options, ["school"]))
    tell_all(solver.notices)
    return solver


def credit_export(options: argparse.Namespace) -> None:
    """Show a person who copies out a list the notice that must go with it."""
    if options.bundled == "huge" and sys.stderr.isatty():
        tell(f"{UKACD}\nIf you pass these words on, include the notices in {LICENSES}")
