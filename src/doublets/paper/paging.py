"""Ladders side by side, on as few pages as will do and each page filled. `sheet/paging.js` is the twin."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple, TypeVar

from doublets.paper.layout import View, in_tenths
from doublets.paper.scale import Scale
from doublets.paper.sizing import (
    GAP,
    Rows,
    Size,
    fits_when_small,
    height_of,
    largest_size,
    room_below,
    sized_view,
)

T = TypeVar("T")

_WIDEST_GAP = 24  # millimetres between two rows of ladders


class Paging(NamedTuple):
    """What every page of a sheet has, and so the room that is left for ladders."""

    heading: View
    scale: Scale
    paper: str

    def page_views(self, ladders: Sequence[View]) -> list[View]:
        """Return the pages, in as many columns as take the fewest and then give the largest boxes."""
        ways = [
            (columns, self._pages(batches(ladders, columns), columns))
            for columns in range(1, min(self.scale.columns, len(ladders)) + 1)
            if columns == 1 or all(self._fits([row], columns) for row in batches(ladders, columns))
        ]
        columns, pages = min(ways, key=lambda way: (len(way[1]), -self._size(way[1][0], way[0]).box))
        return [self._page_view(rows, columns) for rows in pages]

    def _pages(self, rows: Rows, columns: int) -> list[Rows]:
        """Return the rows on as few pages as hold them, and shared out evenly if they then fit."""

        def all_fit(on_a_page: int) -> bool:
            return all(self._fits(page, columns) for page in batches(rows, on_a_page))

        most = next(filter(all_fit, range(self.scale.rows, 1, -1)), 1)
        even = ceil(len(rows) / ceil(len(rows) / most))
        return batches(rows, even if all_fit(even) else most)

    def _fits(self, rows: Rows, columns: int) -> bool:
        return fits_when_small(rows, self.scale, columns, self._room(rows))

    def _size(self, rows: Rows, columns: int) -> Size:
        return largest_size(rows, self.scale, columns, self._room(rows))

    def _room(self, rows: Rows) -> float:
        return room_below(self.heading, rows, self.scale, self.paper)

    def _page_view(self, rows: Rows, columns: int) -> View:
        """Return one page. The height that is left over goes between its rows."""
        size = self._size(rows, columns)
        spare = max(0, self._room(rows) - height_of(rows, size, self.scale))
        return {
            **sized_view(size, rows),
            "gap": in_tenths(min(GAP + spare / max(1, len(rows) - 1), _WIDEST_GAP)),
            "rows": row_views(rows, columns),
        }


def row_views(rows: Rows, columns: int) -> list[View]:
    """Return rows as the templates take them. A short one is made up with ``gaps``."""
    return [{"cells": row, "gaps": [True] * (columns - len(row))} for row in rows]


def batches(items: Sequence[T], size: int) -> list[Sequence[T]]:
    """Return the items in groups of one size, and the rest in a last one."""
    return [items[at : at + size] for at in range(0, len(items), size)]
