"""A phonics chain as its teacher dictates it. `sheet/chain-view.js` has the twin of `script`."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from doublets.phonics.chain import Chain, changed_at
from doublets.phonics.spellings import Units
from doublets.render.catalogue import say


def script(chain: Chain) -> list[tuple[str, str]]:
    """Return, for each word, what the teacher says and the answer to expect."""
    opening = say("chain.opening", word=chain.words[0]), ", ".join(chain.units[0])
    return [opening, *(_step(before, after) for before, after in pairwise(chain.units))]


def _step(before: Units, after: Units) -> tuple[str, str]:
    at, size = changed_at(before, after), max(len(before), len(after))
    place = "last" if at == size - 1 else "middle" if (at, size) == (1, 3) else at + 1
    move = "add" if len(after) > len(before) else "remove" if len(after) < len(before) else "change"
    old, new = ("".join(units[at : at + 1]) for units in (before, after))
    return (
        say(f"chain.ask_{move}", before="".join(before), after="".join(after)),
        say(f"chain.answer_{move}", old=old, new=new, place=say(f"chain.place_{place}")),
    )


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
