"""Numbers as spreadsheets and people write them."""

import math
import re

_NUMBER = re.compile(r"[-+]?(?:\d+(?:[.,' \xa0\u202f]\d+)*|\.\d+)(?:[eE][-+]?\d+)?%?")
_THOUSANDS = re.compile(r"[-+]?[1-9]\d{0,2}(?:,\d{3})+(?:\.\d+)?|[1-9]\d{0,2}(?:\.\d{3}){2,}")


def parse_number(cell: str) -> float | None:
    """Return the number in a cell, however it is grouped.

    >>> parse_number("1,234"), parse_number("1 234"), parse_number("0,5"), parse_number("10th")
    (1234, 1234, 0.5, None)
    """
    if len(cell) > 40 or not _NUMBER.fullmatch(cell):
        return None
    digits = re.sub(r"[' \xa0\u202f%]", "", cell)
    if _THOUSANDS.fullmatch(digits):
        digits = digits.replace("," if "," in digits else ".", "")
    elif "," in digits:
        digits = digits.replace(".", "").replace(",", ".")
    try:
        number = float(digits)
    except ValueError:
        return None
    if not math.isfinite(number):
        return None
    return int(number) if number.is_integer() else number
