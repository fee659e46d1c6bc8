"""A teacher's own chains. None is refused. `sheet/own-chains.js` is the twin."""

from collections.abc import Sequence
from functools import partial
from itertools import pairwise

from doublets.notices import Notice
from doublets.phonics.chain import Chain, is_one_apart
from doublets.phonics.spellings import NAMES, SOUND_NAMES, VOWELS, Parts, sounds_of, spelling_of, units_of
from doublets.phonics.splitting import splits
from doublets.phonics.taught import Taught
from doublets.puzzles.pairs.shapes import Rules

# A row of nothing but spellings, such as "ai, ay", is a heading. A and I are words too.
NO_CHAIN_WORDS = {name for name in NAMES if name.isalpha()} - {"a", "i"}
CHAIN_RULES = Rules(knows=lambda word: word not in NO_CHAIN_WORDS, for_chains=True)


def own_chain(words: Sequence[str], taught: Taught) -> Chain:
    """Return the chain with its notices. If nothing is named as taught, no word is called undecodable."""
    said = _as_said(words, taught.accent)
    leaps = tuple(
        (words[at], words[at + 1])
        for at, (before, after) in enumerate(pairwise(said))
        if before and after and not _is_step(before, after, taught.accent)
    )
    notices = [Notice("not_one_sound", before=before, after=after) for before, after in leaps]
    by_word = dict(zip(words, said, strict=True))
    unsplit = [word for word, parts in by_word.items() if not parts]
    if unsplit:
        notices.append(Notice("chain_unsplit", words=unsplit))
    untaught = [word for word, parts in by_word.items() if parts and not taught.covers(parts)]
    if untaught and taught.names:
        notices.append(Notice("not_decodable", words=untaught))
    units = tuple(units_of(parts) if parts else None for parts in said)
    sounds = tuple(sounds_of(parts or (), taught.accent) for parts in said)
    return Chain(tuple(words), units, tuple(notices), sounds, leaps)


def _as_said(words: Sequence[str], accent: str) -> list[Parts | None]:
    """Return each word's parts, or None. One such as READ is said in the way that fits its neighbours."""
    ways = [splits(word, accent) for word in words]

    def neighbors_fitted(at: int, parts: Parts) -> int:
        neighbors = [ways[beside] for beside in (at - 1, at + 1) if 0 <= beside < len(ways)]
        return sum(1 for their_ways in neighbors if any(_is_step(parts, way, accent) for way in their_ways))

    return [max(each, key=partial(neighbors_fitted, at), default=None) for at, each in enumerate(ways)]


def _is_step(before: Parts, after: Parts, accent: str) -> bool:
    """Return whether two words are at most one sound apart, as they are said or as they are first taught.

    Teachers count PIN to PINK and CATS to CABS as one sound, though n and s change theirs too.
    """
    sounds = SOUND_NAMES[accent]

    def as_said(parts: Parts) -> list[str]:
        return [sounds[part] for part in parts]

    def as_taught(parts: Parts) -> list[str]:
        return [sounds[_as_first_taught(part)] for part in parts]

    return is_one_apart(as_said(before), as_said(after)) or is_one_apart(as_taught(before), as_taught(after))


def _as_first_taught(part: str) -> str:
    """Return the first sound that is taught for a consonant's spelling, and any other part unchanged."""
    usual = NAMES[spelling_of(part)]
    return usual[0] if part in usual and part not in VOWELS else part
