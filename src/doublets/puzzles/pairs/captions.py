"""The caption on a line of pairs: a column after the words, or a sentence such as "Drive PIG into STY".

Each function is given the ``words`` that the line has if it is a plain pair or ladder. Where that reading is
as likely, it stands: a ladder with a slip in it must be refused, and not cut short.
"""

import re
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from doublets.wordlists.letters import word_length
from doublets.wordlists.moves import move_between
from doublets.wordlists.reading.forms.decoration import ALL_SIGNS, case_of, entries_of, has_letter

_SEPARATOR = re.compile(r"[\t,;|:–—]|\s-+\s")
_ENDS_IN_A_WORD = re.compile(r'[^\s\d,;|"]"? *$')
_ARROW = re.compile(r"(?i)[→>]| (?:in)?to ")
_BEFORE_A_CAPITAL = re.compile(r"([^\W\d_]+) +([^\W\d_]+) +(\S+ .+)")
LINKS = {"from", "to", "into"}
_LONGEST = 2000  # characters of a line that may have a caption


class Line(NamedTuple):
    words: list[str]  # a pair, or a whole ladder
    caption: str = ""
    date: str = ""
    answer: tuple[str, ...] = ()  # a ladder that stands beside a pair
    moves: tuple[str, ...] = ()
    place: str = ""  # such as "pairs.txt, line 3"


def captioned(line: str, words: list[str]) -> Line | None:
    """Return a line's pair or ladder with its caption, if it has one.

    >>> captioned("Drive PIG into STY!", ["PIG", "STY"])[:2]
    (['PIG', 'STY'], 'Drive PIG into STY!')
    >>> captioned("cat, dog, Well, well", ["cat", "dog", "Well", "well"])[:2]
    (['cat', 'dog'], 'Well, well')
    """
    if len(line) > _LONGEST:
        return None
    if is_ladder(words):
        label = _sentence(line.rpartition(":")[0], [])  # "Drive PIG into STY: pig wig wag way say sty"
        return Line(words, label.caption) if label else None
    sentence, column = _sentence(line, words), _column(line, words) or _after_spaces(line)
    if sentence and column and not _are_columns(line, column.words, sentence.words):
        return sentence  # "Quick, Henry, drive PIG into STY"
    return column or sentence


def says_to(words: list[str]) -> bool:
    """Return whether these are "cat to dog" or "turn cat into dog", and no ladder such as GO, TO, DO."""
    return len(words) in (3, 4) and words[-2].lower() in ("to", "into") and max(map(word_length, words)) > 2


def cell_text(cell: str) -> str:
    """Return a caption without the apostrophe that kept a spreadsheet from running it. NaN is none."""
    return re.sub(r"^'(?=[-=+@])|^(?:nan|NaN|#N/A)$", "", " ".join(cell.split()))


def is_ladder(words: Sequence[str]) -> bool:
    return len(words) > 2 and all(move_between(a.lower(), b.lower()) for a, b in pairwise(words))


def _are_columns(line: str, cells: list[str], capitals: list[str]) -> bool:
    is_one_case = "".join(cells).islower() or "".join(cells).isupper()
    is_exported = re.match(r'"?\w+"?(?:\t|[,;|]\S)', line) is not None
    return is_one_case or is_exported or {*map(str.lower, cells)} == {*map(str.lower, capitals)}


def _column(line: str, words: list[str]) -> Line | None:
    """Return the pair or ladder with its caption, which follows the last separator that has one before it."""
    for separator in reversed(list(_SEPARATOR.finditer(line))[:100]):
        before, rest = line[: separator.start()], _first_cell(line[separator.end() :].strip(), separator[0])
        head = _words(before)
        head = head[::2] if len(head) == 3 and says_to(head) else head
        if ":" in before or not (len(head) == 2 or is_ladder(head)) or not _ENDS_IN_A_WORD.search(before):
            continue
        if separator[0] == ":" and len(words) == 2 and not _ARROW.search(before) and _is_label(head, words):
            return None
        is_a_name = len(head) == 2 and before.strip() == " ".join(head) and not are_alike(head)
        if has_letter(rest) and not is_a_name and not _are_rungs(_words(rest), head, words):
            return Line(head, cell_text(rest))
        return None
    return None


def _is_label(head: list[str], tail: list[str]) -> bool:
    """Return whether the head is a label, as in "Week five: cat dog" and not in "cold warm: Come in"."""
    is_phrase = (tail[0].istitle() and tail[1].islower()) or (head[0].islower() and not are_alike(tail))
    return head[0].istitle() or not are_alike(head) or not is_phrase


def _first_cell(text: str, separator: str) -> str:
    """Return a text without a spreadsheet's quotes and further columns. A comma may be the caption's own."""
    if quoted := re.match(r'"((?:[^"]|"")*+)"(?:[,;|\t]|$)', text):
        return quoted[1].replace('""', '"')
    delimiter = re.escape(separator) if separator in ",;|" else "\t"
    return re.split(rf"\t|{delimiter}(?! +\W*[^\W\d]|\d{{3}}\b)", text)[0]


def _are_rungs(rest: list[str], head: list[str], words: list[str]) -> bool:
    """Return whether what follows the first words is more of a ladder, or the pair's answer."""
    if is_ladder(rest) or is_ladder([head[0], *rest, head[-1]]):
        return True
    if len(words) == 2 or any(case_of(word) != case_of(head[-1]) for word in rest):
        return False
    return are_alike([head[-1], *rest]) or (len(rest) == 1 and not are_alike(head))


def are_alike(words: list[str]) -> bool:
    return len(set(map(word_length, words))) == 1


def _after_spaces(line: str) -> Line | None:
    found = _BEFORE_A_CAPITAL.fullmatch(line.strip())
    if (
        found
        and (found[1] + found[2]).islower()
        and are_alike([found[1], found[2]])
        and found[3][0].isupper()
    ):
        return Line([found[1], found[2]], cell_text(found[3]))
    return None


def _sentence(line: str, words: list[str]) -> Line | None:
    """Return a sentence with its ends: its two words in capitals, or those around "to" if it has four."""
    caption = cell_text(line.strip("\t ,;|"))
    if caption.startswith('"') and caption.endswith('"') and caption.count('"') == 2:
        caption = caption[1:-1]
    tokens = _words(caption.replace("'", " ").replace("’", " "))
    ends = list(dict.fromkeys(word for word in tokens if word.isupper() and word_length(word) > 1))
    if len(ends) != 2:
        ends = words if len(tokens) == 4 and says_to(tokens) and tokens[-3::2] == words else []
    is_title = tokens[:2] == ends and not are_alike(ends)  # "WORD LADDERS for Year 4"
    unlabelled = _words(re.sub(r"^\w+(?: \w+)?:|\s[(\[][^()\[\]]*[)\]]", "", caption))
    more = [word for word in unlabelled if word not in ends and word.lower() not in LINKS]
    has_rungs = tokens[:1] + tokens[-1:] == ends and len(more) > 1 and are_alike(tokens)
    return Line(ends, caption) if ends and more and not is_title and not has_rungs else None


def _words(text: str) -> list[str]:
    tokens = re.split(r"[\s,;|/–—→>-]+", text)
    return [word for token in tokens if token for word in entries_of(token, ALL_SIGNS)]
