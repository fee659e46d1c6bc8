"""What a teacher asks for, and the words that it allows."""

from dataclasses import dataclass
from functools import cached_property

from doublets.moves import ADD, CHANGE, REMOVE, Moves
from doublets.phonics.spellings import BLENDS, taught_by
from doublets.phonics.table import Word, table

CHAIN_MOVES = frozenset({CHANGE, ADD, REMOVE})
USUAL_STEPS, MAX_STEPS, MAX_CHAINS = 9, 30, 100


@dataclass(frozen=True)
class Lesson:
    spellings: tuple[str, ...]  # blends may be among them
    steps: int = USUAL_STEPS
    number: int = 1
    moves: Moves = CHAIN_MOVES
    practice: str | None = None  # it counts as taught
    blends: bool = True  # whether a word may have a blend that is not named

    @cached_property
    def named(self) -> tuple[str, ...]:
        return (*self.spellings, self.practice) if self.practice else self.spellings

    @cached_property
    def taught(self) -> frozenset[str]:
        return taught_by(self.named)

    @cached_property
    def links(self) -> dict[Word, list[Word]]:
        """Return each word that counts, with those that are a step on."""
        words = [word for word in table() if self.taught.issuperset(word.units)]
        usable = dict.fromkeys(word for word in words if self.blends or not self.has_unnamed_blend(word))
        return {
            word: [after for after, move in word.steps if after in usable and move in self.moves]
            for word in usable
        }

    @cached_property
    def practice_words(self) -> frozenset[Word]:
        if self.practice in BLENDS:
            run = " ".join(BLENDS[self.practice])
            return frozenset(word for word in self.links if f" {run} " in f" {' '.join(word.units)} ")
        return frozenset(word for word in self.links if self.practice in word.units)

    @cached_property
    def practice_near(self) -> dict[Word, list[Word]]:
        """Return, for each word, the practice words that are a step on."""
        practiced = self.practice_words
        return {word: [w for w in onward if w in practiced] for word, onward in self.links.items()}

    @cached_property
    def practice_steps(self) -> int:
        """Return how many steps must lead to or from a practice word: more than half."""
        return self.steps // 2 + 1 if self.practice else 0

    def has_unnamed_blend(self, word: Word) -> bool:
        return any(blend not in self.named for blend in word.blends)
