"""The bytes of a word list: from a file or standard input, unpacked, within limits, and known to be text."""

import sys

from doublets.errors import WordListError

MAX_BYTES = 256 * 2**20
_BLOCK = 2**22

_SAVE_AS_CSV = "save it as CSV UTF-8"
_SAVE_AS_TEXT = "save the words as plain text (.txt)"
_UNPACK = "unpack it and give the text file inside (gzip is read as it is)"
_SIGNATURES = (
    (b"%PDF-", "a PDF", _SAVE_AS_TEXT),
    (b"\xd0\xcf\x11\xe0", "an old Excel spreadsheet or Word document", "save it as CSV or plain text"),
    (b"{\\rtf", "a rich text (RTF) document", _SAVE_AS_TEXT),
    (b"SQLite format 3\0", "an SQLite database", "export the words as CSV"),
    (b"\x89PNG", "a PNG picture", _SAVE_AS_TEXT),
    (b"\xff\xd8\xff", "a JPEG picture", _SAVE_AS_TEXT),
    (b"GIF8", "a GIF picture", _SAVE_AS_TEXT),
    (b"BZh91AY", "a bzip2 archive", _UNPACK),
    (b"\xfd7zXZ", "an xz archive", _UNPACK),
    (b"7z\xbc\xaf", "a 7-Zip archive", _UNPACK),
    (b"\x28\xb5\x2f\xfd", "a Zstandard archive", _UNPACK),
    (b"Rar!\x1a", "a RAR archive", _UNPACK),
)
_ZIP_MEMBERS = (
    (b"xl/", "an Excel spreadsheet", _SAVE_AS_CSV),
    (b"opendocument.spreadsheet", "an OpenDocument spreadsheet", _SAVE_AS_CSV),
    (b"word/", "a Word document", _SAVE_AS_TEXT),
    (b"opendocument.text", "an OpenDocument text", _SAVE_AS_TEXT),
    (b"", "a zip archive", _UNPACK),
)


def read_bytes(path: str, name: str) -> bytes:
    """Return the unpacked bytes of the file at ``path``; ``-`` is standard input."""
    try:
        if path == "-" and sys.stdin is None:
            raise OSError(0, "it is closed")
        if path == "-":
            data = sys.stdin.buffer.read(MAX_BYTES + 1)
        else:
            with open(path, "rb") as file:
                too_large = file.seekable() and file.seek(0, 2) > MAX_BYTES
                if too_large:
                    raise _past_limit(name, "file size")
                if file.seekable():
                    file.seek(0)
                data = file.read(MAX_BYTES + 1)
    except (OSError, ValueError) as error:
        raise WordListError(f"cannot read {name}: {getattr(error, 'strerror', None) or error}") from error
    if len(data) > MAX_BYTES:
        raise _past_limit(name, "file size")
    if data.startswith(b"\x1f\x8b"):
        data = _gunzip(data, name)
    _refuse_documents(data, name)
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


def _refuse_documents(data: bytes, name: str) -> None:
    kinds = [(kind, advice) for magic, kind, advice in _SIGNATURES if data.startswith(magic)]
    if data.startswith((b"PK\x03\x04", b"PK\x05\x06")):
        kinds = [(kind, advice) for member, kind, advice in _ZIP_MEMBERS if member in data]
    elif data[257:263] in (b"ustar\0", b"ustar "):
        kinds = [("a tar archive", _UNPACK)]
    elif data[:200].lstrip(b"\xef\xbb\xbf \t\r\n").lower().startswith((b"<!doctype", b"<html", b"<?xml")):
        kinds = [("a web page or XML document", _SAVE_AS_TEXT)]
    if kinds:
        kind, advice = kinds[0]
        raise WordListError(f"{name} is {kind}, not a text file: {advice}")
