"""British English for the bundled words and texts, which are American. Only what differs is stored."""

import re
from functools import cache
from pathlib import Path

from doublets.wordlists.bundled import DATA, ENGLISH, young_clues, young_forms

BRITISH = "uk"  # the accent
_young_clues = cache(young_clues)


@cache
def _table(name: str) -> dict[str, str]:
    """Return a file's lines, each parted at its tab."""
    lines = Path(DATA, "british", f"{name}.txt").read_text("ascii").splitlines()
    return dict(line.partition("\t")[::2] for line in lines if not line.startswith("#"))


@cache
def unbritish_words() -> frozenset[str]:
    """Return the words that are not dealt to British readers: American ones, and some that are rude there."""
    return frozenset(_table("words"))


@cache
def british_words() -> dict[str, str]:
    """Return the British word for each American one that has one, such as GREY for GRAY."""
    return {american: british for american, british in _table("words").items() if british}


@cache
def american_words() -> dict[str, str]:
    """Return the American word for each of the `british_words`."""
    return {british: american for american, british in british_words().items()}


@cache
def in_british(text: str) -> str:
    """Return a bundled text with British words and spellings. Words in capitals are a puzzle's, and stay.

    >>> in_british("Mom paid a store for my favorite GRAY sled")
    'Mum paid a shop for my favourite GRAY sledge'
    """
    phrases = _phrases()
    if _first_words().isdisjoint(re.findall(r"\w+", text)):  # most texts, and far quicker to tell
        return text
    return _any_phrase().sub(lambda found: phrases[found[0]], text)


@cache
def _phrases() -> dict[str, str]:
    phrases = british_words() | _table("phrases")
    return {_capitalised(old): _capitalised(new) for old, new in phrases.items()} | phrases


def _capitalised(text: str) -> str:
    return text[0].upper() + text[1:]


@cache
def _first_words() -> frozenset[str]:
    return frozenset(re.split(r"\W", phrase)[0] for phrase in _phrases())


@cache
def _any_phrase() -> re.Pattern[str]:
    longest_first = sorted(_phrases(), key=len, reverse=True)
    return re.compile(rf"\b(?:{'|'.join(map(re.escape, longest_first))})(?!\w)")


def is_british(text: str) -> bool:
    """Return whether a text suits British readers as it stands."""
    return in_british(text) == text and unbritish_words().isdisjoint(re.findall("[a-z]+", text.lower()))


@cache
def british_young_clues() -> dict[str, str]:
    """Return the young words with British clues. A British word is young if its American one is."""
    american = young_clues()
    clues = {british_words()[word]: clue for word, clue in american.items() if word in british_words()}
    return {word: in_british(clue) for word, clue in (clues | american).items()} | _table("young")


@cache
def british_young_forms() -> dict[str, tuple[str, str]]:
    """Return the `young_forms` with British clues, and with those of British words such as COLOURS."""
    british = british_words()
    forms = {form: (stem, in_british(clue)) for form, (stem, clue) in young_forms().items()}
    added = {british[form]: (british[stem], clue) for form, (stem, clue) in forms.items() if form in british}
    return added | forms


def british_clue(word: str, clue: str | None) -> str | None:
    """Return the British form of a bundled clue, which is that of the word or of its American one."""
    words = (word, american_words().get(word, word))
    if word in _table("clues") and clue in (ENGLISH.clue(each) for each in words):
        return _table("clues")[word]
    if clue and clue in (_young_clues().get(each) for each in words):
        return british_young_clues()[word]
    return clue and in_british(clue)
