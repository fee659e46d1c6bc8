"""CSV in which text stays text."""

import csv
import io
from collections.abc import Iterable, Sequence

from doublets.puzzles.puzzle import Puzzle

# Without this mark Excel takes a file for the local code page. Only text beyond ASCII needs it.
UTF8_MARK = "\ufeff"
_FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r")
_PUZZLE_COLUMNS = ["id", "date", "start", "end", "par", "count", "difficulty", "ladder"]
_CHOSEN_COLUMNS = ["everyday_par", "theme", "caption"]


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
    return (text if text.isascii() else UTF8_MARK + text).encode()


def puzzles_csv(puzzles: Sequence[Puzzle]) -> str:
    """Return the puzzles. Only a set that needs them has the columns of chosen ends, and of clues."""
    header = _PUZZLE_COLUMNS + _CHOSEN_COLUMNS * any(p.chosen or bool(p.caption) for p in puzzles)
    header += ["order", "riddle"] * any(puzzle.order for puzzle in puzzles)
    header += [f"clue_{n}" for n in range(1, max((len(each.clues) for each in puzzles), default=0) + 1)]
    return csv_text(header, (map(_cells(puzzle).get, header) for puzzle in puzzles))


def _cells(puzzle: Puzzle) -> dict[str, object]:
    clues = {f"clue_{n}": clue for n, clue in enumerate(puzzle.clues, 1)}
    return (
        puzzle.to_dict()
        | clues
        | {"ladder": " ".join(puzzle.ladder), "order": " ".join(map(str, puzzle.order))}
    )


def dates_in_csv(content: bytes) -> list[str] | None:
    """Return the cells of the date column, if a file begins with the columns that `puzzles_csv` writes."""
    try:
        header, *rows = csv.reader(content.decode("utf-8-sig", "replace").splitlines())
    except csv.Error:
        return None
    if header[: len(_PUZZLE_COLUMNS)] != _PUZZLE_COLUMNS:
        return None
    return [row[1] for row in rows if len(row) > 1]
