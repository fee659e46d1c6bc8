"""The caption on a line of pairs: a column after the words, or a sentence such as "Drive PIG into STY".

Each function is given the ``words`` that the line has if it is a plain pair or ladder. Where that reading is
as likely, it stands: a ladder with a slip in it must be refused, and not cut short.
"""

import csv
import re
from contextlib import suppress
from itertools import pairwise
from typing import NamedTuple

from doublets.letters import word_length
from doublets.moves import move_between
from doublets.wordlists.forms.decoration import ALL_SIGNS, case_of, entries_of, has_letter

_SEPARATOR = re.compile(r"[\t,;|:–—]|\s-+\s")
_ENDS_IN_A_WORD = re.compile(r'[^\s\d,;|"]"? *$')
_ARROW = re.compile(r"(?i)[→>]| (?:in)?to ")
_BEFORE_A_CAPITAL = re.compile(r"([^\W\d_]+) +([^\W\d_]+) +(\S+ .+)")
_LINKS = {"from", "to", "into"}
_LONGEST = 2000  # characters of a line that may have a caption


class Captioned(NamedTuple):
    words: list[str]
    caption: str

    @property
    def is_plain(self) -> bool:
        """Whether it is a pair even where a heading might stand, as "Mrs Lee, Room 12" is not."""
        start, end = self.words[0], self.words[-1]
        is_shouted = self.caption.startswith(f"{start} {end}") or (
            start.isupper() and start not in self.caption
        )
        return word_length(start) == word_length(end) and not start.istitle() and not is_shouted


def captioned(line: str, words: list[str]) -> Captioned | None:
    """Return a line's pair or ladder with its caption, if it has one.

    >>> captioned("Drive PIG into STY!", ["PIG", "STY"])
    Captioned(words=['PIG', 'STY'], caption='Drive PIG into STY!')
    >>> captioned("cat, dog, Well, well", ["cat", "dog", "Well", "well"])
    Captioned(words=['cat', 'dog'], caption='Well, well')
    """
    if len(line) > _LONGEST:
        return None
    if is_ladder(words):
        label = _sentence(line.rpartition(":")[0], [])  # "Drive PIG into STY: pig wig wag way say sty"
        return Captioned(words, label.caption) if label else None
    sentence, column = _sentence(line, words), _column(line, words) or _after_spaces(line)
    if sentence and column and not _are_columns(line, column.words, sentence.words):
        return sentence  # "Quick, Henry, drive PIG into STY"
    return column or sentence


def says_to(words: list[str]) -> bool:
    """Return whether these are "cat to dog" or "turn cat into dog", and no ladder such as GO, TO, DO."""
    return len(words) in (3, 4) and words[-2].lower() in ("to", "into") and max(map(word_length, words)) > 2


def cell_text(cell: str) -> str:
    """Return a caption without the apostrophe that kept a spreadsheet from running it."""
    return re.sub(r"^'(?=[-=+@])", "", " ".join(cell.split()))


def is_ladder(words: list[str]) -> bool:
    return len(words) > 2 and all(move_between(a.lower(), b.lower()) for a, b in pairwise(words))


def _are_columns(line: str, cells: list[str], capitals: list[str]) -> bool:
    is_one_case = "".join(cells).islower() or "".join(cells).isupper()
    is_exported = re.match(r'"?\w+"?(?:\t|[,;|]\S)', line) is not None
    return is_one_case or is_exported or {*map(str.lower, cells)} == {*map(str.lower, capitals)}


def _column(line: str, words: list[str]) -> Captioned | None:
    """The caption follows the last separator that has a pair or a ladder before it."""
    for separator in reversed(list(_SEPARATOR.finditer(line))[:100]):
        before, rest = line[: separator.start()], _first_cell(line[separator.end() :].strip(), separator[0])
        head = _words(before)
        head = head[::2] if len(head) == 3 and says_to(head) else head
        if ":" in before or not (len(head) == 2 or is_ladder(head)) or not _ENDS_IN_A_WORD.search(before):
            continue
        if separator[0] == ":" and len(words) == 2 and not _ARROW.search(before):
            return None  # "Week five: cat dog"
        is_a_name = len(head) == 2 and before.strip() == " ".join(head) and not _are_alike(head)
        if has_letter(rest) and not is_a_name and not _are_rungs(_words(rest), head, words):
            return Captioned(head, cell_text(rest))
        return None
    return None


def _first_cell(text: str, separator: str) -> str:
    """Return a text without a spreadsheet's quotes and further columns. A comma may be the caption's own."""
    with suppress(csv.Error):
        cells = next(csv.reader([text], delimiter=separator if separator in ",;|" else "\t", strict=True))
        if cells and (text[0] == '"' or not has_letter(cells[0]) or not any(map(has_letter, cells[1:]))):
            return cells[0]
    return text.partition("\t")[0]


def _are_rungs(rest: list[str], head: list[str], words: list[str]) -> bool:
    """Return whether what follows the first words is more of a ladder, or the pair's answer."""
    if is_ladder(rest) or is_ladder([head[0], *rest, head[-1]]):
        return True
    if len(words) == 2 or any(case_of(word) != case_of(head[-1]) for word in rest):
        return False
    return _are_alike([head[-1], *rest]) or (len(rest) == 1 and not _are_alike(head))


def _are_alike(words: list[str]) -> bool:
    return len(set(map(word_length, words))) == 1


def _after_spaces(line: str) -> Captioned | None:
    found = _BEFORE_A_CAPITAL.fullmatch(line.strip())
    if (
        found
        and (found[1] + found[2]).islower()
        and _are_alike([found[1], found[2]])
        and found[3][0].isupper()
    ):
        return Captioned([found[1], found[2]], cell_text(found[3]))
    return None


def _sentence(line: str, words: list[str]) -> Captioned | None:
    """The ends are the two words in capitals, or those around "to" in a sentence of four words."""
    caption = cell_text(line.strip("\t ,;|"))
    if caption.startswith('"') and caption.endswith('"') and caption.count('"') == 2:
        caption = caption[1:-1]
    tokens = _words(caption.replace("'", " ").replace("’", " "))
    ends = list(dict.fromkeys(word for word in tokens if word.isupper() and word_length(word) > 1))
    if len(ends) != 2:
        ends = words if len(tokens) == 4 and says_to(tokens) and tokens[-3::2] == words else []
    is_title = tokens[:2] == ends and not _are_alike(ends)  # "WORD LADDERS for Year 4"
    unlabelled = _words(re.sub(r"^\w+(?: \w+)?:|\s[(\[][^()\[\]]*[)\]]", "", caption))
    more = [word for word in unlabelled if word not in ends and word.lower() not in _LINKS]
    has_rungs = tokens[:1] + tokens[-1:] == ends and len(more) > 1 and _are_alike(tokens)
    return Captioned(ends, caption) if ends and more and not is_title and not has_rungs else None


def _words(text: str) -> list[str]:
    tokens = re.split(r"[\s,;|/–—→>-]+", text)
    return [word for token in tokens if token for word in entries_of(token, ALL_SIGNS)]
