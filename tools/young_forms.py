"""The regular forms that children meet, with their clues, from labels/forms/."""

from collections.abc import Iterator, Set

from inflections import degrees, plurals, verb_forms
from labelling import LABELS

from doublets.wordlists.endings import stem_among

_SENTENCES = {"ing": "{} is ___{}", "ed": "yesterday {} ___{}", "s": "{} often ___{}"}
_NO_DEGREES = {"dryer"}  # a machine


def form_lines(known: Set[str], young: Set[str]) -> list[str]:
    """Return a line for each form that is ``known``: the form, its stem and its clue, parted by tabs.

    A plural has no clue of its own. It takes the place of a verb's form that is spelled alike. Nor
    has a form that is itself ``young``, such as SLOWLY.
    """
    rows = {form: (stem, clue) for form, stem, clue in [*_verbs(), *_adjectives(), *_nouns()]}
    for word in young:
        if stem := stem_among(word, young):
            rows[word] = stem, ""
    return ["\t".join([form, *rows[form]]).rstrip() for form in sorted(rows) if form in known]


def lookalike_lines() -> list[str]:
    return sorted(" ".join(_lines("lookalikes")).split())


def _verbs() -> Iterator[tuple[str, str, str]]:
    for line in _lines("verbs"):
        head, sentence = line.split("\t")
        stem, *lacking = head.split()
        for form in plurals(stem) | verb_forms(stem):
            ending = next(ending for ending in _SENTENCES if form.endswith(ending))
            if f"-{ending}" not in lacking:
                yield form, stem, _SENTENCES[ending].format(*sentence.split(" _"))


def _adjectives() -> Iterator[tuple[str, str, str]]:
    for line in _lines("adjectives"):
        stem, more, most = line.split("\t")
        for form in degrees(stem) - _NO_DEGREES:
            yield form, stem, most if form.endswith("st") else more


def _nouns() -> Iterator[tuple[str, str, str]]:
    for entry in " ".join(_lines("nouns")).split():
        stem, _, irregular = entry.partition(":")
        for form in [irregular] if irregular else plurals(stem):
            yield form, stem, ""


def _lines(name: str) -> list[str]:
    lines = (LABELS / "forms" / f"{name}.txt").read_text("ascii").splitlines()
    return [line for line in lines if not line.startswith("#")]
