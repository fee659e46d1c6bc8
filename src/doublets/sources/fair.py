"""Fair puzzles between any puzzle words."""

from collections.abc import Sequence
from itertools import zip_longest

from doublets.errors import BadRequest, NotEnoughPuzzles
from doublets.moves import CLASSIC, move_names
from doublets.notices import Notice
from doublets.puzzles.daily import DAILY_SEED, DAILY_STEPS, DEFAULT_TARGET, SHIPPED_CALENDAR, Calendar, places
from doublets.puzzles.file import read_puzzle_file
from doublets.puzzles.generate import generate, generate_up_to
from doublets.puzzles.puzzle import DIFFICULTIES, Puzzle
from doublets.puzzles.variety import varied
from doublets.sources.dealer import Dealer
from doublets.sources.options import refuse

_CHOICES = 2  # puzzles of each grade to choose from, for each one in a book
_SHORT_LIST = 500  # words of three to five letters
_MOST_DAYS, _ANY_STEPS = 730, range(2, 16)


class Fair(Dealer):
    def up_to(self, number: int) -> list[Puzzle]:
        return generate_up_to(self.pool, self.request, number, self.seed)

    def exactly(self, number: int, taken: Sequence[Puzzle] = ()) -> list[Puzzle]:
        return generate(self.pool, self.request, number, self.seed, taken)

    def graded(self, number: int) -> list[Puzzle]:
        grades = [self.request.difficulty] if self.request.difficulty else DIFFICULTIES
        turns = zip_longest(*(self.but(difficulty=grade).up_to(number * _CHOICES) for grade in grades))
        by_ends = {frozenset((p.start, p.end)): p for turn in turns for p in turn if p}
        by_pair = {(puzzle.start, puzzle.end): puzzle for puzzle in by_ends.values()}
        return varied(self.pool, list(by_pair), by_pair.get, number, even_grades=len(grades) > 1)

    def advice(self, available: int) -> list[Notice]:
        lexicon, wider = self.pool.offered.lexicon, Notice("ask_for_fewer" if available else "ask_for_wider")
        if self.pool.has_end_words:
            return [wider, Notice("more_end_words")]
        is_short = lexicon.is_english() and len(lexicon.ordered(range(3, 6))) < _SHORT_LIST
        return [wider, Notice("try_end_words")] if is_short else [wider]

    def calendar(self) -> Calendar:
        """Return the calendar for one target. Raises NotEnoughPuzzles if it would be empty."""
        pool, title = self.pool, self.pool.offered.lexicon.title
        refuse(self.options, "daily_is_fixed", but=("to", "moves"))
        if self.request.target is None:
            if DEFAULT_TARGET not in pool.accepted.lexicon:
                raise BadRequest(Notice("no_usual_target", list=title, target=DEFAULT_TARGET))
            return Fair(pool, {**self.options, "to": DEFAULT_TARGET}).calendar()
        target, moves = self.request.target, self.request.moves
        if target == DEFAULT_TARGET and moves == CLASSIC and pool.is_default:
            return Calendar(DEFAULT_TARGET, read_puzzle_file(str(SHIPPED_CALENDAR)).puzzles, pool)
        for steps in (DAILY_STEPS, _ANY_STEPS):
            if puzzles := self.but(seed=DAILY_SEED, steps=steps).up_to(_MOST_DAYS):
                return Calendar(" ".join([target, ",".join(move_names(moves)), *places(pool)]), puzzles, pool)
        raise NotEnoughPuzzles(f"{title} has no fair puzzle that ends in {target}")
