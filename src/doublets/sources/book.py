"""Any source's puzzles as a book has them: little repeated, and the easiest first."""

from dataclasses import replace

from doublets.errors import BadRequest
from doublets.letters import word_length
from doublets.notices import Notice
from doublets.puzzles.puzzle import DIFFICULTIES, Puzzle
from doublets.puzzles.repeats import Seen, pair, runs
from doublets.puzzles.variety import with_distinct_answers
from doublets.sources.source import Dealt

MAX_BOOK = 1000  # puzzles


def require_book_size(number: int) -> None:
    if number > MAX_BOOK:
        raise BadRequest(f"the limit is {MAX_BOOK:,} puzzles in a book")


def in_book_order(dealt: Dealt) -> Dealt:
    """Return each pair once, by grade and then by size. Grades that a setter made up come last."""
    pairs, puzzles, repeats = Seen(pair), list[Puzzle](), list[Puzzle]()
    for puzzle in dealt.puzzles:
        (puzzles if pairs.admit(puzzle) else repeats).append(puzzle)
    require_book_size(len(puzzles))
    puzzles = with_distinct_answers(dealt.pool, puzzles, dealt.written)
    grades = list(dict.fromkeys([*DIFFICULTIES, *(puzzle.difficulty for puzzle in puzzles)]))
    puzzles.sort(key=lambda p: (grades.index(p.difficulty), p.goal, word_length(p.start)))
    answers, sharing = Seen(runs), []
    for puzzle in puzzles:
        sharing += [puzzle] * (puzzle.ladder in answers)
        answers.add(puzzle)
    faults = (("puzzles_repeated", repeats), ("answers_overlap", sharing))
    notices = [Notice(code, count=len(faulty), example=faulty[0].id) for code, faulty in faults if faulty]
    return replace(dealt, puzzles=puzzles, notices=dealt.notices + notices)
