"""Checking what a caller hands in. Each value may also be given as the command's option would spell it."""

import os
from _collections_abc import Iterable, Sequence

from doublets.errors import BadRequest, quoted

Names = str | Iterable[str]  # "cot,cog" or ["cot", "cog"]
Span = int | range | tuple[int, int] | str  # 4, range(3, 6), (3, 5) or "3-5"

_MAX_DIGITS = 18


def as_count(value: object) -> int:
    """Return a whole number from 1 up."""
    number = 0
    if isinstance(value, str):
        number = int(value) if value.isascii() and value.isdigit() and len(value) <= _MAX_DIGITS else 0
    elif hasattr(value, "__index__") and not isinstance(value, bool):
        from operator import index

        number = index(value)
    if not 0 < number < 10**_MAX_DIGITS:
        raise BadRequest(f"{quoted(str(value))} is not a whole number from 1 up")
    return number


def as_span(value: Span) -> range:
    """Return the numbers of a span.

    >>> as_span(4), as_span("3-5"), as_span((3, 5))
    (range(4, 5), range(3, 6), range(3, 6))
    """
    from contextlib import suppress

    ends: Sequence[object] = [value]
    if isinstance(value, str):
        ends = value.replace("–", "-").split("-")
    elif isinstance(value, range) and value.step == 1:
        ends = [value.start, value.stop - 1]
    elif isinstance(value, tuple | list):
        ends = value
    with suppress(BadRequest):
        if len(ends) in (1, 2) and (numbers := range(as_count(ends[0]), as_count(ends[-1]) + 1)):
            return numbers
    raise BadRequest(f"{quoted(str(value))} is not a number from 1 up, or a range such as 4-7")


def as_lengths(value: Span | None) -> range | None:
    """Return the word lengths to look at, or None for all. A number may be one that no word has."""
    if isinstance(value, int | float) and value % 1 == 0:
        return range(int(value), int(value) + 1)
    return None if value is None else as_span(value)


def as_path(value: object) -> str:
    """Return the name of a file."""
    if not isinstance(value, str | os.PathLike):
        raise BadRequest(f"a file is named by its path, not by {type(value).__name__}")
    return os.fsdecode(value)


def as_tag(value: object) -> str:
    """Return a language tag, such as de-AT."""
    import re

    if not re.fullmatch(r"[A-Za-z]{2,3}([-_][A-Za-z0-9]{1,8})*", str(value)):
        raise BadRequest(f"{quoted(str(value))} is not a language tag such as de or pt-BR")
    return str(value).replace("_", "-")


def primary(tag: str) -> str:
    """Return the language of a tag, without its region.

    >>> primary("de-AT")
    'de'
    """
    return as_tag(tag).partition("-")[0].lower()
