"""The words that a primary school is never shown."""

from pathlib import Path

import pytest

from doublets.wordlists.bundled import DATA, ENGLISH, MILD, BundledLexicon

UNFIT = ENGLISH.labelled("unfit")


def test_the_file_is_sorted_words() -> None:
    lines = Path(DATA, "words", "unfit.txt").read_text("ascii").splitlines()
    assert lines == sorted(UNFIT)
    assert all(line.isalpha() and line.islower() for line in lines)


@pytest.mark.parametrize(
    "forms",
    [
        "meth meths toke tokes toked toking",
        "poo poos pooed pooing poop poops pooped pooping barf barfs barfed barfing fecal faecal",
        "panty panties tush tushes snog snogs snogged snogging",
        "tampon tampons spermicide spermicides",
        "vodka murder idiot",
    ],
)
def test_rude_words_are_unfit_with_their_inflections(forms: str) -> None:
    assert set(forms.split()) <= UNFIT


@pytest.mark.parametrize("word", ["fuck", "fucking", "fuckin", "bullshit", "wtf", "milf", "pornhub", "coons"])
def test_words_of_no_bundled_list_are_unfit_too(word: str) -> None:
    assert ENGLISH.smallest_list(word) is None
    assert word in UNFIT


def test_every_grim_and_mild_word_is_unfit() -> None:
    assert ENGLISH.labelled("grim") <= UNFIT
    for name in ("huge", "enable"):
        offered = BundledLexicon(name, without=(MILD,))
        assert set(offered.accepted().ordered()).difference(offered.ordered()) <= UNFIT


def test_innocent_and_merely_obscure_words_are_fit() -> None:
    words = "period pot screw drink bottom class grape method therapist congenital mishit wist pupped"
    assert UNFIT.isdisjoint(words.split())
