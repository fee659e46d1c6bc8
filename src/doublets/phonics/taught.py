"""What a class has been taught, and so which words it can decode. `sheet/taught.js` is the twin."""

from dataclasses import dataclass
from functools import cached_property

from doublets.errors import as_choice
from doublets.phonics.notation import read_spellings
from doublets.phonics.spellings import ACCENTS, NAMES, Parts, parts_named
from doublets.phonics.splitting import splits
from doublets.phonics.stages import ANY_BLEND, STAGES, Stage
from doublets.phonics.table import blends_in, dealt_words
from doublets.words.bundled import young_clues


@dataclass(frozen=True)
class Taught:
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

    def is_news(self, parts: Parts) -> bool:
        """Return whether a word practises what is newest."""
        if not self.newest or not self._newest_parts.isdisjoint(parts):
            return bool(self.newest)
        return any(name in self.newest for blend in blends_in(parts) for name in (blend, ANY_BLEND))

    def has_unnamed(self, blends: tuple[str, ...]) -> bool:
        return any(blend not in self.names for blend in blends)

    def covers(self, parts: Parts) -> bool:
        return self.parts.issuperset(parts) and (self.blends or not self.has_unnamed(blends_in(parts)))

    def decodes(self, word: str) -> bool:
        return any(map(self.covers, splits(word, self.accent)))

    def words(self) -> set[str]:
        """Return the words that the class can decode, and is likely to know."""
        return set(filter(self.decodes, known_words(self.accent)))


def known_words(accent: str) -> set[str]:
    """Return the words of chains, and the young words but for those of the other accent, such as MOM."""
    return set(young_clues()).difference(*map(dealt_words, ACCENTS)).union(dealt_words(accent))


def taught_by(spellings: object, stage: str | None, accent: str | None, *, blends: bool = True) -> Taught:
    """Return a stage's spellings and some more. A stage brings its accent, and its rule on blends."""
    base = Stage(ACCENTS[0], (), blends=True)
    if stage is not None:
        base = STAGES[as_choice("stage", as_stage(stage), tuple(STAGES))]
    added = read_spellings(spellings)
    names = dict.fromkeys((*base.spellings, *added))
    return Taught(
        tuple(name for name in names if name != ANY_BLEND),
        blends and (base.blends or ANY_BLEND in names),
        base.accent if accent is None else as_choice("accent", str(accent).lower(), ACCENTS),
        base.newest and (tuple(name for name in added if name not in base.spellings) or base.newest),
    )


def as_stage(name: str) -> str:
    """Return a stage's name as we spell it.

    >>> as_stage("Phase 3"), as_stage("phase3"), as_stage("silent e")
    ('phase-3', 'phase-3', 'silent-e')
    """
    letters = "".join(filter(str.isalnum, str(name).lower()))
    return next((stage for stage in STAGES if stage.replace("-", "") == letters), str(name))
