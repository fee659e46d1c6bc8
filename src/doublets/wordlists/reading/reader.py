"""The one reader of users' lists: bytes, text, a reading, words."""

from __future__ import annotations

import os

from doublets.errors import WordListError, quoted
from doublets.notices import Notice
from doublets.text.input_files import read_bytes, source_name, text_in, with_newlines
from doublets.wordlists.letters import is_always_tidy, tidy
from doublets.wordlists.own import OwnLexicon
from doublets.wordlists.reading.entries import Reading
from doublets.wordlists.reading.labels import LAYOUT_SIGNS, WORD_LABELS
from doublets.wordlists.reading.options import Header, ReadOptions
from doublets.wordlists.reading.sifting import Lines, as_text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable
    from typing import Any

    from doublets.wordlists.lexicon import Lexicon
    from doublets.wordlists.reading.forms.hunspell import Affixes

_TOP = 2**13  # characters that are looked at closely
_MAX_REREAD = 2**18  # characters that can be read again in a moment


def read_list(path: str | os.PathLike[str], options: ReadOptions | None = None) -> OwnLexicon:
    """Return the words of a file in any supported form; ``-`` is standard input."""
    path = os.fsdecode(path)
    options = options or ReadOptions()
    name = source_name(path)
    notices: list[Notice] = []
    affixes, declared = _affixes_beside(path) if path.lower().endswith(".dic") else (None, None)
    lines, encoding = _read_lines(path, options.encoding or declared, notices)
    if _is_clean(lines, options):
        return OwnLexicon(Reading(), options, name, path, encoding, notices, lines=lines)
    text = as_text(lines.data)
    del lines  # as large as the file
    reading, doubt = _read_any_form(text, path, options, affixes)
    return OwnLexicon(reading, options, name, path, encoding, notices, doubt)


def _read_lines(path: str, encoding: str | None, notices: list[Notice]) -> tuple[Lines, str]:
    """Return a file as tidy lines, and its encoding. Most files are that already."""
    name = source_name(path)
    lines = Lines(read_bytes(path, name))
    if not encoding and is_always_tidy(lines.characters):
        return lines, "utf-8"
    text, encoding = text_in(lines.data, name, encoding, notices)
    lines = Lines(text)
    if not is_always_tidy(lines.characters):
        lines = Lines(tidy(text))
    return lines, encoding


def _read_any_form(
    text: str, path: str, options: ReadOptions, affixes: Affixes | None
) -> tuple[Reading, Notice | None]:
    """Return the reading of a text that is not clean, and a notice if it may be wrong."""
    from doublets.wordlists.reading.detect import read_any
    from doublets.wordlists.reading.doubts import doubt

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
    return reading, doubt(reading, name, options, read_with if len(text) < _MAX_REREAD else None)


def _affixes_beside(dictionary: str) -> tuple[Affixes | None, str | None]:
    """Return the settings of a Hunspell dictionary, and the encoding that they declare."""
    import re

    from doublets.wordlists.reading.forms.hunspell import Affixes

    try:
        data = read_bytes(dictionary[:-3] + ("AFF" if dictionary.endswith("DIC") else "aff"), "")
    except WordListError:
        data = b""
    declared = re.search(rb"(?m)^(?:\xef\xbb\xbf)?SET[ \t]+(?:microsoft-)?([!-~]+?)(?:-2533)?\s*$", data)
    encoding = declared[1].decode().lower() if declared else None
    language = re.fullmatch(r"([a-z]{2,3})(?:[-_][A-Z]{2}.*)?\.dic", os.path.basename(dictionary))
    try:
        text = data.decode(encoding or "latin-1", errors="replace")
    except LookupError:
        text = ""  # the dictionary itself is refused for that encoding, unless another is named
    return Affixes(with_newlines(text.lstrip("\ufeff")), language[1] if language else ""), encoding


def _is_clean(lines: Lines, options: ReadOptions) -> bool:
    """Return whether the text has just one entry a line, and nothing at its top that may be a heading."""
    if options.form != "auto" or options.header == Header.YES or options.column:
        return False
    text = lines.data[: 4 * (_TOP + 1)].decode(errors="replace")  # the top, and a character more
    top = text[:_TOP].strip("\n").split("\n")
    first, *others = top
    below = "".join(others[:9])
    has_other_case = (below.islower() and not first.islower()) or (below.isupper() and not first.isupper())
    if first.lower() in WORD_LABELS or "" in others or has_other_case:
        return False
    not_words = [line for line in top if not line.replace("'", "").isalpha()]
    allowed = len(top) // 4 if len(text) > _TOP else 0  # only a long list may have a few
    if len(not_words) > allowed or first in not_words:
        return False
    return LAYOUT_SIGNS.isdisjoint(lines.characters)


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


def own_list(words: str | os.PathLike[str] | Iterable[str], options: ReadOptions) -> Lexicon:
    """Return the words of a file, or of an iterable."""
    return read_list(words, options) if isinstance(words, str | os.PathLike) else list_of(words, options)
