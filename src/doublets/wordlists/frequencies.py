"""Frequencies for a list from elsewhere: a file of words and counts, or a language of wordfreq."""

import os
import re
from collections.abc import Callable
from functools import partial
from itertools import accumulate

from doublets.errors import BadRequest, WordListError, quoted
from doublets.notices import Notice
from doublets.wordlists.own import Counts
from doublets.wordlists.reading.options import ReadOptions
from doublets.wordlists.reading.reader import read_list

EVERYDAY_ZIPF = 3.6  # four in a million words of text
_EVERYDAY_SHARE = 0.95  # of a file's counts
_MAX_ZIPF = 8
_SAME_LANGUAGE = 19  # as langcodes measures: Croatian is 9 from Serbo-Croatian, and Basque 20 from Spanish


class Frequencies:
    """How common words are. ``everyday`` is the least count of an everyday word.

    ``rare_below`` is the median count of those words. ``as_counted`` spells a word as the counts do.
    """

    def __init__(
        self,
        name: str,
        counts: Counts,
        everyday: float,
        notices: tuple[Notice, ...] = (),
        as_counted: Callable[[str], str] = str.casefold,
    ) -> None:
        self.name = name
        self.counts = counts
        self.everyday = everyday
        self.notices = notices
        self._as_counted = as_counted
        everyday_counts = Counts({word: count for word, count in counts.items() if count >= everyday})
        self.rare_below = (everyday_counts or counts).median()

    def of(self, word: str) -> float:
        """Return a word's count, or 0."""
        count = self.counts.get(word, 0)
        if count or word.isascii():
            return count
        return self.counts.get(self._as_counted(word), 0)


def read_frequencies(source: str, options: ReadOptions) -> Frequencies:
    """Return the frequencies in the file of that name, or if there is none, those of that language."""
    language = language_named(source)
    return _of_language(language, options) if language else _of_file(source, options)


def language_named(source: str) -> str | None:
    """Return the language to ask wordfreq for, or None if the source is a file."""
    language = re.fullmatch(r"([a-z]+)(?:[-_]\w{2,4})?", source.lower())
    return language[1] if language and not os.path.isfile(source) else None


def _of_file(path: str, options: ReadOptions) -> Frequencies:
    """Return the frequencies in a file of words with counts or Zipf values."""
    words = read_list(path, options.for_role("frequencies"))
    counts = words.counts
    if not counts:
        fault = f"{words.name} has no counts: write each word with a number, as in cold,52"
        raise WordListError("\n".join([fault, *words.notices]))  # they may say that another sheet was read
    ordered = sorted(counts.values(), reverse=True)
    are_zipf_values = EVERYDAY_ZIPF <= ordered[0] <= _MAX_ZIPF and any(count % 1 for count in ordered)
    if are_zipf_values:
        counts = Counts({word: 10**zipf for word, zipf in counts.items()})
        return Frequencies(words.name, counts, 10**EVERYDAY_ZIPF, words.notices)
    return Frequencies(words.name, counts, _least_everyday_count(ordered), words.notices)


def _least_everyday_count(descending: list[float]) -> float:
    """Return the count at which the commonest words together reach the everyday share of all counts."""
    enough = sum(descending) * _EVERYDAY_SHARE
    for count, total in zip(descending, accumulate(descending), strict=True):
        if total >= enough:
            return count
    return descending[-1]


def _of_language(language: str, options: ReadOptions) -> Frequencies:
    """Return wordfreq's frequencies for a language, or for one that is nearly the same."""
    try:
        import langcodes
        import wordfreq
        from wordfreq.preprocess import preprocess_text
    except ImportError as error:
        from doublets.installing import how_to_install  # it loads urllib, which only this failure needs

        raise BadRequest(
            f"there is no file {quoted(language)}, and a language needs wordfreq, of the frequencies extra: "
            + how_to_install("frequencies")
        ) from error
    known = sorted(wordfreq.available_languages())
    nearest = None
    if langcodes.tag_is_valid(language):
        nearest = langcodes.closest_supported_match(language, known, _SAME_LANGUAGE)
    if nearest is None:
        raise BadRequest(
            f"{quoted(language)} is no file, and none of wordfreq's languages: {' '.join(known)}"
        )
    counts = Counts()
    spelling = options.spelling
    for word, share in wordfreq.get_frequency_dict(nearest).items():
        spelled = spelling.word(word) if spelling.fold_accents else word
        counts[spelled] = counts.get(spelled, 0) + share * 1e9  # per billion words, as Zipf values count
    everyday = 10**EVERYDAY_ZIPF * 0.999  # its shares are rounded
    return Frequencies(language, counts, everyday, as_counted=partial(preprocess_text, language=language))
