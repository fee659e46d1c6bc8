"""Fair puzzles between any puzzle words."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache, partial
from itertools import zip_longest

from doublets.errors import BadRequest, NotEnoughPuzzles
from doublets.notices import Notice
from doublets.options import refuse_others
from doublets.puzzles.calendars.daily import (
    DAILY_STEPS,
    DEFAULT_TARGET,
    SHIPPED_CALENDAR,
    Calendar,
    bundled_days,
    calendar_name,
)
from doublets.puzzles.calendars.mending import (
    LANES,
    DayKey,
    Spares,
    by_day,
    days_replaced,
    empty_days,
    mended,
    repeated,
    still_fair,
)
from doublets.puzzles.fair.generate import fair_pairs, generate, generate_up_to
from doublets.puzzles.inflections import looks_plural
from doublets.puzzles.making import shortest_puzzle
from doublets.puzzles.pool import Pool
from doublets.puzzles.puzzle import Puzzle, ends_of
from doublets.puzzles.sources.dealer import Dealer, Mix
from doublets.puzzles.variety import MAX_BOOK, varied
from doublets.solver.graph.neighbors import WordGraph
from doublets.wordlists.moves import CLASSIC, Moves, move_names

_CHOICES = 2  # puzzles of each grade to choose from, for each one in a book
_CLUED_CHOICES = 6  # puzzles to choose from, for each one with crossword clues
_SHORT_LIST = 500  # words of three to five letters
_NEAR_STEPS, _ANY_STEPS = range(3, 10), range(2, 16)
_SECOND_TARGET = "care"  # a school's, whose streaks are kept under it


class Fair(Dealer):
    """Deals puzzles whose par can be made with puzzle words alone."""

    def up_to(self, number: int) -> list[Puzzle]:
        return self._well_clued(number) or self._any(number)

    def exactly(self, number: int, taken: Sequence[Puzzle] = ()) -> list[Puzzle]:
        used = [*map(ends_of, taken), *self.skipped.pairs]
        return self._well_clued(number, taken) or generate(self.pool, self.request, number, self.seed, used)

    def _any(self, number: int, taken: Sequence[Puzzle] = ()) -> list[Puzzle]:
        used = [*map(ends_of, taken), *self.skipped.pairs]
        return generate_up_to(self.pool, self.request, number, self.seed, used)

    def _well_clued(self, number: int, taken: Sequence[Puzzle] = ()) -> list[Puzzle]:
        """Return ``number`` puzzles whose rungs have crossword clues left, if those are wanted; else none."""
        if not self.pool.clues.are_crossword or number > MAX_BOOK:
            return []
        by_pair = {ends_of(puzzle): puzzle for puzzle in self._any(number * _CLUED_CHOICES, taken)}
        puzzles = varied(self.pool, list(by_pair), by_pair.get, number, taken)
        return puzzles if len(puzzles) == number else []

    def balanced(self, number: int, mix: Mix) -> list[Puzzle]:
        by_grade = [
            self.with_request(difficulty=grade, steps=portion.steps)._any(number * _CHOICES)
            for grade, portion in mix.items()
        ]
        in_turn = (puzzle for turn in zip_longest(*by_grade) for puzzle in turn if puzzle)
        # A pair may have another grade the other way round, and is wanted only once.
        distinct = {frozenset(ends_of(puzzle)): puzzle for puzzle in in_turn}.values()
        by_pair = {ends_of(puzzle): puzzle for puzzle in distinct}
        shares = {grade: portion.share for grade, portion in mix.items()}
        return varied(self.pool, list(by_pair), by_pair.get, number, shares=shares)

    def advice(self, available: int) -> list[Notice]:
        lexicon = self.pool.lexicon
        advice = [Notice("ask_for_fewer" if available else "ask_for_wider")]
        if self.pool.has_end_words:
            advice.append(Notice("more_end_words"))
        elif lexicon.is_english() and len(lexicon.ordered(range(3, 6))) < _SHORT_LIST:
            advice.append(Notice("try_end_words"))
        return advice

    def calendar(self, earlier: Sequence[Puzzle] = ()) -> Calendar:
        """Return a target's calendar, or the list's usual one. Raises NotEnoughPuzzles if it is empty."""
        refuse_others(self.options, ("to", "moves"), "daily_is_fixed")
        pool, target, moves = self.pool, self.request.target, self.request.moves
        if target is None and not has_daily_of_any_ends(pool):
            return self._calendar_to_usual_target()
        bundled = bundled_days(SHIPPED_CALENDAR, pool.lexicon) if self._is_bundled_task() else []
        known_to_hold = {day.id: day for day in bundled} if pool.is_default else {}

        @cache
        def as_today(day: Puzzle) -> Puzzle | None:
            return known_to_hold.get(day.id) or still_fair(pool, day)

        if earlier and not earlier[0].date:  # it was dealt for that site, which keeps it
            earlier, bundled = repeated(earlier), []
        planned: dict[DayKey, Puzzle | None] = dict.fromkeys(by_day(earlier))
        planned |= {day: as_today(puzzle) for day, puzzle in by_day(bundled).items()}
        spares = partial(self._spares, [_NEAR_STEPS] if bundled else [DAILY_STEPS, _NEAR_STEPS])
        puzzles = mended(planned or empty_days(), by_day(earlier), as_today, spares)
        if not puzzles:
            ending = f" that ends in {target}" if target else ""
            raise NotEnoughPuzzles(f"{pool.lexicon.title} has no fair puzzle{ending}")
        game = f"{target or 'daily'} {','.join(move_names(moves))}"
        name = target if target and known_to_hold else calendar_name(game, pool)
        before = [*earlier, *bundled[len(earlier) :]]
        return Calendar(name, puzzles, pool, days_replaced("daily", before, puzzles))

    def _is_bundled_task(self) -> bool:
        """Return whether a bundled calendar was made for this target, these moves and these words."""
        pool, target = self.pool, self.request.target
        if self.request.moves != CLASSIC or not pool.has_usual_words:
            return False
        if has_daily_of_any_ends(pool):
            return target is None
        return target == DEFAULT_TARGET and not pool.audience.hides(target)

    def _calendar_to_usual_target(self) -> Calendar:
        pool = self.pool
        if DEFAULT_TARGET not in pool.lexicon.accepted():
            raise BadRequest(Notice("no_usual_target", list=pool.lexicon.title, target=DEFAULT_TARGET))
        target, notices = usual_target(pool, self.request.moves)
        calendar = Fair(pool, {**self.options, "to": target}).calendar()
        return replace(calendar, notices=(*notices, *calendar.notices))

    def _spares(self, spans: list[range]) -> Spares:
        """Return the puzzles of the first span of steps that has enough, or else of the last, or of any."""
        for steps in spans:
            pairs = fair_pairs(self.pool, replace(self.request, steps=steps))
            if len(pairs) >= LANES:
                break
        pairs = pairs or fair_pairs(self.pool, replace(self.request, steps=_ANY_STEPS))
        return Spares(pairs, lambda ends: shortest_puzzle(self.pool, *ends, self.request.moves))


def has_daily_of_any_ends(pool: Pool) -> bool:
    """Return whether the usual daily game has no one target. Only in English does one fill a year."""
    return pool.lexicon.language_list() is not None


def usual_target(pool: Pool, moves: Moves, earlier: str | None = None) -> tuple[str, tuple[Notice, ...]]:
    """Return the default target, or with a notice another: the ``earlier`` one, or a likely one."""
    lexicon = pool.lexicon
    is_blocked = pool.audience.hides(DEFAULT_TARGET)
    is_english_list = lexicon.is_bundled and lexicon.is_english()
    if not is_blocked and (is_english_list or DEFAULT_TARGET in lexicon.accepted()):
        return DEFAULT_TARGET, ()
    target = earlier if earlier and earlier in pool.offered.lexicon else _likely_target(pool, moves)
    if has_daily_of_any_ends(pool):
        return target, ()
    code = "target_blocked" if is_blocked else "other_target"
    return target, (Notice(code, list=lexicon.title, usual=DEFAULT_TARGET, target=target),)


def _likely_target(pool: Pool, moves: Moves) -> str:
    """Return a familiar word with many neighbours. Another word or two in the list seldom changes it."""
    if pool.lexicon.is_bundled and pool.lexicon.is_english() and pool.may_be_end(_SECOND_TARGET):
        return _SECOND_TARGET
    graph = WordGraph(pool.offered, moves)

    def merit(word: str) -> tuple[int, int]:
        neighbors = len(graph.neighbors({word}))
        is_welcome = not (looks_plural(word) or pool.is_rare(word) or word in pool.audience.grim)
        return neighbors * (2 if is_welcome else 1), is_welcome

    return max(pool.ends(pool.usual_lengths()) or pool.offered.lexicon.ordered(), key=merit)
