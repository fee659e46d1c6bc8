"""Dealer: a source that deals by chance, and so can be asked again, for more or for another kind."""

from abc import abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from copy import copy
from dataclasses import replace
from typing import Any, ClassVar, NamedTuple, Self

from doublets.errors import NotEnoughPuzzles
from doublets.notices import Notice
from doublets.options import OptionValues
from doublets.puzzles.calendars.daily import DAILY_STEPS
from doublets.puzzles.dice import Dice, fresh_seed
from doublets.puzzles.file import Json, PuzzleFile, continued_document, new_document
from doublets.puzzles.pool import Pool
from doublets.puzzles.puzzle import DEFAULT_STEPS, Puzzle, Request
from doublets.puzzles.sources.deal_options import request_of
from doublets.puzzles.sources.skipping import NOTHING_SKIPPED, Skipped
from doublets.puzzles.sources.source import Dealt, Source

USUAL_NUMBER = 10
_GAME_LENGTHS = range(3, 6)
_GAMES_AT_ONCE = 30


class Portion(NamedTuple):
    """One grade in a set: the parts of the whole that it should have, and the steps of its puzzles."""

    share: int
    steps: range


Mix = Mapping[str, Portion]  # by grade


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
        self.request = request_of(options, pool)
        self.seed: str = options.get("seed") or fresh_seed()

    @abstractmethod
    def up_to(self, number: int) -> list[Puzzle]:
        """Return ``number`` puzzles, or as many as there are."""

    @abstractmethod
    def exactly(self, number: int, taken: Sequence[Puzzle] = ()) -> list[Puzzle]:
        """Return ``number`` puzzles whose pairs are not ``taken``. Raises NotEnoughPuzzles."""

    @abstractmethod
    def balanced(self, number: int, mix: Mix) -> list[Puzzle]:
        """Return up to ``number`` puzzles that repeat little, of the grades in a mix."""

    @abstractmethod
    def advice(self, available: int) -> list[Notice]:
        """Return what to ask for instead, when there are too few."""

    @property
    def used_seed(self) -> str:
        return self.seed

    @property
    def is_jumbled(self) -> bool:
        return self.request.jumbled

    def with_request(self, **changes: Any) -> Self:
        """Return the dealer with some fields of its request changed."""
        other = copy(self)
        other.request = replace(self.request, **changes)
        return other

    def with_rule(self, **changes: Any) -> Self:
        """Return the dealer with some fields of its pool's `WordRule` changed."""
        return self.with_pool(self.pool.with_rule(**changes))

    def with_seed(self, seed: str) -> Self:
        other = copy(self)
        other.seed = seed
        return other

    def with_advice(self, shortage: NotEnoughPuzzles, settings: Json | None = None) -> NotEnoughPuzzles:
        """Return the same error with the dealer's `advice` below its message."""
        lines = [str(shortage), *self.advice(shortage.available)]
        return NotEnoughPuzzles("\n".join(lines), shortage.available, settings)

    def deal(self, number: int | None, taken: Sequence[Puzzle] = ()) -> Dealt:
        try:
            return Dealt(self.pool, self.exactly(number or USUAL_NUMBER, taken))
        except NotEnoughPuzzles as shortage:
            raise self.with_advice(shortage, self.document(None)) from None

    def games(self) -> Iterator[Puzzle]:
        """Yield puzzles without end, by default of several lengths."""
        usual = Request(_GAME_LENGTHS, DAILY_STEPS if "to" in self.options else DEFAULT_STEPS)
        dealer = self.with_request(**vars(request_of(self.options, self.pool, usual)))
        dice = Dice(self.seed)
        while puzzles := dealer.with_seed(str(dice.pick(range(10**9)))).up_to(_GAMES_AT_ONCE):
            yield from puzzles
        raise self.with_advice(NotEnoughPuzzles(Notice("no_such_puzzle")))

    def document(self, file: PuzzleFile | None) -> Json:
        if file:
            return continued_document(file, self.pool, self.request.target)
        return new_document(self.pool, self.request, self.seed)
