"""The one rule after every form: a reading that may be wrong says so, once, and says how to mend it."""

import re
from collections.abc import Callable
from contextlib import suppress

from doublets.errors import WordListError
from doublets.notices import Notice
from doublets.words.letters import is_word
from doublets.words.reading.entries import Reading
from doublets.words.reading.forms.decoration import words_in
from doublets.words.reading.options import ReadOptions

# What each piece of advice asks for, so that it can be tried before it is given.
_REMEDIES: dict[str, dict[str, object]] = {
    "try_no_header": {"header": False},
    "try_definitions": {"form": "definitions"},
    "try_column": {"form": "words"},
    "try_words": {"form": "words"},
    "try_all_words": {"form": "words", "header": False},
}


def lost_words(reading: Reading, options: ReadOptions) -> dict[str, str]:
    """Return the words that the plainest reading keeps and this one lacks, each with a likely remedy.

    What the user has settled by an option is not in doubt.
    """
    settled = options.form != "auto" or options.column is not None
    lost: dict[str, tuple[str, str]] = {}
    for remedy, text in reading.maybe_words:
        if options.header is None if remedy == "try_no_header" else not settled:
            for word in words_in(text):
                lost.setdefault(word.lower(), (word, remedy))
    for entry in reading.blocks if lost else ():
        lost.pop(entry.lower(), None)
    return dict(lost.values())


def doubt(
    reading: Reading, source: str, options: ReadOptions, read_with: Callable[[ReadOptions], Reading] | None
) -> Notice | None:
    """Return a reading's notice, if it needs one. ``read_with`` reads the text again, if that is cheap."""

    def keeps(word: str, remedy: str) -> bool:
        with suppress(WordListError):
            return read_with is None or word in read_with(options.changed(**_REMEDIES[remedy])).blocks
        return False

    if options.role == "block":  # "fear." and "fear(s)" are meant to block FEAR
        damaged = (entry for entry in reading.blocks if not is_word(entry) and "\n" not in entry)
        reading.maybe_words += [("try_words", re.sub(r"[^\w'’]", " ", entry)) for entry in damaged]
    lost = lost_words(reading, options)
    if lost and options.role == "block":
        reading.blocks += lost
        return Notice("also_blocked", source=source, count=len(lost), example=next(iter(lost)))
    for example, likely in lost.items():
        works = (code for code in (likely, "try_all_words") if keeps(example, code))
        advice = options.advice(next(works, "try_one_a_line"))
        return Notice("words_left_out", source=source, count=len(lost), example=example, advice=advice)
    if options.role != "block" and options.header is None and options.column is None:
        for remedy, text in reading.maybe_not_words:
            return Notice("taken_for_words", source=source, text=text, advice=options.advice(remedy))
    return None
