"""The pairs and ladders that a user wrote. Every cell is used, or is named in a notice.

`table` and `typed` only say what a row holds. `_Reader` then sets that against the row's cells, so a form
that they misjudge costs a notice, and never loses anything in silence.
"""

import datetime
import re
from collections import Counter
from collections.abc import Iterable, Mapping
from contextlib import suppress
from typing import NamedTuple

from doublets.errors import BadRequest, WordListError, quoted
from doublets.notices import Notice
from doublets.puzzles.pairs import typed
from doublets.puzzles.pairs.captions import LINKS, Line
from doublets.puzzles.pairs.table import Header, find_header
from doublets.text.input_files import read_text, source_name
from doublets.wordlists.letters import tidy
from doublets.wordlists.reading.detect.headings import find_headings
from doublets.wordlists.reading.detect.typed import bare_lines
from doublets.wordlists.reading.forms.decoration import uncommented, undecorated
from doublets.wordlists.reading.forms.typed import LIKELY

_BROKEN_ROW = re.compile(r'(?m)(?<=[,;\t])"[^"\n]{0,500}(?:\n[^"\n]{0,500}){1,5}"(?:[,;\t].*)?$')
_NO_CONTENT = re.compile(r"\Asep=.|(?m:^```.*$|^#(?=\d*[,;\t]))")  # the last begins a column of numbers
_NUMBERING = re.compile(r"^\d+(?:[.)]|(?=[,;|\t]))|(?<=[\s,;|])\d+[.)](?= +[^\W\d])")
_DAY_MONTH = ("%d %m", "%m %d", "%d %B", "%d %b", "%B %d", "%b %d")
_DATES = ("%Y %m %d", *(f"{start} {year}" for start in _DAY_MONTH for year in ("%Y", "%y")))
_SHOWN = 8  # cells that one notice spells out

Clues = dict[str, str]


class Pairs(NamedTuple):
    name: str
    lines: list[Line]
    clues: Clues
    days: dict[str, datetime.date]  # by the date as it was written
    notices: list[Notice]


class _Reader:
    def __init__(self, name: str) -> None:
        self.pairs = Pairs(name, [], {}, {}, [])
        self._unused: dict[str, list[tuple[str, str]]] = {}  # places and cells, by their column's name

    def doubt(self, code: str, at: int, text: str) -> None:
        """Say how a line was taken. Rows of several pairs are all alike, so the first stands for them."""
        if code != "several_pairs" or all(notice.code != code for notice in self.pairs.notices):
            self.pairs.notices.append(Notice(code, source=self.pairs.name, line=at + 1, text=text))

    def _take(self, place: str, lines: list[Line], cells: Iterable[tuple[str, str]], clues: Clues) -> None:
        """Keep what a row holds, and note each cell with a word or a number that none of it has."""
        self.pairs.lines.extend(line._replace(place=place) for line in lines)
        parts = (part for line in lines for part in (*line.words, *line.answer, line.caption, line.date))
        ends = {word for line in lines for word in line.words[:1] + line.words[-1:]}  # these show no clue
        used = _tokens(" ".join([*parts, *(f"{word} {clues[word]}" for word in clues.keys() - ends)]))
        self.pairs.clues.update(clues)
        for column, cell in cells:
            own = _tokens(cell)
            if (own - used).keys() - (LINKS if lines else set()):
                self._unused.setdefault(column, []).append((place, cell.strip()))
            else:
                used -= own

    def take_row(self, place: str, header: Header, cells: list[str]) -> bool:
        """Take a row of a table, unless it has words that are not laid out as the header says."""
        lines, words = header.lines_in(cells), header.word_cells(cells)
        if is_read := bool(lines) or (len(cells) > 1 and bool(words) and not any(words)):
            self._take(place, lines, header.named(cells), typed.clues_in("\t".join(words)))
        return is_read

    def take_typed(self, place: str, text: str, lines: list[Line]) -> None:
        clues = typed.clues_in(text)
        cells = typed.cells(_NUMBERING.sub("", text)) if lines or clues else [text]
        self._take(place, lines, (("", cell) for cell in cells), clues)

    def result(self) -> Pairs:
        dated = [line for line in self.pairs.lines if line.date]
        self.pairs.days.update(_days({line.date for line in dated}))
        if lost := [line for line in dated if line.date not in self.pairs.days]:
            fields = {"count": len(lost), "example": lost[0].date, "cells": [line.date for line in lost]}
            self.pairs.notices.append(Notice("dates_left_out", place=lost[0].place, **fields))
        for column, found in self._unused.items():
            cells = [
                f"{quoted(cell)} ({place.removeprefix(f'{self.pairs.name}, ')})" for place, cell in found
            ]
            shown = cells[:1] if column else cells[:_SHOWN]
            if not column and len(cells) > _SHOWN:
                shown.append("...")
            facts = {"source": self.pairs.name, "column": column, "count": len(cells), "cells": cells}
            code = "column_left_out" if column else "cells_left_out"
            self.pairs.notices.append(Notice(code, examples=shown, **facts))
        return self.pairs


def read_pairs(path: str, encoding: str | None, *, leaps: bool = False) -> Pairs:
    notices: list[Notice] = []
    try:
        return pairs_in(read_text(path, encoding, notices)[0], source_name(path), notices, leaps=leaps)
    except WordListError as error:
        raise BadRequest(*error.args) from error


def pairs_in(text: str, name: str, notices: Iterable[Notice] = (), *, leaps: bool = False) -> Pairs:
    reader, text = _Reader(name), tidy(text)
    reader.pairs.notices.extend(notices)
    if text.lstrip().startswith("{"):
        raise BadRequest(f"{name} is JSON, not a list of pairs: two words a line, or a spreadsheet of them")
    raw = _BROKEN_ROW.sub(_on_one_line, _NO_CONTENT.sub("", text)).split("\n")
    bare = bare_lines(raw)[0]
    headings, header = find_headings(raw, bare), None
    filled = [at for at, line in enumerate(bare) if line]
    for at, line in enumerate(raw):
        place, above_a_blank = f"{name}, line {at + 1}", bare[at + 1 : at + 2] == [""]
        if not bare[at]:  # it has no letter, but may have a date
            reader.take_typed(place, _NUMBERING.sub("", uncommented(line)), [])
            continue
        new = find_header(raw[at], header) if header or not reader.pairs.lines else None
        if new and (new.is_sure or at != filled[-1]):
            header = new
            if not header.is_sure:
                reader.doubt("no_pair", at, bare[at])
        elif not (header and reader.take_row(place, header, header.cells_in(raw[at]))):
            written = uncommented(raw[at][max(raw[at].find(bare[at][:2]), 0) :])  # less bullet and number
            lines = typed.lines_in(written, bare[at], leaps=leaps)
            is_plain = len(lines) == 1 and len(lines[0].words) == 2 and not re.search(r"\d", bare[at])
            is_title = (
                at == filled[0] != filled[-1] and above_a_blank and re.fullmatch(r"[A-Z][a-z]+ \w+", bare[at])
            )
            is_heading = headings.get(at, 0) >= LIKELY and not typed.is_no_heading(
                bare[at], lines, above_a_blank=above_a_blank
            )
            if not is_heading and not (at != filled[-1] and typed.names_a_sheet(bare[at])):
                reader.take_typed(place, written, lines)
                if len(lines) > 1:
                    reader.doubt("several_pairs", at, bare[at])
                elif is_plain and not lines[0].caption and (at in headings or is_title):
                    reader.doubt("maybe_no_pair", at, bare[at])
            elif is_plain:
                reader.doubt("no_pair", at, bare[at])
            else:
                reader.take_typed(place, written, [])
    if not reader.pairs.lines:
        raise BadRequest(f"{name} has no pairs of words")
    return reader.result()


def pairs_of(rows: Iterable[str | Mapping[str, str]], *, leaps: bool = False) -> Pairs:
    """Return the pairs of some typed lines, or of rows by the names of their columns."""
    reader = _Reader("the given pairs")
    for number, row in enumerate(rows, 1):
        place = f"pair {number}"
        if isinstance(row, str):
            reader.take_typed(place, row, typed.lines_in(row, undecorated(row), leaps=leaps) or [Line([])])
        else:
            header, cells = Header(list(row)), list(row.values())
            if not (header.lines_in(cells) and reader.take_row(place, header, cells)):
                reader.pairs.lines.append(Line([], place=place))  # which is refused, by its place
    return reader.result()


def _on_one_line(row: re.Match[str]) -> str:
    """Return a row whose quoted cell has line breaks, with those at its end: lines keep their numbers."""
    return row[0].replace("\n", " ") + "\n" * row[0].count("\n")


def _tokens(text: str) -> Counter[str]:
    return Counter(re.findall(r"[^\W_]+", text.lower()))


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
