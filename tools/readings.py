"""Resolve a word into the lemmas that it can be a form of."""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from inflections import degrees, lemma_guesses, plurals, verb_forms
from irregulars import is_displaced
from wordnet import WordNet


class Reading(NamedTuple):
    """A lemma, its part of speech, and the name of the form, such as "plural"."""

    lemma: str
    part: str
    marker: str = ""


@cache
def inflected_readings(word: str, wordnet: WordNet) -> tuple[Reading, ...]:
    """Return every way to read the word as an inflection; the lemmas need not exist.

    A regular ending never inherits from an irregular stem: "singed" is a form of "singe" alone.
    """
    irregular = [(lemma, part) for part in "nva" for lemma in wordnet.irregular.get((word, part), [])]
    # WordNet lists a word as its own lemma to say that it only looks inflected, like "archer".
    lookalike = {part for lemma, part in irregular if lemma == word}
    found = dict.fromkeys([*irregular, *_regular(word)])
    return tuple(
        Reading(lemma, part, _marker(word, part))
        for lemma, part in found
        if part not in lookalike and not is_displaced(word, lemma, part, wordnet)
    )


def _regular(word: str) -> Iterator[tuple[str, str]]:
    if not word.endswith(("s", "ed", "ing", "er", "est")):
        return
    for lemma in lemma_guesses(word):
        if word in plurals(lemma):
            yield from ((lemma, "n"), (lemma, "v"))
        elif word in verb_forms(lemma):
            yield lemma, "v"
        elif word in degrees(lemma):
            yield lemma, "a"


def _marker(word: str, part: str) -> str:
    if part == "n":
        return "plural"
    if part == "a":
        return "-est form" if word.endswith("st") else "-er form"
    if word.endswith("ing"):
        return "-ing form"
    if word.endswith("s"):
        return "-s form"
    # "Taken" and "undone" are participles, which "past tense" would misname.
    return "past form" if word.endswith(("n", "ne")) else "past tense"
