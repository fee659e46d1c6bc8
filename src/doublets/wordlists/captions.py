"""The caption on a line of pairs: a third column, or a sentence such as "Drive PIG into STY"."""

import csv
import re
from contextlib import suppress
from itertools import pairwise
from typing import NamedTuple

from doublets.letters import word_length
from doublets.moves import move_between
from doublets.wordlists.forms.decoration import ALL_SIGNS, entries_of, has_letter, is_entry_word

_CELL = r'"?([^\s,;|:–—→>"]+)"?'
_COLUMNS = re.compile(rf"{_CELL}(?: (?:in)?to |\s*(?:[\s,;|–—→]|-+>?\s)\s*){_CELL} *([\t,;|:–—]|-+\s)\s*(.+)")
_LINKS = {"from", "to", "into"}
_LONGEST = 2000  # characters of a line that may have a caption


class Captioned(NamedTuple):
    ends: list[str]
    caption: str


def captioned(line: str, words: list[str]) -> Captioned | None:
    """Return a line's ends and caption, if it has one. ``words`` are its words, were it a pair or a ladder.

    >>> captioned("Drive PIG into STY!", ["PIG", "STY"])
    Captioned(ends=['PIG', 'STY'], caption='Drive PIG into STY!')
    >>> captioned("cat, dog, Well, well", ["cat", "dog", "Well", "well"])
    Captioned(ends=['cat', 'dog'], caption='Well, well')
    """
    if len(line) > _LONGEST or _is_ladder(words):
        return None
    sentence, column = _sentence(line, words), _third_column(line, words)
    if sentence and column and not _are_columns(column.ends, sentence.ends):
        return sentence  # "Quick, Henry, drive PIG into STY"
    return column or sentence


def _are_columns(cells: list[str], capitals: list[str]) -> bool:
    is_one_case = "".join(cells).islower() or "".join(cells).isupper()
    return is_one_case or _folded(cells) == _folded(capitals)


def _folded(words: list[str]) -> set[str]:
    return set(map(str.lower, words))


def says_to(words: list[str]) -> bool:
    """Return whether these are "cat to dog" or "turn cat into dog", and no ladder such as GO, TO, DO."""
    return len(words) in (3, 4) and words[-2].lower() in ("to", "into") and max(map(word_length, words)) > 2


def cell_text(cell: str) -> str:
    """Return a caption without the apostrophe that kept a spreadsheet from running it."""
    return re.sub(r"^'(?=[-=+@])", "", " ".join(cell.split()))


def _is_ladder(words: list[str]) -> bool:
    """Return whether most steps are moves: a ladder with a slip in it must be refused, and not cut short."""
    moves = [move_between(before.lower(), after.lower()) is not None for before, after in pairwise(words)]
    return len(moves) > 1 and sum(moves) * 2 >= len(moves)


def _third_column(line: str, words: list[str]) -> Captioned | None:
    found = _COLUMNS.fullmatch(line.strip())
    if found is None or not all(map(is_entry_word, found.group(1, 2))):
        return None
    start, end, separator, rest = found.groups()
    with suppress(csv.Error):
        cells = next(csv.reader([rest], delimiter=separator if separator in "\t,;|" else "\t"))
        is_one_cell = separator == "\t" or not any(cells[1:]) or not has_letter(cells[0])
        rest = cells[0] if is_one_cell else rest
    follows_label = separator == ":" and len(words) == 2  # "Week five: cat dog"
    is_third_word = is_entry_word(rest) and word_length(start) != word_length(end)  # "easy, cat, dog"
    if not has_letter(rest) or follows_label or is_third_word:
        return None
    return Captioned(_words(f"{start} {end}"), cell_text(rest))


def _sentence(line: str, words: list[str]) -> Captioned | None:
    """The ends are the two words in capitals, or those around "to" in a sentence of four words."""
    caption = cell_text(line.strip("\t ,;|"))
    if caption.startswith('"') and caption.endswith('"') and caption.count('"') == 2:
        caption = caption[1:-1]
    tokens = _words(caption)
    ends = list(dict.fromkeys(word for word in tokens if word.isupper() and word_length(word) > 1))
    if len(ends) != 2:
        is_plain_sentence = len(tokens) == 4 and says_to(tokens) and tokens[-3::2] == words
        ends = words if is_plain_sentence else []
    if not ends:
        return None
    if _folded(tokens[:2]) == _folded(ends) and set(ends) <= set(tokens[2:]):
        return Captioned(tokens[:2], caption.split(maxsplit=2)[-1])  # "pig sty Drive PIG into STY"
    unlabelled = _words(re.sub(r"^\w+(?: \w+)?:|\s[(\[][^()\[\]]*[)\]]", "", caption))
    says_more = any(word not in ends and word.lower() not in _LINKS for word in unlabelled)
    return Captioned(ends, caption) if says_more else None


def _words(text: str) -> list[str]:
    tokens = re.split(r"[\s,;|/–—→>-]+|['’]s\b", text)
    return [word for token in tokens if token for word in entries_of(token, ALL_SIGNS)]
