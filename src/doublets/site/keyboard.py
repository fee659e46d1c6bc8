"""The on-screen keyboard: which letters get a key, in what rows, and under which keys the others are."""

import unicodedata
from collections import Counter
from collections.abc import Collection, Set
from dataclasses import dataclass, field

from doublets.puzzles.pool import Pool
from doublets.text.catalogue import say
from doublets.wordlists.letters import Spelling, respellings, split_letters, word_key

_MAX_KEYS = 60
_RARE_SHARE = 1 / 400  # a letter in fewer of the puzzle words needs no key
_USUAL_ROW, _WIDEST_ROW = 10, 11  # keys; German phones have eleven
_COMMANDS = 3  # the width in keys of Enter and Delete, which stand in the last row


@dataclass(frozen=True)
class Keyboard:
    """``more`` has the letters that a long press on a key offers. With no ``rows``, the device's is used."""

    rows: list[list[str]] = field(default_factory=list)
    more: dict[str, list[str]] = field(default_factory=dict)


def site_keyboard(pool: Pool, lengths: Collection[int], target: str) -> Keyboard:
    """Return the keyboard for games with words of some lengths. Every word of the list can be typed on it."""
    if not lengths:
        return Keyboard()
    accepted = pool.accepted.lexicon
    letters = set(split_letters(target))
    for length in accepted.lengths():
        letters.update(split_letters("".join([*accepted.unpack(length), *pool.lexicon.names(length)])))
    words = [word for length in lengths for word in pool.puzzle_words(length)]
    uses = Counter(letter for word in words for letter in set(split_letters(word)))
    needed = {letter for letter, count in uses.items() if count >= len(words) * _RARE_SHARE}
    return keyboard_of(letters, needed.union(split_letters(target)), say("game.keys").split())


def keyboard_of(letters: Set[str], needed: Set[str], usual_rows: list[str]) -> Keyboard:
    """Return a keyboard with all the letters. The ``needed`` ones, and any with no base letter, get keys.

    >>> keyboard = keyboard_of(set("abcéï"), set("aé"), ["abc", "ei"])
    >>> keyboard.rows, keyboard.more
    ([['a', 'b', 'c', 'é'], ['e', 'i']], {'i': ['ï']})
    """
    plain = {letter for letter in letters if base_letter(letter) == letter}
    usual = set("".join(usual_rows))
    is_other_alphabet = len((plain | needed) - usual) * 3 >= len(plain | needed) * 2
    if not is_other_alphabet:
        plain |= {key for key in usual if "a" <= key <= "z"}
    held = {letter for letter in letters - needed - plain if base_letter(letter) in plain}
    keys = (plain | letters) - held
    if len(keys) > _MAX_KEYS:
        return Keyboard()
    more: dict[str, list[str]] = {}
    for letter in sorted(held):
        more.setdefault(base_letter(letter), []).append(letter)
    return Keyboard(_alphabetical_rows(keys) if is_other_alphabet else _rows_like(usual_rows, keys), more)


def base_letter(letter: str) -> str:
    """Return the letter under which a phone's keyboard offers this one. Most are their own.

    >>> [base_letter(letter) for letter in ("é", "ß", "œ", "ø", "ё", "का", "σ")]
    ['e', 's', 'o', 'o', 'е', 'क', 'σ']
    """
    spelled_out = min(respellings(letter), default=letter)
    bare = unicodedata.normalize("NFD", spelled_out)[0]
    return word_key(Spelling(fold_accents=True).word(bare))


def _rows_like(usual_rows: list[str], keys: Set[str]) -> list[list[str]]:
    """Return the language's rows. Other keys go at their ends if all fit there, or else in rows above."""
    # A row of accents alone only gives their order.
    main_rows = [row for row in usual_rows if any(base_letter(key) == key for key in row)]
    rows = [kept for row in main_rows if (kept := [key for key in row if key in keys])]
    in_order = dict.fromkeys([*"".join(usual_rows), *sorted(keys)])
    others = [key for key in in_order if key in keys and not any(key in row for row in rows)]

    def width(row: list[str]) -> int:
        return len(row) + _COMMANDS if row is rows[-1] else len(row)

    if len(others) > sum(max(_WIDEST_ROW - width(row), 0) for row in rows):
        return [*_batches(others, _WIDEST_ROW), *rows]
    for key in others:
        min(rows, key=width).append(key)
    return rows


def _alphabetical_rows(keys: Set[str]) -> list[list[str]]:
    in_order = sorted(keys)
    in_last_row = _USUAL_ROW - _COMMANDS
    return [*_batches(in_order[:-in_last_row], _USUAL_ROW), in_order[-in_last_row:]]


def _batches(keys: list[str], size: int) -> list[list[str]]:
    return [keys[at : at + size] for at in range(0, len(keys), size)]
