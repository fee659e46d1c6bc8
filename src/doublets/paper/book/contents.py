"""Any source's puzzles as a book has them: little repeated, and the easiest first."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace

from doublets.errors import BadRequest
from doublets.notices import Notice
from doublets.puzzles.fair.generate import generate_up_to
from doublets.puzzles.puzzle import DIFFICULTIES, Puzzle, Request
from doublets.puzzles.repeats import Seen, pair, runs
from doublets.puzzles.sources.source import Dealt
from doublets.puzzles.variety import with_distinct_answers
from doublets.words.letters import word_length
from doublets.words.moves import CHANGE

MAX_BOOK = 1000  # puzzles
_EXAMPLES = (
    ("cold", "cord", "card", "ward", "warm"),
    ("less", "loss", "lose", "lore", "more"),
    ("cat", "cot", "dot", "dog"),
    ("hand", "band", "bend", "bent"),
)
_EXAMPLES_TRIED = 50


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


def example_for(dealt: Dealt) -> tuple[str, ...]:
    """Return a ladder that obeys the book's rule and gives none of its answers away, if there is one."""
    pool, moves = dealt.pool, min((puzzle.moves for puzzle in dealt.puzzles), key=len)
    answers, pairs = Seen(runs, dealt.puzzles), Seen(pair, dealt.puzzles)

    def ladders() -> Iterator[tuple[str, ...]]:
        if CHANGE in moves and pool.lexicon.is_english():
            yield from (each for each in _EXAMPLES if not any(map(pool.audience.hides, each)))
        with suppress(BadRequest):
            request = Request(pool.usual_lengths(), range(3, 4), moves)
            yield from (
                each.ladder
                for each in generate_up_to(
                    pool.with_rule(no_grim_words=True), request, _EXAMPLES_TRIED, "example"
                )
            )

    return next((each for each in ladders() if each not in answers and each not in pairs), ())
