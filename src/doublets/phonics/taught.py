"""What a class has been taught, and so which words it can decode. `sheet/taught.js` is the twin."""

from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Self

from doublets.errors import as_choice
from doublets.notices import Notice
from doublets.phonics.families import families, rime_of
from doublets.phonics.notation import read_spellings
from doublets.phonics.practice import Practice
from doublets.phonics.spellings import ACCENTS, FURTHER, NAMES, Parts, parts_named
from doublets.phonics.splitting import splits
from doublets.phonics.stages import ANY_BLEND, STAGES, Stage
from doublets.phonics.table import blends_in, dealt_words
from doublets.wordlists.british import BRITISH, british_young_clues, unbritish_words
from doublets.wordlists.bundled import young_clues


@dataclass(frozen=True)
class Taught:
    """The spellings, blends and word families that a class knows."""

    names: tuple[str, ...]
    blends: bool = True  # whether a word may have a blend that is not named
    accent: str = ACCENTS[0]
    added: tuple[str, ...] = ()  # to a stage, or else by the stage
    notices: tuple[Notice, ...] = field(default=(), compare=False)  # of what was passed over

    @property
    def newest(self) -> Practice:
        """What to favour where nothing is named for practice."""
        return Practice(self.added, self.accent)

    @cached_property
    def _rimes(self) -> set[Parts]:
        known = families(self.accent)
        return {known[name] for name in self.names if name in known}

    @cached_property
    def parts(self) -> frozenset[str]:
        """The parts that any word may have. A family brings its usual sounds, but -old does not bring GO."""
        of_families = {part for rime in self._rimes for part in rime} - FURTHER
        return parts_named(self.names) | of_families

    @cached_property
    def _named_blends(self) -> set[str]:
        return {*self.names, *(blend for rime in self._rimes for blend in blends_in(rime))}

    def with_names(self, *names: str) -> Self:
        """Return this with some more spellings, blends or families."""
        return replace(self, names=(*self.names, *names))

    def with_practice(self, practice: Practice) -> Self:
        """Return this with what is practised, which counts as taught. A bare ow does not widen ow(cow)."""
        new = [name for name in practice.names if self.parts.isdisjoint(NAMES.get(name, ()))]
        return replace(self.with_names(*new), blends=self.blends or ANY_BLEND in new)

    def has_unnamed(self, blends: tuple[str, ...]) -> bool:
        """Return whether any of these blends was not taught by name."""
        return not self._named_blends.issuperset(blends)

    def covers(self, parts: Parts) -> bool:
        """Return whether the class can decode a word that is said with these parts."""
        if self._rimes and rime_of(parts) in self._rimes:
            parts = parts[: -len(rime_of(parts))]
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
    young = british_young_clues().keys() - unbritish_words() if accent == BRITISH else set(young_clues())
    return (young - in_any_accent) | set(dealt_words(accent))


def taught_by(spellings: object, stage: str | None, accent: str | None, *, blends: bool = True) -> Taught:
    """Return a stage's spellings and some more. A stage brings its accent, and its rule on blends."""
    base = Stage(ACCENTS[0], (), blends=True)
    if stage is not None:
        base = STAGES[as_choice("stage", as_stage(stage), tuple(STAGES))]
    accent = base.accent if accent is None else as_choice("accent", str(accent).lower(), ACCENTS)
    typed, notices = read_spellings(spellings, accent)
    names = dict.fromkeys((*base.spellings, *typed))
    added: tuple[str, ...] = ()
    if stage is not None:
        added = tuple(name for name in typed if name not in base.spellings) or base.newest
    return Taught(
        names=tuple(name for name in names if name != ANY_BLEND),
        blends=blends and (base.blends or ANY_BLEND in names),
        accent=accent,
        added=added,
        notices=tuple(notices),
    )


def as_stage(name: str) -> str:
    """Return a stage's name as we spell it.

    >>> as_stage("Phase 3"), as_stage("phase3"), as_stage("silent e")
    ('phase-3', 'phase-3', 'silent-e')
    """
    letters = "".join(filter(str.isalnum, str(name).lower()))
    return next((stage for stage in STAGES if stage.replace("-", "") == letters), str(name))
