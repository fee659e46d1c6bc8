"""The one reader of users' lists: bytes, text, entries, words."""

from __future__ import annotations

import os

from doublets.errors import BadRequest, WordListError, printable, quoted
from doublets.letters import tidy
from doublets.wordlists.decoding import decode, fallback_encoding, with_newlines
from doublets.wordlists.entries import Entries
from doublets.wordlists.headings import HEADER_NAMES
from doublets.wordlists.options import ReadOptions
from doublets.wordlists.own import OwnLexicon
from doublets.wordlists.source import read_bytes

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable
    from typing import Any

    from doublets.notices import Notice

# A text with none of these has one entry a line, and needs no parser.
_LAYOUT_SIGNS = ' \t\xa0\u2003\u2009\u202f\u3000,;:|#/*"[({“‘、'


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
    entries = Entries(source_name(path), path)
    encoding = options.encoding
    if path.lower().endswith(".dic") and not encoding:
        from doublets.wordlists.forms.hunspell import Affixes

        encoding = Affixes(path).encoding
    text, entries.encoding = read_text(path, encoding, entries.notices)
    unusual = _beyond_a_to_z(text)
    # Without marks, which are not alphabetic, a text is tidy if its unusual characters are.
    letters = unusual.replace("-", "").replace("'", "") or "a"
    if letters.isalpha() and tidy(unusual) == unusual:
        entries.only_signs = "-'"
    else:
        text, unusual = tidy(text), tidy(unusual)
    if _is_clean(text, unusual, options):
        entries.blocks.append(text)
    else:
        from doublets.wordlists.forms.choice import read_entries

        read_entries(text, path, options, entries)
    return OwnLexicon(entries, options)


def _beyond_a_to_z(text: str) -> str:
    """Return the text without a to z and newlines: for most lists, little is left to examine."""
    return text.encode(errors="replace").translate(None, b"abcdefghijklmnopqrstuvwxyz\n").decode()


def _is_clean(text: str, unusual: str, options: ReadOptions) -> bool:
    """Return whether the text is plainly one entry a line, with no title or header."""
    if options.form != "auto" or options.header or options.column:
        return False
    first, _, rest = text[:200].lstrip("\n").partition("\n")
    may_be_heading = first.lower() in HEADER_NAMES or not first.isalpha() or not rest[:1].isalpha()
    may_be_heading |= first[:1].isupper() and rest[:60].partition("\n\n")[0].islower()
    return not may_be_heading and not any(sign in unusual for sign in _LAYOUT_SIGNS)


def list_of(words: Iterable[str], options: ReadOptions | None = None) -> OwnLexicon:
    """Return the words of an iterable. The numbers of a mapping are kept as familiarity."""
    from collections.abc import Iterable, Mapping
    from numbers import Real

    if isinstance(words, bytes) or not isinstance(words, Iterable):
        raise WordListError(f"a word list is a path or an iterable of words, not {type(words).__name__}")
    entries = Entries("the given list")
    values: Mapping[str, Any] = words if isinstance(words, Mapping) else {}
    for word in words:
        if not isinstance(word, str):
            raise WordListError(f"the given list holds {quoted(repr(word))}, which is not a string")
        value = values.get(word)
        is_count = isinstance(value, Real) and abs(values[word]) < 1e300  # NaN fails the comparison too
        entries.add(tidy(word), count=value if is_count else None)
    return OwnLexicon(entries, options or ReadOptions())
