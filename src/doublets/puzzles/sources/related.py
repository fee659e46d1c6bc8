"""The bundled pairs whose ends belong together."""

from collections.abc import Sequence

from doublets.errors import NotEnoughPuzzles
from doublets.notices import Notice
from doublets.options import refuse_others
from doublets.puzzles.calendars.daily import RELATED, RELATED_CALENDAR, Calendar, bundled_days, calendar_name
from doublets.puzzles.calendars.mending import by_day, days_replaced, mended
from doublets.puzzles.dice import Dice
from doublets.puzzles.fair.generate import require
from doublets.puzzles.puzzle import Pair, Puzzle, ends_of
from doublets.puzzles.related_pairs import grinds, may_meet, pairs_for, related_puzzle
from doublets.puzzles.repeats import Seen, pair
from doublets.puzzles.sources.dealer import Dealer, Mix
from doublets.puzzles.variety import varied


class Related(Dealer):
    """Deals the bundled pairs that the pool's words can make."""

    def up_to(self, number: int, taken: Sequence[Puzzle] = ()) -> list[Puzzle]:
        seen = Seen(pair, taken)
        pairs = [ends for ends in self._pairs() if ends not in seen]
        return Dice(self.seed).shuffled(varied(self.pool, pairs, self._puzzle, number, taken))

    def _pairs(self) -> list[Pair]:
        """Return the pairs that may meet the request, the weak ones last."""
        entries = pairs_for(self.pool).items()
        pairs = Dice(self.seed).shuffled(
            ends for ends, entry in entries if may_meet(self.request, ends, entry)
        )
        pairs = [ends for ends in pairs if ends not in self.skipped]
        if self.request.jumbled:  # its answer is not the usual one
            return pairs
        return sorted(pairs, key=lambda ends: ends in grinds())

    def exactly(self, number: int, taken: Sequence[Puzzle] = ()) -> list[Puzzle]:
        puzzles = self.up_to(number, taken)
        require(number, len(puzzles), self.request, any_taken=bool(taken or self.skipped.pairs))
        return puzzles

    def balanced(self, number: int, mix: Mix) -> list[Puzzle]:
        def in_mix(ends: Pair) -> Puzzle | None:
            puzzle = self._puzzle(ends)
            return puzzle if puzzle and puzzle.goal in mix[puzzle.difficulty].steps else None

        shares = {grade: portion.share for grade, portion in mix.items()}
        return Dice(self.seed).shuffled(varied(self.pool, self._pairs(), in_mix, number, shares=shares))

    def advice(self, available: int) -> list[Notice]:
        lexicon = self.pool.lexicon
        if available or lexicon.data():
            return [Notice("ask_for_other_related")]
        return [Notice("no_related_pairs", list=lexicon.title)]

    def calendar(self, earlier: Sequence[Puzzle] = ()) -> Calendar:
        """Return the bundled calendar. A day that other words cannot make borrows a distant one."""
        refuse_others(self.options, ("to", "moves", "related"), "daily_is_fixed")
        refuse_others(self.options, ("related",), "option_conflict", other="related")
        pool = self.pool
        days = bundled_days(RELATED_CALENDAR, pool.lexicon)
        todays = {day.id: day if pool.is_default else related_puzzle(pool, ends_of(day)) for day in days}
        planned = {day: todays[puzzle.id] for day, puzzle in by_day(days).items()}
        puzzles = mended(planned, by_day(earlier), lambda day: todays.get(day.id)) if days else []
        if not puzzles:
            raise NotEnoughPuzzles(Notice("no_related_pairs", list=pool.lexicon.title))
        name = RELATED if pool.is_default and pool.lexicon.is_english() else calendar_name(RELATED, pool)
        return Calendar(name, puzzles, pool, days_replaced(RELATED, earlier, puzzles))

    def _puzzle(self, ends: Pair) -> Puzzle | None:
        """Return a pair's puzzle if it is of the kind requested. Its steps are those of its answer."""
        request = self.request
        puzzle = related_puzzle(self.pool, ends, request.moves)
        if puzzle is None or not puzzle.caption or puzzle.goal not in request.steps:
            return None
        if request.difficulty not in (None, puzzle.difficulty):
            return None
        if request.unique and (puzzle.count > 1 or puzzle.goal > puzzle.par):
            return None
        return puzzle if all(map(self.pool.may_be_rung, puzzle.ladder[1:-1])) else None
