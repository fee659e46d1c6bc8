"""The one reader of users' lists: bytes, text, a reading, words."""

from __future__ import annotations

import os

from doublets.errors import BadRequest, WordListError, printable, quoted
from doublets.letters import tidy
from doublets.notices import Notice
from doublets.wordlists.decoding import decode, fallback_encoding, with_newlines
from doublets.wordlists.labels import WORD_LABELS
from doublets.wordlists.options import ReadOptions
from doublets.wordlists.own import OwnLexicon
from doublets.wordlists.reading import Reading
from doublets.wordlists.source import read_bytes

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable
    from typing import Any

    from doublets.wordlists.forms.hunspell import Affixes

# A long text with none of these has one entry a line, and needs no parser.
_LAYOUT_SIGNS = ' \t\xa0\u2003\u2009\u202f\u3000,;:|#/*"[({“‘、،'
_TOP = 2**13  # characters that are looked at closely
_PIECE = 2**15  # characters whose copies stay in the cache
_CHEAP = 2**18  # characters that can be read again in a moment


def source_name(path: str) -> str:
    """Return how messages name a file."""
    return "standard input" if path == "-" else printable(path)


def read_text(path: str, encoding: str | None, notices: list[Notice]) -> tuple[str, str]:
    """Return the lines of any file that a user hands in, as one text, and its encoding."""
    name = source_name(path)
    text, encoding = decode(read_bytes(path, name), name, encoding, notices)
    return with_newlines(text), encoding


def read_json_text(path: str, notices: list[Notice], encoding: str | None = None) -> str:
    """Return a file's text with its line endings as they are, since JSON strings may hold the rare ones."""
    name = source_name(path)
    try:
        data = read_bytes(path, name)
        return decode(data, name, fallback_encoding(data, encoding), notices)[0]
    except WordListError as error:
        raise BadRequest(*error.args) from error


def read_list(path: str | os.PathLike[str], options: ReadOptions | None = None) -> OwnLexicon:
    """Return the words of a file in any supported form; ``-`` is standard input."""
    path, options = os.fsdecode(path), options or ReadOptions()
    name = source_name(path)
    notices: list[Notice] = []
    affixes, declared = _affixes_beside(path) if path.lower().endswith(".dic") else (None, None)
    text, encoding = read_text(path, options.encoding or declared, notices)
    unusual = _beyond_a_to_z(text)
    # Without marks, which are not alphabetic, a text is tidy if its unusual characters are.
    is_tidy = (unusual.replace("-", "").replace("'", "") or "a").isalpha() and tidy(unusual) == unusual
    if not is_tidy:
        text, unusual = tidy(text), tidy(unusual)
    if _is_clean(text, unusual, options):
        reading, doubt = Reading(), None
        reading.blocks = [text]
    else:
        reading, doubt = _read_with_care(text, path, options, affixes)
    return OwnLexicon(reading, options, name, path, encoding, notices, doubt)


def _read_with_care(
    text: str, path: str, options: ReadOptions, affixes: Affixes | None
) -> tuple[Reading, Notice | None]:
    from doublets.wordlists.detect import read_any
    from doublets.wordlists.doubts import doubt

    def read_with(options: ReadOptions) -> Reading:
        return read_any(text, path, options, affixes)

    name = source_name(path)
    try:
        reading = read_with(options)
    except WordListError as error:  # a form knows neither the file's name nor which options apply to it
        (cause,) = error.args
        if isinstance(cause, Notice):
            cause = Notice("with_advice", cause=cause, advice=options.advice("try_field"))
        raise WordListError(f"{name}: {cause}") from error
    return reading, doubt(reading, name, options, read_with if len(text) < _CHEAP else None)


def _affixes_beside(dictionary: str) -> tuple[Affixes | None, str | None]:
    """Return the settings of a Hunspell dictionary, and the encoding that they declare."""
    import re

    from doublets.wordlists.forms.hunspell import Affixes

    try:
        data = read_bytes(dictionary[:-3] + ("AFF" if dictionary.endswith("DIC") else "aff"), "")
    except WordListError:
        data = b""
    declared = re.search(rb"(?m)^(?:\xef\xbb\xbf)?SET[ \t]+(?:microsoft-)?([!-~]+?)(?:-2533)?\s*$", data)
    encoding = declared and declared[1].decode().lower()
    language = re.fullmatch(r"([a-z]{2,3})(?:[-_][A-Z]{2}.*)?\.dic", os.path.basename(dictionary))
    try:
        text = data.decode(encoding or "latin-1", errors="replace")
    except LookupError:
        text = ""  # the dictionary itself is refused for that encoding, unless another is named
    return Affixes(with_newlines(text.lstrip("\ufeff")), language[1] if language else ""), encoding or None


def _beyond_a_to_z(text: str) -> str:
    """Return the text without a to z and newlines: for most lists, little is left to examine."""
    pieces = (text[at : at + _PIECE].encode(errors="replace") for at in range(0, len(text), _PIECE))
    return b"".join([piece.translate(None, b"abcdefghijklmnopqrstuvwxyz\n") for piece in pieces]).decode()


def _is_clean(text: str, unusual: str, options: ReadOptions) -> bool:
    """Return whether the text has just one entry a line, and nothing at its top that may be a heading."""
    if options.form != "auto" or options.header or options.column:
        return False
    top = text[:_TOP].strip("\n")
    first, *others = lines = top.split("\n")
    stands_out = any(case("".join(others[:9])) and not case(first) for case in (str.islower, str.isupper))
    if first.lower() in WORD_LABELS or "" in others or stands_out:
        return False
    odd = [line for line in lines if not line.replace("'", "").isalpha()]
    if len(odd) > (0 if len(text) <= _TOP else len(lines) // 4) or first in odd:
        return False
    return not any(sign in unusual for sign in _LAYOUT_SIGNS)


def list_of(words: Iterable[str], options: ReadOptions | None = None) -> OwnLexicon:
    """Return the words of an iterable. The numbers of a mapping are kept as familiarity."""
    from collections.abc import Iterable, Mapping
    from numbers import Real

    if isinstance(words, bytes) or not isinstance(words, Iterable):
        raise WordListError(f"a word list is a path or an iterable of words, not {type(words).__name__}")
    reading = Reading()
    values: Mapping[str, Any] = words if isinstance(words, Mapping) else {}
    for word in words:
        if not isinstance(word, str):
            raise WordListError(f"the given list holds {quoted(repr(word))}, which is not a string")
        value = values.get(word)
        is_count = isinstance(value, Real) and abs(values[word]) < 1e300  # NaN fails the comparison too
        reading.add(tidy(word), count=value if is_count else None)
    return OwnLexicon(reading, options or ReadOptions(), "the given list")
