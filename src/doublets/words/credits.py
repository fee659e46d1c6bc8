"""The notices that the bundled data's licences ask to have displayed."""

from pathlib import Path

from doublets.words.bundled import ENABLE, LICENSES, NESTED, smallest_list
from doublets.words.lexicon import Lexicon

UKACD = (
    "The list 'huge' includes The UK Advanced Cryptics Dictionary.\n"
    "Copyright (c) J Ross Beresford 1993-2000. All Rights Reserved."
)


def has_ukacd(lexicon: Lexicon) -> bool:
    """Return whether a list offers words that only `huge` has."""
    words = (word for length in lexicon.lengths() for word in lexicon.unpack(length))
    return not lexicon.is_own() and lexicon.name == NESTED[-1] and NESTED[-1] in map(smallest_list, words)


def book_credits(lexicon: Lexicon, *, has_clues: bool) -> list[str]:
    """Return the notices that the licences of a book's words and bundled clues ask for, as they word them."""
    scowl = Path(LICENSES, "SCOWL.txt").read_text("utf-8").split("\n\n")[2:4]
    wordnet = Path(LICENSES, "WordNet.txt").read_text("utf-8").split("\n\n")[2]
    notices = [f"SCOWL: {'. '.join(scowl)}"] * (not lexicon.is_own() and lexicon.name != ENABLE)
    notices += ["ENABLE: Alan Beale, M. Cooper."] * (not lexicon.is_own() and lexicon.name == ENABLE)
    notices += [UKACD] * has_ukacd(lexicon) + [wordnet] * has_clues
    return [" ".join(notice.split()) for notice in notices]
