"""The bytes of a word list: from a file or standard input, unpacked, and within limits."""

import os
import sys

from doublets.errors import WordListError
from doublets.notices import Notice

MAX_BYTES = 256 * 2**20
_BLOCK = 2**22

# These can be valid UTF-8, so decoding would not refuse them.
_DOCUMENTS: dict[str, bytes | tuple[bytes, ...]] = {
    "a PDF": b"%pdf-",
    "a rich text (RTF) document": b"{\\rtf",
    "a web page or XML document": (b"<!doctype", b"<html", b"<?xml"),
}


def read_bytes(path: str, name: str) -> bytes:
    """Return the unpacked bytes of the file at ``path``; ``-`` is standard input."""
    try:
        if path == "-" and sys.stdin is None:
            raise OSError(0, "it is closed")
        if path == "-":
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
            while block := file.read(_BLOCK):
                unpacked += block
                if len(unpacked) > MAX_BYTES:
                    raise _past_limit(name, "unpacked size")
    except (OSError, EOFError, zlib.error) as error:
        raise WordListError(f"{name} is a damaged gzip file: {error}") from error
    return bytes(unpacked)
