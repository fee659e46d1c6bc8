"""Giving each day of a calendar its puzzle. A day that was published keeps it for as long as it holds.

The other days choose among spare pairs. Each pair has a *lane*: it stands only on every 61st day, so it never
returns sooner. Within its lane a day ranks the pairs by a hash. So a word that enters or leaves the list
changes few days, even in an export that knows nothing of the last one.
"""

import datetime
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from hashlib import blake2b
from math import ceil
from typing import NamedTuple, Self

from doublets.notices import Notice
from doublets.puzzles.audit import examine
from doublets.puzzles.calendars.daily import FIRST_DAY
from doublets.puzzles.inflections import looks_plural
from doublets.puzzles.pool import Pool
from doublets.puzzles.puzzle import Kind, Pair, Puzzle, ends_of

LANES = 61
_FEWEST_DAYS = 730  # of a calendar without dates, which begins again after its last day

DayKey = datetime.date | int  # a day without a date is known by its place


class Spares(NamedTuple):
    """The pairs that may fill a day, and how to make the puzzle of one."""

    pairs: Sequence[Pair]
    puzzle: Callable[[Pair], Puzzle]

    @classmethod
    def of(cls, puzzles: Iterable[Puzzle]) -> Self:
        by_pair = {ends_of(puzzle): puzzle for puzzle in puzzles}
        return cls(list(by_pair), by_pair.__getitem__)


def by_day(puzzles: Sequence[Puzzle]) -> dict[DayKey, Puzzle]:
    """Return the puzzles by their date, or by their place where they have none."""
    return {puzzle.date or at: puzzle for at, puzzle in enumerate(puzzles)}


def repeated(puzzles: Sequence[Puzzle]) -> list[Puzzle]:
    """Return a calendar without dates, repeated until it has two years. Each date keeps its puzzle."""
    return [*puzzles] * ceil(_FEWEST_DAYS / len(puzzles)) if puzzles else []


def empty_days() -> dict[DayKey, Puzzle | None]:
    """Return the days of a new calendar: two years or so, in which every lane comes equally often."""
    return dict.fromkeys(range(LANES * ceil(_FEWEST_DAYS / LANES)))


def still_fair(pool: Pool, puzzle: Puzzle) -> Puzzle | None:
    """Return a day's puzzle with today's par and ladder, if it is fair on today's words."""
    return examine(pool, puzzle, exempt={puzzle.end}).mended


def mended(
    planned: Mapping[DayKey, Puzzle | None],
    published: Mapping[DayKey, Puzzle],
    as_today: Callable[[Puzzle], Puzzle | None],
    spares: Callable[[], Spares] | None = None,
) -> list[Puzzle]:
    """Return a puzzle for each planned day, or none at all if there is nothing to give them.

    A day takes its ``published`` puzzle, else its ``planned`` one, else a spare, else that of a distant day.
    ``as_today`` returns a published puzzle as it is on today's words, or None if it no longer holds.
    """
    days = list(planned)
    kept = [as_today(published[day]) if day in published else None for day in days]
    puzzles = [old or planned[day] for day, old in zip(days, kept, strict=True)]
    stopgaps = _stopgaps(days, kept)
    for at in stopgaps:
        puzzles[at] = planned[days[at]] or puzzles[at]
    if stopgaps or not all(puzzles):
        open_stopgaps = [at for at in stopgaps if planned[days[at]] is None]
        puzzles = _filled(puzzles, open_stopgaps, spares() if spares else Spares.of(()))
    dates = [day if isinstance(day, datetime.date) else None for day in days]
    return [replace(puzzle, date=date) for puzzle, date in zip(puzzles, dates, strict=True) if puzzle]


def days_replaced(game: str, before: Sequence[Puzzle], after: Sequence[Puzzle]) -> tuple[Notice, ...]:
    """Return a notice if any day has another puzzle."""

    def task(puzzle: Puzzle) -> object:
        return puzzle.ladder if puzzle.kind is Kind.JUMBLED else puzzle.id

    now = {day: task(puzzle) for day, puzzle in by_day(after).items()}
    lost = [puzzle for day, puzzle in by_day(before).items() if now.get(day) != task(puzzle)]
    if not lost:
        return ()
    return (Notice("days_replaced", game=game, count=len(lost), total=len(before), example=lost[0].id),)


def _stopgaps(days: Sequence[DayKey], kept: Sequence[Puzzle | None]) -> list[int]:
    """Return the places of the days that only repeat a recent one, because the list was too small.

    They give way once there is something better. The days that people may be playing are not among them.
    """
    first = days[0] if isinstance(days[0], datetime.date) else FIRST_DAY
    tomorrow = (datetime.date.today() - first).days + 1  # which is today in some time zone
    played = {at % len(days) for at in range(max(tomorrow - LANES, 0), tomorrow + 1)}
    stopgaps = []
    last_seen: dict[Pair, int] = {}
    for at, puzzle in enumerate(kept):
        if puzzle is not None:
            if at - last_seen.get(ends_of(puzzle), -LANES) < LANES and at not in played:
                stopgaps.append(at)
            last_seen[ends_of(puzzle)] = at
    return stopgaps


def _filled(puzzles: list[Puzzle | None], stopgaps: list[int], spares: Spares) -> list[Puzzle | None]:
    """Return the puzzles with the empty days filled, and the stopgaps replaced where a pair is free."""
    made = {ends_of(puzzle): puzzle for puzzle in puzzles if puzzle}
    schedule = _Schedule([ends_of(puzzle) if puzzle else None for puzzle in puzzles], spares.pairs)
    empty = [at for at, puzzle in enumerate(puzzles) if puzzle is None]
    for at in sorted([*empty, *stopgaps]):
        schedule.fill_from_lane(at)
    for at in empty:
        schedule.fill_from_any_lane(at)
    for pair in set(filter(None, schedule.days)) - made.keys():
        made[pair] = spares.puzzle(pair)
    filled = list(puzzles)
    for at, (old, scheduled) in enumerate(zip(puzzles, schedule.days, strict=True)):
        if scheduled is not None and (old is None or ends_of(old) != scheduled):
            filled[at] = made[scheduled]
    return filled


class _Schedule:
    """The pair of each of some ``days``, or None. The last day is followed by the first."""

    def __init__(self, days: list[Pair | None], spares: Sequence[Pair]) -> None:
        self.days = days
        self._places: dict[Pair, list[int]] = {pair: [] for pair in spares}
        for at, pair in enumerate(days):
            if pair is not None:
                self._places.setdefault(pair, []).append(at)
        self._lanes: dict[int, list[Pair]] = defaultdict(list)
        for pair, places in self._places.items():
            self._lanes[(places[0] if places else _hash("lane", pair)) % LANES].append(pair)
        for lane in range(min(LANES, len(days))):
            if not self._lanes[lane]:
                self._move_a_pair_to(lane)

    def fill_from_lane(self, at: int) -> None:
        """Give a day the best pair of its lane that is not near it, if any. An unused one is better."""
        free = [pair for pair in self._lanes[at % LANES] if self._distance(pair, at) >= LANES]
        if free:
            self._place(at, min(free, key=lambda pair: self._rank(pair, at)))

    def fill_from_any_lane(self, at: int) -> None:
        """Give a day that is still empty a pair that is as far from it as so few pairs allow."""
        if self.days[at] is None and self._places:
            far_enough = LANES if len(self._places) >= LANES else len(self._places) // 3 + 1

            def rank(pair: Pair) -> tuple[object, ...]:
                return -min(self._distance(pair, at), far_enough), *self._rank(pair, at)

            self._place(at, min(self._places, key=rank))

    def _move_a_pair_to(self, lane: int) -> None:
        """Move an unused pair out of a lane that has others, if there is one."""
        movable = {
            pair: home
            for home in self._lanes.values()
            for pair in home
            if len(home) > 1 and not self._places[pair]
        }
        if movable:
            pair = min(movable, key=lambda pair: _hash(f"lane {lane}", pair))
            movable[pair].remove(pair)
            self._lanes[lane].append(pair)

    def _rank(self, pair: Pair, at: int) -> tuple[bool, bool, int]:
        return bool(self._places[pair]), looks_plural(pair[0]), _hash(str(at), pair)

    def _distance(self, pair: Pair, at: int) -> int:
        """Return the days between a place and the nearest on which the pair stands."""
        apart = (abs(at - other) for other in self._places[pair])
        return min((min(days, len(self.days) - days) for days in apart), default=LANES)

    def _place(self, at: int, pair: Pair) -> None:
        if (old := self.days[at]) is not None:
            self._places[old].remove(at)
        self.days[at] = pair
        self._places[pair].append(at)


def _hash(salt: str, pair: Pair) -> int:
    return int.from_bytes(blake2b(" ".join([salt, *pair]).encode(), digest_size=8).digest())
