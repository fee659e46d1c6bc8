"""A phonics chain, and where its steps fall."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from doublets.notices import Notice
from doublets.phonics.spellings import Units
from doublets.text.catalogue import say


@dataclass(frozen=True)
class Chain:
    """Words to dictate, each one sound from the last. ``units`` has each word's spellings, one for a box.

    In a chain of your own, a word that cannot be split has None, and ``notices`` say what to look at.
    """

    words: tuple[str, ...]
    units: tuple[Units | None, ...]
    notices: tuple[Notice, ...] = ()

    def to_dict(self) -> dict[str, object]:
        return {"words": list(self.words), "units": [word and list(word) for word in self.units]}


def changed_at(before: Sequence[str], after: Sequence[str]) -> int:
    """Return the position, from 0, of the unit that a step changes, adds or removes."""
    at = 0
    while at < len(before) and before[at : at + 1] == after[at : at + 1]:
        at += 1
    return at


def is_one_apart(before: Sequence[str], after: Sequence[str]) -> bool:
    """Return whether at most one unit or sound is changed, added or removed."""
    at = changed_at(before, after)
    return before[at + (len(before) >= len(after)) :] == after[at + (len(after) >= len(before)) :]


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
