"""The pairs, ladders and chains that a user wrote, by the grammar in docs/setter.md.

A file becomes `rows`. Each has one of the `shapes`, or is part of one of the `tables`. Whatever is not used
is named in a notice. `sheet/grammar/read.js` is the twin.
"""

import datetime
import re
from collections import defaultdict
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, field

from doublets.errors import BadRequest, WordListError, quoted
from doublets.notices import Notice
from doublets.puzzles.pairs.cells import case_of
from doublets.puzzles.pairs.rows import Row, rows_in, rows_of
from doublets.puzzles.pairs.shapes import Line, Rules, Shape, shape_of
from doublets.puzzles.pairs.tables import Header, downwards, header_in
from doublets.text.input_files import read_text, source_name
from doublets.wordlists.days_and_months import CAPITALISED
from doublets.wordlists.lexicon import Lexicon

_DAY_MONTH = ("%d %m", "%m %d", "%d %B", "%d %b", "%B %d", "%b %d")
_DATES = ("%Y %m %d", *(f"{start} {year}" for start in _DAY_MONTH for year in ("%Y", "%y")))
_SHOWN = 8  # cells that one notice spells out
_MOST_TITLE_ROWS = 3  # above a ladder that is written downwards


@dataclass
class Pairs:
    """What was read from some rows. ``row_name`` with a number names one of them."""

    name: str
    row_name: str
    lines: list[Line] = field(default_factory=list)
    clues: dict[str, str] = field(default_factory=dict)
    days: dict[str, datetime.date] = field(default_factory=dict)  # by the date as it was written
    notices: list[Notice] = field(default_factory=list)
    unfit: list[Row] = field(default_factory=list)  # those that fit no shape, or two
    unused: dict[str, list[str]] = field(default_factory=lambda: defaultdict(list))  # cells, by their column

    def add(self, row: Row, shape: Shape) -> None:
        self.lines += [line._replace(place=f"{self.row_name} {row.number}") for line in shape.lines]
        self.clues |= shape.clues
        for cell in shape.unused:
            self.leave_out(row, cell)

    def leave_out(self, row: Row, cell: str, column: str = "") -> None:
        self.unused[column].append(f"{quoted(cell)} ({self.row_name.split()[-1]} {row.number})")


def rules_for(lexicon: Lexicon, *, any_ends: bool = False) -> Rules:
    """Return the rules for reading pairs whose ends are to be in a list."""

    def knows(word: str) -> bool:
        word = lexicon.spelling.word(word)
        is_name = word in CAPITALISED and lexicon.is_english()
        return any_ends or is_name or word in lexicon or lexicon.may_be_end(word)

    return Rules(knows)


def read_pairs(path: str, encoding: str | None, rules: Rules) -> Pairs:
    """Return the puzzles of a file. Raises BadRequest if it has none."""
    notices: list[Notice] = []
    try:
        text, _ = read_text(path, encoding, notices)
    except WordListError as error:
        raise BadRequest(*error.args) from error
    return pairs_in(text, source_name(path), rules, notices)


def pairs_in(text: str, name: str, rules: Rules, notices: Iterable[Notice] = ()) -> Pairs:
    """Return the puzzles of a file's text. Raises BadRequest, with all the notices, if it has none."""
    pairs = read_rows(rows_in(text, name), Pairs(name, f"{name}, line", notices=list(notices)), rules)
    pairs.notices += _notices(pairs)
    if not pairs.lines:
        raise BadRequest("\n".join([f"{name} has no pairs of words", *pairs.notices]))
    return pairs


def pairs_of(items: Iterable[object], rules: Rules) -> Pairs:
    """Return the puzzles of a program's lines, lists or records. Raises BadRequest for one that has none."""
    pairs = read_rows(rows_of(items), Pairs("the given pairs", "pair"), rules._replace(has_titles=False))
    if pairs.unfit:
        raise BadRequest(f"pair {pairs.unfit[0].number}: a line needs a start word and an end word")
    pairs.notices += _notices(pairs)
    return pairs


def read_rows(rows: list[Row], pairs: Pairs, rules: Rules) -> Pairs:
    """Return ``pairs`` with what the rows hold."""
    header = None
    for block in _blocks(rows):
        for at, row in enumerate(block):
            if row.keys is not None:
                _add_table_row(pairs, row, Header(row.keys))
            elif rules.has_titles and (header or not pairs.lines) and (found := header_in(row)):
                header = found
                if len(row.cells) == 1 or [name.lower() for name in found.names] == ["first", "last"]:
                    pairs.notices.append(
                        Notice("no_pair", source=pairs.name, line=row.number, text=_as_shown(row))
                    )
            elif header and header.covers(row):
                _add_table_row(pairs, row, header)
            elif at <= _MOST_TITLE_ROWS and (shape := downwards(block[at:], rules)):
                pairs.add(row, shape)
                break
            elif (shape := shape_of(row.text, rules)) and not _is_title(row, shape, rows, pairs, rules):
                pairs.add(row, shape)
            else:
                pairs.unfit.append(row)
    return pairs


def _blocks(rows: list[Row]) -> list[list[Row]]:
    """Return the rows in the groups that blank lines part. A file that is all double-spaced is one group."""
    blocks: list[list[Row]] = []
    for row in rows:
        if not blocks or row.number > blocks[-1][-1].number + 1:
            blocks.append([])
        blocks[-1].append(row)
    return [rows] if len(blocks) == len(rows) else blocks


def _add_table_row(pairs: Pairs, row: Row, header: Header) -> None:
    lines, unused = header.read(row)
    if not lines:
        pairs.unfit.append(row)
        return
    pairs.add(row, Shape(lines))
    for at, cell in unused.items():
        pairs.leave_out(row, cell, header.names[at] if at < len(header.names) else "")


def _is_title(row: Row, shape: Shape, rows: list[Row], pairs: Pairs, rules: Rules) -> bool:
    """Return whether a first pair, such as "Word Play", begins with a capital where the last row does not."""
    if pairs.lines or not shape.lines or not rules.has_titles or rules.for_chains:
        return False
    words = shape.lines[0].words
    is_phrase = len(words) == 2 and case_of(words[0]) == "Title" and row.text.startswith(" ".join(words))
    return is_phrase and case_of(rows[-1].text.split()[0]) != "Title"


def _as_shown(row: Row) -> str:
    return row.text.strip().replace("\t", ",")


def _notices(pairs: Pairs) -> list[Notice]:
    """Work out the days, and return notices of the rows, cells and dates that are not used."""
    notices = [
        Notice("no_shape", source=pairs.name, line=row.number, text=_as_shown(row))
        for row in pairs.unfit[:_SHOWN]
    ]
    if more := [str(row.number) for row in pairs.unfit[_SHOWN:]]:
        notices.append(Notice("more_without_shape", source=pairs.name, count=len(more), first=more[0]))
    dated = [line for line in pairs.lines if line.date]
    pairs.days = _days({line.date for line in dated})
    if lost := [line for line in dated if line.date not in pairs.days]:
        fields = {"count": len(lost), "example": lost[0].date, "cells": [line.date for line in lost]}
        notices.append(Notice("dates_left_out", place=lost[0].place, **fields))
    for column, cells in pairs.unused.items():
        shown = cells[:1] if column else cells[:_SHOWN]
        if not column and len(cells) > _SHOWN:
            shown.append("...")
        facts = {"source": pairs.name, "column": column, "count": len(cells), "cells": cells}
        notices.append(Notice("column_left_out" if column else "cells_left_out", examples=shown, **facts))
    return notices


def _days(dates: set[str]) -> dict[str, datetime.date]:
    """Return the dates that have one meaning. 01/02/2027 has that only beside one such as 25/12/2027."""
    readings: list[dict[str, datetime.date]] = [{} for _ in _DATES]
    for date in dates:
        parts = " ".join(re.findall(r"\w+", re.sub(r"[ T]\d\d?:\d\d.*|(?<=\d)(?:st|nd|rd|th)", "", date)))
        for form, days in zip(_DATES, readings, strict=True):
            if not ("." in date and form.startswith("%m")):  # with points, the day comes first
                with suppress(ValueError):
                    days[date] = datetime.datetime.strptime(parts, form).date()
    fitting = [days for days in readings if not any(days.keys() < other.keys() for other in readings)]
    meanings = {date: {days[date] for days in fitting if date in days} for date in dates}
    return {date: days.pop() for date, days in meanings.items() if len(days) == 1}
