"""A book's paper, and what a printer on demand asks of it. The limits are those of Amazon KDP."""

from typing import NamedTuple

from doublets.paper.typeset.figure import Sizes
from doublets.paper.typeset.page import Frame

LEAST_PAGES = 24
TOP_MARGIN, _BOTTOM_MARGIN = 21, 13  # the running head stands in the first
_LARGE_TEXT = 16  # points
_INNER_MARGINS = {150: 9.6, 300: 12.7, 500: 15.9, 700: 19.1}  # by the most pages
_THICKEST_MARGIN, _TO_SPARE = 22.3, 0.9


class Trim(NamedTuple):
    """The size of a page, the mean of its side margins, and the usual ``sizes`` of boxes and type."""

    width: float
    height: float
    margin: float
    most_pages: int
    sizes: Sizes

    @property
    def body(self) -> Frame:
        """The space within the margins."""
        return Frame(0, 0, self.width - 2 * self.margin, self.height - TOP_MARGIN - _BOTTOM_MARGIN)

    def in_large_print(self) -> "Trim":
        return self._replace(sizes=Sizes(box=17, text=_LARGE_TEXT, least_text=_LARGE_TEXT))

    def margins(self, pages: int) -> tuple[float, float]:
        """Return the inner and the outer margin. Their sum is fixed, so the pages do not depend on them."""
        needed = next((margin for most, margin in _INNER_MARGINS.items() if pages <= most), _THICKEST_MARGIN)
        inner = max(needed + _TO_SPARE, self.margin + 2)
        return inner, 2 * self.margin - inner


TRIMS = {
    "a4": Trim(210, 297, 17, 780, Sizes(box=13, text=10.5)),
    "letter": Trim(215.9, 279.4, 17, 590, Sizes(box=13, text=10.5)),
    "6x9": Trim(152.4, 228.6, 15.2, 828, Sizes(box=12.5, text=10)),
    "8x10": Trim(203.2, 254, 16, 828, Sizes(box=13, text=10.5)),
}
