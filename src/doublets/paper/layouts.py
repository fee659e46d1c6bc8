"""How puzzles look on paper. A layout is a Mustache template in ``templates/``, and a line here."""

from doublets.paper.book.paging import BOOK_PAPERS
from doublets.paper.book.view import book_view
from doublets.paper.card import card_view
from doublets.paper.fit import Measures
from doublets.paper.ladders import ladders_view
from doublets.paper.layout import Layout
from doublets.paper.lesson import LESSON_MEASURES, lesson_view
from doublets.puzzles.sources.source import Needs

_LARGE = Measures(
    columns=1, box=24, small_box=10.5, notes=110, scale=1.2, spare=2, rows=(3, 2, 1), together=0
)

LAYOUTS = {
    "standard": Layout("ladders", ladders_view, Needs(6)),
    "infant": Layout("ladders", ladders_view, Needs(3, clues=True, smallest=True), _LARGE, young=True),
    "lesson": Layout("lesson", lesson_view, Needs(5, clues=True, lesson=True), LESSON_MEASURES, young=True),
    "book": Layout("book", book_view, Needs(100, graded=True), papers=tuple(BOOK_PAPERS)),
    "card": Layout("card", card_view, Needs(1)),
}


def page_layouts() -> dict[str, Layout]:
    """Return the layouts that the web app has too: those whose view has a twin there."""
    return {name: layout for name, layout in LAYOUTS.items() if layout.view in (ladders_view, lesson_view)}
