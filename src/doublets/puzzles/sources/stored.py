"""The puzzles of a puzzle file, as they can be used on today's list."""

import datetime
import os
from collections.abc import Iterator, Sequence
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
from doublets.puzzles.clues import CROSSWORD, STYLES, styles_in
from doublets.puzzles.jumbling import ANY_JUMBLED
from doublets.puzzles.opening import Opened, open_puzzle_file
from doublets.puzzles.pool import Pool
from doublets.puzzles.puzzle import Kind, Puzzle, Request, ends_of
from doublets.puzzles.repeats import Seen, pair
from doublets.puzzles.sources.dealer import Dealer
from doublets.puzzles.sources.fair import Fair
from doublets.puzzles.sources.jumbled import Jumbled
from doublets.puzzles.sources.related import Related
from doublets.puzzles.sources.skipping import NOTHING_SKIPPED, Skipped
from doublets.puzzles.sources.source import Dealt, Source, fewer_given
from doublets.puzzles.sources.styling import Styling
from doublets.wordlists.letters import lengths_like

_MOST_GAPS = 730  # days; a longer gap is a slip in a year


class Stored(Source):
    def __init__(self, pool: Pool, options: OptionValues, skipped: Skipped = NOTHING_SKIPPED) -> None:
        super().__init__(pool, options, skipped)
        self.paths = (options["puzzles"],) if isinstance(options["puzzles"], str) else ()

    @cached_property
    def _opened(self) -> Opened:
        return open_puzzle_file(self.options["puzzles"], self.pool.with_rule(only=None, only_young=False))

    @property
    def lang(self) -> str | None:
        return self._opened.pool.vocabulary.lang

    def spent_clues(self) -> frozenset[str]:
        return super().spent_clues() | self._opened.file.spent_clues

    def kept_styles(self) -> tuple[str, ...]:
        """Return both, since its setter may have read the file's clues, unless a style is asked for."""
        return (self.clue_style,) if self.clue_style else STYLES

    def most_pairs(self, number: int | None) -> int:
        return len({frozenset(ends_of(puzzle)) for puzzle in self._wanted(number)})

    def _wanted(self, number: int | None) -> list[Puzzle]:
        """Return the first ``number`` puzzles that are not skipped, or all of those."""
        return [puzzle for puzzle in self._opened.file.puzzles if puzzle.ladder not in self.skipped][:number]

    def deal(self, number: int | None, taken: Sequence[Puzzle] = ()) -> Dealt:
        """Return the first ``number`` puzzles or all, each on its own date.

        One that is still fair gets today's par and ladder. Any other gives way to a new one of the same kind.
        """
        puzzles = self._wanted(number)
        if not puzzles:
            raise NotEnoughPuzzles(Notice("all_skipped"))
        corrected: dict[int, Puzzle] = {}  # by their place
        lost: dict[int, Puzzle] = {}
        for at, finding in enumerate(examined(self._opened, puzzles)):
            if finding.mended is None:
                lost[at] = finding.puzzle
            elif finding.changes:
                corrected[at] = finding.mended
        substitutes = dict(zip(lost, self._substitutes(list(lost.values())), strict=True))

        notices = list(self._opened.notices)
        if corrected:
            notices.append(Notice("puzzles_mended", count=len(corrected), example=puzzles[min(corrected)].id))
        if lost:
            notices.append(Notice("puzzles_substituted", count=len(lost), example=puzzles[min(lost)].id))
        notices += fewer_given(puzzles, number)
        changed = corrected | substitutes
        puzzles = [replace(changed.get(at, old), date=old.date) for at, old in enumerate(puzzles)]
        clued = [puzzle for puzzle in puzzles if puzzle.clues]  # another answer would lose their clues
        return Dealt(self._opened.pool, puzzles, notices, fixed=clued)

    def games(self) -> Iterator[Puzzle]:
        return iter(Styling(self, None).clued(self.deal(None), is_calendar=False).puzzles)

    def calendar(self, earlier: Sequence[Puzzle] = ()) -> Calendar:
        """Return the file's days. One that it cannot fill gets a substitute, or keeps its published one."""
        file, pool, _ = self._opened
        if clashes := day_taken_twice(file.puzzles, file.name):
            raise BadRequest(clashes[0])
        as_dealt = super().calendar()
        own = Seen(pair, file.puzzles)
        substitutes = {day: each for day, each in by_day(earlier).items() if each.ladder not in own}
        planned: dict[DayKey, Puzzle | None] = {}
        for day, puzzle in by_day(as_dealt.puzzles).items():
            if puzzle.ladder in own:
                planned[day] = puzzle
                substitutes.pop(day, None)
            else:  # a new substitute may be one that another day has been published with
                planned[day] = None if earlier else puzzle
        planned |= dict.fromkeys(gaps(as_dealt.puzzles, _MOST_GAPS))
        if all(puzzle.date for puzzle in as_dealt.puzzles):
            planned = {day: planned[day] for day in sorted(planned)}

        spares = partial(self._spares, as_dealt.target, len(planned))
        puzzles = in_order(mended(planned, substitutes, partial(still_fair, pool), spares))
        if not puzzles:
            return self.calendar()
        if puzzles[0].kind is Kind.JUMBLED:  # no other game shows a day's clues
            puzzles = Styling(self, None).clued(Dealt(pool, puzzles), is_calendar=True).puzzles
        name = os.path.realpath(self.paths[0]) if self.paths else file.name
        notices = (*as_dealt.notices, *days_replaced("daily", earlier, puzzles))
        if file.every > 1:
            notices += (Notice("days_between", source=file.name, every=file.every),)
        return Calendar(name, puzzles, pool, notices, stand_in=partial(self._stand_in, as_dealt.target))

    def _dealer(self) -> Dealer:
        """Return a dealer of puzzles like those of the file."""
        file, pool, _ = self._opened
        request = file.request
        if request is None:
            request = ANY_JUMBLED if file.puzzles[0].kind is Kind.JUMBLED else Request(pool.usual_lengths())
        if request.target and pool.audience.is_school and pool.audience.hides(request.target):
            request = replace(request, target=None)
        if CROSSWORD in styles_in(file.puzzles):
            pool = pool.with_clues(pool.clues.for_crossword())
        return dealer_for(request, pool.with_rule(no_grim_ends=True), "substitutes", self.skipped)

    def _substitutes(self, lost: list[Puzzle]) -> list[Puzzle]:
        """Return a new puzzle for each lost one."""
        if not lost:
            return []
        try:
            return self._dealer().exactly(len(lost), self._opened.file.puzzles)
        except NotEnoughPuzzles as error:
            raise NotEnoughPuzzles(Notice("too_few_substitutes", puzzle=lost[0].id)) from error

    def _spares(self, target: str | None, days: int) -> Spares:
        """Return puzzles of the file's kind whose pairs it does not have."""
        dealer = self._dealer()
        if target:
            dealer = dealer.with_request(target=target, lengths=lengths_like(target))
        own = Seen(pair, self._opened.file.puzzles)
        try:
            return Spares.of(each for each in dealer.up_to(2 * days + LANES) if each.ladder not in own)
        except BadRequest:  # an own pair's end may be no target for a dealt puzzle
            return Spares.of(())

    def _stand_in(self, target: str | None, day: datetime.date) -> Puzzle | None:
        """Return a puzzle for a day before the first, which gives no later day away."""
        spares = self._spares(target, len(self._opened.file.puzzles))
        if not spares.pairs:
            return None
        return spares.puzzle(spares.pairs[day.toordinal() % len(spares.pairs)])


def dealer_for(request: Request, pool: Pool, seed: str, skipped: Skipped) -> Dealer:
    """Return the dealer of a request that a puzzle file records."""
    dealer: type[Dealer] = Fair
    if request.jumbled:
        dealer = Jumbled
    elif request.related:
        dealer = Related
    return dealer(pool, {}, skipped).with_seed(seed).with_request(**vars(request))
