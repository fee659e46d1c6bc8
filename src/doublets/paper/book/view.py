"""The view of a book: its front pages, a section for each grade, and the answers."""

from itertools import groupby
from typing import NamedTuple

from doublets.errors import BadRequest, NotEnoughPuzzles
from doublets.notices import Notice
from doublets.paper.book.answers import answers_part, expert_lines
from doublets.paper.book.binding import Part, bound, page_count
from doublets.paper.book.front import example_ladder
from doublets.paper.book.openings import Entry, contents_pages, rules_pages, section_opening, title_part
from doublets.paper.book.paging import MOST_ON_A_PAGE, grids_for, in_parts
from doublets.paper.book.trim import LEAST_PAGES, TRIMS, Trim
from doublets.paper.ladders import ladder_views
from doublets.paper.layout import Sheet, View
from doublets.paper.typeset.figure import Figure, figure_of
from doublets.paper.typeset.page import Page, pages_view
from doublets.puzzles.puzzle import DIFFICULTIES
from doublets.text.catalogue import say

ENOUGH_FOR_THE_PRESS = 16  # puzzles, at one a page
_EVER_FEWER_ON_A_PAGE = (MOST_ON_A_PAGE, 4, 2, 1)


class _Section(NamedTuple):
    grade: str
    numbers: range
    figures: list[Figure]

    @property
    def name(self) -> str:
        return say(f"book.grade_{self.grade}") if self.grade in DIFFICULTIES else self.grade.capitalize()

    @property
    def puzzles(self) -> str:
        """Which puzzles it has, in words."""
        first, last = str(self.numbers[0]), str(self.numbers[-1])
        return say("book.puzzle" if first == last else "book.puzzles", first=first, last=last)


def book_view(sheet: Sheet) -> View:
    """Return the view of a sheet whose exercises of one grade stand together."""
    trim, is_for_press = TRIMS[sheet.paper], sheet.options.get("press", False)
    if sheet.options.get("large_print"):
        trim = trim.in_large_print()
    sections, example, experts = _sections(sheet, trim), example_ladder(sheet), expert_lines(sheet)
    title, answers = title_part(sheet, example, trim), answers_part(sheet, experts, trim)
    rules = rules_pages(sheet, example, trim, has_shortcuts=any(experts))

    def parts_with(most: int) -> list[Part]:
        """Return the whole book, with at most so many puzzles on a page."""
        later = [*(_section_part(section, trim, most) for section in sections), answers]
        details = [*(section.puzzles for section in sections), ""]

        def opening(pages_before: int) -> Part:
            entries = [
                Entry(part.name, details[at], pages_before + page_count(later[:at]) + 1)
                for at, part in enumerate(later)
            ]
            return Part(
                say("book.how_to_play"), contents_pages(entries, trim, links=not is_for_press) + rules
            )

        return [title, opening(page_count([title, opening(0)])), *later]

    for most in _EVER_FEWER_ON_A_PAGE:  # for the press, a thin book gets more room
        parts = parts_with(most)
        if not is_for_press or page_count(parts) >= LEAST_PAGES:
            break
    if is_for_press:
        _require_printable(page_count(parts), sheet, trim)
    pages = bound(parts, sheet.title, trim)
    return {"title": sheet.title} | pages_view(pages, trim.width, trim.height, bookmarks=not is_for_press)


def _sections(sheet: Sheet, trim: Trim) -> list[_Section]:
    """Return the puzzles by grade. Raises BadRequest if one cannot have boxes that are large enough."""
    sections = []
    puzzles = zip(ladder_views(sheet), (exercise.puzzle for exercise in sheet.exercises), strict=True)
    for grade, group in groupby(puzzles, lambda each: each[1].difficulty):
        numbers, figures = [], []
        for ladder, puzzle in group:
            parts = in_parts(figure_of(ladder, str(ladder["number"]), ladder["steps"]), trim)
            if not parts:
                raise BadRequest(Notice("too_wide_for_large_print", puzzle=puzzle.id))
            numbers.append(ladder["number"])
            figures += parts
        sections.append(_Section(grade, range(numbers[0], numbers[-1] + 1), figures))
    return sections


def _section_part(section: _Section, trim: Trim, most: int) -> Part:
    level = DIFFICULTIES.index(section.grade) + 1 if section.grade in DIFFICULTIES else 0
    pages = [section_opening(section.name, section.puzzles, level, trim)]
    for grid in grids_for(section.figures, trim, most):
        pages.append(Page())
        grid.draw(pages[-1], trim.body)
    return Part(section.name, pages)


def _require_printable(pages: int, sheet: Sheet, trim: Trim) -> None:
    """Raise an error if a printer would not bind so few pages, or so many."""
    if pages < LEAST_PAGES:
        count = len(sheet.exercises)
        notice = Notice("too_thin_for_press", pages=LEAST_PAGES, count=count, needed=ENOUGH_FOR_THE_PRESS)
        raise NotEnoughPuzzles(notice, count)
    if pages > trim.most_pages:
        raise BadRequest(Notice("too_thick_for_press", limit=trim.most_pages, pages=pages, paper=sheet.paper))
