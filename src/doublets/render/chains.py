"""A phonics chain as its teacher dictates it. `sheet/chains.js` has the twin of `script`."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from doublets.phonics.chain import Chain, changed_at
from doublets.phonics.spellings import Units

_ORDINALS = ("first", "second", "third", "fourth")


def script(chain: Chain) -> list[tuple[str, str]]:
    """Return, for each word, what the teacher says and the answer to expect."""
    opening = f"Write {chain.words[0]}. Which sounds do you hear?", ", ".join(chain.units[0])
    return [opening, *(_step(before, after) for before, after in pairwise(chain.units))]


def _step(before: Units, after: Units) -> tuple[str, str]:
    at, size = changed_at(before, after), max(len(before), len(after))
    place = "last" if at == size - 1 else "middle" if (at, size) == (1, 3) else _ORDINALS[at]
    change = f"Change {''.join(before)} to {''.join(after)}."
    if len(after) > len(before):
        return f"{change} Which sound was added?", f"{after[at]}, the {place} sound"
    if len(after) < len(before):
        return f"{change} Which sound was taken away?", f"{before[at]}, the {place} sound"
    return f"{change} Which sound changed?", f"{before[at]} to {after[at]}, the {place} sound"


def chain_lines(chains: Sequence[Chain]) -> Iterator[str]:
    """Yield each chain on a line, and under it the script with its answers."""
    for index, chain in enumerate(chains):
        if index:
            yield ""
        yield " --> ".join(chain.words)
        entries = script(chain)
        width = max(len(said) for said, _ in entries)
        for number, (said, answer) in enumerate(entries, 1):
            yield f"{number:>3}. {said:<{width}}  {answer}"
