"""English endings: which stem a word may be a form of, and how its spelling changed.

The export gives `RULES` and the look-alikes to the browser, where `engine/endings.js` is the twin.
"""

import re
from collections.abc import Container
from functools import cache
from typing import NamedTuple

from doublets.wordlists.bundled import ENGLISH
from doublets.wordlists.moves import CHANGE, move_between

_VOWEL_ENDINGS = "ing|ed|er|est|y"
_CONSONANT_ENDINGS = "ly|ful|less|ness|ment"
_MUST_DOUBLE = f"(?:qu|[^aeiou])*[aeiou][^aeiouwxy](?:{_VOWEL_ENDINGS})$"  # HOPING is no form of HOP

# A pattern for a whole form, and what its stem has after the first group. The last group is the ending.
RULES = (
    (f"(?!{_MUST_DOUBLE})(.*[aeiou](?:.*[^aeiuy]|[oy]))({_VOWEL_ENDINGS})", ""),  # jumping
    ("(..+[^aeiou]y|.[^aeiou]y|.+ee|[dg]o|be|ski)(ing)", ""),  # crying, seeing
    ("(.*[aeiouy].*[^siuy]|.+[aeiou][^siu]|..[aeo])(s)", ""),  # hops
    ("(.+(?:[sxzo]|[cs]h))(es)", ""),  # foxes
    (f"(...+)({_CONSONANT_ENDINGS})", ""),  # hopeful
    (rf"(.+[aeiou]([^aeiouwxy]))\2({_VOWEL_ENDINGS})", ""),  # hopping
    (f"(.*[aeiouy].*[^aeiou]|..+u)({_VOWEL_ENDINGS})", "e"),  # hoping
    ("(.+[eio])(ed)", "e"),  # tied
    (f"(.+[^aeiou])i(es|ed|er|est|{_CONSONANT_ENDINGS})", "y"),  # cried
    ("([dlt])y(ing)", "ie"),  # lying
    ("(.+[alr])v(es)", "f"),  # wolves
    ("(.+i)v(es)", "fe"),  # knives
)


class Form(NamedTuple):
    """A word as a stem with an ending."""

    word: str
    stem: str
    ending: str

    @property
    def base(self) -> str:
        """The stem as it is spelled before the ending: HOPP in HOPPING."""
        return self.word.removesuffix(self.ending)

    @property
    def rule(self) -> str:
        """What the ending does to the stem: "add" for nothing, "double", or the last letter that it loses."""
        if self.base == self.stem:
            return "add"
        return "double" if self.base.startswith(self.stem) else self.stem[-1]


class EndingStep(NamedTuple):
    """A step that takes the ending off one form, or makes another, or both."""

    undone: Form | None
    made: Form | None


def readings(word: str) -> list[Form]:
    """Return the ways to read a word as a form, the plainest first. Their stems need not be words.

    >>> [form.stem for form in readings("hoping")], readings("corner")
    (['hope'], [])
    """
    if word in ENGLISH.labelled("lookalikes"):
        return []
    matches = ((pattern.fullmatch(word), tail) for pattern, tail in _patterns())
    return [Form(word, found[1] + tail, found.groups()[-1]) for found, tail in matches if found]


def stem_among(word: str, words: Container[str]) -> str | None:
    """Return the one of some words that a word is a form of, if any."""
    return next((form.stem for form in readings(word) if form.stem in words), None)


def ending_step(before: str, word: str) -> EndingStep | None:
    """Return how a step adds an ending, takes it off or swaps it. One changed letter counts as just that.

    >>> ending_step("hop", "hopping").made.base, ending_step("hop", "hoping")
    ('hopp', None)
    """
    if before == word or move_between(before, word) == CHANGE:
        return None
    old = {form.stem: form for form in readings(before)}
    new = {form.stem: form for form in readings(word)}
    if before in new:
        return EndingStep(None, new[before])
    if word in old:
        return EndingStep(old[word], None)
    return next((EndingStep(old[stem], new[stem]) for stem in old if stem in new), None)


@cache
def _patterns() -> list[tuple[re.Pattern[str], str]]:
    return [(re.compile(pattern), tail) for pattern, tail in RULES]
