"""A phonics chain as its teacher dictates it. `sheet/chain-view.js` has the twin of `script`."""

from collections.abc import Iterator, Sequence

from doublets.phonics.chain import Chain, changed_at, is_one_apart
from doublets.phonics.spellings import Units
from doublets.text.catalogue import say

_NAMED_PLACES = 4


def script(chain: Chain) -> list[tuple[str, str]]:
    """Return, for each word, what the teacher says and the answer to expect."""
    lines, leaps = (
        [],
        [[*notice.fields.values()] for notice in chain.notices if notice.code == "not_one_sound"],
    )
    for at, (word, units) in enumerate(zip(chain.words, chain.units, strict=True)):
        before, step = chain.units[at - 1] if at else None, {"before": chain.words[at - 1], "after": word}
        if not units:
            lines.append((say("chain.whole_word", word=word), word))
        elif not before or before == units:
            lines.append((say("chain.opening", word=word), ", ".join(units)))
        elif [*step.values()] in leaps:
            lines.append((say("chain.leap", word=word), ", ".join(units)))
        elif is_one_apart(before, units):
            lines.append(_step(before, units, step))
        else:  # one sound, but two spellings: BACK to BAKE
            lines.append((say("chain.ask_other", **step), ", ".join(units)))
    return lines


def _step(before: Units, after: Units, words: dict[str, str]) -> tuple[str, str]:
    at, size = changed_at(before, after), max(len(before), len(after))
    place = (
        "last"
        if at == size - 1
        else "middle"
        if (at, size) == (1, 3)
        else at + 1
        if at < _NAMED_PLACES
        else "n"
    )
    move = "add" if len(after) > len(before) else "remove" if len(after) < len(before) else "change"
    old, new = ("".join(units[at : at + 1]) for units in (before, after))
    return (
        say(f"chain.ask_{move}", **words),
        say(f"chain.answer_{move}", old=old, new=new, place=say(f"chain.place_{place}", number=at + 1)),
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
