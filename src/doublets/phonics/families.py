"""Word families, such as -at and -ank: the words that end alike from their vowel on, in letters and sounds.

The glued sounds of some schemes, such as all and ing, are families too.
"""

from collections import Counter, defaultdict
from functools import cache

from doublets.phonics.spellings import VOWELS, Parts, units_of, written
from doublets.phonics.table import dealt_words

_GLUED_SOUNDS = "all am an ang ing ong ung ank ink onk unk ild ind old olt ost"
GLUED = tuple(f"-{sound}" for sound in _GLUED_SOUNDS.split())
_AS_GLUED = ("o(cold)", "s(sun)", "t")  # schemes mean MOST by -ost, though more words are like COST


@cache
def families(accent: str) -> dict[str, Parts]:
    """Return the parts of each family by its name. An example tells a rarer sound from the usual one.

    >>> families("uk")["-ake"], families("uk")["-ost(cost)"]
    (('a_e', 'k'), ('o', 's(sun)', 't'))
    """
    words = dealt_words(accent)
    sizes = Counter(map(rime_of, words.values()))
    examples = {rime_of(parts): word for word, parts in reversed(words.items())}
    ways = defaultdict(list)
    for rime in sorted(sizes, key=lambda rime: (rime != _AS_GLUED, -sizes[rime])):
        if len(rime) > 1:  # a vowel alone is a spelling
            ways[f"-{written(units_of(rime))}"].append(rime)
    named = {}
    for name, (usual, *others) in sorted(ways.items()):
        named[name] = usual
        named |= {f"{name}({examples[rime]})": rime for rime in others}
    return named


def rime_of(parts: Parts) -> Parts:
    """Return a word's parts from its last vowel on.

    >>> rime_of(("s(sun)", "t", "a", "m", "p"))
    ('a', 'm', 'p')
    """
    return parts[max(at for at, part in enumerate(parts) if part in VOWELS) :]
