"""What the commands that deal, check or play puzzles share."""

import argparse

from doublets.cli.flags import add_list_options, add_options, chosen_list, positive, values_of
from doublets.cli.progress import progress_bar
from doublets.cli.terminal import tell_all
from doublets.puzzles.vocabulary import PuzzleWordOptions
from doublets.setter import Setter, list_notices
from doublets.site.site import Site, SiteOptions
from doublets.wordlists.bundled import GAME_LIST


def add_setter_options(parser: argparse.ArgumentParser, *, without: tuple[str, ...] = ()) -> None:
    add_options(parser.add_argument_group("puzzle words"), PuzzleWordOptions, without=without)
    add_list_options(parser, GAME_LIST)


def add_number(parser: argparse.ArgumentParser, default: str) -> None:
    parser.add_argument("--number", type=positive, metavar="N", help=f"how many puzzles (default: {default})")


def add_site_options(parser: argparse.ArgumentParser) -> None:
    add_options(parser, SiteOptions)
    parser.add_argument("--puzzles", metavar="FILE", help="take the daily puzzles from your own calendar")
    add_setter_options(parser)


def chosen_setter(options: argparse.Namespace) -> Setter:
    """Return the setter on the chosen lists, and tell what there is to say about them."""
    setter = Setter(**chosen_list(options), **values_of(options, PuzzleWordOptions))
    tell_all(list_notices(setter, getattr(options, "lang", None)))
    return setter


def chosen_site(options: argparse.Namespace, over: str | None = None) -> Site:
    """Return the site, and tell its notices. ``over`` is the folder of an earlier export."""
    setter = chosen_setter(options)
    with progress_bar("Building the site"):
        site = setter.site(puzzles=options.puzzles, over=over, **values_of(options, SiteOptions))
    tell_all(site.notices)
    return site
