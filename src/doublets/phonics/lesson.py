"""What a teacher asks of the chains that are dealt, and the words that it allows."""

from dataclasses import dataclass, replace
from functools import cache, cached_property
from typing import Self

from doublets.phonics.practice import Practice
from doublets.phonics.table import Word, linked_words, table
from doublets.phonics.taught import Taught
from doublets.wordlists.moves import ADD, CHANGE, REMOVE, Moves

Walk = tuple[Word, ...]

CHAIN_MOVES = frozenset({CHANGE, ADD, REMOVE})
USUAL_STEPS = 9
MAX_STEPS = 30
MAX_CHAINS = 100
PLENTY = 16  # words of a spelling, for it to fill half a chain


@dataclass(frozen=True)
class Lesson:
    """A request for ``number`` chains of so many ``steps``, which may ``practice`` some names."""

    already_taught: Taught
    steps: int = USUAL_STEPS
    number: int = 1
    moves: Moves = CHAIN_MOVES
    practice: tuple[str, ...] = ()

    @cached_property
    def _practice(self) -> Practice:
        return Practice(self.practice, self.already_taught.accent)

    @cached_property
    def taught(self) -> Taught:
        return self.already_taught.with_practice(self._practice)

    @cached_property
    def favoured(self) -> dict[Word, tuple[str, ...]]:
        """For each word, what it has of the practice, or without any, of what is newest."""
        favoured = self._practice if self.practice else self.taught.newest
        return {word: favoured.in_parts(word.parts) for word in self.links}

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
        """The words that have something to be practised."""
        return frozenset(word for word in self.links if self.practice and self.favoured[word])

    @cached_property
    def _practice_near(self) -> dict[Word, list[Word]]:
        """For each word, the practice words that are a step on."""
        practiced = self.practice_words
        return {word: [w for w in onward if w in practiced] for word, onward in self.links.items()}

    def practice_distance(self, walk: Walk, word: Word) -> int:
        """Return 0 for a practice word, 1 for a word that leads to one that the walk lacks, and else 2."""
        if word in self.practice_words:
            return 0
        near = self._practice_near[word]
        return 1 if near and any(other not in walk for other in near) else 2

    @cached_property
    def practice_steps(self) -> int:
        """How many steps must lead to or from a practice word: over half, or one if such words are rare."""
        words = {word for name in self.practice for word in chain_words_with(name, self.taught.accent)}
        return self.steps // 2 + 1 if len(words) >= PLENTY else min(len(words), 1)


@cache
def chain_words_with(name: str, accent: str) -> list[Word]:
    """Return the `linked_words` that have a spelling, a blend or a family."""
    practice = Practice((name,), accent)
    return [word for word in linked_words(accent) if practice.in_parts(word.parts)]
