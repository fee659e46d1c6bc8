"""A teacher's own chains. None is refused. `sheet/own-chains.js` is the twin."""

import re
from collections.abc import Sequence
from functools import partial
from itertools import groupby, pairwise
from unicodedata import normalize

from doublets.notices import Notice
from doublets.phonics.chain import Chain, is_one_apart
from doublets.phonics.spellings import NAMES, SOUNDS, VOWELS, Parts, spelling_of, units_of
from doublets.phonics.splitting import splits
from doublets.phonics.taught import Taught
from doublets.solver.search.pasted import without_joining_to

_ASIDE = re.compile(r"#.*|\([^()]*\)")
_LABEL = re.compile(r"^[^:]*:|^[^a-z0-9]*[a-z]*[ .]*[0-9]+[a-z]?\b|^chain [a-z]\b")
_SOUNDED_OUT = re.compile("[a-z]+(?:[-/][a-z]+)+")
_WORD = re.compile(r"[^\W\d_]+(?:['’][^\W\d_]+)*")


def read_chains(text: str) -> tuple[list[list[str]], list[str]]:
    """Return the words of each chain, and the lines that are taken for headings.

    A line is a chain, unless no line has two words: then a chain runs down to the next gap.

    >>> read_chains("Monday\\nWeek 5\\n1. at > it > sit")
    ([['at', 'it', 'sit']], ['Monday'])
    """
    lines = [line.strip() for line in normalize("NFKC", text).split("\n")]
    rows = list(map(_words_in, lines))
    if all(len(row) < 2 for row in rows):
        runs = groupby(rows, key=bool)
        return [[row[0] for row in run] for has_word, run in runs if has_word], []
    headings = [line for line, row in zip(lines, rows, strict=True) if len(row) == 1]
    return [row for row in rows if len(row) > 1], headings


def _words_in(line: str) -> list[str]:
    """Return a line's words, without its label and its asides. One that is sounded out is joined up.

    >>> _words_in("c-a-t to sh/i/p"), _words_in("Chain A  at-it")
    (['cat', 'ship'], ['at', 'it'])
    """

    def joined(found: re.Match[str]) -> str:
        pieces = re.split("[-/]", found[0])
        return found[0] if all(re.search("[aeiouy]", piece) for piece in pieces) else "".join(pieces)

    bare = _LABEL.sub("", _ASIDE.sub("", line.lower()), count=1)
    words = _WORD.findall(_SOUNDED_OUT.sub(joined, bare))
    return without_joining_to(words) if len(words) % 2 == 1 else words  # in GO, TO it is a word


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
    return Chain(tuple(words), units, tuple(notices), leaps)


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
    sounds = SOUNDS[accent]

    def as_said(parts: Parts) -> list[str]:
        return [sounds[part] for part in parts]

    def as_taught(parts: Parts) -> list[str]:
        return [sounds[_as_first_taught(part)] for part in parts]

    return is_one_apart(as_said(before), as_said(after)) or is_one_apart(as_taught(before), as_taught(after))


def _as_first_taught(part: str) -> str:
    """Return the first sound that is taught for a consonant's spelling, and any other part unchanged."""
    usual = NAMES[spelling_of(part)]
    return usual[0] if part in usual and part not in VOWELS else part
