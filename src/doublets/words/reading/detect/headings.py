"""Which lines of a typed list are titles, group headings or footers.

A heading differs in kind from the lines around it. Each way in which a line differs is a point: with two it
is a heading, and with one, at the head of a block, it is kept in doubt.
"""

import re
from collections import Counter
from collections.abc import Iterable
from typing import Any

from doublets.words.letters import word_length
from doublets.words.reading.forms.decoration import case_of, cells_of, is_entry_word, split_at_mark, words_in
from doublets.words.reading.forms.typed import LIKELY, SURE, is_group
from doublets.words.reading.labels import CLUE_LABELS, TITLE_WORDS, WORD_LABELS

_ALL_LINES, _EDGE = 5000, 50  # a longer list is searched only at its top and bottom
_SAMPLE = _LONGEST = 200  # lines, and characters of each


def usual(values: Iterable[Any], share: float = 0.5) -> Any:
    """Return the value that more than a share of the values are, or None."""
    counts = Counter(values)
    return next((value for value, count in counts.items() if count > counts.total() * share), None)


def find_headings(raw: list[str], lines: list[str], *, in_spreadsheet: bool = False) -> dict[int, int]:
    """Return how clearly each doubtful line is a heading. ``lines`` are the ``raw`` ones undecorated."""
    filled = [at for at, line in enumerate(lines) if line]
    if len(filled) < 2:  # above a column of numbers, even the only line with letters is a header
        return dict.fromkeys(filled if sum(line.strip().isdigit() for line in raw[:_EDGE]) > 1 else (), SURE)
    asked = filled if len(filled) <= _ALL_LINES else filled[:_EDGE] + filled[-_EDGE:]
    openers = {at for at in asked if at == filled[0] or not lines[at - 1]}
    in_blocks = len(openers) * 4 <= len(asked) * 3  # else blank lines part all lines, and say nothing
    openers = openers if in_blocks else {filled[0]}
    inner = [at for at in filled if at not in openers]
    sample = inner[:: len(inner) // _SAMPLE + 1]
    kinds = {at: _kind(raw[at], lines[at][:_LONGEST]) for at in {*asked, *sample}}
    body = list(map(usual, zip(*(kinds[at] for at in sample), strict=True)))
    words = [word for at in sample for word in words_in(lines[at][:_LONGEST])]
    length = usual(map(word_length, words), 0.99) if len(words) > 3 else None
    odd_words = {at for at, kind in kinds.items() if kind[1] == "word" and body[0] not in (None, kind[0])}

    found = {}
    for at in asked:
        case, shape, listed, numeral, ending = kinds[at]
        odd = [common not in (None, own) for own, common in zip(kinds[at], body, strict=True)]
        odd_case, odd_shape, unlisted, numbered = odd[0], odd[1], odd[2] and not listed, odd[3] and numeral
        field = ending if ending != body[4] else ""
        odd_case &= case != "lower"
        first, line, below = at == filled[0], lines[at][:_LONGEST], "".join(raw[at + 1 : at + 2]).strip()
        first &= not (listed and case == "lower")
        if not (first or odd_case or unlisted or numbered or field) or _holds_entries(line, odd_case):
            continue
        own = [word.lower() for word in words_in(line)]
        names = (TITLE_WORDS if shape == "word" else TITLE_WORDS | CLUE_LABELS) if odd_case else WORD_LABELS
        named = bool(own) and set(own) <= names
        out_of_order = len(words) >= 10 and words == sorted(words) and line.lower() > words[0].lower()
        points = odd_case + unlisted + (field == "_") + numbered * (1 + (len(line.split()) == 2))
        points += odd_shape and (at != filled[-1] if shape == "word" else len(words) > 1)
        points += named * (1 + (first and (in_spreadsheet or out_of_order)))
        if at in openers:
            fills_row = len(own) > 1 and len(own) >= len(words_in(below[:_LONGEST])) > 1
            points += in_blocks and not below
            points += points > 0 and not fills_row and any(length not in (None, word_length(w)) for w in own)
            points += at in odd_words and len(odd_words) > 1 and odd_words <= openers
        underlined = at in openers and re.fullmatch(r"([-=_*~])\1{2,}", below)
        no_words = shape in ("phrase", "cells") and ((numbered and odd_case) or (named and odd_shape))
        if field == ":" or (points and underlined) or (points >= LIKELY and no_words):
            found[at] = SURE
        elif points >= LIKELY or (points > (odd_shape and shape != "word") and at in openers):
            found[at] = min(points, LIKELY)
    return found


def _kind(raw: str, line: str) -> tuple[str, str, bool, bool, str]:
    """Return a line's case and shape; whether it has a bullet, and a number; and a form field's ending."""
    shape = "cells" if len(cells_of(line)) > 1 else "phrase" if len(line.split()) > 1 else "word"
    shape = "labelled" if split_at_mark(line)[1] == ":" else shape
    listed = not raw.lstrip().startswith(line[:2]) or not line[0].isalpha()
    ending = ":" if line.endswith(":") else "_" if raw.rstrip().endswith("__") else ""
    return case_of(line), shape, listed, bool(re.search(r"\b\d+\b", line)), ending


def _holds_entries(line: str, odd_case: bool) -> bool:
    """Return whether a line is no heading, however it stands out: a row of words, or a word with a note."""
    head, mark, tail = split_at_mark(line)
    if len(cells := cells_of(tail or line)) > 1 and all(map(is_entry_word, cells)):
        return not (odd_case and all(case_of(cell) == "title" for cell in cells))
    if mark == ":" or is_group(line):
        is_subtitle = re.search(r":.*\d", line) or (odd_case and len(words_in(tail)) < 3)
        is_labelled = any(map(str.isdigit, head)) or (is_group(line) and not is_subtitle)
        return is_labelled and not (odd_case and case_of(line.partition(":")[2]) == "title")
    is_noted = bool(tail) and not re.search(r"\d", tail)
    return is_noted and is_entry_word(head) and head.lower() not in TITLE_WORDS
