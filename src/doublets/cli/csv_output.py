"""CSV on standard output, which may be a file that Excel will open."""

import os
import stat
import sys
from collections.abc import Iterable

from doublets.text.spreadsheet import UTF8_MARK


def mark_csv(texts: Iterable[str]) -> None:
    """Begin a CSV that will hold these texts. A pipe gets no mark, nor does a file that is appended to."""
    try:
        output = os.fstat(sys.stdout.fileno())
    except OSError:
        return
    if stat.S_ISREG(output.st_mode) and output.st_size == 0 and not all(map(str.isascii, texts)):
        sys.stdout.write(UTF8_MARK)


def print_csv(text: str) -> None:
    mark_csv([text])
    sys.stdout.write(text)
