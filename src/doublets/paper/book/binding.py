"""Part: some pages of a book under one running head, and the binding of the parts into a book."""

from typing import NamedTuple

from doublets.paper.book.trim import TOP_MARGIN, Trim
from doublets.paper.layout import View
from doublets.paper.typeset.page import Align, Frame, Page, Pen
from doublets.paper.typeset.type import BOLD, DISPLAY, ITALIC, Type
from doublets.text.catalogue import say

_HEAD_BASE = 7  # from the running head down to the body
_NOTES_LINE = 10


class Part(NamedTuple):
    """Pages that begin on the right. The first has no running head, nor has any if there is no ``name``."""

    name: str
    pages: list[Page]


class Flow:
    """Blocks that are set one below the other, on as many ``pages`` as they need."""

    def __init__(self, trim: Trim) -> None:
        self.pages = [Page()]
        self._trim = trim
        self._left = trim.body

    @property
    def page(self) -> Page:
        """The page that the latest block is on."""
        return self.pages[-1]

    def take(self, height: float) -> Frame:
        """Return the frame of the next block, on a new page if this one is too full."""
        if height > self._left.height and self._left.y > 0:
            self.pages.append(Page())
            self._left = self._trim.body
        frame = self._left._replace(height=height)
        self.skip(height)
        return frame

    def skip(self, height: float) -> None:
        self._left = self._left.below(height)

    def write(self, text: str, type: Type, align: Align = Align.START, *, role: str = "") -> None:
        """Set a paragraph, with half a line below it."""
        frame = self.take(type.height(text, self._left.width))
        self.page.write(text, type, frame, align, role=role)
        self.skip(type.line / 2)

    def heading(self, text: str) -> None:
        """Set the heading of a part, above a heavy rule."""
        self.write(text, Type(DISPLAY, 14 + self._trim.sizes.text), role="heading")
        frame = self.take(6)
        self.page.rule(frame.x, frame.y - 2, across=frame.width, pen=Pen.HEAVY)


def page_count(parts: list[Part]) -> int:
    """Return how many pages some parts take, with a page for notes after each that ends on the right."""
    return sum(len(part.pages) + len(part.pages) % 2 for part in parts)


def bound(parts: list[Part], title: str, trim: Trim) -> list[View]:
    """Return the views of all the pages, with their running heads, numbers and margins."""
    inner, outer = trim.margins(page_count(parts))
    views: list[View] = []
    for name, pages in parts:
        for at, page in enumerate([*pages, _notes_page(trim)] if len(pages) % 2 else pages):
            number = len(views) + 1
            if name and at > 0:
                _draw_head(page, name if number % 2 else title, number, trim)
            views.append(page.view(inner if number % 2 else outer, TOP_MARGIN))
    return views


def _draw_head(page: Page, text: str, number: int, trim: Trim) -> None:
    """Draw the page's number at its outer edge, and beside it as much of a text as one line holds."""
    folio, words = trim.sizes.type(BOLD, 0.9), trim.sizes.type(ITALIC, 0.9)
    line = trim.body.below(-_HEAD_BASE - folio.line)
    indent = folio.width(str(number)) + trim.sizes.em
    while words.width(text) > line.width - indent:
        text = text[:-2].rstrip() + "…"
    if number % 2:
        page.write(str(number), folio, line, Align.END)
        page.write(text, words, line._replace(width=line.width - indent), Align.END)
    else:
        page.write(str(number), folio, line)
        page.write(text, words, line.beside(indent))


def _notes_page(trim: Trim) -> Page:
    page, body = Page(), trim.body
    depth = page.write(say("book.notes"), trim.sizes.type(DISPLAY, 1.5), body)
    for y in range(round(depth) + _NOTES_LINE, int(body.height), _NOTES_LINE):
        page.rule(body.x, y, across=body.width, pen=Pen.FAINT)
    return page
