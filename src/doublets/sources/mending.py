"""A calendar is kept, not dealt afresh: only a day that no longer holds gets another puzzle."""

import datetime
from collections.abc import Iterable, Sequence
from dataclasses import replace
from zlib import crc32

from doublets.notices import Notice
from doublets.puzzles.audit import examine
from doublets.puzzles.pool import Pool
from doublets.puzzles.puzzle import Puzzle
from doublets.puzzles.repeats import Seen, pair


def still_fair(pool: Pool, puzzle: Puzzle) -> Puzzle | None:
    """Return a day's puzzle with today's par and ladder, if it is fair on today's words."""
    return examine(pool, puzzle, exempt={puzzle.end}).mended


def refilled(
    dates: Sequence[datetime.date | None], todays: Sequence[Puzzle | None], supplies: Iterable[list[Puzzle]]
) -> list[Puzzle]:
    """Return the puzzles on their dates. A day without one takes a spare, or else repeats a distant day.

    Each supply of spares is used up before the next is asked for. A day ranks the spares in an order of its
    own, so that losing one more day seldom changes another's.
    """
    kept, supply, spares = list(filter(None, todays)), iter(supplies), dict[str, Puzzle]()
    used, days = Seen(pair, kept), list[Puzzle]()
    for at, (date, today) in enumerate(zip(dates, todays, strict=True)):
        while today is None and not spares and (more := next(supply, None)) is not None:
            spares = {spare.id: spare for spare in more if used.admit(spare)}
        if today is None and spares:
            today = spares.pop(min(spares, key=lambda name: crc32(f"{date or at} {name}".encode())))
        opposite = len(kept) * at // len(dates) + len(kept) // 2 + len(days) % 2
        days.append(replace(today or kept[opposite % len(kept)], date=date))
    return days


def days_replaced(game: str, before: Sequence[Puzzle], after: Sequence[Puzzle]) -> tuple[Notice, ...]:
    """Return a notice if any day has another puzzle. A day without a date is known by its place."""

    def asked(puzzle: Puzzle) -> object:
        return puzzle.ladder if puzzle.order else puzzle.id

    now = {puzzle.date or at: asked(puzzle) for at, puzzle in enumerate(after)}
    lost = [puzzle for at, puzzle in enumerate(before) if now.get(puzzle.date or at) != asked(puzzle)]
    return tuple(
        Notice("days_replaced", game=game, count=len(lost), total=len(before), example=puzzle.id)
        for puzzle in lost[:1]
    )
