"""CSV in which text stays text."""

import csv
import io
from collections.abc import Iterable

# Without this mark Excel takes a file for the local code page. Only text beyond ASCII needs it.
UTF8_MARK = "\ufeff"
_FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r")


def csv_text(header: Iterable[str], rows: Iterable[Iterable[object]]) -> str:
    """Return the rows as CSV. A text that a spreadsheet would run as a formula gets a leading apostrophe.

    >>> csv_text(["clue"], [["=1+1"]])
    "clue\\n'=1+1\\n"
    """
    text = io.StringIO()
    writer = csv.writer(text, lineterminator="\n")
    writer.writerow(header)
    for row in rows:
        writer.writerow(
            f"'{cell}" if isinstance(cell, str) and cell.startswith(_FORMULA_STARTS) else cell for cell in row
        )
    return text.getvalue()


def csv_file(text: str) -> bytes:
    """Return some CSV as the bytes of a file that Excel reads rightly."""
    return (text if text.isascii() else UTF8_MARK + text).encode()
