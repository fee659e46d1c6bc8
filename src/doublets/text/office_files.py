"""Spreadsheets and Word files as text: a row or a paragraph a line, with tabs between cells.

`office_reader.py` does the reading, in a process of its own. The library holds a sheet as a full rectangle,
so one far cell in a tiny file can take gigabytes, and a damaged file can make it crash.
"""

import io
import json
import os
import subprocess
import sys
import zipfile
from importlib.util import find_spec

from doublets.errors import WordListError
from doublets.notices import Notice

MAX_CELLS = 10**7  # between a sheet's first and last, the empty ones included

SPREADSHEET = "spreadsheet"
WORD_FILE = "Word file"

_READER = os.path.join(os.path.dirname(__file__), "office_reader.py")
_LIBRARIES = {SPREADSHEET: ("python_calamine", "python-calamine"), WORD_FILE: ("docx", "python-docx")}
_ODS_TYPE = b"application/vnd.oasis.opendocument.spreadsheet"
_PAST_A_LIMIT = (b"MemoryError", b"memory allocation", b"Cell limit")  # in Python, Rust and calamine


def office_text(data: bytes, name: str, notices: list[Notice], max_bytes: int) -> tuple[str, str] | None:
    """Return the text and the kind of a zip or an older Office file, or None if it is of neither kind."""
    kind = _kind_of_zip(data, name, max_bytes) if data.startswith(b"PK") else _kind_of_older_file(data, name)
    if kind is None:
        return None
    module, package = _LIBRARIES[kind]
    if find_spec(module) is None:
        from doublets.installing import how_to_install

        cure = how_to_install()
        raise WordListError(Notice("needs_reader", source=name, kind=kind, package=package, cure=cure))
    done = subprocess.run(
        [sys.executable, "-P", _READER, module, str(max_bytes), str(MAX_CELLS)],
        input=data,
        capture_output=True,
        env=os.environ | {"PYTHONPATH": os.pathsep.join(map(str, sys.path))},
    )
    if done.returncode == 0:
        result = json.loads(done.stdout)
        if result["sheet"] is not None:
            notices.append(Notice("sheet_read", source=name, sheet=result["sheet"]))
        return result["text"], kind
    if any(sign in done.stderr for sign in _PAST_A_LIMIT):
        megabytes = max_bytes // 2**20
        raise WordListError(Notice("office_too_large", source=name, cells=MAX_CELLS, megabytes=megabytes))
    raise WordListError(Notice("damaged_file", source=name))


def _kind_of_zip(data: bytes, name: str, max_bytes: int) -> str | None:
    """Return the kind of a zip file, or None. Raises WordListError if it is damaged or unpacks too large."""
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            sizes = {member.filename: member.file_size for member in archive.infolist()}
            is_ods = False
            if "mimetype" in sizes:
                with archive.open("mimetype") as file:
                    is_ods = file.read(len(_ODS_TYPE)) == _ODS_TYPE
    except Exception as error:  # zipfile has no one class for the faults of a file
        raise WordListError(Notice("damaged_file", source=name)) from error
    if "xl/workbook.xml" in sizes or is_ods:
        kind = SPREADSHEET
    elif any(member.startswith("word/document") for member in sizes):
        kind = WORD_FILE
    else:
        return None
    if sum(sizes.values()) > max_bytes:
        raise WordListError(f"{name} is too large: the limit on unpacked size is {max_bytes // 2**20} MiB")
    return kind


def _kind_of_older_file(data: bytes, name: str) -> str:
    """Return the kind of a file in Office's older container, which also wraps any file with a password."""
    if "EncryptedPackage".encode("utf-16-le") in data:
        raise WordListError(Notice("has_password", source=name))
    if "WordDocument".encode("utf-16-le") in data and "Workbook".encode("utf-16-le") not in data:
        raise WordListError(Notice("is_document", source=name, kind="an older Word file (.doc)"))
    return SPREADSHEET
