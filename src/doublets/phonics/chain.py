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
    # Only the script needs these: the names of each word's sounds, and the steps that change several.
    _sounds: tuple[tuple[str, ...], ...] = field(default=(), repr=False, compare=False)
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
    word, units, sounds = chain.words[step], chain.units[step], chain._sounds[step]
    if not units:
        return say("chain.whole_word", word=word), word
    sounded_out = _with_spelling(" ".join(f"/{sound}/" for sound in sounds), sounds, units)
    old_word, old_units, old_sounds = chain.words[step - 1], chain.units[step - 1], chain._sounds[step - 1]
    if step == 0 or not old_units or old_units == units:
        return say("chain.opening", word=word), sounded_out
    if old_sounds == sounds:
        return say("chain.ask_spelling", before=old_word, after=word), _respelling(old_units, units, sounds)
    # From PIN to PINK the n changes its sound too, but only the spelling's step is taught.
    before, after = (old_sounds, sounds) if is_one_apart(old_sounds, sounds) else (old_units, units)
    if (old_word, word) in chain._leaps or not is_one_apart(before, after):
        return say("chain.leap", word=word), sounded_out

    move, at = _move(before, after), changed_at(before, after)
    old, new = ("".join(f"/{sound}/" for sound in each[at : at + 1]) for each in (old_sounds, sounds))
    place = _place_name(at, max(len(before), len(after)))
    answer = say(f"chain.answer_{move}", old=old, new=new, place=place)
    if not is_one_apart(old_units, units):  # one sound, but two spellings: BACK to BAKE
        answer = say("chain.written", answer=answer, spellings=", ".join(units))
    elif move != REMOVE:
        answer = _with_spelling(answer, sounds[at : at + 1], units[at : at + 1])
    return say(f"chain.ask_{move}", before=old_word, after=word), answer


def _with_spelling(answer: str, sounds: Sequence[str], units: Units) -> str:
    """Return an answer that also tells how some sounds are written, unless their names show it."""
    return answer if sounds == units else say("chain.written", answer=answer, spellings=", ".join(units))


def _respelling(before: Units, after: Units, sounds: Sequence[str]) -> str:
    """Return the answer for a step that changes no sound, such as MADE to MAID."""
    return "; ".join(
        say("chain.answer_spelling", old=old, new=new, sound=f"/{sound}/")
        for old, new, sound in zip(before, after, sounds, strict=True)
        if old != new
    )


def _move(before: Sequence[str], after: Sequence[str]) -> str:
    if len(before) == len(after):
        return CHANGE
    return ADD if len(after) > len(before) else REMOVE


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
