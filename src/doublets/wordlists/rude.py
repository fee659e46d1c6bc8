"""The words of a language that are not for every audience."""

from functools import cache
from typing import NamedTuple

from doublets.wordlists.bundled import LANGUAGES, data_folder
from doublets.wordlists.languages import dictionary_language
from doublets.wordlists.letters import Spelling
from doublets.wordlists.lexicon import Lexicon

LABELLED = ("en", *LANGUAGES)
_SAMPLE_LENGTHS = range(4, 7)  # of the words by which a language is guessed
_MIN_SHARE = 1 / 6  # a dictionary reaches this, however many of its words we do not know


class Labels(NamedTuple):
    rude: frozenset[str]  # accepted when typed, and never offered
    grim: frozenset[str]  # not dealt for paper
    names: frozenset[str]  # of peoples, persons and places, and abbreviations: in no puzzle
    unfit: frozenset[str]  # never shown in a school


@cache
def labels_of(language: str) -> Labels:
    """Return the labelled words of one of the `LABELLED` languages."""
    data = data_folder(language, Spelling())
    rude, grim, names, unfit = map(data.labelled, ("rude", "grim", "peoples", "unfit"))
    return Labels(rude, grim, names, unfit | rude | grim)


def likely_language(lexicon: Lexicon) -> str | None:
    """Return the language of whose rude and grim words a list has the most, or else that of its other words.

    A related language may pass for it, which does no harm: it shares those words.
    """
    words = set(lexicon.ordered(_SAMPLE_LENGTHS))

    def share(language: str) -> float:
        labels = labels_of(language)
        labelled = {word for word in labels.rude | labels.grim if len(word) in _SAMPLE_LENGTHS}
        return len(labelled & words) / len(labelled)

    likeliest = max(LABELLED, key=share)
    return likeliest if share(likeliest) >= _MIN_SHARE else dictionary_language(lexicon)
