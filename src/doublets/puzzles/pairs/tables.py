"""The shapes that span rows: a table under a header, and ladders written downwards.

`sheet/grammar/tables.js` is the twin.
"""

import re
from itertools import zip_longest

from doublets.puzzles.pairs import patterns
from doublets.puzzles.pairs.cells import (
    bare_word,
    caption_text,
    case_of,
    count_moves,
    is_word_text,
    ladder_between,
    unnumbered,
    words_in,
)
from doublets.puzzles.pairs.rows import Row
from doublets.puzzles.pairs.shapes import Line, Rules, Shape, shape_of
from doublets.wordlists.moves import MOVE_NAMES

_OUR_COLUMNS = {"id", "par", "count", "difficulty"}  # of the CSV that we write; they are worked out again


class Header:
    """The ``names`` of some columns, and what each is for. Several tables may stand side by side."""

    def __init__(self, names: list[str]) -> None:
        self.names = names
        self.roles = list(map(_role, names))
        self._is_ours = _OUR_COLUMNS.issubset(names)
        self._tables: list[dict[str, list[int]]] = [{}]  # the columns of each role
        for at, role in enumerate(self.roles):
            if role in ("start", "date") and role in self._tables[-1] and "start" in self.roles[at:]:
                self._tables.append({})
            self._tables[-1].setdefault(role, []).append(at)

    def covers(self, row: Row) -> bool:
        """Return whether a row is in these columns. One that runs past just a start and an end is not."""
        if len(row.cells) == 1 or ": " in row.cells[0]:
            return False
        return not (self.roles == ["start", "end"] and any(row.cells[2:]))

    def read(self, row: Row) -> tuple[list[Line], dict[int, str]]:
        """Return a row's puzzles, and the cells that none of them uses by their column."""
        cells = dict(enumerate(self._cells(row)))
        lines = [line for table in self._tables if (line := self._take_line(table, cells))]
        for at, name in enumerate(self.names):
            is_row_number = self.roles[at] == "number" and cells.get(at, "").strip("#.").isdigit()
            if is_row_number or (self._is_ours and name in (*_OUR_COLUMNS, "everyday_par")):
                cells.pop(at, None)
        return lines, {at: cell for at, cell in cells.items() if cell}

    def _cells(self, row: Row) -> list[str]:
        """Return a row's cells. A caption that was typed without quotes keeps its commas."""
        cells = list(row.cells)
        at = next((self.roles.index(role) for role in ("caption", "text") if role in self.roles), None)
        if at is not None:
            while len(cells) > len(self.names) and f"{cells[at]}, {cells[at + 1]}" in row.text:
                cells[at : at + 2] = [f"{cells[at]}, {cells[at + 1]}"]
        return cells

    def _take_line(self, table: dict[str, list[int]], cells: dict[int, str]) -> Line | None:
        """Return one table's puzzle, if it has one, and take the cells that it uses out of ``cells``."""

        def words(role: str) -> list[str]:
            return [word for at in table.get(role, []) for word in words_in(cells.get(at, ""))]

        def take(role: str) -> str:
            return cells.pop(table[role][0], "") if role in table else ""

        inner = "rung" if words("rung") else "answer"
        start, end = words("start"), words("end")
        if len(start) == len(end) == 1:
            line = Line(start + end, answer=ladder_between(start + end, words(inner)))
        elif "end" not in table and len(start + words(inner)) > 1:
            line = Line(start + words(inner))
        else:
            return None
        for at in (at for role in ("start", "end", inner) for at in table.get(role, [])):
            if words_in(cells.get(at, "")):
                del cells[at]
        role = "caption" if "caption" in table else "text"
        caption = caption_text(cells.get(table[role][0], "")) if role in table else ""
        if caption:
            take(role)
        moves = cells.get(self.names.index("id"), "").split(".") if self._is_ours else []
        return line._replace(
            caption=caption, date=take("date"), moves=tuple(m for m in moves if m in MOVE_NAMES)
        )


def header_in(row: Row) -> Header | None:
    """Return the header that a row is: it names a start and an end, or several rungs, and has no sentence."""
    header = Header(row.cells if len(row.cells) > 1 or row.text.count(" ") != 1 else row.text.split())
    rungs = [name for name, role in zip(header.names, header.roles, strict=True) if role == "rung"]
    has_rungs = any(not name.isdigit() for name in rungs) and ("start" in header.roles or len(rungs) > 1)
    if not ({"start", "end"} <= set(header.roles) or has_rungs):
        return None
    others = (name for name, role in zip(header.names, header.roles, strict=True) if not role)
    is_pair_with_caption = set(header.roles) <= {"start", "end", ""} and any(
        name.count(" ") > 1 for name in others
    )
    return None if is_pair_with_caption else header


def downwards(rows: list[Row], rules: Rules) -> Shape | None:
    """Return the ladders in the columns of some rows, with the clues beside their words, or None."""
    grid = [(row.text if row.text.startswith("\t") else unnumbered(row.text)).split("\t") for row in rows]
    columns = list(zip_longest(*grid, fillvalue=""))
    lines: list[Line] = []
    clues: dict[str, str] = {}
    words: list[str] = []  # of the column before, if that is a ladder
    for column in filter(any, columns):
        rungs = [_rung(cell) for cell in column]
        found = [word for (word, _), cell in zip(rungs, column, strict=True) if cell]
        if _is_column_of_steps(found, rules):
            lines.append(Line([word.lower() for word in found] if rules.for_chains else found))
            clues |= {word: clue for word, clue in rungs if clue}
            words = [word for word, _ in rungs]
        elif words:
            clues |= {word: cell for word, cell in zip(words, column, strict=True) if word and cell}
            words = []
        else:
            return None
    # The rows are read across, unless the columns have more steps.
    across = [shape_of(row.text, rules) for row in rows]
    steps_across = sum(count_moves(line.words) for shape in across if shape for line in shape.lines)
    if sum(count_moves(line.words) for line in lines) <= steps_across:
        return None
    are_puzzles = all(shape and shape.lines and len(shape.lines[0].words) > 1 for shape in across)
    if are_puzzles and (len(rows) < 3 or (clues and not rules.for_chains)):
        return None
    return Shape(lines, clues)


def _rung(cell: str) -> tuple[str, str]:
    """Return the word at the start of a cell, and the clue after it."""
    word, clue = re.split(r"[\s:,;–—]+(?:- )?|$", cell, maxsplit=1)
    return bare_word(word), caption_text(re.sub(r"^[(\[](.*)[)\]]$", r"\1", clue))


def _is_column_of_steps(words: list[str], rules: Rules) -> bool:
    """Return whether most steps are moves. A first word that is no move from the second may be a title."""
    if len(words) < (2 if rules.for_chains else 3) or not all(map(is_word_text, words)):
        return False
    if not count_moves(words[:2]) and case_of(words[0]) == "Title":
        return False
    return 2 * count_moves(words) >= len(words) - 1 and (
        not rules.for_chains or rules.knows(words[0].lower())
    )


def _role(name: str) -> str:
    """Return what a column is for, or nothing."""
    name = " ".join(re.findall(r"[^\W_]+", re.sub(r"\([^()]*\)", "", name.lower())))
    return next((role for role, names in patterns.COLUMNS.items() if re.fullmatch(names, name)), "")
