"""How any word splits into parts. `sheet/splitting.js` is the twin."""

import re
from functools import cache

from doublets.phonics.spellings import GROUPS, NAMES, SPELLINGS, VOWELS, Parts, spelling_of
from doublets.wordlists.bundled import phonics_rows

_ENDINGS = "|".join(GROUPS["endings"])
_OTHERS = sorted(set(SPELLINGS) - set(GROUPS["endings"]), key=lambda spelling: (-len(spelling), spelling))
# The patterns of `by_rule`. The export gives them to the browser.
RULE = {
    "split": "(^|[^aeiou]|qu)([aeiou])([bdfklmnpstvz])e(s?)$",
    "spelling": f"(?:{_ENDINGS})(?=s?$)|{'|'.join(_OTHERS)}|.",
    "voiceless": "^(?:p|t|k|c|f|ff|ck|th|tt)$",
}


def splits(word: str, accent: str) -> list[Parts]:
    """Return the ways in which a word is said, the usual one first. There are none for such as YACHT."""
    known = split_table(accent).get(word, split_table("both").get(word))
    if known is None:
        return by_rule(word)
    return [tuple(way.split()) for way in known.split("|") if way]


def by_rule(word: str) -> list[Parts]:
    """Return how a reader would sound out a word of one syllable, such as a made-up one.

    >>> by_rule("zink"), by_rule("vames"), by_rule("zigzog")
    ([('z', 'i', 'n(pink)', 'k')], [('v', 'a_e', 'm', 's(his)')], [])
    """
    joined = re.sub(RULE["split"], r"\1\2_e\3\4", word)
    units = re.findall(RULE["spelling"], joined)
    if any(unit not in NAMES for unit in units):
        return []
    parts = [NAMES[unit][0] for unit in units]
    for at in range(1, len(units)):
        if units[at - 1 : at + 1] == ["n", "k"]:
            parts[at - 1] = "n(pink)"
        elif units[at:] == ["s"] and not re.match(RULE["voiceless"], units[at - 1]):
            parts[at] = "s(his)"
    vowels = [part for part in parts if part in VOWELS]
    return [tuple(parts)] if len(vowels) == 1 else []


def part_in(word: str, spelling: str) -> str | None:
    """Return a spelling with the sound that it has in an example word.

    >>> part_in("town", "ow"), part_in("bread", "ea")
    ('ow(cow)', 'ea(head)')
    """
    ways = [*splits(word, "uk"), *splits(word, "us")]
    return next((part for parts in ways for part in parts if spelling_of(part) == spelling), None)


@cache
def split_table(accents: str) -> dict[str, str]:
    """Return the words that `by_rule` would get wrong, in one accent or in "both"."""
    return dict(row.split("\t") for row in phonics_rows(f"splits-{accents}"))
