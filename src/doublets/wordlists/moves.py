"""The moves that turn one word into the next."""

from __future__ import annotations

from doublets.errors import BadRequest
from doublets.notices import Notice
from doublets.wordlists.letters import split_letters, word_length

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

Moves = frozenset[str]

CHANGE = "change"
ADD = "add"
REMOVE = "remove"
ANAGRAM = "anagram"
MOVE_NAMES = (CHANGE, ADD, REMOVE, ANAGRAM)
CLASSIC = frozenset({CHANGE})
RESIZING = frozenset({ADD, REMOVE})


def parse_moves(names: str | Iterable[str]) -> Moves:
    """Return the moves named by ``"change,add"`` or ``["change", "add"]``."""
    if isinstance(names, str):
        names = names.lower().replace(",", " ").split()
    elif not hasattr(names, "__iter__"):
        names = [str(names)]  # so that it is refused by name
    moves = frozenset(map(str, names))
    unknown = sorted(moves.difference(MOVE_NAMES))
    if unknown:
        raise BadRequest(Notice("unknown_move", name=unknown[0], moves=MOVE_NAMES))
    if not moves:
        raise BadRequest(Notice("no_moves", moves=MOVE_NAMES))
    return moves


def move_names(moves: Moves) -> list[str]:
    """Return the moves in their usual order."""
    return [name for name in MOVE_NAMES if name in moves]


def default_moves(words: Iterable[str]) -> Moves:
    """Return the classic move, with add and remove if the words differ in length."""
    return CLASSIC if len(set(map(word_length, words))) == 1 else CLASSIC | RESIZING


def reverse_moves(moves: Moves) -> Moves:
    """Return the moves that undo these."""
    return moves ^ RESIZING if len(moves & RESIZING) == 1 else moves


def both_ways(moves: Moves) -> Moves:
    """Return moves under which every edge can be walked both ways: add and remove undo each other."""
    return moves | reverse_moves(moves)


def move_between(before: str, after: str) -> str | None:
    """Return the one move that turns ``before`` into ``after``, if there is one.

    >>> move_between("cat", "cot"), move_between("cat", "at"), move_between("cat", "dog")
    ('change', 'remove', None)
    """
    old, new = list(split_letters(before)), list(split_letters(after))
    if old == new:
        return None
    at = first_difference(before, after)
    if len(old) == len(new):
        if old[at + 1 :] == new[at + 1 :]:
            return CHANGE
        return ANAGRAM if sorted(old) == sorted(new) else None
    if old[at:] == new[at + 1 :]:
        return ADD
    return REMOVE if old[at + 1 :] == new[at:] else None


def first_difference(before: str, after: str) -> int:
    """Return the first position, from 0, at which two words part."""
    old, new = split_letters(before), split_letters(after)
    shared = min(len(old), len(new))
    for at in range(shared):
        if old[at] != new[at]:
            return at
    return shared


def differences(before: str, after: str) -> list[int]:
    """Return the positions at which two words differ; one that only the longer word has counts."""
    old, new = split_letters(before), split_letters(after)
    shared = min(len(old), len(new))
    return [at for at in range(max(len(old), len(new))) if at >= shared or old[at] != new[at]]


def new_positions(before: str, after: str) -> list[int]:
    """Return the positions in ``after`` of the letters that a move put there."""
    growth = word_length(after) - word_length(before)
    if growth == 0:
        return differences(before, after)
    return [first_difference(before, after)] if growth > 0 else []


def letters_kept(before: str, after: str) -> int:
    """Return how many letters the two words have in the same order: their longest common subsequence."""
    new = split_letters(after)
    row = [0] * (len(new) + 1)
    for letter in split_letters(before):
        above = row
        row = [0]
        for at, other in enumerate(new):
            row.append(above[at] + 1 if letter == other else max(above[at + 1], row[at]))
    return row[-1]


def is_leap(before: str, after: str) -> bool:
    """Return whether a step is more than one move, but keeps a third of the longer word's letters.

    >>> is_leap("stall", "steal"), is_leap("tall", "stall"), is_leap("week", "five")
    (True, False, False)
    """
    longer = max(word_length(before), word_length(after))
    return before != after and not move_between(before, after) and 3 * letters_kept(before, after) >= longer


def as_moves(value: str | Iterable[str] | None) -> Moves:
    """Return the moves that a caller names, by default just change."""
    return CLASSIC if value is None else parse_moves(value)
