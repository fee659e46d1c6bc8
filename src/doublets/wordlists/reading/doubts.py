"""The one rule after every form: a reading that may be wrong says so, once, and says how to mend it."""

import re
from collections.abc import Callable

from doublets.errors import WordListError
from doublets.notices import Notice
from doublets.wordlists.letters import is_word
from doublets.wordlists.reading.entries import Reading, as_clue
from doublets.wordlists.reading.forms.decoration import words_in
from doublets.wordlists.reading.options import Header, ReadOptions

Reread = Callable[[ReadOptions], Reading]

# The options that each piece of advice asks for, so that it can be tried before it is given.
_REMEDIES: dict[str, dict[str, object]] = {
    "try_no_header": {"header": Header.NO},
    "try_definitions": {"form": "definitions"},
    "try_column": {"form": "words"},
    "try_words": {"form": "words"},
    "try_all_words": {"form": "words", "header": Header.NO},
}


def doubt(reading: Reading, source: str, options: ReadOptions, reread: Reread | None) -> Notice | None:
    """Return a reading's notice, if it needs one. ``reread`` reads the text again, if that is cheap."""
    if options.role == "block":
        return _block_doubtful_words(reading, source, options)
    if lost := _lost_words(reading, options):
        return _notice_of_lost_words(lost, reading, source, options, reread)
    if reading.maybe_not_words and options.header == Header.GUESS and options.column is None:
        remedy, text = reading.maybe_not_words[0]
        return Notice("taken_for_words", source=source, text=text, advice=options.advice(remedy))
    return None


def _notice_of_lost_words(
    lost: dict[str, str], reading: Reading, source: str, options: ReadOptions, reread: Reread | None
) -> Notice:
    """Return the notice for words that a reading lacks. Those that it kept as a clue were not left out."""
    clues = set(reading.clues.values())
    doubted_clues = [text for _, text in reading.maybe_words if as_clue(text) in clues]
    in_clues = {word: clue for clue in reversed(doubted_clues) for word in words_in(clue)}
    left_out = [word for word in lost if word not in in_clues]
    example = left_out[0] if left_out else next(iter(lost))
    remedy = _working_remedy(example, lost[example], options, reread)
    if left_out:
        advice = options.advice(remedy)
        return Notice("words_left_out", source=source, count=len(left_out), example=example, advice=advice)
    advice = Notice(remedy if options.role == "words" else "try_own_lines")
    return Notice("taken_for_clue", source=source, text=in_clues[example], advice=advice)


def _block_doubtful_words(reading: Reading, source: str, options: ReadOptions) -> Notice | None:
    """Add to a block list whatever may have been meant as a word, and return a notice if there was any."""
    for entry in reading.entries:
        if not is_word(entry) and "\n" not in entry:  # "fear." and "fear(s)" are meant to block FEAR
            reading.maybe_words.append(("try_words", re.sub(r"[^\w'’]", " ", entry)))
    lost = list(_lost_words(reading, options))
    if not lost:
        return None
    reading.entries += lost
    return Notice("also_blocked", source=source, count=len(lost), example=lost[0])


def _lost_words(reading: Reading, options: ReadOptions) -> dict[str, str]:
    """Return the words that the plainest reading keeps and this one lacks, each with a likely remedy.

    What the user has settled by an option is not in doubt.
    """
    is_header_guessed = options.header == Header.GUESS
    is_form_guessed = options.form == "auto" and options.column is None
    lost: dict[str, tuple[str, str]] = {}  # by the word in lower case
    for remedy, text in reading.maybe_words:
        is_guessed = is_header_guessed if remedy == "try_no_header" else is_form_guessed
        if is_guessed:
            for word in words_in(text):
                lost.setdefault(word.lower(), (word, remedy))
    if lost:
        for entry in reading.entries:
            lost.pop(entry.lower(), None)
    return dict(lost.values())


def _working_remedy(word: str, likely: str, options: ReadOptions, reread: Reread | None) -> str:
    """Return the first remedy under which the word is read. Without ``reread``, trust the likely one."""
    if reread is None:
        return likely
    for remedy in (likely, "try_all_words"):
        try:
            if word in reread(options.changed(**_REMEDIES[remedy])).entries:
                return remedy
        except WordListError:
            continue
    return "try_one_a_line"
