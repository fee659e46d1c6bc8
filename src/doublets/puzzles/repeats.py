"""What a set of puzzles should not have twice: a pair, an end, a word, or a run of an answer."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Sequence

from doublets.puzzles.puzzle import Puzzle

Parts = Callable[[Sequence[str]], Iterable[Hashable]]  # of a ladder; for `pair` and `ends`, its ends will do


def pair(ladder: Sequence[str]) -> list[frozenset[str]]:
    """Return the two ends as one part, the same in either direction."""
    return [frozenset(ends(ladder))]


def ends(ladder: Sequence[str]) -> list[str]:
    """Return each end as a part."""
    return [ladder[0], ladder[-1]]


def words_but(target: str | None) -> Parts:
    """Return a function that gives each word of a ladder as a part, except a target that all share."""
    return lambda ladder: set(ladder) - {target}


def runs(ladder: Sequence[str]) -> set[tuple[str, ...]]:
    """Return each three words in a row, the same in either direction."""
    return {min(run, run[::-1]) for run in zip(ladder, ladder[1:], ladder[2:], strict=False)}


class Seen:
    """How often each part of one kind has been in some puzzles."""

    def __init__(self, parts: Parts, puzzles: Iterable[Puzzle] = ()) -> None:
        self._parts = parts
        self._times: Counter[Hashable] = Counter()
        for puzzle in puzzles:
            self.add(puzzle)

    def __contains__(self, ladder: Sequence[str]) -> bool:
        return self.times(ladder) > 0

    def times(self, ladder: Sequence[str]) -> int:
        """Return how often the parts of a ladder have come, in all."""
        return sum(self._times[part] for part in self._parts(ladder))

    def add(self, puzzle: Puzzle) -> None:
        self._times.update(self._parts((puzzle.start, *puzzle.ladder[1:-1], puzzle.end)))

    def admit(self, puzzle: Puzzle) -> bool:
        """Add a puzzle unless it repeats a part, and return whether it was added."""
        if puzzle.ladder in self:
            return False
        self.add(puzzle)
        return True
