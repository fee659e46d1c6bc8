"""Lists as people type them: a word a line, several words a line, or a word and then its definition."""

import re
from typing import NamedTuple

from doublets.wordlists.letters import is_word, word_length
from doublets.wordlists.reading.entries import HEADINGS, Reading
from doublets.wordlists.reading.forms import decoration
from doublets.wordlists.reading.forms.decoration import (
    case_of,
    cells_of,
    is_entry_word,
    split_at_mark,
    words_in,
)
from doublets.wordlists.reading.labels import LITTLE_WORDS, TITLE_WORDS

# How clearly a line is a heading.
DOUBTED = 1
LIKELY = 2
SURE = 3

# A label begins a line or a clause. Elsewhere it is one word, or two as in "List 4" and "tricky words".
_LABEL = re.compile(
    r"(?:^|[;.](?=[^,;.:]*:)|(?<=[\s,])(?=[^\W\d_]++(?: \d++| (?i:words?|list|group))?:))([^:]*):"
)
_TITLES = {
    "lines": "typed lines",
    "words": "several words a line",
    "definitions": "a word and its definition",
}


class Style(NamedTuple):
    """How a list was typed."""

    form: str  # "lines", "words" or "definitions"
    habits: decoration.Habits
    headings: dict[int, int]  # by the index of the line
    has_labels: bool  # a word before a colon names a group
    has_marks: bool  # a colon or a dash, not just a space, parts a word from its definition
    surely_defined: bool  # the definitions can be nothing else
    doubt: tuple[str, str] | None  # if the form may be wrong: the remedy, and a line that shows it


def is_prose(text: str) -> bool:
    """Return whether the text has a phrase with a word such as "the" or "of"."""
    phrases = (cell.split() for cell in cells_of(text))
    return any(len(words) > 1 and not LITTLE_WORDS.isdisjoint(words) for words in phrases)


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
    words = words_in(tail.lower())
    if len(words) < 2:
        return False
    if head.lower() in TITLE_WORDS or len(head) == 1 or any(map(str.isdigit, head)):
        return True
    if is_prose(tail):
        return False
    label = words_in(" ".join(cells_of(head.lower())))
    if len(label) != 1 or all(label[0] in word for word in words):  # ee: feet, seed
        return True
    cells = cells_of(tail)
    if len(cells) > 1:
        is_list = sum(1 for cell in cells if is_entry_word(cell)) * 2 > len(cells)
    else:
        is_list = len(words) > 2 and len(set(map(word_length, words))) == 1
    is_plural = re.search(r"[^isu]s$", head.lower()) is not None  # pets: cat, dog
    return is_list and (is_plural or case_of(head) == "title")


def read_typed(lines: list[str], style: Style) -> Reading:
    """Return the reading of undecorated lines."""
    reading = Reading(_TITLES[style.form])
    for at, line in enumerate(lines):
        heading = style.headings.get(at, 0)
        if heading == DOUBTED and words_in(line) not in ([], ["I"], ["A"]):
            reading.maybe_not_words.append(("try_comment" if reading.entries else "try_header", line))
        if heading > DOUBTED:
            reading.drop(HEADINGS, line)
            if heading != SURE:  # in "Week 6: ow", only the pattern may be a word
                reading.maybe_words.append(("try_no_header", re.sub(r"^[^:]*\d:", "", line)))
        elif decoration.is_bare(line):
            reading.entries.append(line)
        elif line:
            _read_line(reading, line, style)
    if style.doubt:
        reading.maybe_not_words.append(style.doubt)
    return reading


def _read_line(reading: Reading, line: str, style: Style) -> None:
    """Add the entries of a line that is more than a bare word."""
    head, mark, tail = split_at_mark(line)
    spaces_part_words = style.form == "words"
    meaning = ""
    has_phrase_as_label = mark == ":" and len(cells_of(head)) == 1 and not is_entry_word(head)
    if style.form == "definitions":
        if style.has_marks or is_entry_word(head):
            line, meaning = head, tail
        else:
            line, meaning = _split_at_space(line, style)
    elif (style.has_labels and ":" in line) or has_phrase_as_label:
        for label in _LABEL.findall(line):
            reading.drop(HEADINGS, label, None if any(map(str.isdigit, label)) else "try_definitions")
        groups = _LABEL.split(line)[::2]
        line = "\t".join(groups)
        has_separators = any(len(cells_of(group)) > 1 for group in groups)
        if not has_separators and (style.has_labels or not is_prose(line)):
            spaces_part_words = True
    elif not spaces_part_words and is_definition(line):
        line, meaning = head, tail

    # What was taken for a meaning may be more words: "cat - pet, dog - friend".
    runs_on = mark and style.habits.short and re.search(rf"[,;] ?\w+ ?{re.escape(mark)}", meaning)
    is_note = len(meaning.split()) < 3 and not meaning[:1].isalpha()  # such as "(adj)", or none
    is_meaning = style.surely_defined or is_note or (line == head and is_prose(meaning))
    if runs_on or not is_meaning:
        reading.maybe_words.append(("try_words", meaning))
    for cell in cells_of(line, spaces=spaces_part_words):
        for entry in decoration.entries_of(cell, style.habits):
            reading.add(entry, clue=meaning)
            if not meaning and len(entry.split()) > 1 and not any(map(str.isdigit, entry)):
                reading.maybe_words.append(("try_words", entry))


def _split_at_space(line: str, style: Style) -> tuple[str, str]:
    """Return a word and its meaning. In a short list, the capitals of "ICE CREAM a sweet" are one entry."""
    tokens = line.split()
    size = 1
    if style.habits.short:
        not_capitals = (at for at, token in enumerate(tokens) if not (is_word(token) and token[1:].isupper()))
        size = max(next(not_capitals, 1), 1)
    return " ".join(tokens[:size]), " ".join(tokens[size:])
