"""The ladders that stand in a plain text, in a row or in a list, and the last of them that is an answer."""

import re
from collections.abc import Callable, Iterator
from itertools import pairwise
from operator import itemgetter

from doublets.words.moves import move_between

Words = list[str]
Ends = tuple[str, str] | None  # of the task, if there is one
Found = Iterator[tuple[int, Words]]  # as typed, each with the place where it stops

ARROW = r"[>\u2190-\u21ff\u2794-\u27ff][\ufe0f>]?"
_LETTER = r"[^\s,;:.!?()|/<>=…、–—\-\u2190-\u21ff\u2794-\u27ff\ufe0f]"
_WORD = re.compile(f"{_LETTER}++")
_BY_ARROW = rf"\s{{0,9}}+[-=–—]{{0,9}}+{ARROW}\s{{0,9}}+| ?+[-–—]{{1,3}}+ ?+"
_BY_COMMA = r" ?+[,;、] {0,3}+(?:and )?+(?:then |finally )?+| (?:and then|then|and|to) "
_JOINERS = re.compile(f"{_BY_ARROW}|{_BY_COMMA}")
_ROW = re.compile(
    rf"(?<!{_LETTER}){_LETTER}++(?:((?:(?:{_BY_ARROW}){_LETTER}++)++)"
    rf"|(?:(?:{_BY_COMMA}){_LETTER}++(?!{_BY_ARROW}))++)"
)
_WORD_AGAIN = re.compile(
    rf"({ARROW} ?({_LETTER}{{1,40}}+))[,;] (?:then )?\2(?={_BY_ARROW})"
)  # A -> B, B -> C
_CLAUSE = re.compile(rf"(?<![^\n.:;!?]) *+({_LETTER}++(?: ++{_LETTER}++)++) *+(?![^\n.:;!?])")
_LINE = re.compile(
    r"(?im)^[ \t|#>•+\-]*+(?:((?:start|end)(?=:))?+(?(1)|(?:step ?)?(\d{1,4}+)(?!\w))[ \t.):|\-–—]*+)?(.*+)"
)
_LABELS = {"start": -1, "end": 10_000}  # as the numbers of a list's first and last line
_ITEM = re.compile(
    rf"({_LETTER}++)(?:(?: ?+[-=]*+{ARROW} ?+)({_LETTER}++))?+(?:([.,;!]?\s*+$)|:.| ?\||, | [-–—] )"
)
_MOST_QUOTED = 200  # words
_IN_SENTENCES = {"into", "and", "gets", "goes", "from", "with", "turns", "reach", "then"}


def last_ladder(text: str, ends: Ends, spelled: Callable[[str], str]) -> Words:
    text, last = _WORD_AGAIN.sub(r"\1", text), list[str]()
    found = [*_rows(text), *_spaced(text, ends, spelled), *_lists(text, ends, spelled)]
    for _, typed in sorted(found, key=itemgetter(0)):
        words = _trimmed(typed, ends, spelled)
        if _is_a_try(words, ends) and ((words[0], words[-1]) == ends or not _is_quoted(words, last)):
            last = words
    return last


def _rows(text: str) -> Found:
    """Yield the words between arrows or commas. One that is part of a phrase is marked by a space."""
    for row in _ROW.finditer(text):
        typed, (first, stop) = _JOINERS.split(row[0]), row.span()
        if not row[1]:
            typed[0] = " " * text[max(first - 2, 0) : first].rstrip(" ").isalpha() + typed[0]
            typed[-1] += " " * text.startswith(" ", stop)
        yield stop, typed


def _trimmed(typed: Words, ends: Ends, spelled: Callable[[str], str]) -> Words:
    """Return the words, less any of the sentence around them: "Sure, CAT, COT, DOT, DOG, which is ..."."""
    words = list(map(spelled, typed))
    for outer, inner in ((0, 1), (-1, -2)):
        if (
            ends
            and len(words) > 2
            and words[inner] == ends[outer]
            and not move_between(words[outer], ends[outer])
        ):
            cases = {(typed[at].isupper(), typed[at].islower()) for at in (outer, inner)}
            if len(cases) > 1 or " " in typed[outer]:
                del words[outer], typed[outer]
    return words


def _spaced(text: str, ends: Ends, spelled: Callable[[str], str]) -> Found:
    """Yield the ladders that have only spaces between their words, and look like ladders."""
    for clause in _CLAUSE.finditer(text):
        if ends and ends[0] not in clause[1].lower():
            continue
        words = list(map(spelled, clause[1].split()))
        if ends and ends[0] in words:
            first = words.index(ends[0])
            stop = len(words) - words[::-1].index(ends[1]) if ends[1] in words[first:] else len(words)
            while first and move_between(words[first - 1], words[first]):
                first -= 1
            while stop < len(words) and move_between(words[stop - 1], words[stop]):
                stop += 1
            words = words[first:stop]
        is_even = len(set(map(len, words))) == 1 and _IN_SENTENCES.isdisjoint(words[1:2])
        if is_even or _is_ladder_like(words):
            yield clause.end(), words


def _lists(text: str, ends: Ends, spelled: Callable[[str], str]) -> Found:
    """Yield the lists of words, or of steps such as A -> B. A numbered one goes on after other lines."""
    typed: Words = []
    stop, last_number, is_prose = 0, None, False
    for line in _LINE.finditer(f"{text}\nstart: ." if "\n" in text else ""):  # that last line ends any list
        label, digits, rest = line.groups()
        number = _LABELS[label.casefold()] if label else None if digits is None else int(digits)
        item = _item(rest, is_numbered=number is not None)
        begins = bool(ends and item and spelled(item[0]) == ends[0])
        if number is None and (not rest or (last_number is not None and not begins)):
            continue
        if number is None:
            is_after_gap = begins and (len(item) > 1 or line.start() > stop + 1)
            goes_on = last_number is None and bool(item) and not is_after_gap
        else:
            goes_on = last_number is not None and number > last_number
        if not goes_on:
            if not is_prose or _is_ladder_like(list(map(spelled, typed))):
                yield stop, typed
            typed, is_prose = [], False
        is_prose |= number is not None and not item
        item = item or ((_named_in(rest) or rest.split()[:1]) if is_prose else [])
        may_repeat = len(item) > 1 or bool(label) or last_number == _LABELS["start"]
        typed += item[may_repeat and item[:1] == typed[-1:] :]
        stop, last_number = line.end(), number


def _item(line: str, *, is_numbered: bool) -> Words:
    """Return the word or the step that a line begins with, if the rest can only be a remark."""
    found = _ITEM.match(line)
    if not found or (found[0].endswith(", ") and not found[2]):
        return []
    is_plain = found[3] is not None or found[2] or found[1].isupper() or (is_numbered and not _capitals(line))
    return list(filter(None, found.group(1, 2))) if is_plain else []


def _named_in(sentence: str) -> Words:
    """Return the words of a step such as "Change the L of COLD to get CORD"."""
    capitals = _capitals(sentence)
    return [] if len(capitals) > 2 else capitals or _WORD.findall(sentence)[-1:]


def _capitals(line: str) -> Words:
    return [word for word in _WORD.findall(line) if word.isupper() and len(word) > 1]


def _is_ladder_like(words: Words) -> bool:
    return 2 * sum(bool(move_between(*step)) for step in pairwise(words)) >= len(words) - 1


def _is_a_try(words: Words, ends: Ends) -> bool:
    """A try begins at the start, stops at the end, or has both. Two words mostly name the task or a step."""
    if ends is None:
        return len(words) > 2 and _is_ladder_like(words)
    if len(words) < 3:
        return tuple(words) == ends and bool(move_between(*ends))
    return words[0] == ends[0] or words[-1] == ends[1] or (ends[0] in words and ends[1] in words)


def _is_quoted(words: Words, ladder: Words) -> bool:
    """A text may go over a part of its ladder again."""
    return len(ladder) <= _MOST_QUOTED and f" {' '.join(words)} " in f" {' '.join(ladder)} "
