"""Jumbled ladders between the bundled pairs, or between a setter's own."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache

from doublets.errors import NotEnoughPuzzles
from doublets.notices import Notice
from doublets.options import refuse_others
from doublets.puzzles.calendars.daily import JUMBLED, JUMBLED_CALENDAR, Calendar, places
from doublets.puzzles.calendars.mending import by_day, days_replaced, mended, still_fair
from doublets.puzzles.file import read_puzzle_file
from doublets.puzzles.jumbling import STEPS, Jumbler
from doublets.puzzles.puzzle import Pair, Puzzle
from doublets.puzzles.related_pairs import collection, riddles
from doublets.puzzles.sources.related import Related
from doublets.puzzles.sources.source import Dealt


class Jumbled(Related):
    OPTIONS = ("length", "difficulty", "seed", "related", "theme")

    def advice(self, available: int) -> list[Notice]:
        return [Notice("jumbled_needs" if self.pool.vocabulary.has_own_words else "ask_for_other_jumbled")]

    def calendar(self, earlier: Sequence[Puzzle] = ()) -> Calendar:
        """Return the bundled calendar. A day that these words cannot make is solved anew, or borrowed."""
        refuse_others(self.options, ("jumbled",), "daily_is_fixed")
        pool, days = self.pool, read_puzzle_file(str(JUMBLED_CALENDAR)).puzzles
        jumbler, bundled = Jumbler(pool), {day.ladder: day for day in days}

        def as_today(day: Puzzle) -> Puzzle | None:
            if pool.is_default and day.ladder in bundled:
                return bundled[day.ladder]
            day = bundled.get(day.ladder, day)  # which has today's clues
            return still_fair(pool, day) if all(map(pool.is_puzzle_word, day.ladder)) else None

        planned = {
            day: as_today(puzzle) or related_jumble(jumbler, (puzzle.start, puzzle.end))
            for day, puzzle in by_day(days if pool.lexicon.is_english() else []).items()
        }
        if not any(planned.values()):
            raise self.with_advice(NotEnoughPuzzles(Notice("no_such_puzzle")))
        puzzles = mended(planned, by_day(earlier), as_today)
        name = JUMBLED if pool.is_default else " ".join([JUMBLED, *places(pool)])
        return Calendar(name, puzzles, pool, days_replaced(JUMBLED, earlier, puzzles))

    def _puzzle(self, ends: Pair) -> Puzzle | None:
        puzzle = related_jumble(_jumbler(self.pool), ends)
        return puzzle if puzzle and self.request.difficulty in (None, puzzle.difficulty) else None


_jumbler = lru_cache(maxsize=1)(Jumbler)  # a deal asks about many pairs on one pool


def related_jumble(jumbler: Jumbler, ends: Pair) -> Puzzle | None:
    (caption, theme), pool = collection()[ends], jumbler.pool
    riddle = pool.audience.shown_text(riddles().get(ends) or jumbler.riddle(ends, caption))
    is_fit = pool.lexicon.is_english() and all(map(pool.may_be_end, ends))
    puzzle = jumbler.puzzle(ends, riddle) if riddle and is_fit else None
    return puzzle and replace(puzzle, caption=pool.audience.shown_text(caption), theme=theme)


def as_jumbles(dealt: Dealt) -> Dealt:
    """Return a setter's pairs and ladders of seven words as jumbled ladders. Any that makes none is named."""
    jumbler, puzzles, notices = Jumbler(dealt.pool), [], [n for n in dealt.notices if n.code != "rare_rungs"]
    for own in dealt.puzzles:
        riddle = jumbler.riddle((own.start, own.end), own.caption) or ""
        is_written = own in dealt.fixed and own.goal == STEPS
        made = (
            jumbler.as_jumbled(own.ladder, riddle)
            if is_written
            else jumbler.puzzle((own.start, own.end), riddle)
        )
        if made and not (fault := jumbler.fault(made)):
            puzzles.append(replace(made, caption=own.caption, date=own.date))
        else:
            notices.append(Notice("not_jumbled", puzzle=own.id, cause=fault if made else Notice("no_jumble")))
    if not puzzles:
        has_clues = any(dealt.pool.clues.clue(word) for own in dealt.puzzles for word in own.ladder)
        raise NotEnoughPuzzles("\n".join([*notices, *[Notice("jumbled_needs")] * (not has_clues)]))
    return Dealt(dealt.pool, puzzles, notices, fixed=puzzles)
