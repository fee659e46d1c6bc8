"""The daily puzzle: the same start word for everyone on a given local date."""

import datetime
import os
from dataclasses import dataclass, replace
from itertools import cycle
from pathlib import Path

from doublets.errors import BadRequest, NotEnoughPuzzles
from doublets.letters import lengths_like
from doublets.lexicon import Lexicon
from doublets.moves import CLASSIC, Moves, move_names
from doublets.notices import Notice
from doublets.puzzles.audit import made_fair
from doublets.puzzles.calendar import in_order
from doublets.puzzles.collection import related_puzzle
from doublets.puzzles.file import read_puzzle_file
from doublets.puzzles.generate import generate_up_to
from doublets.puzzles.opening import Source, day_taken_twice, open_puzzle_file
from doublets.puzzles.pool import Pool
from doublets.puzzles.puzzle import Puzzle, Request

DEFAULT_TARGET = "poop"
FIRST_DAY = datetime.date(2026, 12, 24)
SHIPPED_CALENDAR = Path(__file__).with_name("daily.json")
RELATED, RELATED_CALENDAR = "related", Path(__file__).with_name("daily-related.json")
DAILY_STEPS = range(4, 8)
DAILY_SEED = "daily"
_MOST_DAYS = 730
_ANY_STEPS = range(2, 16)


@dataclass(frozen=True)
class Calendar:
    """Puzzles in the order of their days. A player's results are kept under its ``name``.

    The name has the places of its files and not their content, so that a streak outlives an edit.
    """

    name: str
    puzzles: list[Puzzle]
    pool: Pool
    notices: tuple[Notice, ...] = ()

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

    def number(self, day: datetime.date) -> int:
        """Return 1 for the first day, 2 for the next, and so on."""
        return (day - self.first_day).days + 1

    def puzzle_on(self, day: datetime.date) -> Puzzle:
        """Return the puzzle with that date. For any other date the calendar repeats, from its first day."""
        cyclic = self.puzzles[(self.number(day) - 1) % len(self.puzzles)]
        return next((puzzle for puzzle in self.puzzles if puzzle.date == day), cyclic)


def target_calendar(pool: Pool, target: str, moves: Moves = CLASSIC) -> Calendar:
    """Return the calendar for one target. Raises NotEnoughPuzzles if it would be empty."""
    if target == DEFAULT_TARGET and moves == CLASSIC and pool.is_default:
        return Calendar(DEFAULT_TARGET, read_puzzle_file(str(SHIPPED_CALENDAR)).puzzles, pool)
    name = " ".join([target, ",".join(move_names(moves)), *_places(pool)])
    for steps in (DAILY_STEPS, _ANY_STEPS):
        request = Request(lengths_like(target), steps, moves, target)
        if puzzles := generate_up_to(pool, request, _MOST_DAYS, DAILY_SEED):
            return Calendar(name, puzzles, pool)
    raise NotEnoughPuzzles(f"{pool.offered.lexicon.title} has no fair puzzle that ends in {target}")


def related_calendar(pool: Pool) -> Calendar:
    """Return the calendar of related pairs. A day that other words cannot make borrows a distant one."""
    days = read_puzzle_file(str(RELATED_CALENDAR)).puzzles
    if pool.is_default:
        return Calendar(RELATED, days, pool)
    todays = [related_puzzle(pool, (day.start, day.end)) for day in days]
    kept = list(filter(None, todays))
    if not kept:
        raise NotEnoughPuzzles(Notice("no_related_pairs", list=pool.offered.lexicon.title))
    spare = cycle(kept[len(kept) // 2 :] + kept[: len(kept) // 2])
    puzzles = [replace(today or next(spare), date=day.date) for day, today in zip(days, todays, strict=True)]
    return Calendar(" ".join([RELATED, *_places(pool)]), puzzles, pool)


def stored_calendar(source: Source, pool: Pool) -> Calendar:
    """Return a puzzle file as it can be played on today's list."""
    opened = open_puzzle_file(source, pool)
    if clashes := day_taken_twice(opened.file):
        raise BadRequest(clashes[0])
    puzzles, notices = made_fair(opened)
    name = os.path.realpath(source) if isinstance(source, str) else opened.file.name
    return Calendar(name, in_order(puzzles), opened.pool, (*opened.notices, *notices))


def _places(pool: Pool) -> list[str]:
    return [_place(pool.offered.lexicon), *(f"{key}={_place(words)}" for key, words in pool.files.items())]


def _place(lexicon: Lexicon) -> str:
    place = lexicon.name if lexicon.path is None else os.path.realpath(lexicon.path)
    return " ".join([place, *(f"{key}={value}" for key, value in lexicon.settings.items())])
