"""How many puzzles of each grade a book gets, and how long they are."""

from doublets.puzzles.puzzle import DIFFICULTIES, Puzzle
from doublets.puzzles.sources.dealer import Dealer, Portion

# An easy ladder has three blanks, so a few of those will do to warm up on.
_RISING = {
    "easy": Portion(share=1, steps=range(4, 6)),
    "medium": Portion(share=2, steps=range(5, 7)),
    "hard": Portion(share=2, steps=range(7, 11)),
}


def graded_puzzles(dealer: Dealer, number: int) -> list[Puzzle]:
    """Return up to ``number`` puzzles: ever longer ones where that suits, else as many of each grade."""
    request = dealer.request
    grades = [request.difficulty] if request.difficulty else DIFFICULTIES
    if "steps" not in dealer.options and not request.jumbled and not dealer.pool.is_for_children:
        puzzles = dealer.balanced(number, {grade: _RISING[grade] for grade in grades})
        if len(puzzles) == number and {puzzle.difficulty for puzzle in puzzles} == set(grades):
            return puzzles
    return dealer.balanced(number, dict.fromkeys(grades, Portion(share=1, steps=request.steps)))
