"""Bytes to text: a byte-order mark, else strict UTF-8, else cp1252 if the result looks Western.

Statistical detectors are not used: they expect prose, and misread lists of words.
"""

from doublets.errors import WordListError
from doublets.notices import Notice

_MARKS = (
    (b"\xff\xfe\0\0", "utf-32-le"),
    (b"\0\0\xfe\xff", "utf-32-be"),
    (b"\xff\xfe", "utf-16-le"),
    (b"\xfe\xff", "utf-16-be"),
    (b"\xef\xbb\xbf", "utf-8"),
)
_CONTROLS = "".join(map(chr, (*range(9), *range(14, 26), *range(28, 32))))
_RARE_LINE_ENDS = "\r\v\f\x1a\x85\u2028\u2029"
_SAMPLE = 2**12
_WESTERN_SAMPLE = 2**20


def decode(data: bytes, name: str, encoding: str | None, notices: list[Notice]) -> tuple[str, str]:
    """Return the text, and the name of its encoding."""
    marked = next((codec for mark, codec in _MARKS if data.startswith(mark)), None)
    encoding = encoding or marked or _unmarked_utf16(data[:_SAMPLE])
    if encoding:
        text = _decode_as(data, name, encoding)
    else:
        _refuse_binary(data[:_SAMPLE].decode("latin-1"), name)
        try:
            text, encoding = data.decode(), "utf-8"
        except UnicodeDecodeError as error:
            text, encoding = _decode_western(data, name, error), "cp1252"
            notices.append(Notice("read_as_western", source=name))
    _refuse_binary(text[:_SAMPLE], name)
    return text.removeprefix("\ufeff"), encoding


def fallback_encoding(data: bytes, encoding: str | None) -> str | None:
    """Return the encoding that was named for the word list, unless these bytes show their own."""
    is_utf8 = data.decode(errors="replace").encode() == data
    return None if is_utf8 or data.startswith(tuple(mark for mark, _ in _MARKS)) else encoding


def with_newlines(text: str) -> str:
    """Return the text with a newline for every kind of line ending."""
    if "\r" in text:
        text = text.replace("\r\n", "\n")
    for ending in _RARE_LINE_ENDS:
        if ending in text:  # much faster than a replace that finds nothing
            text = text.replace(ending, "\n")
    return text


def _decode_as(data: bytes, name: str, encoding: str) -> str:
    try:
        return data.decode(encoding)
    except UnicodeError as error:
        line = data.count(b"\n", 0, getattr(error, "start", 0)) + 1
        raise WordListError(Notice("wrong_encoding", source=name, encoding=encoding, line=line)) from error
    except (LookupError, ValueError, TypeError) as error:
        raise WordListError(Notice("no_such_encoding", encoding=str(encoding))) from error


def _unmarked_utf16(sample: bytes) -> str | None:
    """Return the byte order if ASCII characters, such as line ends, come with a zero byte on one side."""
    even, odd = sample[0::2].count(0), sample[1::2].count(0)
    if max(even, odd) < max(2, len(sample) // 50) or min(even, odd) * 4 > max(even, odd):
        return None
    return "utf-16-le" if odd > even else "utf-16-be"


def _refuse_binary(sample: str, name: str) -> None:
    if sum(map(sample.count, _CONTROLS)) > 2 + len(sample) // 20:
        raise WordListError(f"{name} is a binary file, not text: save the words as plain text (.txt) or CSV")


def _decode_western(data: bytes, name: str, failure: UnicodeDecodeError) -> str:
    import re

    lenient = data.decode(errors="replace")
    broken = lenient.count("\ufffd")
    if len(lenient) - len(lenient.encode("ascii", "ignore")) - broken > broken:
        line = data.count(b"\n", 0, failure.start) + 1
        raise WordListError(Notice("damaged_line", source=name, line=line))
    text = data.decode("cp1252", errors="replace")
    sample = text[:_WESTERN_SAMPLE]
    foreign = len(sample) - len(sample.encode("ascii", "ignore"))
    mostly_foreign = foreign > len(re.findall("[A-Za-z]", sample)) and re.search("[^\0-\x7f]{3}", text)
    # Central European letters come out as symbols inside words: "ma³y" for "mały".
    symbols = re.findall(r"[A-Za-z][£¥¦¬¯±³¶¹¼¾¿‚ƒˆ‰\ufffd]|[£¥¦¬¯±³¶¹¼¾‚ƒˆ‰\ufffd][a-z]", sample)
    if mostly_foreign or len(symbols) * 10 > foreign:
        raise WordListError(Notice("unknown_encoding", source=name))
    return text
