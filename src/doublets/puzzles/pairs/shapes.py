"""The shapes that one row may have. `sheet/grammar/shapes.js` is the twin."""

import re
from collections.abc import Callable
from itertools import islice, pairwise
from typing import NamedTuple

from doublets.puzzles.pairs import patterns
from doublets.puzzles.pairs.cells import (
    are_alike,
    bare_word,
    caption_text,
    case_of,
    count_moves,
    is_ladder,
    is_phrase,
    is_title,
    is_word_text,
    ladder_between,
    matches,
    may_follow,
    unnumbered,
    words_in,
)
from doublets.wordlists.letters import is_word

_MOST_BOUNDARIES = 60  # that are tried for the start of a caption


class Rules(NamedTuple):
    knows: Callable[[str], bool]  # whether a word in small letters is in the list
    for_chains: bool = False  # any words in a row are a chain, and there are no captions
    has_titles: bool = True  # a program's own rows have none
    has_labels: bool = True  # what follows one has no other


class Line(NamedTuple):
    """One puzzle or chain, as it was written."""

    words: list[str]  # a pair, or a whole ladder
    caption: str = ""
    date: str = ""
    answer: tuple[str, ...] = ()  # a ladder that stands beside a pair
    moves: tuple[str, ...] = ()
    place: str = ""  # such as "pairs.txt, line 3"


class Shape(NamedTuple):
    """What a row holds."""

    lines: list[Line]
    clues: dict[str, str] = {}  # noqa: RUF012 (it is never changed)
    unused: tuple[str, ...] = ()  # its labels and further cells


def shape_of(text: str, rules: Rules) -> Shape | None:
    """Return what a row holds by the first shape that fits it, or None.

    >>> rules = Rules(knows=lambda word: True)
    >>> [shape_of(text, rules).lines[0][:2] for text in ("1. cat to dog", "Drive PIG into STY")]
    [(['cat', 'dog'], ''), (['PIG', 'STY'], 'Drive PIG into STY')]
    """
    if rules.has_titles and (matches(patterns.BLANKS_TO_FILL, text) or matches(patterns.ABOVE_CLUES, text)):
        return None
    date = re.search(patterns.DATE, text)
    if date:
        text = text.replace(date[0], "", 1)
    text = unnumbered(text)
    if rules.has_titles and re.match(patterns.COUNTED_LABEL, text, re.I):
        shape = _labelled(text, rules)
    else:
        shape = _unlabelled(text, rules)
    if shape and shape.lines and date:
        shape.lines[0] = shape.lines[0]._replace(date=date[1])
    return shape


def _unlabelled(text: str, rules: Rules) -> Shape | None:
    """Return the first shape that fits a text which does not begin with such as "Week 5"."""
    if rules.for_chains:
        return _labelled(text, rules) or _chain(text, rules)
    if pairs := _pairs_in_a_row(text, rules):
        # With words of two lengths and no sign between them, the second pair may as well be a caption.
        is_sure = all(are_alike(words) or not is_phrase(words, text) for words in pairs)
        in_a_row = [word for words in pairs for word in words]
        is_also_ladder = count_moves(in_a_row) == len(in_a_row) - 1
        return Shape([Line(words) for words in pairs]) if is_sure and not is_also_ladder else None
    return (
        _pair_or_ladder(text, rules)
        or _with_caption(text, rules)
        or _definition(text)
        or _labelled(text, rules)
        or _sentence(text, rules)
        or _faulty_ladder(text)
    )


def _pair_or_ladder(text: str, rules: Rules) -> Shape | None:
    """Return two words, or a ladder with its clues in brackets. A title is neither."""
    words = words_in(text)
    remarks = {bare_word(word): remark for word, remark in re.findall(patterns.REMARK, text)}
    if is_ladder(words):
        return Shape([Line(words)], clues=remarks)
    if len(words) == 2 and not (rules.has_titles and is_title(words, text)):
        return Shape([Line(words)], unused=tuple(remarks.values()))
    return None


def _pairs_in_a_row(text: str, rules: Rules) -> list[list[str]]:
    """Return several pairs of the list's words in one letter case. Any step of one move shows a ladder."""
    groups = [words_in(part) for part in re.split(patterns.BETWEEN_PAIRS, text) if part.strip()]
    words = [word for group in groups for word in group]
    sizes = set(map(len, groups))
    if sizes not in ({1}, {2}) or len(words) % 2 or len(set(map(case_of, words[::2]))) > 1:
        return []
    if len(set(map(case_of, words[1::2]))) > 1 or not all(rules.knows(word.lower()) for word in words):
        return []
    if sizes == {1} and count_moves(words):
        return []
    return [words[at : at + 2] for at in range(0, len(words), 2)] if len(words) > 2 else []


def _with_caption(text: str, rules: Rules) -> Shape | None:
    """Return the longest pair or ladder at the start of a row, with the caption or the answer after it."""
    boundaries = list(islice(re.finditer(patterns.BEFORE_A_CAPTION, text), _MOST_BOUNDARIES))
    for boundary in reversed(boundaries):
        before, after = text[: boundary.start()], text[boundary.end() :].strip()
        head = None if ":" in before else _pair_or_ladder(before, rules)
        if head is None or not after:
            continue
        words = head.lines[0].words
        is_own_cell = boundary[0] == "\t" and "\t" in before
        if not is_own_cell and len(words) == 2 and not all(rules.knows(word.lower()) for word in words):
            continue
        if not is_own_cell and case_of(words[0]) == "Title" and len(words) == 2 and _sentence(text, rules):
            return None  # "Quick, Henry, drive PIG into STY"
        cell, *others = after.split("\t")
        line, rest = Line(words), words_in(after)
        if len(words) == 2 and is_ladder(answer := ladder_between(words, words_in(cell))):
            line = line._replace(answer=answer)
        elif boundary[0] != ":" and rest and all(may_follow(words[-1], word) for word in rest):
            return None  # a ladder with a slip
        elif any(map(str.isalpha, cell)):
            line = line._replace(caption=caption_text(cell))
        else:
            others.insert(0, cell)
        return Shape([line], head.clues, (*head.unused, *filter(None, others)))
    return None


def _definition(text: str) -> Shape | None:
    """Return the clue of a line such as "cog: part of my clock"."""
    word, _, clue = (part.strip() for part in text.partition(":"))
    is_clue = (
        is_word_text(word)
        and case_of(word) != "Title"
        and not matches(patterns.TITLE_WORD, word)
        and " " in clue
    )
    return Shape([], clues={word: clue}) if is_clue else None


def _labelled(text: str, rules: Rules) -> Shape | None:
    """Return what follows a label such as "Week 5" or "Monday:". A sentence there is its caption."""
    counted = re.match(patterns.COUNTED_LABEL, text, re.I)
    label = counted or re.match(patterns.OTHER_LABEL, text)
    if label is None or not rules.has_labels:
        return None
    name, rest = label[0].strip(" \t:,"), text[label.end() :].strip()
    words = words_in(rest)
    if not counted and (":" in rest or count_moves([name, *words[:1]])):
        return None
    if not rules.for_chains and is_phrase(words, rest) and not are_alike(words):
        return None
    shape = _unlabelled(rest, rules._replace(has_labels=bool(counted)))
    if shape is None or not shape.lines or len(shape.lines[0].words) < 2:
        return None
    first, *others = shape.lines
    if first.caption == rest and not counted:  # the colon is part of a sentence
        return None
    if not rules.for_chains and not first.caption and _sentence(name, rules):
        return shape._replace(lines=[first._replace(caption=name), *others])
    return shape._replace(unused=(name, *shape.unused))


def _sentence(text: str, rules: Rules) -> Shape | None:
    """Return a sentence as the caption of its two words in capitals, or of those around "to" or "into"."""
    first, *others = re.split("\t+", text.strip())
    caption = caption_text(first)
    tokens = [bare_word(re.sub("['’]s$", "", token)) for token in re.split(patterns.BETWEEN_WORDS, caption)]
    tokens = [token for token in tokens if token and token not in ("a", "an", "the")]
    capitals = list(
        dict.fromkeys(word for word in tokens if is_word(word) and word.isupper() and len(word) > 1)
    )
    if len(capitals) > 2 and case_of(caption) != "UPPER":
        return None
    if len(capitals) == 2:
        is_slip = [tokens[0], tokens[-1]] == capitals and are_alike(tokens)
        found = [] if is_slip or is_title(capitals, caption) else [capitals]
    else:
        found = [
            [tokens[at - 1], tokens[at + 1]] for at in range(1, len(tokens) - 1) if _joins(tokens, at, rules)
        ]
    return Shape([Line(found[0], caption)], unused=tuple(others)) if len(found) == 1 else None


def _joins(tokens: list[str], at: int, rules: Rules) -> bool:
    """Return whether a token is "to" between two ends. Those of two lengths need "into" or "from"."""
    ends = [tokens[at - 1], tokens[at + 1]]
    if not matches(patterns.JOINING_WORD, tokens[at]) or matches(patterns.INSTRUCTION_WORD, ends[0]):
        return False
    if not all(is_word(end) and rules.knows(end.lower()) for end in ends):
        return False
    return (
        are_alike(ends)
        or tokens[at].lower() == "into"
        or (at > 1 and matches(patterns.BEFORE_A_START, tokens[at - 2]))
    )


def _faulty_ladder(text: str) -> Shape | None:
    """Return mere words that were meant as a puzzle, so that its error can name the faulty step."""
    words = words_in(text)
    if not words or any(matches(patterns.TITLE_WORD, word) for word in words):
        return None
    if case_of(words[0]) == "Title":  # it may be a title or a sentence
        is_meant = 2 * count_moves(words) >= len(words)
    else:
        is_meant = are_alike(words) or all(may_follow(*step) for step in pairwise(words))
    return Shape([Line(words)]) if is_meant else None


def _chain(text: str, rules: Rules) -> Shape | None:
    """Return any two or more words, unless they are spellings, or look like a title and have no move."""

    def joined(found: re.Match[str]) -> str:
        pieces = re.split("[-/]", found[0])
        return found[0] if all(re.search("[aeiouy]", piece) for piece in pieces) else "".join(pieces)

    if matches(patterns.SPLIT_DIGRAPH, text):
        return None
    words = words_in(re.sub(patterns.SOUNDED_OUT, joined, text.lower()))
    if len(words) < 2 or not any(map(rules.knows, words)):
        return None
    is_title = case_of(text.split()[0]) == "Title" or any(
        matches(patterns.TITLE_WORD, word) for word in words
    )
    return None if rules.has_titles and is_title and not count_moves(words) else Shape([Line(words)])
