"""A source's puzzles in a layout, and the file of them."""

from dataclasses import dataclass, field, replace
from typing import Any

from doublets.arguments import as_path
from doublets.errors import BadRequest, as_choice
from doublets.files import FilePath, write_output
from doublets.notices import Notice
from doublets.puzzles.puzzle import Puzzle
from doublets.puzzles.worksheet import FILL, OTHERS, exercise
from doublets.render.catalogue import say
from doublets.render.layouts import LAYOUTS
from doublets.render.layouts.sheet import Sheet
from doublets.render.printing import checked_title, document, pdf_of
from doublets.render.seal import is_unedited_sheet
from doublets.sources.book import in_book_order
from doublets.sources.source import Source

__all__ = ["LAYOUTS", "PAPERS", "Worksheet", "as_paper", "blank_sheet", "worksheet"]

PAPERS = tuple(dict.fromkeys(paper for layout in LAYOUTS.values() for paper in layout.papers))


@dataclass(frozen=True)
class Worksheet:
    """Some ``puzzles`` as pages to print, with the answers after them. ``html`` stands alone."""

    puzzles: tuple[Puzzle, ...]
    html: str = field(repr=False)
    notices: tuple[Notice, ...]
    _inputs: tuple[str, ...] = field(repr=False)

    def to_dict(self) -> dict[str, Any]:
        return {"puzzles": [puzzle.to_dict() for puzzle in self.puzzles]}

    def save(self, path: FilePath) -> None:
        """Write an .html or a .pdf file. Only an unedited worksheet is replaced."""
        name = as_path(path)
        if not name.lower().endswith((".html", ".htm", ".pdf")):
            raise BadRequest("a worksheet needs a name that ends in .html or .pdf")
        content = pdf_of(self.html) if name.lower().endswith(".pdf") else self.html.encode()
        write_output(
            name, content, lambda old: None if is_unedited_sheet(old) else "is_not_ours", self._inputs
        )


def as_paper(name: str) -> str:
    """Return a paper's name as we spell it.

    >>> as_paper("A4"), as_paper("6 × 9")
    ('a4', '6x9')
    """
    return str(name).lower().replace(" ", "").replace("×", "x")


def blank_sheet(layout: str, title: str | None, paper: str, *, clues: bool, instructions: bool) -> Sheet:
    chosen = LAYOUTS[as_choice("layout", layout, tuple(LAYOUTS))]
    if (paper := as_choice("paper", as_paper(paper), PAPERS)) not in chosen.papers:
        raise BadRequest(Notice("book_paper", paper=paper))
    title = say("sheet.title") if title is None else checked_title(str(title))
    return Sheet(chosen, title, paper, clues or chosen.needs.clues, instructions)


def worksheet(source: Source, number: int | None, blank: Sheet, others: str | None) -> Worksheet:
    """Unless ``others`` says, a sheet gives letters where no clues tell the answer, and a book gives none."""
    others = None if others is None else as_choice("others", others, OTHERS)
    layout, needs = blank.layout, replace(blank.layout.needs, clues=blank.clues)
    dealt = source.for_print(number, needs)
    dealt = in_book_order(dealt) if needs.graded else dealt
    pool, lexicon, exercises = dealt.pool, dealt.pool.offered.lexicon, []
    for puzzle in dealt.puzzles:
        is_told = needs.graded or (needs.clues and all(map(pool.clue, puzzle.ladder[1:-1])))
        exercises.append(exercise(pool, puzzle, others or (None if is_told else FILL)))
    found = [bool(clue) for item in exercises for clue in item.clues[1:-1]]
    lack = Notice("missing_clues", count=found.count(False)) if any(found) else Notice("no_clues")
    sheet = replace(
        blank,
        exercises=exercises,
        clues=blank.clues and any(found),
        shown=str if layout.young else lexicon.spelling.capitals,
        is_english=lexicon.is_english(),
    )
    html = document(layout.markup, layout.view(sheet), sheet.paper, clues=sheet.clues)
    notices = (*dealt.notices, *[lack] * (blank.clues and not all(found)))
    return Worksheet(tuple(dealt.puzzles), html, notices, (*pool.paths(), *source.paths))
