"""Tables: CSV, TSV and their kin, with one column of words and perhaps counts and definitions."""

import csv
from itertools import islice
from typing import NamedTuple

from doublets.errors import WordListError, quoted
from doublets.wordlists.entries import Entries
from doublets.wordlists.forms.cells import (
    NUMBER,
    SPACES,
    TEXT,
    WORD,
    Row,
    cell_at,
    column_kinds,
    kind_of,
    split_rows,
)
from doublets.wordlists.forms.columns import (
    TOP_ROWS,
    count_column,
    is_header,
    named_column,
    take_header,
    word_column,
)
from doublets.wordlists.forms.lines import parse_number, sample_of
from doublets.wordlists.headings import CLUE_COLUMNS, HEADER_NAMES
from doublets.wordlists.options import ReadOptions

_DELIMITERS = ("\t", ";", "|", ",", SPACES)
_PARTS_OF_SPEECH = {"n", "v", "adj", "adv", "noun", "verb", "adjective", "adverb"}


class Table(NamedTuple):
    lines: list[str]
    delimiter: str
    kinds: list[str]  # what most cells of each column hold


def find_table(lines: list[str], options: ReadOptions) -> Table | None:
    """Return the table that the lines form, or None if they are a typed list or rows of nothing but words."""
    sample = sample_of(lines)
    insisted = options.form == "table" or options.column is not None
    for delimiter in _DELIMITERS:
        rows = [row for line in sample for row in split_rows([line], delimiter) if any(row)]
        wide = [row for row in rows if len(row) > 1]
        if not wide or len(wide) * 2 < len(rows):
            continue
        kinds = column_kinds(wide)
        top = list(islice((row for row in split_rows(lines[:100], delimiter) if any(row)), TOP_ROWS))
        headed = any(is_header(row, kinds, strictly=True) for row in top)
        if delimiter == SPACES:
            # Spaces part cells only between a word and its numbers; anything else may be prose.
            tagged = WORD in kinds and (kinds[0] == NUMBER or _has_categories(wide, kinds))
            fits = NUMBER in kinds and TEXT not in kinds and (kinds.count(WORD) == 1 or tagged)
        else:
            fits = headed or _has_word_column(top) or (WORD in kinds and _has_details(wide, kinds))
        if fits or insisted:
            return Table(lines, delimiter, kinds)
    return Table(lines, ",", [WORD]) if insisted else None


def read_table(table: Table, options: ReadOptions, entries: Entries) -> None:
    entries.form = f"table, cells parted by {quoted(table.delimiter)}"
    kinds = table.kinds
    try:
        rows = [row for row in split_rows(table.lines, table.delimiter, strict=True) if any(row)]
    except csv.Error as error:
        raise WordListError(
            f"{entries.name} is not a well-formed table ({error}); check its quotes"
        ) from error
    names, rows = take_header(rows, kinds, options, entries)
    word_at = word_column(names, kinds, options, entries)
    count_at, is_rank = count_column(names, kinds, rows)
    clue_at = named_column(names, CLUE_COLUMNS)
    if clue_at is None and not names:
        clue_at = next((at for at, kind in enumerate(kinds) if kind == TEXT and at > word_at), None)
    if count_at is not None and _is_total(rows, word_at, count_at):
        entries.left_out.add("totals", " ".join(rows.pop()))
    for row in rows:
        if table.delimiter == SPACES and (kinds.count(WORD) == 1 or len(row) > len(kinds)):
            row = _rejoin_phrase(row, word_at)
        count = parse_number(cell_at(row, count_at))
        clue = cell_at(row, clue_at)
        if clue_at is not None and clue_at == max(len(names), len(kinds)) - 1:
            clue = f"{table.delimiter} ".join(filter(None, row[clue_at:]))  # a definition with bare commas
        entries.add(cell_at(row, word_at), 1 / count if is_rank and count else count, clue)


def _has_details(rows: list[Row], kinds: list[str]) -> bool:
    """Return whether the rows hold more than words: numbers, definitions or a column of categories."""
    if len(rows) == 1 and kinds.count(WORD) > 1:
        return False
    after = range(kinds.index(WORD) + 1, kinds.index(WORD) + 3)
    defined = any(sum(kind_of(cell_at(row, at)) == TEXT for row in rows) * 2 > len(rows) for at in after)
    return NUMBER in kinds or defined or _has_categories(rows, kinds)


def _has_categories(rows: list[Row], kinds: list[str]) -> bool:
    for at in range(kinds.index(WORD) + 1, len(kinds)):
        cells = [row[at].lower() for row in rows if cell_at(row, at) and kinds[at] != NUMBER]
        if cells and (set(cells) <= _PARTS_OF_SPEECH or len(set(cells)) * 2 <= len(cells)):
            return True
    return False


def _has_word_column(top: list[Row]) -> bool:
    """Return whether even rows stand under a header such as ``Student,Word``, rather than being words."""
    if len(top) < 2 or len(set(map(len, top))) > 1:
        return False
    names = [cell for cell in top[0] if cell.lower() in HEADER_NAMES]
    one_length = len({len(cell) for row in top for cell in row}) == 1
    return bool(names) and not (one_length and names[0].islower())


def _is_total(rows: list[Row], word_at: int, count_at: int) -> bool:
    if len(rows) < 3 or cell_at(rows[-1], word_at).lower() not in ("total", "sum", "summe"):
        return False
    *counts, last = (parse_number(cell_at(row, count_at)) or 0 for row in rows)
    return abs(sum(counts) - last) <= abs(last) / 1e6


def _rejoin_phrase(row: Row, word_at: int) -> Row:
    """Return a space-parted row in which "ice cream 50" is one entry and its number."""
    end = next((at for at in range(word_at + 1, len(row)) if kind_of(row[at]) == NUMBER), len(row))
    if len(row) == 1:
        return [""] * word_at + row
    return [*row[:word_at], " ".join(row[word_at:end]), *row[end:]]
