"""Numbers as spreadsheets and people write them."""

import math
import re
from collections.abc import Iterable

_NUMBER = re.compile(r"[-+]?(?:\d+(?:[.,' \xa0\u202f]\d+)*|\.\d+)(?:[eE][-+]?\d+)?%?")
_GROUPED = re.compile(r"[-+]?[1-9]\d{0,2}([.,])\d{3}(?:\1\d{3})*(?:(?!\1)[.,]\d+)?")
AMBIGUOUS = re.compile(r"(?<![\d.,])[1-9]\d{0,2}[.,]\d{3}(?![.,]?\d)")  # 5.200: thousands, or a fraction


def parse_number(cell: str, decimal: str = ".") -> float | None:
    """Return the number in a cell, however it is grouped. The ``decimal`` mark settles one such as 5.200.

    >>> parse_number("1,234"), parse_number("1 234"), parse_number("0,5"), parse_number("5.200", ",")
    (1234, 1234, 0.5, 5200)
    """
    if len(cell) > 40 or not _NUMBER.fullmatch(cell):
        return None
    digits = re.sub(r"[' \xa0\u202f%]", "", cell)
    if grouped := _GROUPED.fullmatch(digits):
        separator = grouped[1]
        is_fraction = separator == decimal and AMBIGUOUS.fullmatch(digits)
        if not is_fraction:
            digits = digits.replace(separator, "")
    if "," in digits:  # any comma that is left is a decimal one
        digits = digits.replace(".", "").replace(",", ".")
    try:
        number = float(digits)
    except ValueError:
        return None
    if not math.isfinite(number):
        return None
    return int(number) if number.is_integer() else number


def rank_as_count(rank: float) -> float:
    """Return a number that is larger for a commoner word, as a count is. Ranks may begin at 0."""
    return 1 / (rank or 0.5)


def decimal_mark(column: Iterable[str]) -> str:
    """Return the mark that a column's fractions have, or else the one that its thousands have not."""
    numbers = [cell for cell in column if _NUMBER.fullmatch(cell)]
    for cell in numbers:
        if not AMBIGUOUS.fullmatch(cell) and (marks := re.findall("[.,]", cell)):
            last: str = marks[-1]
            if marks.count(last) == 1:
                return last
            return "." if last == "," else ","
    # Zipf values such as 5.234 and 4 are small, and a writer that drops ".000" drops any last zero.
    integers = [cell for cell in numbers if cell.isdigit()]
    has_large_integer = any(len(cell) > 1 for cell in integers)
    keeps_last_zero = any(re.search(r"\.\d\d0", cell) for cell in numbers)
    are_whole = has_large_integer or (integers and keeps_last_zero)
    return "," if are_whole and "," not in "".join(numbers) else "."
