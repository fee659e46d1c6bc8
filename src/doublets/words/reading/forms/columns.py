"""Rows and columns: CSV, TSV and their kin, with words, and perhaps counts and definitions."""

import csv
import io
import re
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from doublets.errors import WordListError, quoted
from doublets.words.reading.entries import HEADINGS, Reading
from doublets.words.reading.forms.decoration import case_of, entries_of, has_letter, is_comment, undecorated
from doublets.words.reading.forms.numbers import TWO_WAYS, decimal_mark, parse_number
from doublets.words.reading.labels import TOTALS, WORD_LABELS

Row = list[str]


class Columns(NamedTuple):
    """What the columns hold, each by its index."""

    delimiter: str
    width: int
    header_at: int  # the rows up to this one are titles and the header; -1 for none
    header_is_sure: bool
    words: list[int]
    unread: list[int]  # others that hold words, and that no header explains
    numbers: tuple[int | None, bool]  # the column that tells how common a word is, and whether by rank
    clue: int | None
    case: str | None  # of most words


def cell_at(row: Row, at: int | None) -> str:
    return row[at] if at is not None and at < len(row) else ""


def split_rows(text: str, delimiter: str) -> Iterator[Row]:
    """Yield the rows that hold a letter and are no comment. Raises csv.Error."""
    text = re.sub(r"\A(?:#(?!\d*[,;\t]).*\n|\s)*", "", text)  # a comment at the top may hold a stray quote
    rows: Iterator[Row] = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True)
    if delimiter == " " or (delimiter == "\t" and not _is_quoted(text)):
        rows = (line.split(None if delimiter == " " else "\t") for line in text.split("\n"))
    for row in rows:
        is_numbering = delimiter != " " and row and re.fullmatch(r"#\d*", row[0])
        if any(map(has_letter, row)) and (is_numbering or not is_comment(row[0])):
            yield [cell.strip() for cell in row]


def _is_quoted(text: str) -> bool:
    """Return whether tab-separated text keeps CSV's rules. Most does not, and may leave a quotation open."""
    with suppress(csv.Error):
        rows = csv.reader(io.StringIO(text), delimiter="\t", strict=True)
        return '"' in text and not any("\t" in cell and "\n" in cell for row in rows for cell in row)
    return False


def read_columns(text: str, columns: Columns) -> Reading:
    reading = Reading(f"table, cells parted by {quoted(columns.delimiter)}")
    swallowed_row = re.compile(rf"\n\w+{re.escape(columns.delimiter)}\S")
    header: Row = []
    try:
        rows = split_rows(text, columns.delimiter) if TWO_WAYS.search(text) else ()
        decimal = decimal_mark(cell_at(row, columns.numbers[0]) for row in rows)
        for at, row in enumerate(split_rows(text, columns.delimiter)):
            if any(swallowed_row.search(cell) for cell in row if "\n" in cell):
                raise csv.Error(f"a quotation runs over the rows after {quoted(row[0])}")
            if at <= columns.header_at:
                sure = columns.header_is_sure and (at == columns.header_at or not any(row[1:]))
                header = row
                reading.drop(HEADINGS, ", ".join(filter(None, row)), None if sure else "try_no_header")
            elif row != header:
                row = _rejoined(row, columns) if columns.delimiter == " " else row
                _read_row(reading, row, columns, decimal)
    except csv.Error as error:
        raise WordListError(f"it is not a well-formed table ({error}); check its quotes") from error
    return reading


def _read_row(reading: Reading, row: Row, columns: Columns, decimal: str) -> None:
    count_at, by_rank = columns.numbers
    count = parse_number(cell_at(row, count_at), decimal)
    cells = [undecorated(cell) or cell for at in columns.words if has_letter(cell := cell_at(row, at))]
    lacks_details = not any(row[1:]) or (count_at is not None and count is None)
    bare = columns.width > len(columns.words) and lacks_details
    label = cells and not reading.blocks and cells[0].lower() in WORD_LABELS
    stands_out = cells and columns.case and (label or columns.case != case_of(cells[0]))
    if not cells or (stands_out and (bare or cells[0] in TOTALS)):
        text = ", ".join(filter(None, row))
        reading.drop(HEADINGS, text, None if re.search(r"\w \(?\d", text) else "try_words")
        return
    if bare and not reading.blocks and count_at is not None and not cell_at(row, count_at):
        reading.maybe_not_words.append(("try_header", cells[0]))
    clue, beyond = cell_at(row, columns.clue), row[columns.width :]
    if columns.clue == columns.width - 1:  # a definition with bare commas
        clue, beyond = f"{columns.delimiter} ".join(filter(None, [clue, *beyond])), []
    for entry in (entry for cell in cells for entry in entries_of(cell)):
        reading.add(entry, 1 / (count or 0.5) if by_rank and count is not None else count, clue)
    unread = [*(cell_at(row, at) for at in columns.unread), *beyond]
    reading.maybe_words += [("try_column", cell) for cell in unread if cell]


def _rejoined(row: Row, columns: Columns) -> Row:
    """Return a space-parted row in which "ice cream 50" is one entry and its number."""
    at = columns.words[0]
    if all(parse_number(cell) is None for cell in row):
        return [*[""] * at, " ".join(row)]
    end = at + 1 + max(len(row) - columns.width, 0)
    return [*row[:at], " ".join(row[at:end]), *row[end:]]
