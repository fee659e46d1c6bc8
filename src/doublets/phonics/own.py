"""A teacher's own chains. None is refused. `sheet/own-chains.js` is the twin."""

import re
from collections.abc import Sequence
from itertools import groupby, pairwise
from unicodedata import normalize

from doublets.notices import Notice
from doublets.phonics.chain import Chain, is_one_apart
from doublets.phonics.spellings import NAMES, SOUNDS, VOWELS, Parts, spelling_of, units_of
from doublets.phonics.splitting import splits
from doublets.phonics.taught import Taught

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
        return [[word for (word,) in run] for is_filled, run in groupby(rows, bool) if is_filled], []
    headings = [line for line, row in zip(lines, rows, strict=True) if len(row) == 1]
    return [row for row in rows if len(row) > 1], headings


def _words_in(line: str) -> list[str]:
    """
    >>> _words_in("c-a-t to sh/i/p"), _words_in("Chain A  at-it")
    (['cat', 'ship'], ['at', 'it'])
    """

    def joined(found: re.Match[str]) -> str:
        pieces = re.split("[-/]", found[0])
        return found[0] if all(re.search("[aeiouy]", piece) for piece in pieces) else "".join(pieces)

    words = _WORD.findall(_SOUNDED_OUT.sub(joined, _LABEL.sub("", _ASIDE.sub("", line.lower()), count=1)))
    return words[::2] if len(words) % 2 and set(words[1::2]) == {"to"} else words


def own_chain(words: Sequence[str], taught: Taught) -> Chain:
    """Return the chain with its notices. If nothing is named as taught, no word is called undecodable."""
    ways = [splits(word, taught.accent) for word in words]

    def fits(parts: Parts, at: int) -> int:
        beside = [*ways[max(at - 1, 0) : at], *ways[at + 1 : at + 2]]
        return sum(any(_is_step(parts, other, taught.accent) for other in each) for each in beside)

    # READ is said as its neighbours suggest.
    said = [max(each, key=lambda parts: fits(parts, at), default=None) for at, each in enumerate(ways)]
    notices = [
        Notice("not_one_sound", before=words[at], after=words[at + 1])
        for at, (before, after) in enumerate(pairwise(said))
        if before and after and not _is_step(before, after, taught.accent)
    ]
    by_word = dict(zip(words, said, strict=True))
    unsplit = [word for word, parts in by_word.items() if not parts]
    untaught = [
        word for word, parts in by_word.items() if parts and taught.names and not taught.covers(parts)
    ]
    named = {"chain_unsplit": unsplit, "not_decodable": untaught}
    notices += [Notice(code, words=words) for code, words in named.items() if words]
    return Chain(tuple(words), tuple(parts and units_of(parts) for parts in said), tuple(notices))


def _is_step(before: Parts, after: Parts, accent: str) -> bool:
    """Teachers count PIN to PINK and CATS to CABS as one sound, though n and s change theirs too."""
    return any(
        is_one_apart(*([SOUNDS[accent][heard(part)] for part in parts] for parts in (before, after)))
        for heard in (str, _as_first_taught)
    )


def _as_first_taught(part: str) -> str:
    usual = NAMES[spelling_of(part)]
    return usual[0] if part in usual and part not in VOWELS else part
