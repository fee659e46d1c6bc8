"""What people put around words: comments, bullets, numbering, blanks and punctuation. Only this strips them.

A *sign* is a character that Unicode classes as punctuation or a symbol. One that stands free is decoration.
So is one that touches a word, unless it may be part of an entry (Abb., -ism, C++): those go only in pairs, or
where they are the list's habit.
"""

import re
import unicodedata
from functools import cache
from typing import NamedTuple

from doublets.wordlists.letters import is_word

ORDINAL = r"(?:\d+|\(?(?:[^\W\d_]|[ivx]+)[.)]|o(?=\t| {2}))(?=\s)"  # these may also begin an entry
_NUMBER = r"(?:[(\[#]?\d{1,5}(?:[.)\]:]++|(?=\s+[-–—]\s))|#\d+(?=\s)|[①-⓿❶-➓])(?!\d)"
_SIGN = r"(?:[^\w\s]|_)"
_PART_OF_ENTRIES = ".-'’/&+#%$@_<>=^\\"
_COMMENT = re.compile(r"^;;;+ .*|(?:^|\s)(?://|#(?!\d+[\s.):,;])).*")
_BLANK = re.compile(r"(?<![_.…])[_.…]{2,}+(?!\w)|…|</?[a-z]+\d?(?: [^<>]{0,200})?/?>")
_SEPARATOR = re.compile(rf"[,;|\t、،؛•·→–—]|(?<!\S){_SIGN}++(?!\S)")
_BARE = re.compile(r"[^\W\d_]++(?:['-][^\W\d_]++)++")
_BRACKETED_NOTE = re.compile(r"\s[(\[][^()\[\]]*[)\]]")
_MARK = re.compile(r"\s*[:=–—]|\s?-+\s|\s(?=[(\[])")


class Habits(NamedTuple):
    """What many lines of a list have before or after their words."""

    opening_signs: bool = False
    closing_signs: bool = False
    short: bool = True  # then gray/grey is two words; in a large list it is more likely km/h


NO_HABITS = Habits()
ALL_SIGNS = Habits(opening_signs=True, closing_signs=True)


@cache
def is_sign(character: str) -> bool:
    return unicodedata.category(character).startswith(("P", "S", "Z", "Co")) or character in "\t\ufe0f"


def has_letter(text: str) -> bool:
    return any(map(str.isalpha, text))


def is_bare(line: str) -> bool:
    """Return whether a line is one entry with nothing around it, as most of a long list's are."""
    return line.isalpha() or bool(_BARE.fullmatch(line))


def is_comment(line: str) -> bool:
    return bool(_COMMENT.match(line.lstrip()))


def uncommented(line: str) -> str:
    return _COMMENT.sub("", line, count=1)


def undecorated(line: str, *, ordinals: bool = False) -> str:
    """Return a line without its comment, bullet, numbering, blanks and markup; "" if it has no letter."""
    if not line or is_bare(line):
        return line
    line = _BLANK.sub(" ", uncommented(line)).strip()
    number = f"{_NUMBER}|{ORDINAL}" if ordinals else _NUMBER
    bare = re.sub(rf"^(?:\[[xX]\]\s*|(?:{number})\s*|{_SIGN}++\s+)*+", "", line)
    if re.match(number, line):  # further numbers then begin further columns
        bare = re.sub(rf"(?<=\s)(?:{number})", "\t", bare)
    return bare if has_letter(bare) else ""


def entries_of(cell: str, habits: Habits = NO_HABITS) -> list[str]:
    """Return what a cell holds, without the signs around it: mostly one entry."""
    if cell.isalpha():
        return [cell]
    signs = "".join(filter(is_sign, set(cell)))
    loose = "".join(sign for sign in signs if sign not in _PART_OF_ENTRIES)
    paired = cell[:1] in signs and cell[-1:] in signs
    cell = cell.lstrip(signs if paired or habits.opening_signs else loose)
    if "(" not in cell:  # forward(s) is left as it was written
        cell = cell.rstrip(signs if paired or habits.closing_signs else loose)
    parts = cell.split("/")
    is_lower = cell.islower()
    if habits.short and all(is_word(p) and len(p) > 1 and p.islower() == is_lower for p in parts):
        return parts
    return [cell] if has_letter(cell) else []


def cells_of(line: str, *, spaces: bool = False) -> list[str]:
    """Return the parts of a line between separators, or between ``spaces`` too.

    >>> cells_of("cold - cord (thin), ice cream and warm.")
    ['cold', 'cord', 'ice cream', 'warm']
    """
    if "," in line:
        line = re.sub(r"(?<=\w),? (?:and|or) (?=\S+$)", ", ", line)
    if spaces:
        parts = _SEPARATOR.sub("\t", line.replace(":", " ")).split()
    else:
        parts = _SEPARATOR.sub("\t", _BRACKETED_NOTE.sub("", line)).split("\t")
    cells = [part.strip() for part in parts if has_letter(part)]
    if len(cells) > 1:
        cells[-1] = cells[-1].rstrip(".")
    return cells


def split_at_mark(line: str) -> tuple[str, str, str]:
    """Return a line's head, the mark after it (a colon, a dash, or none before a bracket), and any tail."""
    mark = _MARK.search(line[:100], 1)
    if mark is None or not has_letter(line[mark.end() :]):
        return line, "", ""
    return line[: mark.start()], mark[0].strip(), line[mark.end() :].strip()


def is_entry_word(cell: str) -> bool:
    """Return whether a cell holds a word, or something that stands among words, such as "x-ray" or "it's"."""
    return any(is_word(re.sub("['’-]", "", entry)) for entry in entries_of(cell, ALL_SIGNS))


def words_in(text: str) -> list[str]:
    """Return the plainest reading of a text: every word between spaces and separators."""
    entries = (entry for cell in cells_of(text, spaces=True) for entry in entries_of(cell, ALL_SIGNS))
    return list(filter(is_word, entries))


def case_of(text: str) -> str:
    """Return the letter case of a text's first word: "lower", "upper", "title", or "" if it has none."""
    found = re.search(r"[^\W\d_]+", text[:100])
    word = found[0] if found else ""
    if word.isupper():
        return "upper"
    if word[:1].isupper():
        return "title"
    return "lower" if word.islower() else ""
