"""A table's header, and which of its columns has the words and which the counts."""

import re

from doublets.errors import WordListError, quoted
from doublets.letters import is_word
from doublets.wordlists.entries import TITLES, Entries
from doublets.wordlists.forms.cells import EMPTY, NUMBER, WORD, Row, cell_at, kind_of
from doublets.wordlists.headings import (
    CLUE_COLUMNS,
    COUNT_COLUMNS,
    HEADER_NAMES,
    OTHER_COLUMNS,
    RANK_COLUMNS,
    WORD_COLUMNS,
)
from doublets.wordlists.options import ReadOptions

_DETAIL_COLUMNS = COUNT_COLUMNS | RANK_COLUMNS | CLUE_COLUMNS | OTHER_COLUMNS
_NO_NUMBER = {"nan", "na", "n/a", "#n/a", "null", "none", "inf", "-inf", "infinity", "unknown"}
TOP_ROWS = 12


def _label(cell: str) -> set[str]:
    return set(re.findall(r"[^\W\d_]+", cell.lower()))


def is_header(row: Row, kinds: list[str], *, strictly: bool = False) -> bool:
    cells = [cell for cell in row if cell]
    if len(cells) < min(2, len(kinds) - kinds.count(EMPTY)) or any(kind_of(cell) == NUMBER for cell in cells):
        return False
    if len(row) < len(kinds) - 1 or any(len(cell.split()) > 4 for cell in cells):
        return False
    word_labels = [cell for cell in cells if _label(cell) & WORD_COLUMNS]
    detail_labels = [cell for cell in cells if _label(cell) & _DETAIL_COLUMNS and len(cell.split()) < 4]
    if word_labels and detail_labels and len({*word_labels, *detail_labels}) > 1:
        return True
    if NUMBER in kinds and _is_label(cell_at(row, kinds.index(NUMBER))):
        return not strictly
    named = any(cell.lower() in HEADER_NAMES for cell in cells)
    return named and not strictly and all(len(cell.split()) <= 3 for cell in cells)


def _is_label(cell: str) -> bool:
    """Return whether a cell above numbers names them, rather than being a missing or mistyped one."""
    return bool(_label(cell)) and not any(map(str.isdigit, cell)) and cell.lower() not in _NO_NUMBER


def take_header(
    rows: list[Row], kinds: list[str], options: ReadOptions, entries: Entries
) -> tuple[Row, list[Row]]:
    """Return the column names, if any, and the rows below the titles and the header."""
    if options.header is False or not rows:
        return [], rows
    top = rows[:TOP_ROWS]
    first_full = next((at for at, row in enumerate(top) if _fills(row, kinds)), 0)
    headers = [at for at, row in enumerate(top) if is_header(row, kinds, strictly=True)]
    headers = headers or [at for at, row in enumerate(top[: first_full + 1]) if is_header(row, kinds)][-1:]
    if options.column and not options.column.isdigit():
        headers = [at for at, row in enumerate(top) if options.column.lower() in map(str.lower, row)]
    if not headers and options.header:
        headers = [next((at for at, row in enumerate(top) if len(row) >= len(kinds)), 0)]
    if headers:
        above, names, below = rows[: headers[0] + 1], rows[headers[0]], rows[headers[0] + 1 :]
        is_certain = named_column(names, WORD_COLUMNS | _DETAIL_COLUMNS) is not None
        could_be_words = (
            set(kinds) == {WORD} and "".join(names).islower() and not is_header(names, kinds, strictly=True)
        )
        if not (options.header or options.column) and (could_be_words or not is_certain):
            entries.notice("took_header", text=" ".join(names))
    else:
        # Above the first full row, a word in the style of the others only lacks its number.
        words_at = kinds.index(WORD) if WORD in kinds else 0
        style = cell_at(top[first_full], words_at)
        is_entry = [_is_in_style(row, words_at, style, kinds) for row in top]
        start = next(at for at in range(first_full + 1) if at == first_full or is_entry[at])
        above, names, below = rows[:start], [], rows[start:]
    entries.left_out.add(TITLES, *(" ".join(filter(None, row)) for row in above))
    return names, [row for row in below if row != names]


def _is_in_style(row: Row, at: int, model: str, kinds: list[str]) -> bool:
    word = cell_at(row, at)
    same_case = (word.islower(), word.isupper()) == (model.islower(), model.isupper())
    return is_word(word) and same_case and len(row) <= len(kinds) and word.lower() not in HEADER_NAMES


def _fills(row: Row, kinds: list[str]) -> bool:
    """Return whether a row has the shape of the table's data."""
    found = [kind_of(cell_at(row, at)) for at in range(len(kinds))]
    pairs = list(zip(kinds, found, strict=True))
    if NUMBER in kinds:
        return (NUMBER, NUMBER) in pairs and found.count(EMPTY) < len(kinds) - 1
    return (WORD, WORD) in pairs and found.count(EMPTY) < max(len(kinds) - 1, 1)


def named_column(names: Row, wanted: frozenset[str]) -> int | None:
    exact = (at for at, name in enumerate(names) if name.lower() in wanted)
    partial = (at for at, name in enumerate(names) if _label(name) & wanted)
    return next(exact, next(partial, None))


def word_column(names: Row, kinds: list[str], options: ReadOptions, entries: Entries) -> int:
    if options.column is not None:
        columns = {name.lower(): at for at, name in enumerate(names)}
        columns |= {str(at + 1): at for at in range(max(len(kinds), len(names)))}
        if options.column.lower() not in columns:
            raise WordListError(f"{entries.name} has no column {quoted(options.column)}")
        return columns[options.column.lower()]
    wordy = [at for at, kind in enumerate(kinds) if kind == WORD]
    labels = [name if cell_at(kinds, at) != NUMBER else "" for at, name in enumerate(names)]
    for wanted in (HEADER_NAMES, WORD_COLUMNS):
        if (at := named_column(labels, wanted)) is not None:
            return at
    if len(wordy) > 1:
        entries.notice("took_column", column=wordy[0] + 1)
    return wordy[0] if wordy else 0


def count_column(names: Row, kinds: list[str], rows: list[Row]) -> tuple[int | None, bool]:
    """Return the column that tells how common a word is, and whether it does so by rank."""
    for wanted in (COUNT_COLUMNS, RANK_COLUMNS):
        if (at := named_column(names, wanted)) is not None:
            return at, wanted is RANK_COLUMNS
    for at, kind in enumerate(kinds):
        cells = [cell_at(row, at).rstrip(".") for row in rows[:50]]
        numbers_rows = at == 0 and any(cells == [str(n + one) for n in range(len(cells))] for one in (0, 1))
        if kind == NUMBER and not numbers_rows and not _label(cell_at(names, at)) & OTHER_COLUMNS:
            return at, False
    return None, False
