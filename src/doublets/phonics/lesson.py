"""What a teacher asks of the chains that are dealt, and the words that it allows."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

from doublets.phonics.spellings import BLENDS, spelling_of
from doublets.phonics.table import Word, table
from doublets.phonics.taught import Taught
from doublets.wordlists.moves import ADD, CHANGE, REMOVE, Moves

CHAIN_MOVES = frozenset({CHANGE, ADD, REMOVE})
USUAL_STEPS = 9
MAX_STEPS = 30
MAX_CHAINS = 100


@dataclass(frozen=True)
class Lesson:
    """A request for ``number`` chains of so many ``steps``, which may ``practice`` one spelling or blend."""

    already_taught: Taught
    steps: int = USUAL_STEPS
    number: int = 1
    moves: Moves = CHAIN_MOVES
    practice: str | None = None

    @cached_property
    def taught(self) -> Taught:
        """What has been taught, with what is practised. A bare ow does not widen ow(cow)."""
        if not self.practice or self.practice in map(spelling_of, self.already_taught.parts):
            return self.already_taught
        return self.already_taught.with_names(self.practice)

    def with_spellings(self, *names: str) -> Self:
        """Return the same lesson for a class that has also been taught these."""
        return replace(self, already_taught=self.already_taught.with_names(*names))

    @cached_property
    def links(self) -> dict[Word, list[Word]]:
        """Each word that the class can decode, with those that are a step on."""
        usable = dict.fromkeys(word for word in table(self.taught.accent) if self.taught.covers(word.parts))
        return {
            word: [after for after, move in word.steps if after in usable and move in self.moves]
            for word in usable
        }

    @cached_property
    def practice_words(self) -> frozenset[Word]:
        """The words that have the spelling or the blend to be practised."""
        if self.practice in BLENDS:
            run = " ".join(BLENDS[self.practice])
            return frozenset(word for word in self.links if f" {run} " in f" {' '.join(word.units)} ")
        return frozenset(word for word in self.links if self.practice in word.units + word.parts)

    @cached_property
    def practice_near(self) -> dict[Word, list[Word]]:
        """For each word, the practice words that are a step on."""
        practiced = self.practice_words
        return {word: [w for w in onward if w in practiced] for word, onward in self.links.items()}

    @cached_property
    def practice_steps(self) -> int:
        """How many steps must lead to or from a practice word: more than half."""
        return self.steps // 2 + 1 if self.practice else 0
