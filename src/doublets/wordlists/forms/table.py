"""Tables: CSV, TSV and their kin, with one column of words and perhaps counts and definitions."""

import csv
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import NamedTuple

from doublets.errors import WordListError, quoted
from doublets.letters import is_word
from doublets.wordlists.entries import Entries
from doublets.wordlists.forms.lines import parse_number, sample_of
from doublets.wordlists.headings import (
    CLUE_COLUMNS,
    COUNT_COLUMNS,
    HEADER_NAMES,
    OTHER_COLUMNS,
    RANK_COLUMNS,
    WORD_COLUMNS,
)
from doublets.wordlists.options import ReadOptions

Row = list[str]

WORD, NUMBER, TEXT, EMPTY = "word", "number", "text", "empty"
_SPACES = " "
_DELIMITERS = ("\t", ";", "|", ",", _SPACES)
_DETAIL_COLUMNS = COUNT_COLUMNS | RANK_COLUMNS | CLUE_COLUMNS | OTHER_COLUMNS
_NO_NUMBER = {"nan", "na", "n/a", "#n/a", "null", "none", "inf", "-inf", "infinity", "unknown"}
_TOP_ROWS = 12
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
        rows = [row for line in sample for row in _rows([line], delimiter) if any(row)]
        wide = [row for row in rows if len(row) > 1]
        if not wide or len(wide) * 2 < len(rows):
            continue
        kinds = _column_kinds(wide)
        top = list(islice((row for row in _rows(lines[:100], delimiter) if any(row)), _TOP_ROWS))
        headed = any(_is_header(row, kinds, strictly=True) for row in top)
        if delimiter == _SPACES:
            # Spaces part cells only between a word and its numbers; anything else may be prose.
            fits = NUMBER in kinds and kinds.count(WORD) == 1 and TEXT not in kinds
        else:
            fits = headed or (WORD in kinds and _has_details(wide, kinds))
        if fits or insisted:
            return Table(lines, delimiter, kinds)
    return Table(lines, ",", [WORD]) if insisted else None


def read_table(table: Table, options: ReadOptions, entries: Entries) -> None:
    entries.form = f"table, cells parted by {quoted(table.delimiter)}"
    kinds = table.kinds
    try:
        rows = [row for row in _rows(table.lines, table.delimiter, strict=True) if any(row)]
    except csv.Error as error:
        raise WordListError(
            f"{entries.name} is not a well-formed table ({error}); check its quotes"
        ) from error
    names, rows = _take_header(rows, kinds, options, entries)
    word_at = _word_column(names, kinds, options, entries)
    count_at, is_rank = _count_column(names, kinds, rows)
    clue_at = _named(names, CLUE_COLUMNS)
    if clue_at is None and not names:
        clue_at = next((at for at, kind in enumerate(kinds) if kind == TEXT and at > word_at), None)
    if count_at is not None and _is_total(rows, word_at, count_at):
        entries.left_out.add("totals", " ".join(rows.pop()))
    for row in rows:
        if table.delimiter == _SPACES:
            row = _rejoin_phrase(row, word_at)
        count = parse_number(_cell(row, count_at))
        clue = _cell(row, clue_at)
        if clue_at is not None and clue_at == max(len(names), len(kinds)) - 1:
            clue = f"{table.delimiter} ".join(filter(None, row[clue_at:]))  # a definition with bare commas
        entries.add(_cell(row, word_at), 1 / count if is_rank and count else count, clue)


def _rows(lines: Iterable[str], delimiter: str, *, strict: bool = False) -> Iterator[Row]:
    if delimiter == _SPACES:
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


def _cell(row: Row, at: int | None) -> str:
    return row[at] if at is not None and at < len(row) else ""


def _kind(cell: str) -> str:
    if not cell:
        return EMPTY
    if parse_number(cell) is not None:
        return NUMBER
    # Hyphens and apostrophes make no word, but they do stand in the column of words.
    return WORD if is_word(re.sub(r"(?<=\w)['’-](?=\w)|^['“‘]|['”’]$", "", cell)) else TEXT


def _column_kinds(rows: list[Row]) -> list[str]:
    width = Counter(len(row) for row in reversed(rows)).most_common(1)[0][0]
    kinds = []
    for at in range(width):
        tally = Counter(_kind(_cell(row, at)) for row in reversed(rows))
        del tally[EMPTY]
        kinds.append(tally.most_common(1)[0][0] if tally else EMPTY)
    if WORD not in kinds and kinds[:2] == [TEXT, NUMBER] and any(_kind(row[0]) == WORD for row in rows):
        kinds[0] = WORD  # a crossword list may hold more phrases than words
    return kinds


def _has_details(rows: list[Row], kinds: list[str]) -> bool:
    """Return whether the rows hold more than words: numbers, definitions or a column of categories."""
    if len(rows) == 1 and kinds.count(WORD) > 1:
        return False
    if NUMBER in kinds:
        return True
    for at in range(kinds.index(WORD) + 1, len(kinds)):
        cells = [row[at].lower() for row in rows if _cell(row, at)]
        if at <= kinds.index(WORD) + 2 and list(map(_kind, cells)).count(TEXT) * 2 > len(rows):
            return True
        if cells and (set(cells) <= _PARTS_OF_SPEECH or len(set(cells)) * 2 <= len(cells)):
            return True
    return False


def _label(cell: str) -> set[str]:
    return set(re.findall(r"[^\W\d_]+", cell.lower()))


def _is_header(row: Row, kinds: list[str], *, strictly: bool = False) -> bool:
    cells = [cell for cell in row if cell]
    if len(cells) < min(2, len(kinds) - kinds.count(EMPTY)) or any(_kind(cell) == NUMBER for cell in cells):
        return False
    if len(row) < len(kinds) - 1 or any(len(cell.split()) > 4 for cell in cells):
        return False
    word_labels = [cell for cell in cells if _label(cell) & WORD_COLUMNS]
    detail_labels = [cell for cell in cells if _label(cell) & _DETAIL_COLUMNS]
    if word_labels and detail_labels and len({*word_labels, *detail_labels}) > 1:
        return True
    if NUMBER in kinds and _is_label(_cell(row, kinds.index(NUMBER))):
        return not strictly
    named = any(cell.lower() in HEADER_NAMES for cell in cells)
    return named and not strictly and all(len(cell.split()) <= 3 for cell in cells)


def _is_label(cell: str) -> bool:
    """Return whether a cell above numbers names them, rather than being a missing or mistyped one."""
    return bool(_label(cell)) and not any(map(str.isdigit, cell)) and cell.lower() not in _NO_NUMBER


def _take_header(
    rows: list[Row], kinds: list[str], options: ReadOptions, entries: Entries
) -> tuple[Row, list[Row]]:
    """Return the column names, if any, and the rows below the titles and the header."""
    if options.header is False or not rows:
        return [], rows
    top = rows[:_TOP_ROWS]
    first_full = next((at for at, row in enumerate(top) if _fills(row, kinds)), 0)
    headers = [at for at, row in enumerate(top) if _is_header(row, kinds, strictly=True)]
    headers = headers or [at for at, row in enumerate(top[: first_full + 1]) if _is_header(row, kinds)][-1:]
    if options.column and not options.column.isdigit():
        headers = [at for at, row in enumerate(top) if options.column.lower() in map(str.lower, row)]
    if not headers and options.header:
        headers = [next((at for at, row in enumerate(top) if len(row) >= len(kinds)), 0)]
    if headers:
        above, names, below = rows[: headers[0] + 1], rows[headers[0]], rows[headers[0] + 1 :]
        if not (
            options.header or options.column or _named(names, WORD_COLUMNS | _DETAIL_COLUMNS) is not None
        ):
            entries.notice(f"took {quoted(' '.join(names))} for a header; --header no reads it as a row")
    else:
        # Above the first full row, a lone word in the style of the others only lacks its number.
        words_at = kinds.index(WORD) if WORD in kinds else 0
        style = _cell(top[first_full], words_at)
        is_entry = [_is_in_style(row, words_at, style, kinds) for row in top]
        start = next(at for at in range(first_full + 1) if at == first_full or is_entry[at])
        above, names, below = rows[:start], [], rows[start:]
    entries.left_out.add("titles and headers", *(" ".join(filter(None, row)) for row in above))
    return names, [row for row in below if row != names]


def _is_in_style(row: Row, at: int, model: str, kinds: list[str]) -> bool:
    word = _cell(row, at)
    same_case = (word.islower(), word.isupper()) == (model.islower(), model.isupper())
    return is_word(word) and same_case and len(row) <= len(kinds) and word.lower() not in HEADER_NAMES


def _fills(row: Row, kinds: list[str]) -> bool:
    """Return whether a row has the shape of the table's data."""
    found = [_kind(_cell(row, at)) for at in range(len(kinds))]
    pairs = list(zip(kinds, found, strict=True))
    if NUMBER in kinds:
        return (NUMBER, NUMBER) in pairs and found.count(EMPTY) < len(kinds) - 1
    return (WORD, WORD) in pairs and found.count(EMPTY) < max(len(kinds) - 1, 1)


def _named(names: Row, wanted: frozenset[str]) -> int | None:
    exact = (at for at, name in enumerate(names) if name.lower() in wanted)
    partial = (at for at, name in enumerate(names) if _label(name) & wanted)
    return next(exact, next(partial, None))


def _word_column(names: Row, kinds: list[str], options: ReadOptions, entries: Entries) -> int:
    if options.column is not None:
        columns = {name.lower(): at for at, name in enumerate(names)}
        columns |= {str(at + 1): at for at in range(max(len(kinds), len(names)))}
        if options.column.lower() not in columns:
            raise WordListError(f"{entries.name} has no column {quoted(options.column)}")
        return columns[options.column.lower()]
    wordy = [at for at, kind in enumerate(kinds) if kind == WORD]
    labels = [name if _cell(kinds, at) != NUMBER else "" for at, name in enumerate(names)]
    for wanted in (HEADER_NAMES, WORD_COLUMNS):
        if (at := _named(labels, wanted)) is not None:
            return at
    if len(wordy) > 1:
        entries.notice(f"took the words from column {wordy[0] + 1}; --column picks another")
    return wordy[0] if wordy else 0


def _count_column(names: Row, kinds: list[str], rows: list[Row]) -> tuple[int | None, bool]:
    """Return the column that tells how common a word is, and whether it does so by rank."""
    for wanted in (COUNT_COLUMNS, RANK_COLUMNS):
        if (at := _named(names, wanted)) is not None:
            return at, wanted is RANK_COLUMNS
    for at, kind in enumerate(kinds):
        cells = [_cell(row, at).rstrip(".") for row in rows[:50]]
        numbers_rows = at == 0 and any(cells == [str(n + one) for n in range(len(cells))] for one in (0, 1))
        if kind == NUMBER and not numbers_rows and not _label(_cell(names, at)) & OTHER_COLUMNS:
            return at, False
    return None, False


def _is_total(rows: list[Row], word_at: int, count_at: int) -> bool:
    if len(rows) < 3 or _cell(rows[-1], word_at).lower() not in ("total", "sum", "summe"):
        return False
    *counts, last = (parse_number(_cell(row, count_at)) or 0 for row in rows)
    return abs(sum(counts) - last) <= abs(last) / 1e6


def _rejoin_phrase(row: Row, word_at: int) -> Row:
    """Return a space-parted row in which "ice cream 50" is one entry and its number."""
    end = next((at for at in range(word_at + 1, len(row)) if _kind(row[at]) == NUMBER), len(row))
    if len(row) == 1:
        return [""] * word_at + row
    return [*row[:word_at], " ".join(row[word_at:end]), *row[end:]]
