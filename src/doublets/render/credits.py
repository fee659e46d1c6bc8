"""The notice that the UK Advanced Cryptics Dictionary asks to have displayed. `huge` includes it."""

from doublets.lexicon import Lexicon
from doublets.wordlists.bundled import NESTED, smallest_list

UKACD = (
    "The list 'huge' includes The UK Advanced Cryptics Dictionary.\n"
    "Copyright (c) J Ross Beresford 1993-2000. All Rights Reserved."
)


def has_ukacd(lexicon: Lexicon) -> bool:
    """Return whether a list offers words that only `huge` has."""
    words = (word for length in lexicon.lengths() for word in lexicon.unpack(length))
    return not lexicon.is_own() and lexicon.name == NESTED[-1] and NESTED[-1] in map(smallest_list, words)
