"""The web app for a list: its target, its games and its files."""

import datetime
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Annotated, Any, TypedDict

from doublets.arguments import as_path, primary
from doublets.files import FilePath
from doublets.notices import Notice
from doublets.options import Lang, Messages, Option, OptionValues
from doublets.paper.printing import checked_title
from doublets.puzzles.calendars.daily import DEFAULT_TARGET
from doublets.puzzles.opening import Origin
from doublets.puzzles.pool import Pool
from doublets.puzzles.sources import refuse_hidden_target
from doublets.puzzles.sources.deal_options import ClueStyle, MovesOption
from doublets.puzzles.sources.fair import has_daily_of_any_ends, usual_target
from doublets.puzzles.sources.source import Source
from doublets.puzzles.sources.stored import Stored
from doublets.site.build import Plan, site_files
from doublets.site.calendars import Published, published_in
from doublets.site.folder import write_site
from doublets.site.games import daily_games, practice_games
from doublets.site.previews import as_folder_address
from doublets.solver.graph.index import WordIndex
from doublets.solver.search.question import known_end
from doublets.text.catalogue import Catalogue, speaking
from doublets.text.translations import chosen_catalogue
from doublets.wordlists.bundled import BundledLexicon
from doublets.wordlists.letters import Spelling
from doublets.wordlists.moves import CLASSIC


class SiteOptions(TypedDict, total=False):
    to: Annotated[
        str | None, Option(f"the target of the daily and unlimited games (default: {DEFAULT_TARGET})", "WORD")
    ]
    moves: MovesOption
    title: Annotated[str, Option("the site's name", "TEXT", checked_title, default="Doublets")]
    clue_style: ClueStyle
    url: Annotated[
        str | None,
        Option("where the site will be, for link previews and a sitemap", "ADDRESS", as_folder_address),
    ]
    lang: Lang
    messages: Messages


@dataclass(frozen=True)
class Site:
    """The web app, in memory: ``files`` has the content of each by its path."""

    target: str
    files: dict[str, bytes] = field(repr=False)
    notices: tuple[Notice, ...]
    _calendars: Published = field(repr=False, compare=False)
    _earlier: Published = field(repr=False, compare=False)
    _spelling: Spelling = field(repr=False, compare=False)
    _build_over: Callable[[Published], "Site"] = field(repr=False, compare=False)

    def to_dict(self) -> dict[str, Any]:
        return {"target": self.target, "files": sorted(self.files)}

    def save(self, folder: FilePath) -> tuple[Notice, ...]:
        """Write the whole site, or nothing. The calendars of an export that is there already are kept.

        Return notices of the days that had to change, and of edited files that were moved aside.
        """
        earlier = published_in(as_path(folder), self._spelling)
        site = self if earlier in (self._earlier, Published()) else self._build_over(earlier)
        new_notices = [notice for notice in site.notices if notice not in self.notices]
        return (*new_notices, *write_site(as_path(folder), site.files, site._calendars.file_content()))


def make_site(pool: Pool, options: OptionValues, puzzles: Origin | None, over: str | None) -> Site:
    """Return the site for some checked `SiteOptions`, keeping the calendars in the folder ``over``."""
    lang = options.get("lang")
    pool = pool.with_options(lang=lang)
    own = (
        None
        if puzzles is None
        else Stored(pool, {"puzzles": puzzles}).with_clue_style(options.get("clue_style"))
    )
    lang = lang or (own.lang if own else pool.vocabulary.lang)
    notices: list[Notice] = []
    messages = chosen_catalogue(lang, options.get("messages"), notices)
    if "messages" in options:
        pool = pool.with_options(words_in=primary(messages["language"]))
    refuse_hidden_target(pool, options.get("to"))
    earlier = Published() if over is None else published_in(over, pool.lexicon.spelling)
    site = _build(pool, own, options, messages, earlier)
    return replace(site, notices=(*notices, *site.notices))


def _build(
    pool: Pool, own: Source | None, options: OptionValues, messages: Catalogue, earlier: Published
) -> Site:
    """Return the site that follows an ``earlier`` export. ``own`` has the setter's daily puzzles, if any."""
    build_again = partial(_build, pool, own, options, messages)
    moves = options.get("moves", CLASSIC)
    target = options.get("to")
    notices: list[Notice] = []
    calendar = own.calendar(earlier.of("daily")) if own else None
    if calendar:
        pool = calendar.pool
        notices += calendar.notices
        if calendar.first_day > datetime.date.today():
            notices.append(Notice("calendar_not_begun", first=str(calendar.first_day)))
        if target is None:
            target = calendar.target
    has_any_ends = target is None and has_daily_of_any_ends(pool)
    if target is None:
        target, about_target = usual_target(pool, moves, earlier.target)
        notices += about_target
    else:
        target = known_end(pool.offered, target)

    notices += pool.vocabulary.language_notices()
    daily_target = None if has_any_ends else target
    days = daily_games(pool, daily_target, moves, calendar, earlier, notices, options.get("clue_style"))
    if "daily" not in days:
        notices.append(Notice("no_daily_game", target=target))
    games = days | practice_games(
        pool, target, moves, days, is_daily_to_target=not (calendar or has_any_ends)
    )
    plan = Plan(
        options["title"],
        _solver_words(pool),
        pool,
        target,
        games,
        has_own_calendar=own is not None,
        url=options.get("url"),
    )
    with speaking(messages):
        files = site_files(plan)
    calendars = Published(target, days, is_own=own is not None)
    return Site(target, files, tuple(notices), calendars, earlier, pool.lexicon.spelling, build_again)


def _solver_words(pool: Pool) -> WordIndex:
    """Return the solver's list. Unless one is named it is `common`, though the games accept `large`."""
    if pool.vocabulary.list_is_named or pool.lexicon.settings:
        return pool.offered
    return WordIndex(pool.audience.view(BundledLexicon(spelling=pool.lexicon.spelling)))
