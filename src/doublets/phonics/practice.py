"""What a lesson practises, and which words have it. `sheet/practice.js` is the twin."""

from dataclasses import dataclass
from typing import Annotated, TypedDict

from doublets.arguments import Names
from doublets.notices import Notice
from doublets.options import Option
from doublets.phonics.families import families
from doublets.phonics.notation import read_spellings
from doublets.phonics.spellings import BLENDS, NAMES, Parts, spelling_of
from doublets.phonics.splitting import splits
from doublets.phonics.stages import ANY_BLEND
from doublets.phonics.table import blends_in

# A soft c is one part in RACE and another in FENCE, but one lesson has both.
SOFT_ALIKE = {"c(cent)": "ce", "ce": "c(cent)", "g(gem)": "ge", "ge": "g(gem)"}
_END = "$"
_ENDINGS = ((), ("s(sun)",), ("s(his)",))  # CATS is of the family -at too


class PracticeOption(TypedDict, total=False):
    practice: Annotated[
        Names | None,
        Option(
            "spellings, blends or word families to practise, such as ai,ay or -ank",
            "S,S",
            flags=("practice", "practise"),
            repeats=True,
            takes_several=True,
        ),
    ]


@dataclass(frozen=True)
class Practice:
    """Some spellings, blends and word families. `ANY_BLEND` may be among them.

    >>> practice = Practice(("ai", "st", "-ank"), "us")
    >>> practice.in_word("stain"), practice.in_word("thanks"), practice.in_word("said")
    (('ai', 'st'), ('-ank',), ())
    """

    names: tuple[str, ...]
    accent: str

    def in_word(self, word: str) -> tuple[str, ...]:
        """Return the names that a word has, as it is usually said. One that cannot be split has none."""
        ways = splits(word, self.accent)
        return self.in_parts(ways[0]) if ways else ()

    def in_parts(self, parts: Parts) -> tuple[str, ...]:
        """Return the names that a word of these parts has."""
        return tuple(name for name in self.names if self._has(name, parts))

    def _has(self, name: str, parts: Parts) -> bool:
        if name == ANY_BLEND:
            return bool(blends_in(parts))
        if name in BLENDS:
            return _has_run(tuple(map(spelling_of, parts)), BLENDS[name])
        if name in NAMES:
            return any(part in NAMES[name] or part == SOFT_ALIKE.get(name) for part in parts)
        rime = families(self.accent).get(name)
        return rime is not None and any(_has_run((*parts, _END), (*rime, *s, _END)) for s in _ENDINGS)


def _has_run(pieces: Parts, run: Parts) -> bool:
    return f" {' '.join(run)} " in f" {' '.join(pieces)} "


def read_practice(value: object, accent: str) -> tuple[Practice, list[Notice]]:
    """Return what a text or a list asks to practise, and a notice of anything that is passed over."""
    names, notices = read_spellings(value, accent)
    return Practice(names, accent), notices
