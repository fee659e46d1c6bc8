"""Which lines of a typed list are titles, group headings or footers.

A heading differs in kind from the lines around it. Each way in which a line differs is a point: with two it
is a heading, and with one, at the head of a block, it is kept in doubt.
"""

import re
from collections import Counter
from collections.abc import Iterable
from itertools import takewhile
from typing import Any, NamedTuple

from doublets.wordlists.letters import word_length
from doublets.wordlists.reading.forms.decoration import (
    case_of,
    cells_of,
    is_entry_word,
    split_at_mark,
    words_in,
)
from doublets.wordlists.reading.forms.typed import DOUBTED, LIKELY, SURE, is_group
from doublets.wordlists.reading.labels import CLUE_LABELS, TITLE_WORDS, WORD_LABELS

_MAX_LINES = 5000  # a longer list is searched only at its top and bottom
_EDGE_LINES = 50
_SAMPLE_LINES = 200
_MAX_CHARACTERS = 200  # of a line that are looked at
_PATTERN_WORDS = WORD_LABELS | {"and", "the", "sound", "sounds", "pattern", "focus"}  # Week 6: the ow sound


def majority(values: Iterable[Any], share: float = 0.5) -> Any:
    """Return the value that more than a share of the values are, or None."""
    counts = Counter(values)
    return next((value for value, count in counts.items() if count > counts.total() * share), None)


def find_headings(raw: list[str], lines: list[str], *, in_spreadsheet: bool = False) -> dict[int, int]:
    """Return DOUBTED, LIKELY or SURE by the index of each line that may be a heading.

    ``lines`` are the ``raw`` ones undecorated.
    """
    filled = [at for at, line in enumerate(lines) if line]
    if len(filled) < 2:  # above a column of numbers, even the only line with letters is a header
        numbers = [line for line in raw[:_EDGE_LINES] if line.strip().isdigit()]
        return dict.fromkeys(filled, SURE) if len(numbers) > 1 else {}
    survey = _Survey(raw, lines, filled, in_spreadsheet)
    return {at: certainty for at in survey.searched if (certainty := survey.certainty(at))}


class _Look(NamedTuple):
    """What a line looks like."""

    case: str
    shape: str  # "word", "phrase", "cells" or "labelled"
    has_bullet: bool
    has_number: bool
    ending: str  # ":" or "_", as on a form to fill in, or else ""


def _look_of(raw: str, line: str) -> _Look:
    _, mark, _ = split_at_mark(line)
    if mark == ":":
        shape = "labelled"
    elif len(cells_of(line)) > 1:
        shape = "cells"
    else:
        shape = "phrase" if len(line.split()) > 1 else "word"
    ending = ""
    if line.endswith(":"):
        ending = ":"
    elif raw.rstrip().endswith("__"):
        ending = "_"
    has_bullet = not raw.lstrip().startswith(line[:2]) or not line[0].isalpha()
    return _Look(case_of(line), shape, has_bullet, bool(re.search(r"\b\d+\b", line)), ending)


def _differs(own: object, usual: object) -> bool:
    return usual is not None and own != usual


class _Survey:
    """What is usual among the lines of a list, against which each line is judged."""

    def __init__(self, raw: list[str], lines: list[str], filled: list[int], in_spreadsheet: bool) -> None:
        self._raw = raw
        self._lines = lines
        self._first = filled[0]
        self._last = filled[-1]
        self._in_spreadsheet = in_spreadsheet
        self.searched = filled if len(filled) <= _MAX_LINES else filled[:_EDGE_LINES] + filled[-_EDGE_LINES:]

        # An opener is the first line of a block. Blank lines that part nearly all lines make no blocks.
        openers = {at for at in self.searched if at == self._first or not lines[at - 1]}
        self._has_blocks = len(openers) * 4 <= len(self.searched) * 3
        self._openers = openers if self._has_blocks else {self._first}

        body = [at for at in filled if at not in self._openers]
        sample = body[:: len(body) // _SAMPLE_LINES + 1]
        self._looks = {at: _look_of(raw[at], self._line(at)) for at in {*self.searched, *sample}}
        # A field of the usual look is None where no value has a majority.
        self._usual = _Look(*map(majority, zip(*(self._looks[at] for at in sample), strict=True)))
        self._words = [word for at in sample for word in words_in(self._line(at))]
        self._is_sorted = len(self._words) >= 10 and self._words == sorted(self._words)
        self._length = majority(map(word_length, self._words), 0.99) if len(self._words) > 3 else None
        # Several single words in another letter case, all at the heads of blocks, name those blocks.
        other_case = {
            at
            for at, look in self._looks.items()
            if look.shape == "word" and _differs(look.case, self._usual.case)
        }
        self._block_names = other_case if len(other_case) > 1 and other_case <= self._openers else set()

    def _line(self, at: int) -> str:
        return self._lines[at][:_MAX_CHARACTERS]

    def certainty(self, at: int) -> int:
        """Return how clearly a line is a heading: 0, DOUBTED, LIKELY or SURE."""
        line = self._line(at)
        look = self._looks[at]
        if look.shape == "labelled" and self._names_pattern(at):
            return LIKELY
        usual = self._usual
        is_first = at == self._first and not (look.has_bullet and look.case == "lower")
        odd_case = _differs(look.case, usual.case) and look.case != "lower"
        odd_shape = _differs(look.shape, usual.shape)
        odd_number = _differs(look.has_number, usual.has_number) and look.has_number
        lacks_bullet = _differs(look.has_bullet, usual.has_bullet) and not look.has_bullet
        odd_ending = look.ending if look.ending != usual.ending else ""
        stands_out = is_first or odd_case or odd_number or lacks_bullet or odd_ending
        if not stands_out or _holds_entries(line, odd_case):
            return 0

        words = [word.lower() for word in words_in(line)]
        is_title = bool(words) and set(words) <= _title_words(look.shape, odd_case)
        is_out_of_order = self._is_sorted and line.lower() > self._words[0].lower()
        signs = [
            odd_case,
            lacks_bullet,
            odd_ending == "_",
            odd_number,
            odd_number and len(line.split()) == 2,  # Week 3
            odd_shape and (at != self._last if look.shape == "word" else len(self._words) > 1),
            is_title,
            is_title and is_first and (self._in_spreadsheet or is_out_of_order),
        ]
        is_opener = at in self._openers
        below = "".join(self._raw[at + 1 : at + 2]).strip()
        if is_opener:
            signs.append(self._has_blocks and not below)
            signs.append(any(signs) and self._has_odd_length(words, below))
            signs.append(at in self._block_names)
        points = signs.count(True)

        is_underlined = is_opener and re.fullmatch(r"([-=_*~])\1{2,}", below)
        if odd_ending == ":" or (points > 0 and is_underlined):
            return SURE
        if points >= 2:
            reads_as_title = (odd_number and odd_case) or (is_title and odd_shape)
            return SURE if reads_as_title and look.shape in ("phrase", "cells") else LIKELY
        is_just_longer = odd_shape and look.shape != "word"
        return DOUBTED if points == 1 and is_opener and not is_just_longer else 0

    def _names_pattern(self, at: int) -> bool:
        """Return whether a line such as "Week 6: ow" names what most of the words under it contain."""
        label, _, tail = self._line(at).lower().partition(":")
        if len(label.split()) == 1 and label not in TITLE_WORDS | _PATTERN_WORDS:  # a word and its meaning
            return False
        following = (line[:_MAX_CHARACTERS] for line in self._lines[at + 1 : at + _EDGE_LINES])
        below = words_in(" ".join(takewhile(lambda line: ":" not in line, following)).lower())
        patterns = set(words_in(tail)) - _PATTERN_WORDS
        examples = [{word for word in below if pattern in word} for pattern in patterns]
        return all(examples) and len(set().union(*examples)) * 2 > max(len(set(below)), 2)

    def _has_odd_length(self, words: list[str], below: str) -> bool:
        """Return whether a word lacks the length that all others have, unless the words are a full row."""
        words_below = len(words_in(below[:_MAX_CHARACTERS]))
        is_full_row = 1 < words_below <= len(words)
        return not is_full_row and any(_differs(word_length(word), self._length) for word in words)


def _title_words(shape: str, odd_case: bool) -> frozenset[str]:
    """Return the words that make a line a title. More count where its letter case stands out."""
    if not odd_case:
        return WORD_LABELS
    return TITLE_WORDS if shape == "word" else TITLE_WORDS | CLUE_LABELS


def _holds_entries(line: str, odd_case: bool) -> bool:
    """Return whether a line is no heading, however it stands out: a row of words, or a word with a note."""
    head, mark, tail = split_at_mark(line)
    cells = cells_of(tail or line)
    if len(cells) > 1 and all(map(is_entry_word, cells)):
        return not (odd_case and all(case_of(cell) == "title" for cell in cells))
    if mark == ":" or is_group(line):
        is_subtitle = re.search(r":.*\d", line) or (odd_case and len(words_in(tail)) < 3)
        is_labelled = any(map(str.isdigit, head)) or (is_group(line) and not is_subtitle)
        return is_labelled and not (odd_case and case_of(line.partition(":")[2]) == "title")
    has_note = bool(tail) and not re.search(r"\d", tail)
    return has_note and is_entry_word(head) and head.lower() not in TITLE_WORDS
