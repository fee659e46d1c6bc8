"""The web app for a list: its target, its games and its files."""

import datetime
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from typing import Any

from doublets.arguments import as_path
from doublets.files import FilePath
from doublets.notices import Notice
from doublets.puzzles.pool import Pool
from doublets.puzzles.sources.fair import usual_target
from doublets.puzzles.sources.source import Source
from doublets.site.build import Plan, site_files
from doublets.site.calendars import DAILY_GAMES, Published, published_in
from doublets.site.folder import write_site
from doublets.site.games import game_puzzles
from doublets.solver.graph.index import WordIndex
from doublets.solver.search.question import known_end
from doublets.text.catalogue import Catalogue, speaking
from doublets.words.bundled import BundledLexicon
from doublets.words.letters import Spelling
from doublets.words.moves import Moves


@dataclass(frozen=True)
class Site:
    """The web app, in memory: ``files`` has the content of each by its path."""

    target: str
    files: dict[str, bytes] = field(repr=False)
    notices: tuple[Notice, ...]
    _calendars: Published = field(repr=False, compare=False)
    _earlier: Published = field(repr=False, compare=False)
    _spelling: Spelling = field(repr=False, compare=False)
    _over: Callable[[Published], "Site"] = field(repr=False, compare=False)

    def to_dict(self) -> dict[str, Any]:
        return {"target": self.target, "files": sorted(self.files)}

    def save(self, folder: FilePath) -> tuple[Notice, ...]:
        """Write the whole site, or nothing. The calendars of an export that is there already are kept.

        Return notices of the days that had to change, and of edited files that were moved aside.
        """
        earlier = published_in(as_path(folder), self._spelling)
        site = self if earlier in (self._earlier, Published()) else self._over(earlier)
        news = (notice for notice in site.notices if notice not in self.notices)
        return (*news, *write_site(as_path(folder), site.files, site._calendars.file_content()))


def build_site(
    pool: Pool,
    own: Source | None,
    to: str | None,
    moves: Moves,
    title: str,
    messages: Catalogue,
    earlier: Published,
) -> Site:
    again = partial(build_site, pool, own, to, moves, title, messages)
    calendar = own.calendar(earlier.of("daily")) if own else None
    pool, notices = (calendar.pool, list(calendar.notices)) if calendar else (pool, [])
    if calendar and calendar.first_day > datetime.date.today():
        notices.append(Notice("calendar_not_begun", first=str(calendar.first_day)))
    if to is None and calendar:
        to = calendar.target
    if to is None:
        target, told = usual_target(pool, moves, earlier.target)
        notices += told
    else:
        target = known_end(pool.offered, to)
    games = game_puzzles(pool, target, moves, calendar, earlier, notices)
    # Unless a list is named, the solver answers as the command does, on `common`; the games accept `large`.
    spelling, as_chosen = pool.lexicon.spelling, pool.vocabulary.list_is_named or pool.lexicon.settings
    solver = pool.offered if as_chosen else WordIndex(pool.audience.view(BundledLexicon(spelling=spelling)))
    plan = Plan(title, solver, pool, target, games, has_own_calendar=own is not None)
    with speaking(messages):
        files = site_files(plan)
    calendars = Published(
        target, {game: games[game] for game in DAILY_GAMES if game in games}, own is not None
    )
    return Site(target, files, tuple(notices), calendars, earlier, spelling, again)
