"""CSV in which text stays text."""

import csv
import io
from collections.abc import Iterable

from doublets.puzzles.puzzle import Puzzle

_FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r")
_PUZZLE_COLUMNS = ["id", "date", "start", "end", "par", "count", "difficulty", "ladder"]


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


def puzzles_csv(puzzles: Iterable[Puzzle]) -> str:
    rows = ((p.id, p.date, p.start, p.end, p.par, p.count, p.difficulty, " ".join(p.ladder)) for p in puzzles)
    return csv_text(_PUZZLE_COLUMNS, rows)


def is_undated_puzzles_csv(content: bytes) -> bool:
    """Return whether a file is what `puzzles_csv` gives for puzzles without dates."""
    header, *rows = (line.split(",") for line in content.decode(errors="replace").splitlines())
    ours = (len(row) == len(header) and not row[1] and row[0].startswith("-".join(row[2:4])) for row in rows)
    return header == _PUZZLE_COLUMNS and all(ours)
