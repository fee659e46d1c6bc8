"""A file of puzzles that a user wrote: two words a line, or a whole ladder, read as a word list would be."""

import csv
import re
from contextlib import suppress
from typing import NamedTuple

from doublets.errors import BadRequest, WordListError
from doublets.letters import tidy
from doublets.notices import Notice
from doublets.wordlists.captions import captioned, cell_text, says_to
from doublets.wordlists.detect.columns import DELIMITERS
from doublets.wordlists.detect.headings import find_headings
from doublets.wordlists.detect.typed import bare_lines
from doublets.wordlists.forms.columns import cell_at
from doublets.wordlists.forms.decoration import (
    ALL_SIGNS,
    cells_of,
    entries_of,
    is_entry_word,
    split_at_mark,
    uncommented,
)
from doublets.wordlists.forms.typed import LIKELY, SURE, is_prose
from doublets.wordlists.reader import read_text, source_name

_START = re.compile(r"(?i)(?:start(?:ing)?|from|source|begin|first)(?:[ _]?word)?|word[ _]?[1a]")
_END = re.compile(
    r"(?i)(?:end(?:ing)?|to|target|goal|finish|last)(?:[ _]?word)?|second[ _]?word|word[ _]?[2b]"
)
_CAPTION = re.compile(r"(?i)caption|title|sentence|text|prompt|description|clue|hint")
_BROKEN_ROW = re.compile(r'(?m)(?<=[,;\t])"[^"\n]{0,500}(?:\n[^"\n]{0,500}){1,5}"(?:[,;\t].*)?$')
_DEFINED = re.compile(r"(?<!\S)(\S+) +[(\[]([^()\[\]]*)[)\]]")  # cord (a thin rope)


class Line(NamedTuple):
    place: str  # such as "pairs.txt, line 3"
    words: list[str]
    caption: str = ""


class Pairs(NamedTuple):
    lines: list[Line]
    clues: dict[str, str]
    notices: list[Notice]


class _Header(NamedTuple):
    delimiter: str
    start: int
    end: int
    caption: int | None

    def ends_in(self, line: str) -> list[str]:
        cells = _cells(line, self.delimiter)
        return [cell_at(cells, self.start), cell_at(cells, self.end)]

    def caption_in(self, line: str) -> str:
        return "" if self.caption is None else cell_text(cell_at(_cells(line, self.delimiter), self.caption))


def read_pairs(path: str, encoding: str | None) -> Pairs:
    name, pairs = source_name(path), Pairs([], {}, [])
    try:
        text = tidy(read_text(path, encoding, pairs.notices)[0])
    except WordListError as error:
        raise BadRequest(*error.args) from error
    if text.lstrip().startswith("{"):
        raise BadRequest(f"{name} is JSON, not a list of pairs: two words a line, or a spreadsheet of them")
    raw = _BROKEN_ROW.sub(_on_one_line, re.sub(r"\Asep=.|(?m:^```.*$)", "", text)).split("\n")
    lines = bare_lines(raw)[0]
    headings, header, doubted = find_headings(raw, lines), None, []
    filled = [at for at, line in enumerate(lines) if line]
    for at in filled:
        place, words = f"{name}, line {at + 1}", _words(lines[at], {})
        told = captioned(_written(raw[at], lines[at]), words) if words else None
        found = None if pairs.lines else _header(raw[at])
        is_heading = headings.get(at, 0) >= LIKELY and not says_to(lines[at].rpartition(":")[2].split())
        if found and (found.delimiter != " " or not (told or at == filled[-1])):
            header = found
            doubted += [at] * (header.delimiter == " ")
        elif header and all(ends := header.ends_in(raw[at])):
            pairs.lines.append(Line(place, _words("\t".join(ends), pairs.clues), header.caption_in(raw[at])))
        elif told and (told.is_plain or not is_heading):
            pairs.lines.append(Line(place, *told))
        elif is_heading:
            doubted += [at] * (bool(told) or (headings[at] != SURE and len(lines[at].split()) > 1))
        elif words := _words(lines[at], pairs.clues):
            if at in headings:
                pairs.notices.append(Notice("maybe_no_pair", source=name, line=at + 1, text=lines[at]))
            pairs.lines.append(Line(place, words))
    if not pairs.lines:
        raise BadRequest(f"{name} has no pairs of words")
    pairs.notices.extend(Notice("no_pair", source=name, line=at + 1, text=lines[at]) for at in doubted[:1])
    return pairs


def _on_one_line(row: re.Match[str]) -> str:
    """Return a row whose quoted cell has line breaks, with those at its end: lines keep their numbers."""
    return row[0].replace("\n", " ") + "\n" * row[0].count("\n")


def _header(line: str) -> _Header | None:
    """Return the delimiter of a line that names a column of starts and one of ends, and those columns."""
    for delimiter in DELIMITERS:
        cells = _cells(line, delimiter)
        starts, ends, captions = (
            [at for at, cell in enumerate(cells) if name.fullmatch(cell)] for name in (_START, _END, _CAPTION)
        )
        if starts and ends and not says_to(cells):
            return _Header(delimiter, starts[0], ends[0], next(iter(captions), None))
    return None


def _written(raw: str, bare: str) -> str:
    """Return a line without its bullet, number and comment, but with all the signs of a caption."""
    return uncommented(raw[max(raw.find(bare[:2]), 0) :])


def _cells(line: str, delimiter: str) -> list[str]:
    with suppress(csv.Error):
        return [cell.strip() for cell in next(csv.reader([line], delimiter=delimiter, skipinitialspace=True))]
    return [line]


def _words(line: str, clues: dict[str, str]) -> list[str]:
    """Return the words of a pair or a ladder. Definitions go into ``clues``; labels are dropped."""
    clues |= {word: clue for word, clue in _DEFINED.findall(line) if " " in clue}
    head, mark, tail = split_at_mark(line)
    if mark == ":" and is_entry_word(head) and is_prose(tail) and not says_to(tail.split()):
        clues[head] = tail
        return []
    is_label = mark == ":" and not (head.isalpha() and head.islower())
    cells = cells_of(re.sub(r"(?<![-=])[-=]*>|:", "\t", tail if is_label else line))
    if len(cells) > 2 and all(map(is_entry_word, cells[:2])) and not all(map(is_entry_word, cells)):
        cells = cells[:2]
    words = [entry for cell in cells for token in cell.split() for entry in entries_of(token, ALL_SIGNS)]
    words = words[0].split("-") if len(words) == 1 else words
    return words[-3::2] if says_to(words) else words
