"""Earlier volumes, and the clues that a later one should leave alone."""

from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from doublets.errors import NoLadder
from doublets.puzzles.clues import CROSSWORD, style_of
from doublets.puzzles.crossword import with_crossword_clues
from doublets.puzzles.pool import Pool
from doublets.puzzles.puzzle import Puzzle
from doublets.puzzles.variety import MAX_BOOK, with_distinct_answers


class Volume(NamedTuple):
    """Some puzzles that may have been printed, and the clues that were ``spent`` before them."""

    puzzles: Sequence[Puzzle]
    spent: frozenset[str] = frozenset()

    def bundled_clues(self, pool: Pool) -> set[str]:
        """Return the bundled clues that its rungs have, and those that a book of it gets."""
        puzzles = list(self.puzzles)
        if len(puzzles) <= MAX_BOOK:
            pool = pool.with_clues(pool.clues.for_crossword(self.spent))
            arranged = puzzles
            with suppress(NoLadder):  # it may be from another list
                arranged = with_distinct_answers(pool, puzzles, [each for each in puzzles if each.clues])
            puzzles += with_crossword_clues(pool.clues, arranged, kept=[CROSSWORD])[0]
        return {
            clue
            for puzzle in puzzles
            for word, clue in zip(puzzle.ladder[1:-1], puzzle.clues[1:-1], strict=False)
            if clue and style_of(word, clue)
        }
