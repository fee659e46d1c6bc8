"""The web app for a list: its target, its games and its files."""

import datetime
import re
from dataclasses import dataclass, field
from typing import Any

from doublets.arguments import as_path
from doublets.errors import BadRequest, quoted
from doublets.files import FilePath
from doublets.graph.index import WordIndex
from doublets.moves import Moves
from doublets.notices import Notice
from doublets.puzzles.daily import DEFAULT_TARGET, Calendar
from doublets.puzzles.pool import Pool
from doublets.search.question import known_end
from doublets.site.build import Plan, site_files
from doublets.site.folder import earlier_export, write_site
from doublets.site.games import game_puzzles, likely_target
from doublets.wordlists.bundled import BundledLexicon


@dataclass(frozen=True)
class Site:
    """The web app, in memory: ``files`` has the content of each by its path."""

    target: str
    files: dict[str, bytes] = field(repr=False)
    notices: tuple[Notice, ...]

    def to_dict(self) -> dict[str, Any]:
        return {"target": self.target, "files": sorted(self.files)}

    def save(self, folder: FilePath) -> tuple[Notice, ...]:
        """Write the whole site, or nothing. Return a notice if edited files were moved aside for it."""
        return tuple(write_site(as_path(folder), self.files))


def require_site_folder(folder: str) -> None:
    """Refuse at once a folder that `Site.save` would refuse after the work."""
    earlier_export(folder)


def build_site(
    pool: Pool, calendar: Calendar | None, to: str | None, moves: Moves, title: str, lang: str
) -> Site:
    if not re.fullmatch(r"[A-Za-z]{2,3}(-[A-Za-z0-9]{1,8})*", str(lang)):
        raise BadRequest(f"{quoted(str(lang))} is not a language tag such as de or pt-BR")
    pool, notices = (calendar.pool, list(calendar.notices)) if calendar else (pool, [])
    lexicon = pool.offered.lexicon
    if calendar and calendar.first_day > datetime.date.today():
        notices.append(Notice("calendar_not_begun", first=str(calendar.first_day)))
    if to is None and calendar:
        to = calendar.target
    if to is not None:
        target = known_end(pool.offered, to)
    elif pool.blocks(DEFAULT_TARGET):
        target = likely_target(pool, moves)
        notices.append(Notice("target_blocked", usual=DEFAULT_TARGET, target=target))
    elif lexicon.is_bundled or DEFAULT_TARGET in lexicon:
        target = DEFAULT_TARGET
    else:
        target = likely_target(pool, moves)
        notices.append(Notice("other_target", list=lexicon.title, usual=DEFAULT_TARGET, target=target))
    # Unless a list is named, the solver answers as the command does, on `common`; the games accept `large`.
    as_chosen = pool.list_is_named or lexicon.settings
    solver = pool.offered if as_chosen else WordIndex(BundledLexicon(spelling=lexicon.spelling))
    games = game_puzzles(pool, target, moves, calendar.puzzles if calendar else None)
    if "daily" not in games:
        notices.append(Notice("no_daily_game", target=target))
    return Site(target, site_files(Plan(title, lang, solver, pool, target, games)), tuple(notices))
