"""Rows and columns: CSV, TSV and their kin, with words, and perhaps counts and definitions."""

import csv
import io
import re
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from doublets.errors import WordListError, quoted
from doublets.wordlists.reading.entries import HEADINGS, Reading
from doublets.wordlists.reading.forms.decoration import (
    case_of,
    entries_of,
    has_letter,
    is_comment,
    undecorated,
)
from doublets.wordlists.reading.forms.numbers import AMBIGUOUS, decimal_mark, parse_number, rank_as_count
from doublets.wordlists.reading.labels import TOTALS, WORD_LABELS

Row = list[str]


class Columns(NamedTuple):
    """What the columns hold, each by its index."""

    delimiter: str
    width: int
    header_at: int  # the rows up to this one are titles and the header; -1 for none
    header_is_sure: bool
    words: list[int]
    unread: list[int]  # others that hold words, and that no header explains
    counts: int | None  # tells how common a word is
    counts_are_ranks: bool
    clue: int | None
    case: str | None  # of most words


def cell_at(row: Row, at: int | None) -> str:
    """Return a row's cell, which is empty if the row has no such column."""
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
    """Return the reading of a table whose columns are known."""
    reading = Reading(f"table, cells parted by {quoted(columns.delimiter)}")
    swallowed_row = re.compile(rf"\n\w+{re.escape(columns.delimiter)}\S")
    header: Row = []
    try:
        decimal = "."
        if AMBIGUOUS.search(text):
            decimal = decimal_mark(
                cell_at(row, columns.counts) for row in split_rows(text, columns.delimiter)
            )
        for at, row in enumerate(split_rows(text, columns.delimiter)):
            if any(swallowed_row.search(cell) for cell in row if "\n" in cell):
                raise csv.Error(f"a quotation runs over the rows after {quoted(row[0])}")
            if at <= columns.header_at:
                sure = columns.header_is_sure and (at == columns.header_at or not any(row[1:]))
                header = row
                reading.drop(HEADINGS, _row_text(row), None if sure else "try_no_header")
            elif row != header:
                if columns.delimiter == " ":
                    row = _rejoined(row, columns)
                _read_row(reading, row, columns, decimal)
    except csv.Error as error:
        raise WordListError(f"it is not a well-formed table ({error}); check its quotes") from error
    return reading


def _read_row(reading: Reading, row: Row, columns: Columns, decimal: str) -> None:
    """Add a row's words with their count and clue, unless the row is a heading or a total."""
    count_cell = cell_at(row, columns.counts)
    count = parse_number(count_cell, decimal)
    cells = [undecorated(cell) or cell for at in columns.words if has_letter(cell := cell_at(row, at))]
    has_no_details = not any(row[1:]) or (columns.counts is not None and count is None)
    lacks_details = has_no_details and columns.width > len(columns.words)
    is_first = not reading.entries
    if not cells or (_stands_out(cells[0], columns, is_first) and (lacks_details or cells[0] in TOTALS)):
        text = _row_text(row)
        reading.drop(HEADINGS, text, None if re.search(r"\w \(?\d", text) else "try_words")
        return
    if lacks_details and is_first and columns.counts is not None and not count_cell:
        reading.maybe_not_words.append(("try_header", cells[0]))

    clue = cell_at(row, columns.clue)
    extra_cells = row[columns.width :]
    if columns.clue == columns.width - 1:  # a definition with bare commas
        clue = f"{columns.delimiter} ".join(part for part in (clue, *extra_cells) if part)
        extra_cells = []
    if columns.counts_are_ranks and count is not None:
        count = rank_as_count(count)
    for cell in cells:
        for entry in entries_of(cell):
            reading.add(entry, count, clue)
    unread = [cell_at(row, at) for at in columns.unread] + extra_cells
    reading.maybe_words += [("try_column", cell) for cell in unread if cell]


def _stands_out(word: str, columns: Columns, is_first: bool) -> bool:
    """Return whether a word is in another letter case than most, or is a label in the first row."""
    if not columns.case:
        return False
    return case_of(word) != columns.case or (is_first and word.lower() in WORD_LABELS)


def _row_text(row: Row) -> str:
    return ", ".join(cell for cell in row if cell)


def _rejoined(row: Row, columns: Columns) -> Row:
    """Return a space-parted row in which "ice cream 50" is one entry and its number."""
    at = columns.words[0]
    if all(parse_number(cell) is None for cell in row):
        return [""] * at + [" ".join(row)]
    end = at + 1 + max(len(row) - columns.width, 0)
    return [*row[:at], " ".join(row[at:end]), *row[end:]]
