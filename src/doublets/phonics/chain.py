"""A phonics chain, and the script by which a teacher dictates it. `sheet/chain-view.js` is the twin."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from doublets.notices import Notice
from doublets.phonics.spellings import Units
from doublets.text.catalogue import say
from doublets.wordlists.ladder import ladder_line
from doublets.wordlists.moves import ADD, CHANGE, REMOVE

_NAMED_PLACES = 4  # "first" to "fourth"


@dataclass(frozen=True)
class Chain:
    """Words to dictate, each one sound from the last. ``units`` has each word's spellings, one for a box.

    In a chain of your own, a word that cannot be split has None. ``notices`` say what to look at; those about
    the whole request are the first chain's.
    """

    words: tuple[str, ...]
    units: tuple[Units | None, ...]
    notices: tuple[Notice, ...] = ()
    # The steps that change several sounds, each as its two words. Only the script needs them.
    _leaps: tuple[tuple[str, str], ...] = field(default=(), repr=False, compare=False)

    def to_dict(self) -> dict[str, object]:
        units = [None if word is None else list(word) for word in self.units]
        return {"words": list(self.words), "units": units}


def changed_at(before: Sequence[str], after: Sequence[str]) -> int:
    """Return the position, from 0, of the unit that a step changes, adds or removes."""
    shared = min(len(before), len(after))
    for at in range(shared):
        if before[at] != after[at]:
            return at
    return shared


def is_one_apart(before: Sequence[str], after: Sequence[str]) -> bool:
    """Return whether at most one unit or sound is changed, added or removed."""
    at = changed_at(before, after)
    if len(before) < len(after):
        return before[at:] == after[at + 1 :]
    if len(before) > len(after):
        return before[at + 1 :] == after[at:]
    return before[at + 1 :] == after[at + 1 :]


def script(chain: Chain) -> list[tuple[str, str]]:
    """Return, for each word, what the teacher says and the answer to expect."""
    return [_script_line(chain, step) for step in range(len(chain.words))]


def _script_line(chain: Chain, step: int) -> tuple[str, str]:
    word = chain.words[step]
    units = chain.units[step]
    if not units:
        return say("chain.whole_word", word=word), word
    spelled_out = ", ".join(units)
    units_before = chain.units[step - 1] if step > 0 else None
    if not units_before or units_before == units:
        return say("chain.opening", word=word), spelled_out
    word_before = chain.words[step - 1]
    if (word_before, word) in chain._leaps:
        return say("chain.leap", word=word), spelled_out
    if not is_one_apart(units_before, units):  # one sound, but two spellings: BACK to BAKE
        return say("chain.ask_other", before=word_before, after=word), spelled_out
    question = say(f"chain.ask_{_move(units_before, units)}", before=word_before, after=word)
    return question, _answer(units_before, units)


def _move(before: Units, after: Units) -> str:
    if len(before) == len(after):
        return CHANGE
    return ADD if len(after) > len(before) else REMOVE


def _answer(before: Units, after: Units) -> str:
    """Return the sentence that says which unit a step changes, adds or removes, and where."""
    at = changed_at(before, after)
    old = before[at] if at < len(before) else ""
    new = after[at] if at < len(after) else ""
    place = _place_name(at, max(len(before), len(after)))
    return say(f"chain.answer_{_move(before, after)}", old=old, new=new, place=place)


def _place_name(at: int, size: int) -> str:
    """Return what a teacher calls a position among so many units."""
    if at == size - 1:
        return say("chain.place_last")
    if at == 1 and size == 3:
        return say("chain.place_middle")
    if at < _NAMED_PLACES:
        return say(f"chain.place_{at + 1}")
    return say("chain.place_n", number=at + 1)


def chain_lines(chains: Sequence[Chain]) -> Iterator[str]:
    """Yield each chain on a line, and under it the script with its answers."""
    for index, chain in enumerate(chains):
        if index > 0:
            yield ""
        yield ladder_line(chain.words)
        entries = script(chain)
        width = max(len(said) for said, _ in entries)
        for number, (said, answer) in enumerate(entries, 1):
            yield f"{number:>3}. {said:<{width}}  {answer}"
