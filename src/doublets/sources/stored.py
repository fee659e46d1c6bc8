"""The puzzles of a puzzle file, as they can be used on today's list."""

import os
from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property

from doublets.errors import BadRequest, NotEnoughPuzzles
from doublets.notices import Notice
from doublets.puzzles.audit import examined
from doublets.puzzles.daily import Calendar
from doublets.puzzles.opening import Opened, day_taken_twice, open_puzzle_file
from doublets.puzzles.pool import Pool
from doublets.puzzles.puzzle import Puzzle, Request
from doublets.sources.options import Asked
from doublets.sources.related import dealer_of
from doublets.sources.source import Dealt, Source, fewer_given


class Stored(Source):
    def __init__(self, pool: Pool, options: Asked, encoding: str | None = None) -> None:
        super().__init__(pool, options)
        self.paths = (options["puzzles"],) if isinstance(options["puzzles"], str) else ()

    @cached_property
    def _opened(self) -> Opened:
        return open_puzzle_file(self.options["puzzles"], self.pool)

    def deal(self, number: int | None, taken: Sequence[Puzzle] = ()) -> Dealt:
        """Return the first ``number`` puzzles or all, each on its own date.

        One that is still fair gets today's par and ladder. Any other gives way to a new one of the same kind.
        """
        file, pool, told = self._opened
        puzzles = file.puzzles[:number]
        changed = {at: found for at, found in enumerate(examined(self._opened, puzzles)) if found.changes}
        mended = {at: f.today for at, f in changed.items() if f.today and "fairness" not in f.changes}
        lost = {at: puzzles[at] for at in changed if at not in mended}
        substitutes = dict(zip(lost, self._substitutes(list(lost.values())), strict=True)) if lost else {}
        notices = [
            Notice(code, count=len(new), example=puzzles[min(new)].id)
            for code, new in (("puzzles_mended", mended), ("puzzles_substituted", substitutes))
            if new
        ]
        todays = mended | substitutes
        puzzles = [replace(todays.get(at, old), date=old.date) for at, old in enumerate(puzzles)]
        return Dealt(pool, puzzles, told + notices + fewer_given(puzzles, number))

    def calendar(self) -> Calendar:
        if clashes := day_taken_twice(self._opened.file):
            raise BadRequest(clashes[0])
        name = os.path.realpath(self.paths[0]) if self.paths else self._opened.file.name
        return replace(super().calendar(), name=name)

    def _substitutes(self, lost: list[Puzzle]) -> list[Puzzle]:
        file, pool, _ = self._opened
        gentle = pool if pool.has_own_words else pool.without_grim_ends()
        dealer = dealer_of(gentle, file.request or Request(pool.usual_lengths()), "substitutes")
        try:
            return dealer.exactly(len(lost), file.puzzles)
        except NotEnoughPuzzles as error:
            raise NotEnoughPuzzles(Notice("too_few_substitutes", puzzle=lost[0].id)) from error
