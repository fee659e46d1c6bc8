"""The options of the commands that deal, check or play puzzles."""

import argparse

from doublets.cli.choices import GAME_LIST
from doublets.cli.options import (
    add_accept,
    add_any_ends,
    add_list_options,
    add_moves,
    add_school,
    chosen_list,
    picked,
    positive,
    span,
)
from doublets.cli.parser import checked_by
from doublets.cli.progress import progress_bar
from doublets.cli.terminal import tell_all
from doublets.play.daily_games import Host
from doublets.puzzles.calendars.daily import DEFAULT_TARGET
from doublets.puzzles.calendars.dates import as_day
from doublets.puzzles.puzzle import DIFFICULTIES
from doublets.puzzles.related_pairs import THEMES
from doublets.site.site import Site

day = checked_by(as_day)


def add_pool_options(parser: argparse.ArgumentParser, *, school: bool = True) -> None:
    add = parser.add_argument_group("puzzle words").add_argument
    add(
        "--puzzle-words",
        metavar="FILE",
        help="the words that a solution may need (default: basic, or your list)",
    )
    add("--end-words", metavar="FILE", help="the words to begin and end with, such as a class list")
    add("--block", metavar="FILE", help="words that are never dealt or shown")
    if school:
        add_school(parser)
    add_list_options(parser, GAME_LIST)


def add_kind_options(parser: argparse.ArgumentParser, steps: str = "3-7") -> None:
    add = parser.add_argument
    add("--related", action="store_true", help="ends that belong together, with a caption")
    add(
        "--jumbled", action="store_true", help="seven words to sort, with clues out of order and related ends"
    )
    add(
        "--theme",
        type=str.lower,
        choices=THEMES,
        metavar="T",
        help=f"related ends about: {', '.join(THEMES)}",
    )
    add("--length", type=span, metavar="N|A-B", help="letters in the ends (default: 4; related: 3-6)")
    add("--steps", type=span, metavar="N|A-B", help=f"steps of the answer (default: {steps}; related: 3-10)")
    add("--to", metavar="WORD", help="one target for every puzzle")
    add("--unique", action="store_true", help="only puzzles with exactly one shortest ladder")
    add("--difficulty", choices=DIFFICULTIES, help="only puzzles of this grade (a rule of thumb)")
    add("--seed", metavar="S", help="the same seed gives the same puzzles (default: a random one)")
    add_moves(parser)


def add_number(parser: argparse.ArgumentParser, default: str) -> None:
    parser.add_argument("--number", type=positive, metavar="N", help=f"how many puzzles (default: {default})")


def add_pairs(parser: argparse.ArgumentParser) -> None:
    summary = (
        "your own puzzles: on each line two words or a whole ladder, or a caption with two words in capitals"
    )
    parser.add_argument("--pairs", metavar="FILE", help=summary)
    parser.add_argument(
        "--leaps", action="store_true", help="a step of your own ladders may change several letters"
    )
    summary = "ladders of easy words that walk through these, such as this week's spelling words"
    parser.add_argument("--through", metavar="FILE", help=summary)
    summary = "deal no pair of this file of puzzles or tasks; give it as often as needed"
    parser.add_argument("--skip", action="append", metavar="FILE", help=summary)
    add_any_ends(parser)
    add_accept(parser)


def add_language(parser: argparse.ArgumentParser, *, messages: bool = True) -> None:
    summary = "the language: de, fr and es have their own text, and their rude words are never offered"
    parser.add_argument("--lang", metavar="TAG", help=summary)
    if messages:
        parser.add_argument("--messages", metavar="FILE.po", help="your own translation of the text")


def add_site_options(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add(
        "--to",
        metavar="WORD",
        help=f"the target of the daily and unlimited games (default: {DEFAULT_TARGET})",
    )
    add("--puzzles", metavar="FILE", help="take the daily puzzles from your own calendar")
    add("--title", default="Doublets", metavar="TEXT", help="the site's name")
    add_language(parser)
    add_moves(parser, "change; they apply to the games")
    add_pool_options(parser)


def chosen_setter(options: argparse.Namespace) -> Host:
    setter = Host(**chosen_list(options), **picked(options, ("puzzle_words", "end_words", "block", "school")))
    tell_all(setter.notices_for(getattr(options, "lang", None)))
    return setter


def chosen_site(options: argparse.Namespace, over: str | None = None) -> Site:
    setter = chosen_setter(options)
    with progress_bar("Building the site"):
        site = setter.site(
            **picked(options, ("to", "moves", "puzzles", "title", "lang", "messages")), over=over
        )
    tell_all(site.notices)
    return site
