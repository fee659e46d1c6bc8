"""Rows of values in columns that line up on a terminal."""

import unicodedata
from collections.abc import Sequence


def aligned_lines(header: Sequence[str], rows: Sequence[Sequence[object]]) -> list[str]:
    """Return the header and the rows, with numbers to the right and text to the left."""
    columns = [_padded_column(name, values) for name, *values in zip(header, *rows, strict=True)]
    return ["  ".join(row).rstrip() for row in zip(*columns, strict=True)]


def _padded_column(name: object, values: Sequence[object]) -> list[str]:
    cells = [_cell(value) for value in (name, *values)]
    widest = max(map(screen_width, cells))
    if any(isinstance(value, int | float) for value in values):
        return [" " * (widest - screen_width(cell)) + cell for cell in cells]
    return [cell + " " * (widest - screen_width(cell)) for cell in cells]


def definition_lines(definitions: dict[str, str | None]) -> list[str]:
    """Return an indented line for each word and its definition."""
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
    if isinstance(value, int):
        return f"{value:,}"
    return "-" if value is None else str(value)
