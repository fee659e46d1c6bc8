"""What the line-based forms share: comments, samples and numbers."""

import math
import re

from doublets.wordlists.entries import Entries

_SAMPLE = 1000
_TRAILING_COMMENT = re.compile(r"\s+(?:#|//)(?!\w*[,;\t]).*")
_NUMBER = re.compile(r"[-+]?(?:\d+(?:[.,' \xa0\u202f]\d+)*|\.\d+)(?:[eE][-+]?\d+)?%?")
_THOUSANDS = re.compile(r"[-+]?[1-9]\d{0,2}(?:,\d{3})+(?:\.\d+)?|[1-9]\d{0,2}(?:\.\d{3}){2,}")


def content_lines(text: str, entries: Entries) -> list[str]:
    """Return the lines without comments. Blank lines stay, because they mark off a title."""
    lines = text.split("\n")
    if "#" not in text and "//" not in text:
        return lines
    kept = []
    for line in lines:
        if "#" not in line and "//" not in line:
            kept.append(line)
        elif line.lstrip().startswith(("#", "//")) and not re.match(r"#[,;\t]\w", line):
            entries.left_out.add("comments", line.strip())
        else:
            # Long lines are not searched: the pattern is quadratic in a run of spaces.
            kept.append(line if '"' in line or len(line) > 2000 else _TRAILING_COMMENT.sub("", line))
    return kept


def sample_of(lines: list[str]) -> list[str]:
    """Return the non-blank lines among an even sample."""
    spread = lines[:: len(lines) // _SAMPLE | 1]  # an odd stride, for a list with every other line blank
    return [line[:2000] for line in spread if line.strip()] or [x[:2000] for x in lines if x.strip()]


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
