"""Pairs under a header, which says what each column is for. Several tables may stand side by side."""

import csv
import re
from contextlib import suppress

from doublets.puzzles.pairs.captions import Line, cell_text, is_ladder, says_to
from doublets.puzzles.pairs.typed import between, words_of
from doublets.wordlists.moves import MOVE_NAMES
from doublets.wordlists.reading.detect.columns import DELIMITERS
from doublets.wordlists.reading.forms.columns import cell_at
from doublets.wordlists.reading.forms.decoration import uncommented

_ROLES = {
    "start": r"(?:start(?:ing)?|from|source|begin|first)(?: ?word)?s?(?: ?\d+)?|word ?[1a]",
    "end": r"(?:end(?:ing)?|to|target|goal|finish|last)(?: ?word)?s?(?: ?\d+)?|second ?word|word ?[2b]",
    "rung": r"(?:rung|step|word|middle|via)(?: ?word)? ?\d+|rung|middle(?: word)?|via",
    "answer": r"(?:word |full |whole )?(?:ladder|answer|solution|path|chain)s?(?: key)?|rungs",
    "caption": r"(?:\w+ )?captions?(?: \w+)?",
    "text": r"(?:title|sentence|text|prompt|description|clue|hint)s?",  # the caption, for want of one
    "date": r"(?:\w+ )?dates?|day",
    "note": r"(?:note|comment)s?\b.*|level|difficulty|steps|week|theme|topic",
    "number": r"|no|nr|number|id",
}
_WORD_ROLES = ("start", "end", "rung", "answer")
_USUAL_START = re.compile(r"(?i)start|from|source|word")  # "first,last" may as well be a puzzle
_LISTED = re.compile(r"\s*(?:\d|[-•●*]\s|[\w ]+: +\w)")  # a number, a bullet or a label
_WORKED_OUT = ("id", "par", "count", "difficulty", "everyday_par")  # in our own CSV, and so again on reading


class Header:
    def __init__(self, names: list[str], delimiter: str = "\t") -> None:
        self.names, self.delimiter, self.is_sure = names, delimiter, True
        self.roles = [_role(name) for name in names]
        if any(re.fullmatch(r"(?i)word[ _]?3", name) for name in names):  # then Word 2 is no end
            self.roles = [_role(re.sub(r"(?i)^word[ _]?2$", "rung", name)) for name in names]
        self._is_ours = set(_WORKED_OUT[:4]) <= set(names)
        self._tables: list[dict[str, list[int]]] = [{}]
        for at, role in enumerate(self.roles):
            is_again = role in self._tables[-1] and role in ("start", "end", "date")
            if is_again and "start" in self._tables[-1] and "start" in self.roles[at:]:
                self._tables.append({})
            self._tables[-1].setdefault(role, []).append(at)

    def cells_in(self, line: str) -> list[str]:
        """Return a row's cells. A caption that was typed without quotes keeps its commas."""
        cells = _cells(line, self.delimiter)
        at = next((self.roles.index(role) for role in ("caption", "text") if role in self.roles), len(cells))
        while len(cells) > max(len(self.names), at + 1) and cells[at + 1] and self.delimiter in ",; ":
            if at + 1 < len(self.names) and f"{self.delimiter} {cells[at + 1]}" not in line:
                break
            cells[at : at + 2] = [f"{cells[at]}{self.delimiter} {cells[at + 1]}"]
        return cells

    def lines_in(self, cells: list[str]) -> list[Line]:
        """Return a row's pairs. One that runs past a header of just two names is left to be read as typed."""
        if self.roles == ["start", "end"] and any(cells[2:]):
            return []
        return [line for table in self._tables if (line := self._line(table, cells))]

    def _line(self, table: dict[str, list[int]], cells: list[str]) -> Line | None:
        def under(*roles: str) -> str:
            return next((cell_at(cells, table[role][0]) for role in roles if role in table), "")

        def words(*texts: str) -> list[str]:
            return words_of(uncommented("\t".join(texts)))

        rungs = [word for at in table.get("rung", ()) for word in words(cell_at(cells, at))]
        start = under("start") if "start" in table else "".join(rungs[:1])
        end = under("end") if "end" in table else "".join(rungs[-1:])
        if not (start and end and (ends := words(start, end))):
            return None
        first, last = (table.get(role, [0])[0] for role in ("start", "end"))
        unnamed = words(*cells[first + 1 : last])
        rungs = (
            rungs or words(under("answer")) or (unnamed if is_ladder([ends[0], *unnamed, ends[-1]]) else [])
        )
        answer = between(ends, rungs) if len(ends) == 2 else ()
        moves = [name for name in under("number").split(".")[1:] if self._is_ours and name in MOVE_NAMES]
        return Line(ends, cell_text(under("caption", "text")), under("date"), answer, tuple(moves))

    def word_cells(self, cells: list[str]) -> list[str]:
        return [cell for cell, role in zip(cells, self.roles, strict=False) if role in _WORD_ROLES]

    def named(self, cells: list[str]) -> list[tuple[str, str]]:
        """Return each cell that the user wrote, with its column's name. Rows may be numbered."""
        return [
            (name, cell)
            for at, cell in enumerate(cells)
            if not ((name := cell_at(self.names, at)) in _WORKED_OUT and self._is_ours)
            and not (cell.rstrip(".").isdigit() and cell_at(self.roles, at) == "number")
        ]


def find_header(line: str, earlier: Header | None) -> Header | None:
    """Return the header that a line is. Under an ``earlier`` one, it has to begin as that did."""
    if _LISTED.match(line) or (earlier and next(filter(None, earlier.names)) not in line):
        return None
    for delimiter in DELIMITERS:
        header = Header(cells := _cells(line, delimiter), delimiter)
        if says_to(cells) or not ({"start", "end"} <= {*header.roles} or header.roles.count("rung") > 1):
            continue
        others = [cell for cell in cells if not _role(cell) and cell.lower() != "word"]
        is_labelled = bool({*header.roles} - {"start", "end", "number", ""})
        is_usual = is_labelled or _USUAL_START.search(cells[header.roles.index("start")]) is not None
        sentences = [cell for cell in others if len(cell.split()) > 2]
        has_caption = any(not is_usual or (cells[0] == "start" and cell[0].isupper()) for cell in sentences)
        has_date = any(re.fullmatch(r"[\d./-]{6,}", cell) for cell in others)
        is_prose = delimiter == " " and (len(others) > 1 or not is_usual)
        header.is_sure = is_usual and delimiter != " "
        return None if is_prose or ((has_caption or has_date) and not is_labelled) else header
    return None


def _role(name: str) -> str:
    name = " ".join(re.findall(r"[^\W_]+", re.sub(r"\([^()]*\)", "", name.lower())))
    return next((role for role, names in _ROLES.items() if re.fullmatch(names, name)), "")


def _cells(line: str, delimiter: str) -> list[str]:
    with suppress(csv.Error):
        return [cell.strip() for cell in next(csv.reader([line], delimiter=delimiter, skipinitialspace=True))]
    return [line]
