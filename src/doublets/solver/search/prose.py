"""Finding the ladders in a plain text, and the last of them that is an attempt at the task.

A ladder may stand in a row with arrows or commas, in a clause with only spaces, or in a list of lines.
"""

import re
from collections.abc import Callable, Iterator
from itertools import pairwise

from doublets.wordlists.moves import move_between

Words = list[str]
Ends = tuple[str, str] | None  # of the task, if there is one
Spell = Callable[[str], str]  # from a typed word to the list's spelling
Candidates = Iterator[tuple[int, Words]]  # where in the text each one stops, and its words as typed

ARROW = r"[>\u2190-\u21ff\u2794-\u27ff][\ufe0f>]?"
_LETTER = r"[^\s,;:.!?()|/<>=…、–—\-\u2190-\u21ff\u2794-\u27ff\ufe0f]"
_WORD = re.compile(f"{_LETTER}++")
_BY_ARROW = rf"\s{{0,9}}+[-=–—]{{0,9}}+{ARROW}\s{{0,9}}+| ?+[-–—]{{1,3}}+ ?+"
_BY_COMMA = r" ?+[,;、] {0,3}+(?:and )?+(?:then |finally )?+| (?:and then|then|and|to) "
_JOINERS = re.compile(f"{_BY_ARROW}|{_BY_COMMA}")
_ROW = re.compile(
    rf"(?<!{_LETTER}){_LETTER}++(?:(?P<arrows>(?:(?:{_BY_ARROW}){_LETTER}++)++)"
    rf"|(?:(?:{_BY_COMMA}){_LETTER}++(?!{_BY_ARROW}))++)"
)
# The second B of "A -> B, B -> C".
_WORD_AGAIN = re.compile(rf"({ARROW} ?({_LETTER}{{1,40}}+))[,;] (?:then )?\2(?={_BY_ARROW})")
_CLAUSE = re.compile(rf"(?<![^\n.:;!?]) *+({_LETTER}++(?: ++{_LETTER}++)++) *+(?![^\n.:;!?])")
# A line of a list: its label ("Start:") or its number ("Step 2."), and the rest.
_LINE = re.compile(
    r"(?im)^[ \t|#>•+\-]*+(?:((?:start|end)(?=:))?+(?(1)|(?:step ?)?(\d{1,4}+)(?!\w))[ \t.):|\-–—]*+)?(.*+)"
)
_LABEL_NUMBERS = {"start": -1, "end": 10_000}  # below and above any number that a line can have
# A word or a step, and then the end of the line or the beginning of a remark.
_ITEM = re.compile(
    rf"(?P<word>{_LETTER}++)(?:(?: ?+[-=]*+{ARROW} ?+)(?P<next>{_LETTER}++))?+"
    r"(?:(?P<line_end>[.,;!]?\s*+$)|:.| ?\||, | [-–—] )"
)
_MAX_QUOTED = 200  # words
_SENTENCE_WORDS = {"into", "and", "gets", "goes", "from", "with", "turns", "reach", "then"}


def last_ladder(text: str, ends: Ends, spell: Spell) -> Words:
    """Return the words of the text's last attempt at a ladder, or none."""
    text = _WORD_AGAIN.sub(r"\1", text)
    candidates = [*_rows(text), *_clauses(text, ends, spell), *_lists(text, ends, spell)]
    last: Words = []
    for _, typed in sorted(candidates, key=lambda candidate: candidate[0]):
        words = _trimmed(typed, ends, spell)
        if _is_attempt(words, ends) and ((words[0], words[-1]) == ends or not _is_part_of(words, last)):
            last = words
    return last


def _rows(text: str) -> Candidates:
    """Yield the words between arrows or commas.

    Between commas, the first or last word may belong to a longer phrase. It then keeps its space, as a sign
    for `_trimmed`.
    """
    for row in _ROW.finditer(text):
        typed = _JOINERS.split(row[0])
        start, stop = row.span()
        if not row["arrows"]:
            if text[max(start - 2, 0) : start].rstrip(" ").isalpha():
                typed[0] = f" {typed[0]}"
            if text.startswith(" ", stop):
                typed[-1] += " "
        yield stop, typed


def _trimmed(typed: Words, ends: Ends, spell: Spell) -> Words:
    """Return the words, less any of the sentence around them: "Sure, CAT, COT, DOT, DOG, which is ..."."""
    words = [spell(word) for word in typed]
    if not ends:
        return words
    for outer, inner in ((0, 1), (-1, -2)):
        end = ends[outer]
        if len(words) > 2 and words[inner] == end and not move_between(words[outer], end):
            is_in_phrase = " " in typed[outer]
            if is_in_phrase or not _have_same_case(typed[outer], typed[inner]):
                del words[outer]
                del typed[outer]
    return words


def _have_same_case(first: str, second: str) -> bool:
    return first.isupper() == second.isupper() and first.islower() == second.islower()


def _clauses(text: str, ends: Ends, spell: Spell) -> Candidates:
    """Yield the clauses whose words, with only spaces between them, look like a ladder."""
    for clause in _CLAUSE.finditer(text):
        if ends and ends[0] not in clause[1].lower():
            continue
        words = [spell(word) for word in clause[1].split()]
        if ends and ends[0] in words:
            words = _from_start_to_end(words, *ends)
        has_one_length = len({len(word) for word in words}) == 1
        is_sentence = len(words) > 1 and words[1] in _SENTENCE_WORDS  # "cold into warm"
        if (has_one_length and not is_sentence) or _is_ladder_like(words):
            yield clause.end(), words


def _from_start_to_end(words: Words, start: str, end: str) -> Words:
    """Return the words from the first start to the last end, and any beyond them that go on by moves."""
    first = words.index(start)
    stop = len(words)
    if end in words[first:]:
        stop -= words[::-1].index(end)
    while first > 0 and move_between(words[first - 1], words[first]):
        first -= 1
    while stop < len(words) and move_between(words[stop - 1], words[stop]):
        stop += 1
    return words[first:stop]


def _lists(text: str, ends: Ends, spell: Spell) -> Candidates:
    """Yield the lists of words, or of steps such as A -> B. A numbered one goes on after other lines."""
    if "\n" not in text:
        return
    typed: Words = []  # the list so far
    stop = 0
    last_number = None
    has_sentences = False
    for line in _LINE.finditer(f"{text}\nstart: ."):  # the added line ends the last list
        label, digits, rest = line.groups()
        number = _line_number(label, digits)
        item = _item(rest, is_numbered=number is not None)
        if number is not None:
            goes_on = last_number is not None and number > last_number
        else:
            is_start = bool(ends and item and spell(item[0]) == ends[0])
            if not rest or (last_number is not None and not is_start):
                continue
            starts_again = is_start and (len(item) > 1 or line.start() > stop + 1)
            goes_on = last_number is None and bool(item) and not starts_again
        if not goes_on:
            if not has_sentences or _is_ladder_like([spell(word) for word in typed]):
                yield stop, typed
            typed = []
            has_sentences = False
        if number is not None and not item:
            has_sentences = True
            item = _named_in(rest) or rest.split()[:1]
        # A step names the word before it again, as may a labelled line and the line after "Start:".
        may_repeat = len(item) > 1 or label or last_number == _LABEL_NUMBERS["start"]
        if may_repeat and item[:1] == typed[-1:]:
            item = item[1:]
        typed += item
        stop = line.end()
        last_number = number


def _line_number(label: str | None, digits: str | None) -> int | None:
    if label:
        return _LABEL_NUMBERS[label.casefold()]
    return None if digits is None else int(digits)


def _item(line: str, *, is_numbered: bool) -> Words:
    """Return the word or the step that a line begins with, if the rest can only be a remark."""
    found = _ITEM.match(line)
    if not found:
        return []
    word = found["word"]
    if found["next"]:
        return [word, found["next"]]
    if found[0].endswith(", "):  # a row of words, or a sentence
        return []
    is_alone = found["line_end"] is not None
    if is_alone or word.isupper() or (is_numbered and not _capitals(line)):
        return [word]
    return []


def _named_in(sentence: str) -> Words:
    """Return the words of a step such as "Change the L of COLD to get CORD"."""
    capitals = _capitals(sentence)
    if len(capitals) > 2:
        return []
    return capitals or _WORD.findall(sentence)[-1:]


def _capitals(line: str) -> Words:
    return [word for word in _WORD.findall(line) if word.isupper() and len(word) > 1]


def _is_ladder_like(words: Words) -> bool:
    """Return whether at least half of the steps are moves."""
    moves = sum(1 for before, after in pairwise(words) if move_between(before, after))
    return 2 * moves >= len(words) - 1


def _is_attempt(words: Words, ends: Ends) -> bool:
    """Return whether the words begin at the start, stop at the end, or include both."""
    if ends is None:
        return len(words) > 2 and _is_ladder_like(words)
    start, end = ends
    if len(words) < 3:  # two words mostly just name the task or a step
        return words == [start, end] and move_between(start, end) is not None
    return words[0] == start or words[-1] == end or (start in words and end in words)


def _is_part_of(words: Words, ladder: Words) -> bool:
    """Return whether the words only quote a part of the ladder, as an explanation after it may."""
    return len(ladder) <= _MAX_QUOTED and f" {' '.join(words)} " in f" {' '.join(ladder)} "
