"""What a piece of a row holds: words, a ladder, a caption. `sheet/grammar/cells.js` is the twin."""

import re
from collections.abc import Sequence
from itertools import pairwise

from doublets.puzzles.pairs import patterns
from doublets.puzzles.pairs.rows import unquoted
from doublets.wordlists.letters import is_word, word_length
from doublets.wordlists.moves import is_leap, move_between


def words_in(text: str) -> list[str]:
    """Return the words of a text that has only words, signs and remarks, or else none.

    >>> words_in("From cat to dog"), words_in("GO → TO → DO"), words_in("Week 5")
    (['cat', 'dog'], ['GO', 'TO', 'DO'], [])
    """
    tokens = re.split(patterns.BETWEEN_WORDS, re.sub(patterns.REMARK, r"\1", text))
    words = [word for word in map(bare_word, tokens) if word]
    if not all(map(is_word_text, words)):
        return []
    joined = words[1:] if len(words) > 3 and words[0].lower() == "from" else words
    says_to = len(joined) % 2 == 1 and all(matches(patterns.JOINING_WORD, word) for word in joined[1::2])
    return joined[::2] if says_to and count_moves(words) < len(words) - 1 else words


def is_ladder(words: Sequence[str]) -> bool:
    """Return whether three or more words are a move apart. In one letter case, steps may leap."""
    steps = [(a.lower(), b.lower()) for a, b in pairwise(words)]
    others = [step for step in steps if not move_between(*step)]
    if len(steps) < 2:
        return False
    return not others or (len(set(map(case_of, words[1:]))) == 1 and all(is_leap(*step) for step in others))


def count_moves(words: Sequence[str]) -> int:
    """Return how many of the steps are one move."""
    return sum(1 for a, b in pairwise(words) if move_between(a.lower(), b.lower()))


def ladder_between(ends: list[str], rungs: list[str]) -> tuple[str, ...]:
    """Return the ladder of some rungs, which may be written with or without its ends; none for no rungs."""
    if rungs and rungs[0].lower() == ends[0].lower():
        rungs = rungs[1:]
    if rungs and rungs[-1].lower() == ends[-1].lower():
        rungs = rungs[:-1]
    return (ends[0], *rungs, ends[-1]) if rungs else ()


def caption_text(cell: str) -> str:
    """Return a caption without its quotes, or the apostrophe that kept a spreadsheet from running it."""
    return re.sub(r"^'(?=[-=+@])|^(?:nan|NaN|#N/A)$", "", " ".join(unquoted(cell).split()))


def unnumbered(text: str) -> str:
    """Return a row without its bullet or number."""
    return re.sub(patterns.NUMBERING, "", text).strip(" \t,;:-–—")


def bare_word(token: str) -> str:
    return re.sub(patterns.AROUND_A_WORD, "", token)


def is_word_text(text: str) -> bool:
    """Return whether a text is one word. A chain may have such as DON'T."""
    return bool(text) and is_word(text[0] + re.sub("['’]", "", text[1:]))


def case_of(word: str) -> str:
    """Return "UPPER", "Title" or "lower"."""
    if word == word.lower():
        return "lower"
    return "UPPER" if word == word.upper() else "Title"


def is_title(words: list[str], text: str) -> bool:
    """Return whether two words of two lengths are such as "Rainy Day" or "WORD LADDERS"."""
    if are_alike(words):
        return False
    is_capitalised = case_of(words[0]) == "Title" and (is_phrase(words, text) or f"{words[0]} to " in text)
    return is_capitalised or any(matches(patterns.TITLE_WORD, word) for word in words)


def is_phrase(words: list[str], text: str) -> bool:
    """Return whether these are two words with only a space between them."""
    return len(words) == 2 and " ".join(words) in text


def may_follow(word: str, other: str) -> bool:
    """Return whether another word looks like a further rung."""
    is_near = are_alike([word, other]) or count_moves([word, other]) or is_leap(word.lower(), other.lower())
    return case_of(word) == case_of(other) and bool(is_near)


def are_alike(words: Sequence[str]) -> bool:
    return len(set(map(word_length, words))) == 1


def matches(pattern: str, text: str) -> bool:
    return re.fullmatch(pattern, text, re.I) is not None
