"""The notices that the bundled data's licences ask to have displayed."""

from pathlib import Path

from doublets.wordlists.bundled import ENABLE, ENGLISH, LICENSES, DataFolder
from doublets.wordlists.lexicon import Lexicon

UKACD = (
    "The list 'huge' includes The UK Advanced Cryptics Dictionary.\n"
    "Copyright (c) J Ross Beresford 1993-2000. All Rights Reserved."
)


def has_ukacd(lexicon: Lexicon) -> bool:
    """Return whether a list offers words that only `huge` has."""
    if lexicon.is_own() or lexicon.name != "huge":
        return False
    words = (word for length in lexicon.lengths() for word in lexicon.unpack(length))
    return any(ENGLISH.smallest_list(word) == "huge" for word in words)


def book_credits(lexicon: Lexicon, *, has_clues: bool) -> list[str]:
    """Return the notices that the licences of a book's words and bundled clues ask for, as they word them."""
    if data := lexicon.language_data():
        return [] if lexicon.is_own() else [" ".join(language_notice(data).split("\n\n")[1].split())]
    notices = []
    if not lexicon.is_own():
        if lexicon.name == ENABLE:
            notices.append("ENABLE: Alan Beale, M. Cooper.")
        else:
            notices.append("SCOWL: " + ". ".join(_paragraphs("SCOWL.txt")[2:4]))
    if has_ukacd(lexicon):
        notices.append(UKACD)
    if has_clues:
        notices.append(_paragraphs("WordNet.txt")[2])
    return [" ".join(notice.split()) for notice in notices]


def language_notice(data: DataFolder) -> str:
    """Return the sources and licences of a language's data. Its second paragraph is the short credit."""
    return data.read("", "NOTICE")


def _paragraphs(licence: str) -> list[str]:
    return Path(LICENSES, licence).read_text("utf-8").split("\n\n")
