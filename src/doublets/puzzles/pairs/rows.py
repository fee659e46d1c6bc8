"""Any file of pairs, ladders or chains as rows of cells. `sheet/grammar/read.js` is the twin for text."""

import csv
import json
import re
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from doublets.errors import BadRequest
from doublets.puzzles.pairs import patterns
from doublets.wordlists.letters import MAX_LETTERS, tidy

_CELL_WITH_LINE_BREAKS = re.compile(r'(?<=[,;\t])"[^"\n]{0,500}(?:\n[^"\n]{0,500}){1,5}"(?:[,;\t].*)?$', re.M)
_TOO_LONG_A_WORD = re.compile(rf"(?<![^\s,;])[^\s,;]{{{MAX_LETTERS + 1}}}")


class Row(NamedTuple):
    """In ``text`` a tab parts the cells, but a comma or semicolon before a space stays, as in a sentence."""

    number: int  # from 1
    cells: list[str]
    text: str
    keys: list[str] | None = None  # of a record, which is its own header


def rows_in(text: str, name: str) -> list[Row]:
    """Return the rows of a file's text that are not blank, without comments. JSON gives a row an item."""
    text = tidy(text)
    if _TOO_LONG_A_WORD.search(text):
        raise BadRequest(f"{name} has too long a word: the limit is {MAX_LETTERS:,} letters")
    if re.match(r'\s*(?:\[\s*["\[{]|\{)', text):
        return rows_of(_json_items(text, name))
    lines = _CELL_WITH_LINE_BREAKS.sub(_on_one_line, text).split("\n")
    rows = [_row(number, line) for number, line in enumerate(lines, 1)]
    return [row for row in rows if any(map(str.isalnum, row.text))]


def rows_of(items: Iterable[object]) -> list[Row]:
    """Return a row for each item: a line of text, a list of cells, or a record."""
    rows = []
    for number, item in enumerate(items, 1):
        if isinstance(item, str):
            rows.append(_row(number, tidy(item)))
        elif isinstance(item, Mapping):
            cells = list(map(_cell, item.values()))
            rows.append(Row(number, cells, "\t".join(cells), keys=list(map(str, item))))
        elif isinstance(item, Iterable):
            cells = list(map(_cell, item))
            rows.append(Row(number, cells, "\t".join(cells)))
        else:
            raise BadRequest(f"a ladder is a text or a list of words, not {type(item).__name__}")
    return rows


def unquoted(cell: str) -> str:
    """Return a cell without the quotes around it."""
    cell = cell.strip()
    return cell[1:-1].replace('""', '"') if re.fullmatch(r'"(?:[^"]|"")*"', cell) else cell


def _row(number: int, line: str) -> Row:
    """Return a line's row. Tabs part its cells, or else the first comma, semicolon or bar outside quotes."""
    line = re.sub(patterns.COMMENT, "", line)
    delimiter = re.search("[,;|]", re.sub('"[^"]*"', "", line))
    if "\t" in line or delimiter is None or len(line) > csv.field_size_limit():
        cells = [unquoted(cell) for cell in line.split("\t")]
        return Row(number, cells, "\t".join(cells))
    mark = delimiter[0]
    first, *others = next(csv.reader([line.replace("\r", "").replace("\n", " ")], delimiter=mark))
    text = first.strip()
    for cell in others:
        is_punctuation = cell.startswith(" ") and mark != "|"
        text += mark + cell if is_punctuation else "\t" + cell.strip()
    return Row(number, [unquoted(cell) for cell in (first, *others)], text.strip(" "))


def _cell(value: object) -> str:
    """Return a value as text. A data frame has several ways to leave a cell empty."""
    if isinstance(value, list | tuple):
        return " ".join(map(str, value))
    if not isinstance(value, str) and str(value) in ("None", "nan", "NaT", "<NA>"):
        return ""
    return " ".join(tidy(str(value)).split())


def _json_items(text: str, name: str) -> list[object]:
    """Return the items of an array, of an object's array of puzzles, or of JSON Lines."""
    try:
        is_lines = re.match(r"\s*\{.*\}\s*\n\s*\{", text)
        value = (
            [json.loads(line) for line in text.split("\n") if line.strip()] if is_lines else json.loads(text)
        )
    except (ValueError, RecursionError) as error:
        raise BadRequest(f"{name} begins like JSON, but is faulty: {error}") from error
    if isinstance(value, dict):
        value = next(
            (value[key] for key in ("puzzles", "pairs", "ladders", "chains") if key in value), [value]
        )
    return value if isinstance(value, list) else [value]


def _on_one_line(row: re.Match[str]) -> str:
    """Return a row whose quoted cell has line breaks, with those at its end: lines keep their numbers."""
    return row[0].replace("\n", " ") + "\n" * row[0].count("\n")
