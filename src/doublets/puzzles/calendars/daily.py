"""The daily puzzle: the same start word for everyone on a given local date."""

import datetime
import os
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from doublets.errors import NotEnoughPuzzles
from doublets.notices import Notice
from doublets.puzzles.file import read_puzzle_file
from doublets.puzzles.pool import Pool
from doublets.puzzles.puzzle import Puzzle, shown_puzzle
from doublets.wordlists.bundled import ENGLISH, DataFolder
from doublets.wordlists.lexicon import Lexicon

DEFAULT_TARGET = "poop"
FIRST_DAY = datetime.date(2026, 12, 24)
SHIPPED_CALENDAR = Path(__file__).with_name("daily.json")
RELATED, RELATED_CALENDAR = "related", Path(__file__).with_name("daily-related.json")
JUMBLED, JUMBLED_CALENDAR = "jumbled", Path(__file__).with_name("daily-jumbled.json")
DAILY_STEPS = range(4, 8)
DAILY_SEED = "daily"


@dataclass(frozen=True)
class Daily:
    """The ``puzzle`` of a ``date``. ``number`` is 1 on its calendar's first day, and None before that."""

    date: datetime.date
    number: int | None
    puzzle: Puzzle
    notices: tuple[Notice, ...]

    def to_dict(self) -> dict[str, Any]:
        return self.puzzle.to_dict() | {"date": self.date.isoformat(), "number": self.number}


@dataclass(frozen=True)
class Calendar:
    """Puzzles in the order of their days. A player's results are kept under its ``name``.

    The name has the paths of its files and not their content, so that a streak outlives an edit.
    """

    name: str
    puzzles: list[Puzzle]
    pool: Pool
    notices: tuple[Notice, ...] = ()
    stand_in: Callable[[datetime.date], Puzzle | None] | None = None  # for a day before the first

    @property
    def first_day(self) -> datetime.date:
        return self.puzzles[0].date or FIRST_DAY

    @property
    def target(self) -> str | None:
        """The end of all its puzzles, if they have one."""
        return self.puzzles[0].end if len({puzzle.end for puzzle in self.puzzles}) == 1 else None

    @property
    def former_name(self) -> str | None:
        """The name that older records share between calendars. The shipped one keeps its days to itself."""
        name = self.target or self.puzzles[0].id
        return None if name == DEFAULT_TARGET else name

    def on(self, day: datetime.date) -> Daily:
        """Return the puzzle with that date. After its last day the calendar repeats, from its first."""
        days = (day - self.first_day).days
        in_cycle = self.puzzles[days % len(self.puzzles)]
        if days >= 0:
            puzzle = next((each for each in self.puzzles if each.date == day), in_cycle)
            return Daily(day, days + 1, shown_puzzle(self.pool.audience, puzzle), self.notices)
        stand_in = self.stand_in(day) if self.stand_in else in_cycle
        if stand_in is None:
            raise NotEnoughPuzzles(f"the calendar begins on {self.first_day}")
        notice = Notice("before_calendar", first=str(self.first_day))
        return Daily(day, None, shown_puzzle(self.pool.audience, stand_in), (*self.notices, notice))


def calendar_path(english: Path, data: DataFolder) -> Path:
    """Return where a language keeps the calendar that English has at this path."""
    return english if data is ENGLISH else Path(data.path, english.name)


def bundled_days(english: Path, lexicon: Lexicon) -> list[Puzzle]:
    """Return the days of a bundled calendar in a list's language and spelling, or none if it has no such."""
    data = lexicon.data()
    return read_puzzle_file(str(calendar_path(english, data)), data.spelling).puzzles if data else []


def calendar_name(game: str, pool: Pool) -> str:
    """Return the name of a game's calendar on other words than the usual ones. Records hold these names."""
    parts = [game, _origin(pool.lexicon)]
    parts += [f"{key}={_origin(words)}" for key, words in pool.vocabulary.files.items()]
    if pool.audience.is_school:
        parts.append("school")
    return " ".join(parts)


def _origin(lexicon: Lexicon) -> str:
    """Return a list's path or name, with the options that changed it."""
    place = lexicon.name if lexicon.path is None else os.path.realpath(lexicon.path)
    return " ".join([place, *(f"{key}={value}" for key, value in lexicon.settings.items())])
