"""The script that `office_files.py` runs: a spreadsheet or a Word file in, and its text out as JSON.

Any fault ends it with a traceback. A MemoryError means that the file is past a limit.
"""

import datetime
import io
import json
import sys
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import chain, repeat
from typing import Any

_MAX_MEMORY = 2**30  # bytes
# Word keeps a text box twice, once as a fallback for older programs, and keeps text that was moved away.
_IS_SHOWN = "not(ancestor::*[local-name() = 'Fallback' or self::w:moveFrom or self::w:del])"


def cell_text(value: object) -> str:
    """Return a cell's value as one would type it, on one line and without tabs.

    >>> cell_text(3.0), cell_text(0.5), cell_text(datetime.datetime(2027, 12, 25)), cell_text("a\\n\\tpet")
    ('3', '0.5', '2027-12-25', 'a pet')
    """
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    elif isinstance(value, datetime.datetime) and value.time() == datetime.time():
        value = value.date()
    elif isinstance(value, bool):  # as a spreadsheet shows the words "true" and "false"
        value = str(value).upper()
    return " ".join(str(value).split())


def _row_line(cells: Iterable[object]) -> str:
    line = "\t".join(map(cell_text, cells))
    return line if line.strip() else ""


def _sheet_lines(file: io.BytesIO, max_cells: int) -> tuple[Iterable[str], str | None]:
    """Return the lines of the first sheet that is not empty, and its name if there are several.

    Each row keeps its number as a line, and hidden sheets come last.
    """
    from python_calamine import SheetTypeEnum, SheetVisibleEnum, load_workbook

    book = load_workbook(file)
    sheets = [sheet for sheet in book.sheets_metadata if sheet.typ == SheetTypeEnum.WorkSheet]
    for listed in sorted(sheets, key=lambda sheet: sheet.visible != SheetVisibleEnum.Visible):
        sheet = book.get_sheet_by_name(listed.name, load_merged_cells=False)
        if sheet.height * sheet.width > max_cells:
            raise MemoryError
        rows = sheet.to_python()
        if sheet.start and any(map(_row_line, rows)):
            lines = map(_row_line, chain(repeat([], sheet.start[0]), rows))
            return lines, sheet.name if len(sheets) > 1 else None
    return [], None


def _word_lines(file: io.BytesIO) -> Iterator[str]:
    """Yield a line for each paragraph of a Word file, and for each row of its tables."""
    import docx

    body = docx.Document(file).element.body
    for block in body.xpath(f"(.//w:p | .//w:tr)[not(ancestor::w:tr)][{_IS_SHOWN}]"):
        if block.tag.endswith("}p"):
            yield _paragraph_text(block)
        else:
            yield _row_line(_table_cells(block))


def _table_cells(row: Any) -> Iterator[str]:
    """Yield a row's text for each column. A merged cell has its text in the first."""
    yield from [""] * row.grid_before
    for cell in row.xpath("./w:tc | ./w:sdt/w:sdtContent/w:tc"):
        yield " ".join(map(_paragraph_text, cell.xpath(f".//w:p[{_IS_SHOWN}]")))
        yield from [""] * (cell.grid_span - 1)


def _paragraph_text(paragraph: Any) -> str:
    """Return a paragraph's text. The library's own leaves out tracked insertions and filled-in fields."""
    runs = paragraph.xpath(f".//w:r[{_IS_SHOWN}]")
    return "".join(_run_text(run) for run in runs if run.xpath("ancestor::w:p[1]")[0] is paragraph)


def _run_text(run: Any) -> str:
    """Return a run's text, in which a new column or page also begins a new line."""
    for line_break in run.xpath("w:br[@w:type]"):
        line_break.attrib.clear()
    return str(run.text)


def _limit_memory() -> None:
    """Make a large allocation fail at once, on a system that can."""
    with suppress(ImportError, ValueError, OSError):
        import resource

        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        resource.setrlimit(resource.RLIMIT_AS, (_MAX_MEMORY, _MAX_MEMORY))


def main(library: str, max_bytes: int, max_cells: int) -> None:
    _limit_memory()
    file = io.BytesIO(sys.stdin.buffer.read())
    lines, sheet = (_word_lines(file), None) if library == "docx" else _sheet_lines(file, max_cells)
    text = io.StringIO()
    for line in lines:
        text.write(f"{line}\n")
        if text.tell() > max_bytes:
            raise MemoryError
    json.dump({"text": text.getvalue(), "sheet": sheet}, sys.stdout)


if __name__ == "__main__":
    main(sys.argv[1], int(sys.argv[2]), int(sys.argv[3]))
