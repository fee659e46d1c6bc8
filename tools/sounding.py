"""Matching a word's letters with its phones."""

from collections.abc import Iterator
from functools import cache

from pronunciations import Phones

from doublets.phonics.spellings import FURTHER, GROUPS, SOUNDS, VOWELS, Parts, spelling_of

# Not all speakers tell these apart: American DOG has the vowel of LAW, and EAR that of EAT.
_ALSO_SAID = {
    "us": {"o": "AO", "aw": "AA", "au": "AA", "a(was)": "AH", "a(ball)": "AA", "ear": "IY+R", "eer": "IY+R"}
    | {"ire": "AY+R"},
    "uk": {},
}
_WEAK = {"AH0": ("a", "e", "i", "o", "u"), "IH0": ("e",), "ER0": ("or", "ar")}  # as in LEMON
_ONLY_WITH = {"er(her)": "ER1", "er(corner)": "ER0"}  # only the stress tells these apart


def sounded_out(word: str, phones: Phones, accent: str) -> Parts | None:
    """Return the fewest parts that are said as these phones, with as few further sounds as will do."""
    ways = filter(_is_taught_so, _ways(word, phones, accent))
    return min(ways, key=lambda parts: (len(parts), sum(part in FURTHER for part in parts)), default=None)


def _ways(letters: str, phones: Phones, accent: str) -> Iterator[Parts]:
    if not letters or not phones:
        if not letters and not phones:
            yield ()
        return
    for part, spelling, sound in _beginning_with(letters[0], accent):
        is_said = tuple(phone.rstrip("01") for phone in phones[: len(sound)]) == sound
        is_said = is_said and _ONLY_WITH.get(part, phones[0]) == phones[0]
        size = len(sound) if is_said else int(part in _WEAK.get(phones[0], ()))
        if size and "_" in spelling:
            yield from ((part, *rest) for rest in _inside_split(letters[1:], phones[size:], accent))
        elif size and letters.startswith(spelling):
            yield from ((part, *rest) for rest in _ways(letters[len(spelling) :], phones[size:], accent))


def _inside_split(letters: str, phones: Phones, accent: str) -> Iterator[Parts]:
    """Yield the ways on from a split digraph's vowel: one consonant, and then the silent e."""
    for size in (1, 2):
        if letters[size : size + 1] == "e" and (size == 1 or letters[1] == "h"):
            for parts in _ways(letters[:size] + letters[size + 1 :], phones, accent):
                if spelling_of(parts[0]) == letters[:size] and parts[0] not in VOWELS:
                    yield parts


@cache
def _beginning_with(letter: str, accent: str) -> list[tuple[str, str, Phones]]:
    sounds = [*SOUNDS[accent].items(), *_ALSO_SAID[accent].items()]
    return [(part, spelling_of(part), tuple(said.split("+"))) for part, said in sounds if part[0] == letter]


def _is_taught_so(parts: Parts) -> bool:
    for at, part in enumerate(parts):
        before, rest = parts[:at], parts[at + 1 :]
        if spelling_of(part) in GROUPS["endings"] and (not before or rest[1:] or VOWELS.intersection(rest)):
            return False
        if part == "r" and VOWELS.intersection(before[-1:]) and not VOWELS.intersection(rest[:1]):
            return False  # it changes the vowel, as in POOR
    return True
