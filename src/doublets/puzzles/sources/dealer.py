"""What the sources that deal by chance share. They can be asked again, for more or for another kind."""

from abc import abstractmethod
from collections.abc import Iterator, Sequence
from copy import copy
from dataclasses import replace
from functools import cached_property
from typing import Any, ClassVar, Self

from doublets.errors import NotEnoughPuzzles
from doublets.notices import Notice
from doublets.options import OptionValues
from doublets.paper.filling import unused_end_words, ways_to_fill
from doublets.puzzles.calendars.daily import DAILY_STEPS
from doublets.puzzles.dice import Dice, fresh_seed
from doublets.puzzles.file import Json, PuzzleFile, continued_document, new_document
from doublets.puzzles.pool import Pool
from doublets.puzzles.puzzle import Puzzle, Request
from doublets.puzzles.sources.deal_options import request_of
from doublets.puzzles.sources.skipping import NOTHING_SKIPPED, Skipped
from doublets.puzzles.sources.source import Dealt, Needs, Source

USUAL_NUMBER = 10
_GAME_LENGTHS, _GAMES_AT_ONCE = range(3, 6), 30


class Dealer(Source):
    OPTIONS: ClassVar[tuple[str, ...]] = (
        "length",
        "steps",
        "to",
        "unique",
        "difficulty",
        "moves",
        "seed",
        "related",
        "theme",
    )

    def __init__(self, pool: Pool, options: OptionValues, skipped: Skipped = NOTHING_SKIPPED) -> None:
        super().__init__(pool, options, skipped)
        self.seed = options.get("seed") or fresh_seed()

    @cached_property
    def request(self) -> Request:
        return request_of(self.options, self.pool)

    @property
    def used_seed(self) -> str:
        return self.seed

    def with_request(self, **changes: Any) -> Self:
        """Return the dealer with some fields of its request changed."""
        other = copy(self)
        other.request = replace(self.request, **changes)
        return other

    def with_seed(self, seed: str) -> Self:
        other = copy(self)
        other.seed = seed
        return other

    @abstractmethod
    def up_to(self, number: int) -> list[Puzzle]:
        """Return ``number`` puzzles, or as many as there are."""

    @abstractmethod
    def exactly(self, number: int, taken: Sequence[Puzzle] = ()) -> list[Puzzle]:
        """Return ``number`` puzzles whose pairs are not ``taken``. Raises NotEnoughPuzzles."""

    @abstractmethod
    def graded(self, number: int) -> list[Puzzle]:
        """Return up to ``number`` puzzles that repeat little, of all the grades that are wanted alike."""

    @abstractmethod
    def advice(self, available: int) -> list[Notice]:
        """Return what to ask for instead, when there are too few."""

    def advised(self, shortage: NotEnoughPuzzles, settings: Json | None = None) -> NotEnoughPuzzles:
        told = [str(shortage), *self.advice(shortage.available)]
        return NotEnoughPuzzles("\n".join(told), shortage.available, settings)

    def deal(self, number: int | None, taken: Sequence[Puzzle] = ()) -> Dealt:
        try:
            return Dealt(self.pool, self.exactly(number or USUAL_NUMBER, taken))
        except NotEnoughPuzzles as shortage:
            raise self.advised(shortage, self.document(None)) from None

    def for_print(self, number: int | None, needs: Needs) -> Dealt:
        for way in ways_to_fill(self, number, needs):
            try:
                if puzzles := way():
                    puzzles.sort(key=lambda puzzle: 0 if needs.graded or needs.lesson else puzzle.goal)
                    return Dealt(
                        self.pool.with_rule(no_grim_words=True), puzzles, unused_end_words(self.pool, puzzles)
                    )
            except NotEnoughPuzzles as error:
                shortage = error
        raise self.advised(shortage)

    def games(self) -> Iterator[Puzzle]:
        usual = Request(_GAME_LENGTHS, DAILY_STEPS) if self.options.get("to") else Request(_GAME_LENGTHS)
        dealer, dice = self.with_request(**vars(request_of(self.options, self.pool, usual))), Dice(self.seed)
        while puzzles := dealer.with_seed(str(dice.pick(range(10**9)))).up_to(_GAMES_AT_ONCE):
            yield from puzzles
        raise self.advised(NotEnoughPuzzles(Notice("no_such_puzzle")))

    def document(self, file: PuzzleFile | None) -> Json:
        if file:
            return continued_document(file, self.pool, self.request.target)
        return new_document(self.pool, self.request, self.seed)
