"""Whether a text has columns that hold more than words, where its header is, and what each column is for.

A grid in which every cell is a word is no table: it is words. A header is a first row that differs in kind
from the rows under it. Each way in which it differs is a point: two make a header, and three a sure one.
"""

import csv
import re
from itertools import islice

from doublets.errors import WordListError, quoted
from doublets.wordlists.reading import labels
from doublets.wordlists.reading.detect.headings import majority
from doublets.wordlists.reading.forms.columns import Columns, Row, cell_at, split_rows
from doublets.wordlists.reading.forms.decoration import case_of, has_letter, is_entry_word, undecorated
from doublets.wordlists.reading.forms.numbers import parse_number
from doublets.wordlists.reading.forms.typed import LIKELY, SURE, is_group, is_prose
from doublets.wordlists.reading.options import Header, ReadOptions

# The kinds of column. A category has words, but few different ones.
WORD = "word"
CATEGORY = "category"
TEXT = "text"
NUMBER = "number"
EMPTY = "empty"

DELIMITERS = "\t;|, "
_NO_DELIMITER = "\0"  # it parts nothing, and so leaves one column
_SAMPLE_ROWS = 400
_TOP_ROWS = 12  # among which a header may be
_STANDS_FOR_NUMBER = re.compile(r"(?i)nan|#?n/?a|null|none|-?inf(inity)?|unknown|.*\d.*")


def find_columns(head: str, options: ReadOptions) -> Columns | None:
    """Return the columns of the text that begins with ``head``, or None if it is a typed list."""
    must_be_table = options.form == "table" or options.column is not None
    delimiters = DELIMITERS + _NO_DELIMITER if must_be_table else DELIMITERS
    for delimiter in delimiters:
        if columns := _columns_by(delimiter, head, options, must_be_table=must_be_table):
            return columns
    return None


def _columns_by(delimiter: str, head: str, options: ReadOptions, *, must_be_table: bool) -> Columns | None:
    """Return the columns that one delimiter makes, or None if it makes no table."""
    try:
        rows = list(islice(split_rows(head, delimiter), _SAMPLE_ROWS))
    except csv.Error:
        return None
    wide_rows = [row for row in rows if len(row) > 1 or delimiter == _NO_DELIMITER]
    if not wide_rows or len(wide_rows) * 2 < len(rows):
        return None
    is_typed = f"{delimiter} " in head or delimiter == " "  # a program puts no space after a delimiter
    header_at, points = _find_header(rows, options, is_typed=is_typed)
    has_header = header_at >= 0

    if not must_be_table:  # lines such as "pets: cat, dog" only look like rows
        groups = [at for at, row in enumerate(rows[:_TOP_ROWS]) if is_group(delimiter.join(row))]
        mostly_groups = len(groups) * 2 > len(rows[:_TOP_ROWS])
        if header_at in groups or (mostly_groups and (is_typed or wide_rows[0][0].endswith(":"))):
            return None

    kinds = _column_kinds(rows[header_at + 1 :] or rows)
    for column in re.findall(r"(?m)^#\w+ column:(\d)$", head):  # Anki names those about the card
        kinds[int(column) - 1 : int(column)] = [EMPTY]
    is_declared = must_be_table or (has_header and delimiter != " ") or head.startswith("#separator:")
    if is_declared or _has_details(wide_rows, kinds, delimiter, is_typed=is_typed):
        return _assign_roles(delimiter, rows, kinds, header_at, points, options)
    return None


def _cell_kind(cell: str) -> str:
    if parse_number(cell) is not None:
        return NUMBER
    return WORD if is_entry_word(undecorated(cell)) else TEXT


def _column_kinds(rows: list[Row]) -> list[str]:
    """Return the kind of each column of a row of the median width."""
    rows = [row for row in rows if len(row) > 1] or rows
    if not rows:
        return []
    width = sorted(len(row) for row in rows)[len(rows) // 2]
    kinds = [_column_kind([row[at].lower() for row in rows if cell_at(row, at)]) for at in range(width)]
    if kinds[:2] == [TEXT, NUMBER] and WORD not in kinds and any(_cell_kind(row[0]) == WORD for row in rows):
        kinds[0] = WORD  # a crossword list may hold more phrases than words
    return kinds


def _column_kind(cells: list[str]) -> str:
    """Return what most of a column's filled cells hold."""
    if not cells:
        return EMPTY
    kind = majority(map(_cell_kind, cells)) or WORD
    different = set(cells)
    repeats_much = len(cells) > 3 and len(different) * 2 <= len(cells)
    is_part_of_speech = len(cells) > 1 and different <= labels.PARTS_OF_SPEECH
    return CATEGORY if kind == WORD and (repeats_much or is_part_of_speech) else kind


def _has_details(rows: list[Row], kinds: list[str], delimiter: str, *, is_typed: bool) -> bool:
    """Return whether rows without a header hold one column of words, and something about each."""
    is_side_by_side = kinds.count(WORD) > 1 and kinds == kinds[:2] * (len(kinds) // 2)
    is_one_long_row = len(rows) == 1 and len(kinds) > 2
    if WORD not in kinds or is_side_by_side or is_one_long_row:
        return False
    if delimiter == " ":  # spaces part cells only between a word and its numbers; anything else may be prose
        return NUMBER in kinds and TEXT not in kinds and kinds.count(WORD) == 1 and kinds[0] != CATEGORY
    if kinds[0] == TEXT and has_letter(rows[-1][0]) and kinds[1] != NUMBER:
        return delimiter == "\t" and kinds.count(WORD) == 1  # any other may be a definition's own comma
    if NUMBER in kinds or CATEGORY in kinds:
        return True
    if len(rows) < 2 or TEXT not in kinds[kinds.index(WORD) :]:
        return False
    return not is_typed or any(is_prose(cell) for row in rows for cell in row[1:])


def _labelled(row: Row, names: frozenset[str]) -> list[int]:
    """Return the columns whose label is one of some names, or else contains one."""
    exact = [at for at, cell in enumerate(row) if cell.lower() in names]
    return exact or [at for at, cell in enumerate(row) if names & {*re.findall(r"[^\W\d_]+", cell.lower())}]


def _find_header(rows: list[Row], options: ReadOptions, *, is_typed: bool) -> tuple[int, int]:
    """Return the index of the header, or -1, and its points."""
    if options.header == Header.NO:
        return -1, 0
    for at, row in enumerate(rows[:_TOP_ROWS]):
        if options.column and not options.column.isdigit():
            if options.column.lower() in map(str.lower, row):
                return at, SURE
            continue
        below = rows[at + 1 :]
        kinds = _column_kinds(below)
        filled = len(row) - row.count("")
        if filled < min(2, len(kinds) - kinds.count(EMPTY)):  # a narrower row is a title
            continue
        if options.header == Header.YES:
            return at, SURE
        points = _header_points(row, below, kinds, is_typed=is_typed)
        if points >= LIKELY:
            return at, points
        if NUMBER not in kinds or NUMBER in map(_cell_kind, row):
            break  # the data has begun
    return -1, 0


def _header_points(row: Row, below: list[Row], kinds: list[str], *, is_typed: bool) -> int:
    """Return the points that speak for a row as the header of the rows below, whose kinds are given."""
    if any(_cell_kind(cell) == NUMBER or len(cell.split()) > 4 for cell in row):
        return 0
    word_labels = _labelled(row, labels.WORD_LABELS | labels.OTHER_WORD_LABELS)
    detail_labels = [at for at in _labelled(row, labels.DETAIL_LABELS) if not any(map(str.isdigit, row[at]))]
    is_over_numbers = False
    is_over_text = False
    case_differs = []  # for each column
    for at, (cell, kind) in enumerate(zip(row, kinds, strict=False)):
        column = [other[at] for other in below if cell_at(other, at)]
        if kind == NUMBER and (cell == "#" or has_letter(cell)) and not _STANDS_FOR_NUMBER.fullmatch(cell):
            is_over_numbers = True
        if kind in (TEXT, CATEGORY) and _cell_kind(cell) == WORD and cell not in column:
            is_over_text = True
        case_differs.append(majority(map(case_of, column), 0.8) not in (None, "", case_of(cell)))
    has_other_case = any(case_differs)

    if set(kinds) <= {WORD, EMPTY}:  # among everyday words, an everyday label says nothing
        is_exported = not is_typed and all(len(other) == len(row) for other in below)
        word_labels = _labelled(row, labels.WORD_LABELS) if is_exported else []
        if not word_labels or len({*word_labels, *detail_labels}) != len(row):
            detail_labels = []
        elif below:
            detail_labels = [at for at in detail_labels if len(row[at]) > 6 or row[at] in labels.CLUE_LABELS]
        if not (word_labels and below):
            has_one_length = len({len(cell) for other in [row, *below] for cell in other}) == 1
            has_other_case = len(case_differs) > 1 and all(case_differs) and not has_one_length

    points = 0
    if is_over_numbers:
        points += 2
    if has_other_case and all(cell[0].isupper() for cell in row if has_letter(cell)):
        points += 2
    if is_over_text:
        points += 1
    if word_labels:
        points += 1
    if set(detail_labels) - set(word_labels[:1]):
        points += 1
    return points


def _assign_roles(
    delimiter: str, rows: list[Row], kinds: list[str], header_at: int, points: int, options: ReadOptions
) -> Columns:
    """Return which columns hold the words, their counts and their clues."""
    header = rows[header_at] if header_at >= 0 else []
    body = rows[header_at + 1 :]
    words = _named_word_columns(header, kinds, options)
    unread: list[int] = []
    if not words and header and set(kinds) <= {WORD, EMPTY} and options.form != "table":
        words = list(range(max(len(row) for row in rows)))  # a grid of words under headings
    elif not words:
        first, *unread = [at for at, kind in enumerate(kinds) if kind == WORD] or [0]
        words = [first]

    if header:
        clues = _labelled(header, labels.CLUE_LABELS)
    else:
        clues = [at for at, kind in enumerate(kinds) if kind == TEXT and at > words[0]]
    clue = next((at for at in clues if at not in words), None)
    counts, counts_are_ranks = _count_column(header, kinds, body)
    case = None
    if options.header != Header.NO:
        case = majority((case_of(cell_at(row, words[0])) for row in body), 0.7)
    return Columns(
        delimiter=delimiter,
        width=max(len(kinds), len(header), words[-1] + 1),
        header_at=header_at,
        header_is_sure=points >= SURE,
        words=words,
        unread=[at for at in unread if at != clue],
        counts=counts,
        counts_are_ranks=counts_are_ranks,
        clue=clue,
        case=case,
    )


def _named_word_columns(header: Row, kinds: list[str], options: ReadOptions) -> list[int]:
    """Return the columns that the user or the header names as those of the words."""
    if options.column is not None:
        choices = {name.lower(): at for at, name in enumerate(header)}
        choices |= {str(at + 1): at for at in range(max(len(kinds), len(header)))}
        if options.column.lower() not in choices:
            raise WordListError(f"it has no column {quoted(options.column)}")
        return [choices[options.column.lower()]]
    names = [cell if cell_at(kinds, at) != NUMBER else "" for at, cell in enumerate(header)]
    named = _labelled(names, labels.WORD_LABELS) or _labelled(names, labels.OTHER_WORD_LABELS)[:1]
    return [at for at in named if at == named[0] or cell_at(kinds, at) in (WORD, "")]


def _count_column(header: Row, kinds: list[str], body: list[Row]) -> tuple[int | None, bool]:
    """Return the column that tells how common a word is, if there is one, and whether it holds ranks."""
    ranks = [at for at, cell in enumerate(header) if labels.is_rank(cell)]
    counts = _labelled(["" if at in ranks else cell for at, cell in enumerate(header)], labels.COUNT_LABELS)
    if counts:
        return counts[0], False
    if ranks:
        return ranks[0], True
    ignored = [at for at, cell in enumerate(header) if _labelled([cell], labels.OTHER_LABELS)]
    first_cells = [row[0] for row in body[:50]]
    numbers = [str(number) for number in range(len(first_cells) + 1)]
    if first_cells in (numbers[:-1], numbers[1:]):  # the rows are numbered, from 0 or from 1
        ignored.append(0)
    return next((at for at, kind in enumerate(kinds) if kind == NUMBER and at not in ignored), None), False
