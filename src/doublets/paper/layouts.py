"""The layouts, by the names that ``--layout`` takes."""

from doublets.paper.book.layout import Book
from doublets.paper.card.layout import Card
from doublets.paper.layout import Layout
from doublets.paper.lesson import Lesson
from doublets.paper.standard import Infant, Standard

LAYOUTS: dict[str, Layout] = {
    "standard": Standard(),
    "infant": Infant(),
    "lesson": Lesson(),
    "book": Book(),
    "card": Card(),
}


def page_layouts() -> dict[str, Layout]:
    """Return the layouts that the Sheets page offers too."""
    return {name: layout for name, layout in LAYOUTS.items() if layout.is_in_browser}
