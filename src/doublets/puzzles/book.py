"""The puzzles for a book: all grades alike, little repeated, and the easiest first."""

from dataclasses import replace
from itertools import zip_longest

from doublets.errors import BadRequest
from doublets.letters import word_length
from doublets.puzzles.generate import generate_up_to, related_puzzles, require
from doublets.puzzles.pool import Pool
from doublets.puzzles.puzzle import DIFFICULTIES, Puzzle, Request, ends_of
from doublets.puzzles.variety import varied

MAX_BOOK = 1000  # puzzles
_CHOICES = 2  # puzzles of each grade to choose from, for each one in the book


def book_puzzles(pool: Pool, request: Request, number: int, seed: str, *, exactly: bool) -> list[Puzzle]:
    """Return ``number`` puzzles, or unless ``exactly`` as many as there are. Raises NotEnoughPuzzles."""
    require_book_size(number)
    grades = DIFFICULTIES if request.difficulty is None else (request.difficulty,)
    if request.related:
        puzzles = related_puzzles(pool, request, number, seed, even_grades=len(grades) > 1)
    else:
        dealt = [
            generate_up_to(pool, replace(request, difficulty=g), number * _CHOICES, seed) for g in grades
        ]
        by_ends = {ends_of(p): p for turn in zip_longest(*dealt) for p in turn if p}
        by_pair = {(puzzle.start, puzzle.end): puzzle for puzzle in by_ends.values()}
        puzzles = varied(pool, list(by_pair), by_pair.get, number, even_grades=len(grades) > 1)
    require(number if exactly or not puzzles else 0, len(puzzles), request)
    return puzzles


def require_book_size(number: int) -> None:
    if number > MAX_BOOK:
        raise BadRequest(f"the limit is {MAX_BOOK:,} puzzles in a book")


def in_book_order(puzzles: list[Puzzle]) -> list[Puzzle]:
    """Return the puzzles by grade and then by size. Grades that a setter made up come last."""
    grades = list(dict.fromkeys([*DIFFICULTIES, *(puzzle.difficulty for puzzle in puzzles)]))
    return sorted(puzzles, key=lambda p: (grades.index(p.difficulty), p.goal, word_length(p.start)))
