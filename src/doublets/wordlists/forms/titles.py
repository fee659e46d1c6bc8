"""Titles above a typed list, and the header of a single column."""

import re

from doublets.letters import is_word
from doublets.wordlists.entries import TITLES, Entries
from doublets.wordlists.forms.lines import sample_of
from doublets.wordlists.headings import HEADER_NAMES, TITLE_WORDS
from doublets.wordlists.options import ReadOptions

_TOP_LINES = 8
_UNDERLINE = re.compile(r"[-=_*~]{3,}")
_ABOUT_THE_LIST = re.compile(r"(?:Title|Author|Source|Date|Name|Class|Version|Language|Licen[cs]e):")
_TOKEN = re.compile(r"[^\s,;|\"]+")


def drop_titles(lines: list[str], path: str, options: ReadOptions, entries: Entries) -> list[str]:
    """Return the lines below any title."""
    if options.header is False:
        return lines
    start = 0
    for attempt in range(_TOP_LINES):
        start = next((at for at in range(start, len(lines)) if lines[at]), len(lines))
        below = lines[start + 1 : start + 2000]
        if not any(below):
            break
        line = lines[start]
        if (options.header and attempt == 0) or _is_title(line, below):
            pass
        elif _is_header(line, below, path, entries):
            entries.notice("took_header", text=line)
        else:
            break
        entries.left_out.add(TITLES, line)
        start += 1
    return lines[start:]


def _is_title(line: str, below: list[str]) -> bool:
    """Return whether a line can be nothing but a title."""
    if _UNDERLINE.fullmatch(line) or _UNDERLINE.fullmatch(below[0]) or line.endswith(":"):
        return True
    if _ABOUT_THE_LIST.match(line) and not any(":" in other for other in [*filter(None, below)][-1:]):
        return True
    tokens = _TOKEN.findall(line)
    if len(tokens) < 2 or re.match(r"\S+(?:\t|:| [-–—(])", line):
        return False
    names_a_list = not TITLE_WORDS.isdisjoint(re.findall(r"\w+", line.lower()))
    has_signs = not all(map(is_word, tokens))
    return (names_a_list or _is_set_apart(below)) and _stands_out(line, below) and (names_a_list or has_signs)


def _is_header(line: str, below: list[str], path: str, entries: Entries) -> bool:
    """Return whether a line that could be read as words is more likely a heading."""
    tokens = _TOKEN.findall(line)
    if _is_set_apart(below) and (
        _stands_out(line, below) or TITLE_WORDS.intersection(map(str.lower, tokens))
    ):
        return True
    words = [token for other in below for token in _TOKEN.findall(other)[:1]]
    if all(other.isdigit() for other in below if other):
        return True
    odd_length = len(words) > 2 and {len(word) for word in words} == {len(words[0])} != {len(line)}
    if not tokens or tokens[0].lower() not in HEADER_NAMES:
        if not is_word(line) or len(words) < 3:
            return False
        if _is_set_apart(below) and odd_length:
            return True
        if _is_set_apart(below) or (line[0].isupper() and all(map(str.islower, words))):
            entries.notice("kept_first_line", text=line)
        return False
    if path.lower().removesuffix(".gz").endswith((".csv", ".tsv")) or _stands_out(line, below):
        return True
    if len(tokens) > 1 or not words:
        return False
    out_of_order = len(words) >= 10 and words == sorted(words) and tokens[0] > words[0]
    if not out_of_order and not odd_length:
        entries.notice("kept_first_line", text=line)
    return out_of_order or odd_length


def _is_set_apart(below: list[str]) -> bool:
    """Return whether a blank line follows, in a list whose own lines mostly follow each other."""
    following = [at for at, line in enumerate(below) if line][:6]
    return not below[0] and (len(following) == 1 or following[-1] - following[0] < 2 * len(following) - 2)


def _stands_out(line: str, below: list[str]) -> bool:
    """Return whether a line begins in another letter case than nearly all the others."""
    others = [_case(other) for other in sample_of(below)]
    return others.count(_case(line)) * 4 <= len(others) - (len(others) < 4)


def _case(line: str) -> tuple[bool, bool]:
    first = "".join(_TOKEN.findall(line)[:1])
    return first.islower(), first.isupper()
