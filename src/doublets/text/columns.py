"""Rows of values in columns that line up on a terminal."""

import unicodedata
from collections.abc import Sequence


def aligned_lines(header: Sequence[str], rows: Sequence[Sequence[object]]) -> list[str]:
    """Return the header and the rows, with numbers to the right and text to the left."""
    columns = []
    for name, *values in zip(header, *rows, strict=True):
        cells = [name, *map(_cell, values)]
        widths = list(map(screen_width, cells))
        widest, numeric = max(widths), any(isinstance(value, int | float) for value in values)
        gaps = (" " * (widest - width) for width in widths)
        columns.append([gap + c if numeric else c + gap for c, gap in zip(cells, gaps, strict=True)])
    return ["  ".join(row).rstrip() for row in zip(*columns, strict=True)]


def definition_lines(definitions: dict[str, str | None]) -> list[str]:
    rows = [("", word, text) for word, text in definitions.items()]
    return aligned_lines(("", "", ""), rows)[1:]


def screen_width(text: str) -> int:
    """Return how many cells of a terminal the text takes: two for a wide letter, none for an accent.

    >>> screen_width("cat"), screen_width("中文"), screen_width("ไก่")
    (3, 4, 2)
    """
    if text.isascii():
        return len(text)
    spacing = (c for c in text if unicodedata.category(c) not in ("Mn", "Me", "Cf"))
    return sum(2 if unicodedata.east_asian_width(c) in "WF" else 1 for c in spacing)


def _cell(value: object) -> str:
    if isinstance(value, float):
        return f"{value:.2f}"
    return f"{value:,}" if isinstance(value, int) else "-" if value is None else str(value)
