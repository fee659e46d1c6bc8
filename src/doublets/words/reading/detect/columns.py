"""Whether a text has columns that hold more than words, where its header is, and what each column is for.

A grid in which every cell is a word is no table: it is words. A header is a first row that differs in kind
from the rows under it. Each way in which it differs is a point: two make a header, and three a sure one.
"""

import csv
import re
from contextlib import suppress
from itertools import islice

from doublets.errors import WordListError, quoted
from doublets.words.reading import labels
from doublets.words.reading.detect.headings import usual
from doublets.words.reading.forms.columns import Columns, Row, cell_at, split_rows
from doublets.words.reading.forms.decoration import case_of, has_letter, is_entry_word, undecorated
from doublets.words.reading.forms.numbers import parse_number
from doublets.words.reading.forms.typed import LIKELY, SURE, is_group, is_prose
from doublets.words.reading.options import ReadOptions

WORD, CATEGORY, TEXT, NUMBER, EMPTY = "word", "category", "text", "number", "empty"

DELIMITERS = "\t;|, "
_ROWS, _TOP_ROWS = 400, 12
_NO_NUMBER = re.compile(r"(?i)nan|#?n/?a|null|none|-?inf(inity)?|unknown|.*\d.*")


def find_columns(head: str, options: ReadOptions) -> Columns | None:
    """Return the columns of the text that begins so, or None if it is a typed list."""
    insisted = options.form == "table" or options.column is not None
    for delimiter in DELIMITERS + "\0" * insisted:  # the last parts nothing, and leaves one column
        rows: list[Row] = []
        with suppress(csv.Error):
            rows = list(islice(split_rows(head, delimiter), _ROWS))
        wide = [row for row in rows if len(row) > 1 or delimiter == "\0"]
        if wide and len(wide) * 2 >= len(rows):
            typed = f"{delimiter} " in head or delimiter == " "
            header_at, points = _find_header(rows, options, typed=typed)
            groups = [is_group(delimiter.join(row)) for row in rows[:_TOP_ROWS]]
            labelled = sum(groups) * 2 > len(groups) and (typed or wide[0][0].endswith(":"))
            if not insisted and (labelled or (header_at >= 0 and groups[header_at])):
                continue
            kinds = _kinds(rows[header_at + 1 :] or rows)
            for column in re.findall(r"(?m)^#\w+ column:(\d)$", head):  # Anki names those about the card
                kinds[int(column) - 1 : int(column)] = [EMPTY]
            declared = insisted or (header_at >= 0 and delimiter != " ") or head.startswith("#separator:")
            if declared or _has_details(wide, kinds, delimiter, typed=typed):
                return _roles(delimiter, rows, kinds, header_at, points, options)
    return None


def _kind(cell: str) -> str:
    return NUMBER if parse_number(cell) is not None else WORD if is_entry_word(undecorated(cell)) else TEXT


def _kinds(rows: list[Row]) -> list[str]:
    """Return what most cells of each column hold. A category is a column of few different words."""
    rows = [row for row in rows if len(row) > 1] or rows
    kinds = []
    for at in range(sorted(map(len, rows))[len(rows) // 2] if rows else 0):
        cells = [cell.lower() for row in rows if (cell := cell_at(row, at))]
        kind, different = usual(map(_kind, cells)) or (WORD if cells else EMPTY), set(cells)
        few = len(different) * 2 <= len(cells) > 3 or (len(cells) > 1 and different <= labels.PARTS_OF_SPEECH)
        kinds.append(CATEGORY if kind == WORD and few else kind)
    if kinds[:2] == [TEXT, NUMBER] and WORD not in kinds and any(_kind(row[0]) == WORD for row in rows):
        kinds[0] = WORD  # a crossword list may hold more phrases than words
    return kinds


def _has_details(rows: list[Row], kinds: list[str], delimiter: str, *, typed: bool) -> bool:
    """Return whether rows without a header hold one column of words, and something about each."""
    side_by_side = kinds.count(WORD) > 1 and kinds == kinds[:2] * (len(kinds) // 2)
    if WORD not in kinds or side_by_side or len(rows) == 1 < len(kinds) - 1:
        return False
    if delimiter == " ":  # spaces part cells only between a word and its numbers; anything else may be prose
        return NUMBER in kinds and TEXT not in kinds and kinds.count(WORD) == 1 and kinds[0] != CATEGORY
    if kinds[0] == TEXT and has_letter(rows[-1][0]) and kinds[1] != NUMBER:
        return delimiter == "\t" and kinds.count(WORD) == 1  # any other may be a definition's own comma
    defined = len(rows) > 1 and (not typed or any(is_prose(cell) for row in rows for cell in row[1:]))
    return NUMBER in kinds or CATEGORY in kinds or (defined and TEXT in kinds[kinds.index(WORD) :])


def _named(row: Row, names: frozenset[str]) -> list[int]:
    """Return the columns whose label is one of some names, or else holds one."""
    exact = [at for at, cell in enumerate(row) if cell.lower() in names]
    return exact or [at for at, cell in enumerate(row) if names & {*re.findall(r"[^\W\d_]+", cell.lower())}]


def _find_header(rows: list[Row], options: ReadOptions, *, typed: bool) -> tuple[int, int]:
    """Return the index of the header, or -1, and its points."""
    for at, row in enumerate(rows[:_TOP_ROWS] if options.header is not False else ()):
        below = rows[at + 1 :]
        kinds, filled = _kinds(below), len(list(filter(None, row)))
        if options.column and not options.column.isdigit():
            if options.column.lower() in map(str.lower, row):
                return at, SURE
        elif filled >= min(2, len(kinds) - kinds.count(EMPTY)):  # a narrower row is a title
            points = SURE if options.header else _points(row, below, kinds, typed=typed)
            if points >= LIKELY:
                return at, points
            if NUMBER not in kinds or NUMBER in map(_kind, row):
                break  # the data has begun
    return -1, 0


def _points(row: Row, below: list[Row], kinds: list[str], *, typed: bool) -> int:
    if any(_kind(cell) == NUMBER or len(cell.split()) > 4 for cell in row):
        return 0
    named = _named(row, labels.WORD_LABELS | labels.OTHER_WORD_LABELS)
    details = [at for at in _named(row, labels.DETAIL_LABELS) if not any(map(str.isdigit, row[at]))]
    over_numbers = over_text = False
    odd_cases = []
    for at, (cell, kind) in enumerate(zip(row, kinds, strict=False)):
        column = [other[at] for other in below if cell_at(other, at)]
        is_name = (cell == "#" or has_letter(cell)) and not _NO_NUMBER.fullmatch(cell)
        over_numbers |= kind == NUMBER and is_name
        over_text |= kind in (TEXT, CATEGORY) and _kind(cell) == WORD and cell not in column
        odd_cases.append(usual(map(case_of, column), 0.8) not in (None, "", case_of(cell)))
    if set(kinds) <= {WORD, EMPTY}:  # among everyday words, an everyday label says nothing
        exported = not typed and len(set(map(len, [row, *below]))) == 1
        named = _named(row, labels.WORD_LABELS) if exported else []
        telling = [at for at in details if len(row[at]) > 6 or row[at] in labels.CLUE_LABELS or not below]
        details = telling if named and len({*named, *details}) == len(row) else []
        one_length = len({len(cell) for other in [row, *below] for cell in other}) == 1
        if not (named and below):
            odd_cases = [len(odd_cases) > 1 and all(odd_cases) and not one_length]
    capitalised = any(odd_cases) and all(cell[0].isupper() for cell in row if has_letter(cell))
    return 2 * over_numbers + over_text + 2 * capitalised + bool(named) + bool({*details} - {*named[:1]})


def _roles(
    delimiter: str, rows: list[Row], kinds: list[str], at: int, points: int, options: ReadOptions
) -> Columns:
    header, body = rows[at] if at >= 0 else [], rows[at + 1 :]
    names = [cell if cell_at(kinds, n) != NUMBER else "" for n, cell in enumerate(header)]
    words = _named(names, labels.WORD_LABELS) or _named(names, labels.OTHER_WORD_LABELS)[:1]
    words = [n for n in words if n == words[0] or cell_at(kinds, n) in (WORD, "")]
    if options.column is not None:
        choices = {name.lower(): n for n, name in enumerate(header)}
        choices |= {str(n + 1): n for n in range(max(len(kinds), len(header)))}
        if options.column.lower() not in choices:
            raise WordListError(f"it has no column {quoted(options.column)}")
        words = [choices[options.column.lower()]]
    elif header and not words and set(kinds) <= {WORD, EMPTY} and options.form != "table":
        words = list(range(max(map(len, rows))))
    first, *unread = [n for n, kind in enumerate(kinds) if kind == WORD and not words] or [0]
    words = words or [first]
    texts = [n for n, kind in enumerate(kinds) if kind == TEXT and n > words[0] and not header]
    clue = next((n for n in _named(header, labels.CLUE_LABELS) + texts if n not in words), None)
    case = None if options.header is False else usual((case_of(cell_at(row, words[0])) for row in body), 0.7)
    width, numbers = max(len(kinds), len(header), words[-1] + 1), _numbers(header, kinds, body)
    unread = [n for n in unread if n != clue]
    return Columns(delimiter, width, at, points >= SURE, words, unread, numbers, clue, case)


def _numbers(header: Row, kinds: list[str], body: list[Row]) -> tuple[int | None, bool]:
    ranks = [at for at, cell in enumerate(header) if labels.is_rank(cell)]
    counts = _named(["" if at in ranks else cell for at, cell in enumerate(header)], labels.COUNT_LABELS)
    for at in counts + ranks:
        return at, at in ranks
    firsts = [row[0] for row in body[:50]]
    ignored = [0] * any(firsts == [str(n + one) for n in range(len(firsts))] for one in (0, 1))
    ignored += [at for at, cell in enumerate(header) if _named([cell], labels.OTHER_LABELS)]
    return next((at for at, kind in enumerate(kinds) if kind == NUMBER and at not in ignored), None), False
