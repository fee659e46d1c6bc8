"""Bytes to text. UTF-8 needs only the standard library, and chardet names any other encoding."""

from codecs import BOM_UTF8

from doublets.errors import WordListError
from doublets.notices import Notice

_WIDE = ("utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be")
# With cp1250 among these chardet misreads Western lists, and with koi8-r Russian ones in capitals.
_LEGACY = "cp1252 cp1251 cp866 cp1253 cp1255 cp1256 cp932 euc_jis_2004 gb18030 cp949"
_CONTROLS = "".join(map(chr, (*range(9), *range(14, 26), *range(28, 32))))
_RARE_LINE_ENDS = "\r\v\f\x1a\x85\u2028\u2029"
_SAMPLE = 2**14


def decode(
    data: bytes, name: str, notices: list[Notice], encoding: str | None = None, legacy: str | None = None
) -> tuple[str, str]:
    """Return the text and its encoding. ``encoding`` always holds, and ``legacy`` for what is not Unicode."""
    if not encoding and not _is_binary(data, "utf-8"):
        try:
            return data.decode().removeprefix("\ufeff"), "utf-8"
        except UnicodeDecodeError:
            pass
    encoding = encoding or _detected(data, name, notices, legacy)
    try:
        if _is_binary(data, encoding):
            raise WordListError(_not_text(name))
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


def _detected(data: bytes, name: str, notices: list[Notice], legacy: str | None) -> str:
    """Return the encoding of bytes that are not plain UTF-8."""
    if data.startswith(BOM_UTF8):
        return "utf-8"
    try:
        import chardet
    except ImportError:
        if legacy:
            return legacy
        raise WordListError(Notice("needs_chardet", source=name)) from None
    found = chardet.detect(
        data, include_encodings=(*_WIDE, *_LEGACY.split()), max_bytes=len(data), compat_names=False
    )
    encoding, mime_type = found["encoding"] or "cp1252", found["mime_type"] or ""
    if encoding in ("utf-16", "utf-32"):
        return encoding + ("-le" if data[0] == 0xFF else "-be")
    if encoding in _WIDE:
        return encoding
    if legacy:
        return legacy
    # One stray control makes a short list an octet-stream to chardet.
    if _is_binary(data, "latin-1") or not mime_type.startswith(("text/", "application/octet-stream")):
        raise WordListError(_not_text(name, mime_type))
    _refuse_damaged_utf8(data, name)
    # On a few words chardet can take an accent for another alphabet: "café" for "cafй".
    letters = [c for c in data[:_SAMPLE].decode(encoding, "ignore") if c.isalpha()]
    if encoding != "cp1252" and sum(c > "ÿ" for c in letters) > max(2, len(letters) // 2):
        notices.append(Notice("read_as_legacy", source=name, encoding=encoding))
        return encoding
    if "\ufffd" in data.decode("cp1252", "replace"):
        raise WordListError(Notice("unknown_encoding", source=name))
    notices.append(Notice("read_as_western", source=name))
    return "cp1252"


def _refuse_damaged_utf8(data: bytes, name: str) -> None:
    """Any code page would read such a file, and garble all its sound lines."""
    text = data.decode(errors="replace")
    broken = text.count("\ufffd")
    if len(text) - len(text.encode("ascii", "ignore")) - broken > broken:
        line = text.count("\n", 0, text.find("\ufffd")) + 1
        raise WordListError(Notice("damaged_line", source=name, line=line))


def _is_binary(data: bytes, encoding: str) -> bool:
    sample = data[:_SAMPLE].decode(encoding, "replace")
    return sum(map(sample.count, _CONTROLS)) > 2 + len(sample) // 20


def _not_text(name: str, mime_type: str = "") -> Notice:
    if "spreadsheet" in mime_type:
        return Notice("is_spreadsheet", source=name)
    if "document" in mime_type:
        return Notice("is_document", source=name, kind="a Word or OpenDocument file")
    if mime_type.endswith(("zip", "zip2", "tar", "xz", "compressed", "rar", "zstd")):
        return Notice("is_archive", source=name)
    return Notice("is_binary", source=name)
