"""Bytes to text: a byte-order mark, else strict UTF-8, else cp1252 if the result looks Western.

Statistical detectors are not used: they expect prose, and misread lists of words.
"""

from doublets.errors import WordListError, quoted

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


def decode(data: bytes, name: str, encoding: str | None, notices: list[str]) -> tuple[str, str]:
    r"""Return the text, with ``\n`` for every line ending, and the name of its encoding."""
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
            notices.append(f"{name} is not UTF-8; read as cp1252 (Latin-1). Give --encoding if that is wrong")
    _refuse_binary(text[:_SAMPLE], name)
    text = text.removeprefix("\ufeff")
    if "\r" in text:
        text = text.replace("\r\n", "\n")
    for ending in _RARE_LINE_ENDS:
        if ending in text:  # much faster than a replace that finds nothing
            text = text.replace(ending, "\n")
    return text, encoding


def _decode_as(data: bytes, name: str, encoding: str) -> str:
    try:
        return data.decode(encoding)
    except UnicodeError as error:
        line = data.count(b"\n", 0, getattr(error, "start", 0)) + 1
        message = f"{name} is not valid {encoding} near line {line}; name its encoding with --encoding"
        raise WordListError(message) from error
    except (LookupError, ValueError) as error:
        message = f"{quoted(encoding)} is not an encoding; --encoding takes names like utf-8 and cp1251"
        raise WordListError(message) from error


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
        raise WordListError(
            f"{name} is UTF-8 but for line {line}, which is damaged or in another encoding; "
            "mend that line, or name the encoding with --encoding"
        )
    text = data.decode("cp1252", errors="replace")
    sample = text[:_WESTERN_SAMPLE]
    foreign = len(sample) - len(sample.encode("ascii", "ignore"))
    mostly_foreign = foreign > len(re.findall("[A-Za-z]", sample)) and re.search("[^\0-\x7f]{3}", text)
    # Central European letters come out as symbols inside words: "ma³y" for "mały".
    symbols = re.findall(r"[A-Za-z][£¥¦¬¯±³¶¹¼¾¿‚ƒˆ‰\ufffd]|[£¥¦¬¯±³¶¹¼¾‚ƒˆ‰\ufffd][a-z]", sample)
    if mostly_foreign or len(symbols) * 10 > foreign:
        raise WordListError(
            f"{name} is neither UTF-8 nor Western European text; name its encoding with --encoding "
            "(such as cp1250, cp1251, iso8859-2, iso8859-7, shift_jis or gbk)"
        )
    return text
