"""The puzzles of a puzzle file, as they can be used on today's list."""

import datetime
import os
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cached_property, partial

from doublets.errors import BadRequest, NotEnoughPuzzles
from doublets.notices import Notice
from doublets.options import OptionValues
from doublets.puzzles.audit import examined
from doublets.puzzles.calendars.daily import Calendar
from doublets.puzzles.calendars.dates import day_taken_twice, gaps, in_order
from doublets.puzzles.calendars.mending import (
    LANES,
    DayKey,
    Spares,
    by_day,
    days_replaced,
    mended,
    still_fair,
)
from doublets.puzzles.jumbling import ANY_JUMBLED
from doublets.puzzles.opening import Opened, open_puzzle_file
from doublets.puzzles.pool import Pool
from doublets.puzzles.puzzle import Kind, Puzzle, Request
from doublets.puzzles.repeats import Seen, pair
from doublets.puzzles.sources.dealer import Dealer
from doublets.puzzles.sources.fair import Fair
from doublets.puzzles.sources.jumbled import Jumbled
from doublets.puzzles.sources.related import Related
from doublets.puzzles.sources.skipping import NOTHING_SKIPPED, Skipped
from doublets.puzzles.sources.source import Dealt, Source, fewer_given
from doublets.words.letters import lengths_like

_MOST_GAPS = 730  # days; a longer gap is a slip in a year


class Stored(Source):
    def __init__(self, pool: Pool, options: OptionValues, skipped: Skipped = NOTHING_SKIPPED) -> None:
        super().__init__(pool, options, skipped)
        self.paths = (options["puzzles"],) if isinstance(options["puzzles"], str) else ()

    @cached_property
    def _opened(self) -> Opened:
        return open_puzzle_file(self.options["puzzles"], self.pool.with_rule(only=None))

    @property
    def lang(self) -> str | None:
        return self._opened.pool.vocabulary.lang

    def deal(self, number: int | None, taken: Sequence[Puzzle] = ()) -> Dealt:
        """Return the first ``number`` puzzles or all, each on its own date.

        One that is still fair gets today's par and ladder. Any other gives way to a new one of the same kind.
        """
        file, pool, told = self._opened
        if not (puzzles := [each for each in file.puzzles if each.ladder not in self.skipped][:number]):
            raise NotEnoughPuzzles(Notice("all_skipped"))
        changed = {at: found for at, found in enumerate(examined(self._opened, puzzles)) if found.changes}
        mended = {at: found.mended for at, found in changed.items() if found.mended}
        lost = {at: puzzles[at] for at in changed if at not in mended}
        substitutes = dict(zip(lost, self._substitutes(list(lost.values())), strict=True)) if lost else {}
        notices = [
            Notice(code, count=len(new), example=puzzles[min(new)].id)
            for code, new in (("puzzles_mended", mended), ("puzzles_substituted", substitutes))
            if new
        ]
        todays = mended | substitutes
        puzzles = [replace(todays.get(at, old), date=old.date) for at, old in enumerate(puzzles)]
        clued = [puzzle for puzzle in puzzles if puzzle.clues]  # another answer would lose their clues
        return Dealt(pool, puzzles, told + notices + fewer_given(puzzles, number), written=clued)

    def calendar(self, earlier: Sequence[Puzzle] = ()) -> Calendar:
        """The file decides. A day that it cannot fill gets a substitute, or keeps the one that it has had."""
        file, pool, _ = self._opened
        if clashes := day_taken_twice(file.puzzles, file.name):
            raise BadRequest(clashes[0])
        calendar, own = super().calendar(), Seen(pair, file.puzzles)
        planned: dict[DayKey, Puzzle | None] = {}
        substitutes = {day: each for day, each in by_day(earlier).items() if each.ladder not in own}
        for day, puzzle in by_day(calendar.puzzles).items():
            if puzzle.ladder in own:
                substitutes.pop(day, None)
            # A new substitute may be one that another day has been published with.
            planned[day] = puzzle if puzzle.ladder in own or not earlier else None
        planned |= dict.fromkeys(gaps(calendar.puzzles, _MOST_GAPS))
        days = sorted(planned) if all(puzzle.date for puzzle in calendar.puzzles) else planned
        spares = partial(self._spares, calendar.target, len(days))
        puzzles = in_order(
            mended({day: planned[day] for day in days}, substitutes, partial(still_fair, pool), spares)
        )
        if not puzzles:
            return self.calendar()
        name = os.path.realpath(self.paths[0]) if self.paths else file.name
        notices = (*calendar.notices, *days_replaced("daily", earlier, puzzles))
        return Calendar(name, puzzles, pool, notices, stand_in=partial(self._stand_in, calendar.target))

    def _dealer(self) -> Dealer:
        file, pool, _ = self._opened
        gentle = pool.with_rule(no_grim_ends=True)
        request = file.request or (
            ANY_JUMBLED if file.puzzles[0].kind is Kind.JUMBLED else Request(pool.usual_lengths())
        )
        is_hidden = request.target and pool.audience.is_school and pool.audience.hides(request.target)
        return dealer_for(
            replace(request, target=None) if is_hidden else request, gentle, "substitutes", self.skipped
        )

    def _substitutes(self, lost: list[Puzzle]) -> list[Puzzle]:
        try:
            return self._dealer().exactly(len(lost), self._opened.file.puzzles)
        except NotEnoughPuzzles as error:
            raise NotEnoughPuzzles(Notice("too_few_substitutes", puzzle=lost[0].id)) from error

    def _spares(self, target: str | None, days: int) -> Spares:
        """Return puzzles of the file's kind whose pairs it does not have."""
        dealer = (
            self._dealer().with_request(target=target, lengths=lengths_like(target))
            if target
            else self._dealer()
        )
        own = Seen(pair, self._opened.file.puzzles)
        with suppress(BadRequest):  # an own pair's end may be no target for a dealt puzzle
            return Spares.of(each for each in dealer.up_to(2 * days + LANES) if each.ladder not in own)
        return Spares.of(())

    def _stand_in(self, target: str | None, day: datetime.date) -> Puzzle | None:
        pairs, puzzle_of = self._spares(target, len(self._opened.file.puzzles))
        return puzzle_of(pairs[day.toordinal() % len(pairs)]) if pairs else None


def dealer_for(request: Request, pool: Pool, seed: str, skipped: Skipped) -> Dealer:
    """Return the dealer of a request that a puzzle file records."""
    dealer: type[Dealer] = Fair
    if request.jumbled:
        dealer = Jumbled
    elif request.related:
        dealer = Related
    return dealer(pool, {}, skipped).with_seed(seed).with_request(**vars(request))
