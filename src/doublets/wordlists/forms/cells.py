"""The cells of a table, and what kind of thing each holds."""

import csv
import re
from collections import Counter
from collections.abc import Iterable, Iterator

from doublets.letters import is_word
from doublets.wordlists.forms.lines import parse_number

Row = list[str]

WORD, NUMBER, TEXT, EMPTY = "word", "number", "text", "empty"
SPACES = " "


def split_rows(lines: Iterable[str], delimiter: str, *, strict: bool = False) -> Iterator[Row]:
    if delimiter == SPACES:
        yield from (line.split() for line in lines)
    elif delimiter == "\t" or not strict:
        # Tab-separated files are seldom quoted, and their definitions may open a quotation and not close it.
        for line in lines:
            cells = _csv_cells(line, delimiter) if '"' in line else line.split(delimiter)
            yield [cell.strip() for cell in cells]
    else:
        ended = (line.strip() + "\n" for line in lines)
        for cells in csv.reader(ended, delimiter=delimiter, skipinitialspace=True, strict=True):
            yield [cell.strip() for cell in cells]


def _csv_cells(line: str, delimiter: str) -> Row:
    try:
        return next(csv.reader([line], delimiter=delimiter, skipinitialspace=True))
    except csv.Error:
        return line.split(delimiter)


def cell_at(row: Row, at: int | None) -> str:
    return row[at] if at is not None and at < len(row) else ""


def kind_of(cell: str) -> str:
    if not cell:
        return EMPTY
    if parse_number(cell) is not None:
        return NUMBER
    # Hyphens and apostrophes make no word, but they do stand in the column of words.
    return WORD if is_word(re.sub(r"(?<=\w)['’-](?=\w)|^['“‘]|['”’]$", "", cell)) else TEXT


def column_kinds(rows: list[Row]) -> list[str]:
    width = Counter(len(row) for row in reversed(rows)).most_common(1)[0][0]
    kinds = []
    for at in range(width):
        tally = Counter(kind_of(cell_at(row, at)) for row in reversed(rows))
        del tally[EMPTY]
        kinds.append(tally.most_common(1)[0][0] if tally else EMPTY)
    if WORD not in kinds and kinds[:2] == [TEXT, NUMBER] and any(kind_of(row[0]) == WORD for row in rows):
        kinds[0] = WORD  # a crossword list may hold more phrases than words
    return kinds
