"""The book: graded puzzles that repeat little, between front pages and the answers."""

from dataclasses import replace
from functools import partial
from typing import Annotated, TypedDict

from doublets.errors import BadRequest
from doublets.notices import Notice
from doublets.options import Option, OptionValues, declared
from doublets.paper.book.front import model_texts
from doublets.paper.book.grading import graded_puzzles
from doublets.paper.book.trim import TRIMS
from doublets.paper.book.view import book_view
from doublets.paper.exercise import Exercise, exercise
from doublets.paper.filling import fill_sheet
from doublets.paper.layout import Layout, Sheet, View
from doublets.paper.printing import checked_title
from doublets.puzzles.clues import CROSSWORD
from doublets.puzzles.fair.generate import require
from doublets.puzzles.pool import Pool
from doublets.puzzles.puzzle import DIFFICULTIES, Puzzle
from doublets.puzzles.repeats import Parts, Seen, pair, runs
from doublets.puzzles.sources.dealer import Dealer
from doublets.puzzles.sources.source import Dealt, Source
from doublets.puzzles.variety import MAX_BOOK, with_distinct_answers
from doublets.wordlists.letters import word_length


class BookOptions(TypedDict, total=False):
    author: Annotated[
        str | None,
        Option("for a book's title page and copyright", "TEXT", partial(checked_title, name="author")),
    ]
    subtitle: Annotated[
        str | None, Option("the line below a book's title", "TEXT", partial(checked_title, name="subtitle"))
    ]
    press: Annotated[bool, Option("a book for print on demand: enough pages, and no links or bookmarks")]
    large_print: Annotated[bool, Option("a book with no type under 16 points")]


class Book(Layout):
    template = "typeset"
    number = 100
    clue_style = CROSSWORD
    is_calendar = False
    papers = tuple(TRIMS)
    options = ("paper", "others", *declared(BookOptions))

    def deal(self, source: Source, number: int | None, *, clues: bool) -> Dealt:
        if source.most_pairs(number) > MAX_BOOK:
            raise BadRequest(f"the limit is {MAX_BOOK:,} puzzles in a book")
        return super().deal(source, number, clues=clues)

    def choose(self, dealer: Dealer, number: int | None, *, clues: bool) -> list[Puzzle]:
        """Return puzzles of all grades. Unless a number is asked for, fewer than usual will do."""
        if clues and not dealer.pool.vocabulary.has_own_words:
            dealer = dealer.with_rule(only_clued_rungs=True)
        wanted = number or self.number
        if dealer.pool.rule.focus.is_required:
            return fill_sheet(dealer, wanted, clues=clues)
        puzzles = graded_puzzles(dealer, wanted)
        if number is not None or not puzzles:
            require(wanted, len(puzzles), dealer.request)
        return puzzles

    def arrange(self, dealt: Dealt) -> Dealt:
        """Return each pair once, by grade and then by size. Grades that a setter made up come last."""
        notices = list(dealt.notices)
        puzzles, repeats = _first_and_repeated(dealt.puzzles, pair)
        if repeats:
            notices.append(Notice("puzzles_repeated", count=len(repeats), example=repeats[0].id))
        puzzles = with_distinct_answers(dealt.pool, puzzles, dealt.fixed)
        grades = list(dict.fromkeys([*DIFFICULTIES, *(puzzle.difficulty for puzzle in puzzles)]))
        puzzles.sort(key=lambda each: (grades.index(each.difficulty), each.goal, word_length(each.start)))
        _, overlapping = _first_and_repeated(puzzles, runs)
        if overlapping:
            notices.append(Notice("answers_overlap", count=len(overlapping), example=overlapping[0].id))
        return replace(dealt, puzzles=puzzles, notices=notices)

    def exercise_for(self, pool: Pool, puzzle: Puzzle, *, clues: bool, others: str | None) -> Exercise:
        """Return a puzzle with no letters given, unless the user asks for them."""
        return exercise(pool, puzzle, others)

    def view(self, sheet: Sheet) -> View:
        return book_view(sheet)

    def notices(self, sheet: Sheet) -> list[Notice]:
        if sheet.options.get("press"):
            return [Notice("declare_model_text", texts=model_texts(sheet))]
        return []

    def check_pages(self, options: OptionValues, pages: int | None) -> list[Notice]:
        if not options.get("press"):
            return []
        if pages is None:
            return [Notice("press_needs_pdf")]
        return [Notice("page_count", count=pages)]


def _first_and_repeated(puzzles: list[Puzzle], parts: Parts) -> tuple[list[Puzzle], list[Puzzle]]:
    """Return the puzzles that share no part with an earlier one, and those that do."""
    seen = Seen(parts)
    first: list[Puzzle] = []
    repeated: list[Puzzle] = []
    for puzzle in puzzles:
        if puzzle.ladder in seen:
            repeated.append(puzzle)
        else:
            first.append(puzzle)
        seen.add(puzzle)
    return first, repeated
