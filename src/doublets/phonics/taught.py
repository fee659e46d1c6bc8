"""What a class has been taught, and so which words it can decode. `sheet/taught.js` is the twin."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

from doublets.errors import as_choice
from doublets.phonics.notation import read_spellings
from doublets.phonics.spellings import ACCENTS, NAMES, Parts, parts_named
from doublets.phonics.splitting import splits
from doublets.phonics.stages import ANY_BLEND, STAGES, Stage
from doublets.phonics.table import blends_in, dealt_words
from doublets.wordlists.bundled import young_clues


@dataclass(frozen=True)
class Taught:
    """The spellings and blends that a class knows."""

    names: tuple[str, ...]  # of spellings and blends
    blends: bool = True  # whether a word may have a blend that is not named
    accent: str = ACCENTS[0]
    newest: tuple[str, ...] = ()  # what is added to a stage, or else what the stage adds

    @cached_property
    def parts(self) -> frozenset[str]:
        return parts_named(self.names)

    @cached_property
    def _newest_parts(self) -> frozenset[str]:
        return parts_named(tuple(name for name in self.newest if name in NAMES))

    def with_names(self, *names: str) -> Self:
        """Return this with some more spellings or blends."""
        return replace(self, names=(*self.names, *names))

    def practises_newest(self, parts: Parts) -> bool:
        """Return whether a word practises what is newest."""
        if not self.newest:
            return False
        if not self._newest_parts.isdisjoint(parts):
            return True
        return any(blend in self.newest or ANY_BLEND in self.newest for blend in blends_in(parts))

    def has_unnamed(self, blends: tuple[str, ...]) -> bool:
        """Return whether any of these blends was not taught by name."""
        return any(blend not in self.names for blend in blends)

    def covers(self, parts: Parts) -> bool:
        """Return whether the class can decode a word that is said with these parts."""
        return self.parts.issuperset(parts) and (self.blends or not self.has_unnamed(blends_in(parts)))

    def decodes(self, word: str) -> bool:
        """Return whether the class can decode a word in any of the ways that it is said."""
        return any(map(self.covers, splits(word, self.accent)))

    def words(self) -> set[str]:
        """Return the words that the class can decode, and is likely to know."""
        return set(filter(self.decodes, known_words(self.accent)))


def known_words(accent: str) -> set[str]:
    """Return the words of chains, and the young words but for those of the other accent, such as MOM."""
    in_any_accent = {word for each in ACCENTS for word in dealt_words(each)}
    return (set(young_clues()) - in_any_accent) | set(dealt_words(accent))


def taught_by(spellings: object, stage: str | None, accent: str | None, *, blends: bool = True) -> Taught:
    """Return a stage's spellings and some more. A stage brings its accent, and its rule on blends."""
    base = Stage(ACCENTS[0], (), blends=True)
    if stage is not None:
        base = STAGES[as_choice("stage", as_stage(stage), tuple(STAGES))]
    added = read_spellings(spellings)
    names = dict.fromkeys((*base.spellings, *added))
    newest: tuple[str, ...] = ()
    if stage is not None:
        newest = tuple(name for name in added if name not in base.spellings) or base.newest
    return Taught(
        names=tuple(name for name in names if name != ANY_BLEND),
        blends=blends and (base.blends or ANY_BLEND in names),
        accent=base.accent if accent is None else as_choice("accent", str(accent).lower(), ACCENTS),
        newest=newest,
    )


def as_stage(name: str) -> str:
    """Return a stage's name as we spell it.

    >>> as_stage("Phase 3"), as_stage("phase3"), as_stage("silent e")
    ('phase-3', 'phase-3', 'silent-e')
    """
    letters = "".join(filter(str.isalnum, str(name).lower()))
    return next((stage for stage in STAGES if stage.replace("-", "") == letters), str(name))
