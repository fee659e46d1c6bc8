"""What ``site`` and ``serve`` share: the options that say what goes into the web app."""

import argparse
import re

from doublets.cli import puzzle_options
from doublets.cli.options import add_moves
from doublets.cli.progress import progress_bar
from doublets.cli.terminal import tell
from doublets.errors import quoted
from doublets.graph.index import WordIndex
from doublets.moves import CLASSIC
from doublets.puzzles.daily import DEFAULT_TARGET
from doublets.search.question import known_end
from doublets.site.build import Site, site_files
from doublets.site.games import likely_target
from doublets.wordlists.bundled import BundledLexicon


def _language(text: str) -> str:
    if not re.fullmatch(r"[A-Za-z]{2,3}(-[A-Za-z0-9]{1,8})*", text):
        raise argparse.ArgumentTypeError(f"{quoted(text)} is not a language tag such as de or pt-BR")
    return text


def add_site_options(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add(
        "--to",
        metavar="WORD",
        help=f"the target of the daily and unlimited games (default: {DEFAULT_TARGET})",
    )
    add("--puzzles", metavar="FILE", help="take the daily puzzles from your own calendar")
    add("--title", default="Doublets", metavar="TEXT", help="the site's name")
    add("--lang", type=_language, default="en", metavar="TAG", help="the words' language, for screen readers")
    add_moves(parser, "change; they apply to the games")
    puzzle_options.add_pool_options(parser)


def chosen_site_files(options: argparse.Namespace) -> dict[str, bytes]:
    pool, moves = puzzle_options.chosen_pool(options), options.moves or CLASSIC
    lexicon = pool.offered.lexicon
    bundled = lexicon.is_bundled
    calendar = None if options.puzzles is None else puzzle_options.stored_calendar(options, pool)
    if options.to is not None:
        target = known_end(pool.offered, options.to)
    elif calendar and len({puzzle.end for puzzle in calendar}) == 1:
        target = known_end(pool.offered, calendar[0].end)
    elif bundled or DEFAULT_TARGET in lexicon:
        target = DEFAULT_TARGET
    else:
        target = likely_target(pool, moves)
        tell(f"{lexicon.title} lacks {DEFAULT_TARGET}, so the target is {target}; --to picks another")
    # The solver answers as the command does, on `common`; the games accept `large`.
    solver = (
        WordIndex(BundledLexicon(spelling=lexicon.spelling)) if bundled and not options.list else pool.offered
    )
    site = Site(options.title, options.lang, solver, pool, target, moves, calendar)
    with progress_bar("Building the site", None):
        return site_files(site, tell)
