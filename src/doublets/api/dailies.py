"""One day's puzzle."""

import datetime
from dataclasses import dataclass
from typing import Any

from doublets.api.arguments import as_moves
from doublets.api.puzzle_files import Puzzles, as_source
from doublets.api.wish import Wish
from doublets.errors import BadRequest
from doublets.files import FilePath
from doublets.notices import Notice
from doublets.puzzles.daily import (
    DEFAULT_TARGET,
    Calendar,
    related_calendar,
    stored_calendar,
    target_calendar,
)
from doublets.puzzles.pool import Pool
from doublets.puzzles.puzzle import Puzzle
from doublets.search.question import known_end


@dataclass(frozen=True)
class Daily:
    """The ``puzzle`` of a ``date``. ``number`` is 1 on its calendar's first day, and None before that."""

    date: datetime.date
    number: int | None
    puzzle: Puzzle
    notices: tuple[Notice, ...]

    def to_dict(self) -> dict[str, Any]:
        return self.puzzle.to_dict() | {"date": self.date.isoformat(), "number": self.number}


def chosen_calendar(pool: Pool, puzzles: FilePath | Puzzles | None, wish: Wish) -> Calendar:
    """Return a puzzle file's calendar, the one of related pairs, or the one for a target."""
    if puzzles is not None:
        wish.refuse("option_conflict", other="puzzles")
        return stored_calendar(as_source(puzzles), pool)
    wish.refuse("daily_is_fixed", but=("to", "moves", "related"))
    if wish.related:
        wish.refuse("option_conflict", but=("related",), other="related")
        return related_calendar(pool)
    if wish.to is None and DEFAULT_TARGET not in pool.accepted.lexicon:
        raise BadRequest(Notice("no_usual_target", list=pool.offered.lexicon.title, target=DEFAULT_TARGET))
    target = known_end(pool.offered, DEFAULT_TARGET if wish.to is None else wish.to)
    return target_calendar(pool, target, as_moves(wish.moves))


def day_of(calendar: Calendar, day: datetime.date) -> Daily:
    number = calendar.number(day)
    if number > 0:
        return Daily(day, number, calendar.puzzle_on(day), calendar.notices)
    early = Notice("before_calendar", first=str(calendar.first_day))
    return Daily(day, None, calendar.puzzle_on(day), (*calendar.notices, early))
