"""Bytes to text. UTF-8 needs only the standard library, and chardet names any other encoding."""

from doublets.errors import WordListError
from doublets.notices import Notice

# With more to choose from, chardet misreads short Western lists.
_ENCODINGS = "utf-8 utf-16 utf-16-le utf-16-be utf-32 utf-32-le utf-32-be cp1252 cp1251 cp1253 cp1255"
_BINARY = {
    "spreadsheet": "is_spreadsheet",
    "document": "is_document",
    "zip": "is_archive",
    "tar": "is_archive",
}
_CONTROLS = "".join(map(chr, (*range(9), *range(14, 26), *range(28, 32))))
_RARE_LINE_ENDS = "\r\v\f\x1a\x85\u2028\u2029"
_SAMPLE = 2**12


def decode(
    data: bytes, name: str, notices: list[Notice], encoding: str | None = None, legacy: str | None = None
) -> tuple[str, str]:
    """Return the text and its encoding. ``encoding`` always holds, and ``legacy`` for what is not Unicode."""
    mime_type = ""
    if not encoding:
        text = data.decode(errors="replace")
        if text.count("\ufffd") == data.count("\ufffd".encode()) and not _is_binary(text):
            return text.removeprefix("\ufeff"), "utf-8"
        encoding, mime_type = _detected(data, name, legacy)
        if not encoding.startswith("utf") and not legacy:
            _refuse_damaged_utf8(text, name)
            code = "read_as_western" if encoding == "cp1252" else "read_as_legacy"
            notices.append(Notice(code, source=name, encoding=encoding))
    try:
        if _is_binary(data[:_SAMPLE].decode(encoding, "replace")):
            code = next((code for part, code in _BINARY.items() if part in mime_type), "is_binary")
            raise WordListError(Notice(code, source=name, kind="a Word or OpenDocument file"))
        return data.decode(encoding).removeprefix("\ufeff"), encoding
    except UnicodeError as error:
        line = data.count(b"\n", 0, getattr(error, "start", 0)) + 1
        raise WordListError(Notice("wrong_encoding", source=name, encoding=encoding, line=line)) from error
    except (LookupError, ValueError, TypeError) as error:
        raise WordListError(Notice("no_such_encoding", encoding=str(encoding))) from error


def with_newlines(text: str) -> str:
    """Return the text with a newline for every kind of line ending."""
    if "\r" in text:
        text = text.replace("\r\n", "\n")
    for ending in _RARE_LINE_ENDS:
        if ending in text:  # much faster than a replace that finds nothing
            text = text.replace(ending, "\n")
    return text


def _detected(data: bytes, name: str, legacy: str | None) -> tuple[str, str]:
    """Return the encoding, and the kind of file."""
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
    return encoding if encoding.startswith("utf") else legacy or encoding, found["mime_type"] or ""


def _refuse_damaged_utf8(text: str, name: str) -> None:
    """Any code page would read such a file, and garble all its sound lines."""
    broken = text.count("\ufffd")
    sound = len(text) - len(text.encode("ascii", "ignore")) - broken
    if sound > broken or text.startswith("\ufeff"):
        line = text.count("\n", 0, text.find("\ufffd")) + 1
        raise WordListError(Notice("damaged_line", source=name, line=line))


def _is_binary(text: str) -> bool:
    sample = text[:_SAMPLE]
    return sum(map(sample.count, _CONTROLS)) > 2 + len(sample) // 20
