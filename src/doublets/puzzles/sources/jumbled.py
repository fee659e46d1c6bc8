"""Jumbled ladders between the bundled pairs, or between a setter's own."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache

from doublets.errors import NotEnoughPuzzles
from doublets.notices import Notice
from doublets.options import refuse_others
from doublets.puzzles.calendars.daily import JUMBLED, JUMBLED_CALENDAR, Calendar, calendar_name
from doublets.puzzles.calendars.mending import by_day, days_replaced, mended, still_fair
from doublets.puzzles.clues import CROSSWORD, PLAIN
from doublets.puzzles.crossword import with_crossword_clues, with_plain_clues
from doublets.puzzles.file import read_puzzle_file
from doublets.puzzles.jumbling import STEPS, Jumbler
from doublets.puzzles.puzzle import Pair, Puzzle, ends_of
from doublets.puzzles.related_pairs import pairs_for, riddles
from doublets.puzzles.sources.related import Related
from doublets.puzzles.sources.source import Dealt
from doublets.puzzles.sources.styling import Styling


class Jumbled(Related):
    """Deals a jumbled ladder for each bundled pair that makes one."""

    OPTIONS = ("length", "difficulty", "seed", "related", "theme")

    def advice(self, available: int) -> list[Notice]:
        return [Notice("jumbled_needs" if self.pool.vocabulary.has_own_words else "ask_for_other_jumbled")]

    def games(self) -> Iterator[Puzzle]:
        return Related.games(self.with_pool(Styling(self, CROSSWORD).pool(self.pool)))

    def calendar(self, earlier: Sequence[Puzzle] = ()) -> Calendar:
        """Return the bundled calendar. A day that these words cannot make is solved anew, or borrowed."""
        refuse_others(self.options, ("jumbled",), "daily_is_fixed")
        pool = self.pool
        if not pool.lexicon.is_english():
            raise NotEnoughPuzzles(Notice("no_jumbled_calendar"))
        days = read_puzzle_file(str(JUMBLED_CALENDAR)).puzzles
        is_plain = Styling(self, CROSSWORD).style(pool) == PLAIN
        if is_plain:
            days = [replace(day, clues=_jumbler(pool).plain_clues(day.ladder)) for day in days]
        bundled = {day.ladder: day for day in days}

        def as_today(day: Puzzle) -> Puzzle | None:
            if pool.is_default and day.ladder in bundled:
                return bundled[day.ladder]
            day = bundled.get(day.ladder, day)  # which has today's clues
            day = with_plain_clues(pool.clues, day, only_hidden=not is_plain)
            return still_fair(pool, day) if all(map(pool.is_puzzle_word, day.ladder)) else None

        planned = {
            day: as_today(puzzle) or related_jumble(_jumbler(pool), ends_of(puzzle))
            for day, puzzle in by_day(days).items()
        }
        if not any(planned.values()):
            raise self.with_advice(NotEnoughPuzzles(Notice("no_such_puzzle")))
        puzzles = mended(planned, by_day(earlier), as_today)
        if not (is_plain or pool.is_default):
            puzzles, _ = with_crossword_clues(pool.clues, puzzles, kept=[CROSSWORD], is_calendar=True)
        name = JUMBLED if pool.is_default else calendar_name(JUMBLED, pool)
        return Calendar(name, puzzles, pool, days_replaced(JUMBLED, earlier, puzzles))

    def _puzzle(self, ends: Pair) -> Puzzle | None:
        puzzle = related_jumble(_jumbler(self.pool), ends)
        if puzzle is None or self.request.difficulty not in (None, puzzle.difficulty):
            return None
        if self.pool.clues.are_crossword:
            [puzzle], _ = with_crossword_clues(self.pool.clues, [puzzle])
        return puzzle


_jumbler = lru_cache(maxsize=1)(Jumbler)  # a deal asks about many pairs on one pool


def related_jumble(jumbler: Jumbler, ends: Pair) -> Puzzle | None:
    """Return the jumbled ladder of a bundled pair, or None if it makes none."""
    pool = jumbler.pool
    caption, theme = pairs_for(pool)[ends]
    written = riddles().get(ends) if pool.lexicon.is_english() else None
    riddle = pool.audience.shown_text(written or jumbler.riddle(ends, caption))
    if not riddle or not all(map(pool.may_be_end, ends)):
        return None
    puzzle = jumbler.puzzle(ends, riddle)
    if puzzle is None:
        return None
    return replace(puzzle, caption=pool.audience.shown_text(caption), theme=theme)


def as_jumbles(dealt: Dealt) -> Dealt:
    """Return a setter's pairs and ladders of seven words as jumbled ladders. Any that makes none is named."""
    jumbler = Jumbler(dealt.pool)
    notices = [notice for notice in dealt.notices if notice.code != "rare_rungs"]
    puzzles = []
    for own in dealt.puzzles:
        riddle = jumbler.riddle(ends_of(own), own.caption) or ""
        if own in dealt.fixed and own.goal == STEPS:
            made: Puzzle | None = jumbler.as_jumbled(own.ladder, riddle)
        else:
            made = jumbler.puzzle(ends_of(own), riddle)
        if made is None:
            notices.append(Notice("not_jumbled", puzzle=own.id, cause=Notice("no_jumble")))
        elif fault := jumbler.fault(made):
            notices.append(Notice("not_jumbled", puzzle=own.id, cause=fault))
        else:
            puzzles.append(replace(made, caption=own.caption, date=own.date))
    if not puzzles:
        if not any(dealt.pool.clues.clue(word) for own in dealt.puzzles for word in own.ladder):
            notices.append(Notice("jumbled_needs"))
        raise NotEnoughPuzzles("\n".join(notices))
    return Dealt(dealt.pool, puzzles, notices, fixed=puzzles)
