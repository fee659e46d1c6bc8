"""Lists as people type them: a word a line, several words a line, or a word and then its definition."""

import re
from typing import NamedTuple

from doublets.words.letters import is_word, word_length
from doublets.words.reading.entries import HEADINGS, Reading
from doublets.words.reading.forms import decoration
from doublets.words.reading.forms.decoration import case_of, cells_of, is_entry_word, split_at_mark, words_in
from doublets.words.reading.labels import LITTLE_WORDS, TITLE_WORDS

DOUBTED, LIKELY, SURE = 1, 2, 3  # how clearly a line is a heading

_LABEL = re.compile(r"(?:^|[;.](?=[^,;.:]*:))([^:]*):")
_NAMES = {"lines": "typed lines", "words": "several words a line", "definitions": "a word and its definition"}


class Typing(NamedTuple):
    form: str  # "lines", "words" or "definitions"
    habits: decoration.Habits
    headings: dict[int, int]  # by the index of the line
    labels: bool  # a word before a colon names a group
    marks: bool  # a colon or a dash, not just a space, parts a word from its definition
    evident: bool  # the definitions can be nothing else


def is_prose(text: str) -> bool:
    phrases = (words for cell in cells_of(text) if len(words := cell.split()) > 1)
    return any(not LITTLE_WORDS.isdisjoint(words) for words in phrases)


def is_definition(line: str) -> bool:
    """Return whether a line is a word, a mark and a meaning, and not just a row of words."""
    head, mark, tail = split_at_mark(line)
    if not tail or not is_entry_word(head):
        return False
    cells = cells_of(line)
    return len(cells) < 2 or not all(map(is_entry_word, cells)) or (bool(mark) and f"{mark} " not in tail)


def is_group(line: str) -> bool:
    """Return whether a line is a label and some words, as "ee words: feet, seed" is, and no definition."""
    head, _, tail = line.partition(":")
    cells, words, names = cells_of(tail), words_in(tail.lower()), words_in(" ".join(cells_of(head.lower())))
    is_named = head.lower() in TITLE_WORDS or len(head) == 1 or any(map(str.isdigit, head))
    if len(words) < 2 or is_prose(tail):
        return len(words) > 1 and is_named
    is_even = len(words) > 2 and len(set(map(word_length, words))) == 1
    is_list = sum(map(is_entry_word, cells)) * 2 > len(cells) if len(cells) > 1 else is_even
    is_spelling = all(name in word for name in names for word in words)  # ee: feet, seed
    is_class = case_of(head) == "title" or re.search(r"[^isu]s$", head.lower()) is not None  # pets: cat, dog
    return is_named or len(names) != 1 or is_spelling or (is_list and is_class)


def read_typed(lines: list[str], typing: Typing) -> Reading:
    """Return the reading of undecorated lines."""
    reading = Reading(_NAMES[typing.form])
    for at, line in enumerate(lines):
        heading = typing.headings.get(at, 0)
        if heading == DOUBTED and words_in(line) not in ([], ["I"], ["A"]):
            reading.maybe_not_words.append(("try_comment" if reading.blocks else "try_header", line))
        if heading > DOUBTED:
            reading.drop(HEADINGS, line, None if heading == SURE else "try_no_header")
        elif decoration.is_bare(line):
            reading.blocks.append(line)
        elif line:
            _read_line(reading, line, typing)
    return reading


def _read_line(reading: Reading, line: str, typing: Typing) -> None:
    head, mark, tail = split_at_mark(line)
    spaces, meaning = typing.form == "words", ""
    is_phrase = mark == ":" and len(cells_of(head)) == 1 and not is_entry_word(head)
    if typing.form == "definitions":
        line, meaning = (head, tail) if typing.marks or is_entry_word(head) else _at_first_space(line, typing)
    elif (typing.labels and ":" in line) or is_phrase:
        for label in _LABEL.findall(line):
            reading.drop(HEADINGS, label, None if any(map(str.isdigit, label)) else "try_definitions")
        line = _LABEL.sub("\t", line)
        spaces |= len(cells_of(line)) == 1 and (typing.labels or not is_prose(line))
    elif not spaces and is_definition(line):
        line, meaning = head, tail
    runs_on = mark and typing.habits.short and re.search(rf"[,;] ?\w+ ?{re.escape(mark)}", meaning)
    is_note = len(meaning.split()) < 3 and not meaning[:1].isalpha()  # such as "(adj)", or none
    if runs_on or not (typing.evident or is_note or (line == head and is_prose(meaning))):
        reading.maybe_words.append(("try_words", meaning))
    for cell in cells_of(line, spaces=spaces):
        for entry in decoration.entries_of(cell, typing.habits):
            reading.add(entry, clue=meaning)
            if not meaning and len(entry.split()) > 1 and not any(map(str.isdigit, entry)):
                reading.maybe_words.append(("try_words", entry))


def _at_first_space(line: str, typing: Typing) -> tuple[str, str]:
    """Part a word from its meaning. In a short list, the capitals of "ICE CREAM a sweet" are one entry."""
    tokens = line.split()
    others = (at for at, token in enumerate(tokens) if not (is_word(token) and token[1:].isupper()))
    size = max(next(others, 1), 1) if typing.habits.short else 1
    return " ".join(tokens[:size]), " ".join(tokens[size:])
