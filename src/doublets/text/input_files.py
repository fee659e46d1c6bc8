"""Reading any file that a user hands in: its bytes, unpacked and within limits, and then its text.

UTF-8 needs only the standard library, and chardet names any other encoding. `office_files.py` gives the
text of a spreadsheet or a Word file.
"""

import os
import sys

from doublets.errors import BadRequest, WordListError, printable
from doublets.notices import Notice

MAX_BYTES = 256 * 2**20
_GZIP_BLOCK = 2**22
_SAMPLE = 2**12  # characters that tell a binary file

# How some documents begin. These can be valid UTF-8, so decoding would not refuse them.
_DOCUMENTS: dict[str, bytes | tuple[bytes, ...]] = {
    "a PDF": b"%pdf-",
    "a rich text (RTF) document": b"{\\rtf",
    "a web page or XML document": (b"<!doctype", b"<html", b"<?xml"),
}
_OFFICE_OPENINGS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1")  # a zip, and the older container
# The notice for a binary file, by a part of its MIME type.
_BINARY_NOTICES = {
    "spreadsheet": "is_spreadsheet",
    "document": "is_document",
    "zip": "is_archive",
    "tar": "is_archive",
}
# With more to choose from, chardet misreads lists: NAÏVE as cp1257, and all cp1251 capitals as KOI8-R.
_ENCODINGS = (
    "utf-8 utf-16 utf-16-le utf-16-be utf-32 utf-32-le utf-32-be "
    "cp1250 cp1251 cp1252 cp1253 cp1254 cp1255 cp1256 mac-roman"
)
_CONTROLS = "".join(map(chr, (*range(9), *range(14, 26), *range(28, 32))))
_RARE_LINE_ENDS = "\r\v\f\x1a\x85\u2028\u2029"
_BYTE_ORDER_MARK = "\ufeff"
_REPLACEMENT = "\ufffd"  # what decoding puts for bad bytes


def source_name(path: str) -> str:
    """Return how messages name a file."""
    return "standard input" if path == "-" else printable(path)


def read_text(path: str, encoding: str | None, notices: list[Notice]) -> tuple[str, str]:
    """Return a file's text, with a newline for every kind of line ending, and its encoding."""
    name = source_name(path)
    return text_in(read_bytes(path, name), name, encoding, notices)


def text_in(data: bytes, name: str, encoding: str | None, notices: list[Notice]) -> tuple[str, str]:
    """Return what `read_text` does, for a file's bytes. An Office file has its kind for an encoding."""
    found = None
    if data.startswith(_OFFICE_OPENINGS):
        from doublets.text.office_files import office_text

        found = office_text(data, name, notices, MAX_BYTES)
    text, encoding = found or decode(data, name, notices, encoding)
    return with_newlines(text), encoding


def read_json_text(path: str, notices: list[Notice], encoding: str | None = None) -> str:
    """Return a file's text with its line endings as they are, since JSON strings may hold the rare ones."""
    name = source_name(path)
    try:
        text, _ = decode(read_bytes(path, name), name, notices, legacy=encoding)
    except WordListError as error:
        raise BadRequest(*error.args) from error
    return text


def read_bytes(path: str, name: str) -> bytes:
    """Return the unpacked bytes of the file at ``path``; ``-`` is standard input."""
    try:
        if path == "-":
            if sys.stdin is None:
                raise OSError(0, "it is closed")
            data = sys.stdin.buffer.read(MAX_BYTES + 1)
        else:
            with open(path, "rb") as file:
                if os.fstat(file.fileno()).st_size > MAX_BYTES:
                    raise _past_limit(name, "file size")
                data = file.read(MAX_BYTES + 1)
    except (OSError, ValueError) as error:
        raise WordListError(f"cannot read {name}: {getattr(error, 'strerror', None) or error}") from error
    if len(data) > MAX_BYTES:
        raise _past_limit(name, "file size")
    if data.startswith(b"\x1f\x8b"):
        data = _gunzip(data, name)
    top = data[:200].lstrip(b"\xef\xbb\xbf \t\r\n").lower()
    for kind, opening in _DOCUMENTS.items():
        if top.startswith(opening):
            raise WordListError(Notice("is_document", source=name, kind=kind))
    return data


def _past_limit(name: str, limit: str) -> WordListError:
    return WordListError(f"{name} is too large: the limit on {limit} is {MAX_BYTES // 2**20} MiB")


def _gunzip(data: bytes, name: str) -> bytes:
    import gzip
    import io
    import zlib

    unpacked = bytearray()
    try:
        with gzip.GzipFile(fileobj=io.BytesIO(data)) as file:
            while block := file.read(_GZIP_BLOCK):
                unpacked += block
                if len(unpacked) > MAX_BYTES:
                    raise _past_limit(name, "unpacked size")
    except (OSError, EOFError, zlib.error) as error:
        raise WordListError(f"{name} is a damaged gzip file: {error}") from error
    return bytes(unpacked)


def decode(
    data: bytes, name: str, notices: list[Notice], encoding: str | None = None, legacy: str | None = None
) -> tuple[str, str]:
    """Return the text and its encoding. ``encoding`` yields to UTF-8, and ``legacy`` to any Unicode."""
    mime_type = ""
    if not encoding:
        text = data.decode(errors="replace")
        is_utf8 = text.count(_REPLACEMENT) == data.count(_REPLACEMENT.encode())
        if is_utf8 and not _is_binary(text):
            return text.removeprefix(_BYTE_ORDER_MARK), "utf-8"
        encoding, mime_type = _detect(data, name, legacy)
        if not encoding.startswith("utf") and not legacy:
            _refuse_damaged_utf8(text, name)
            code = "read_as_western" if encoding == "cp1252" else "read_as_legacy"
            notices.append(Notice(code, source=name, encoding=encoding))
    try:
        if _is_utf8_instead(data, encoding):
            encoding = "utf-8"
        if _is_binary(data[:_SAMPLE].decode(encoding, "replace")):
            code = next((code for part, code in _BINARY_NOTICES.items() if part in mime_type), "is_binary")
            raise WordListError(Notice(code, source=name, kind="an office document"))
        return data.decode(encoding).removeprefix(_BYTE_ORDER_MARK), encoding
    except UnicodeError as error:
        line = data.count(b"\n", 0, getattr(error, "start", 0)) + 1
        raise WordListError(Notice("wrong_encoding", source=name, encoding=encoding, line=line)) from error
    except (LookupError, ValueError, TypeError) as error:
        raise WordListError(Notice("no_such_encoding", encoding=str(encoding))) from error


def _is_utf8_instead(data: bytes, encoding: str) -> bool:
    """Return whether the bytes are UTF-8, though an encoding was named, perhaps for another file.

    Some encodings pass for UTF-8: the 7-bit ones are plain ASCII, and UTF-16 may only add control characters.
    """
    extends_ascii = b"word".decode(encoding, "replace") == "word"
    try:
        text = data.decode()
    except UnicodeError:
        return False
    if extends_ascii:
        return not text.isascii()
    return not any(control in text for control in _CONTROLS)


def with_newlines(text: str) -> str:
    """Return the text with a newline for every kind of line ending."""
    if "\r" in text:
        text = text.replace("\r\n", "\n")
    for ending in _RARE_LINE_ENDS:
        if ending in text:  # much faster than a replace that finds nothing
            text = text.replace(ending, "\n")
    return text


def _detect(data: bytes, name: str, legacy: str | None) -> tuple[str, str]:
    """Return the encoding and the MIME type of bytes that are not UTF-8 text."""
    try:
        import chardet
    except ImportError:
        if legacy:
            return legacy, ""
        from doublets.installing import how_to_install

        raise WordListError(Notice("needs_chardet", source=name, cure=how_to_install())) from None
    found = chardet.detect(
        data, include_encodings=_ENCODINGS.split(), max_bytes=len(data), compat_names=False
    )
    encoding = found["encoding"] or "cp1252"
    if legacy and not encoding.startswith("utf"):
        encoding = legacy
    return encoding, found["mime_type"] or ""


def _refuse_damaged_utf8(text: str, name: str) -> None:
    """Raise WordListError for UTF-8 with some bad bytes. A code page would garble all its good lines."""
    bad = text.count(_REPLACEMENT)
    non_ascii = len(text) - len(text.encode("ascii", "ignore"))
    good = non_ascii - bad
    if good > bad or text.startswith(_BYTE_ORDER_MARK):
        line = text.count("\n", 0, text.find(_REPLACEMENT)) + 1
        raise WordListError(Notice("damaged_line", source=name, line=line))


def _is_binary(text: str) -> bool:
    sample = text[:_SAMPLE]
    return sum(sample.count(control) for control in _CONTROLS) > 2 + len(sample) // 20
