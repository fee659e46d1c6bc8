"""Numbers as spreadsheets and people write them."""

import math
import re
from collections.abc import Iterable

_NUMBER = re.compile(r"[-+]?(?:\d+(?:[.,' \xa0\u202f]\d+)*|\.\d+)(?:[eE][-+]?\d+)?%?")
_GROUPED = re.compile(r"[-+]?[1-9]\d{0,2}([.,])\d{3}(?:\1\d{3})*(?:(?!\1)[.,]\d+)?")
TWO_WAYS = re.compile(r"(?<![\d.,])[1-9]\d{0,2}[.,]\d{3}(?![.,]?\d)")  # 5.200: thousands, or a fraction


def parse_number(cell: str, decimal: str = ".") -> float | None:
    """Return the number in a cell, however it is grouped. The ``decimal`` mark settles one such as 5.200.

    >>> parse_number("1,234"), parse_number("1 234"), parse_number("0,5"), parse_number("5.200", ",")
    (1234, 1234, 0.5, 5200)
    """
    if len(cell) > 40 or not _NUMBER.fullmatch(cell):
        return None
    digits = re.sub(r"[' \xa0\u202f%]", "", cell)
    if (grouped := _GROUPED.fullmatch(digits)) and not (grouped[1] == decimal and TWO_WAYS.fullmatch(digits)):
        digits = digits.replace(grouped[1], "")
    try:
        number = float(digits.replace(".", "").replace(",", ".") if "," in digits else digits)
    except ValueError:
        return None
    return None if not math.isfinite(number) else int(number) if number.is_integer() else number


def decimal_mark(column: Iterable[str]) -> str:
    """Return the mark that a column's fractions have, or else the one that its thousands have not."""
    numbers = [cell for cell in column if _NUMBER.fullmatch(cell)]
    for cell in numbers:
        if not TWO_WAYS.fullmatch(cell) and (marks := re.findall("[.,]", cell)):
            return marks[-1] if marks.count(marks[-1]) == 1 else ",."[marks[-1] == ","]
    # Zipf values such as 5.234 and 4 are small, and a writer that drops ".000" drops any last zero.
    is_whole = any(len(cell) > 1 and cell.isdigit() for cell in numbers)
    is_whole |= any(map(str.isdigit, numbers)) and any(re.search(r"\.\d\d0", cell) for cell in numbers)
    return "," if is_whole and "," not in "".join(numbers) else "."
