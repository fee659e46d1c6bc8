"""From a caller's words, paths and reading options to lexicons."""

import os
from _collections_abc import Iterable

from doublets.arguments import as_count, as_path
from doublets.errors import BadRequest, as_choice
from doublets.wordlists.bundled import BundledLexicon
from doublets.wordlists.lexicon import Lexicon
from doublets.wordlists.reading.options import LEVELS, ReadOptions

Words = str | os.PathLike[str] | Iterable[str]  # a path, some words, or a mapping from words to counts


def main_list(
    words: Words | None,
    bundled: str | None,
    default: str,
    options: ReadOptions,
    frequencies: str | os.PathLike[str] | None,
    top: int | None,
    level: str | None,
) -> Lexicon:
    if words is not None and bundled is not None:
        raise BadRequest("give either your own words or a bundled list, not both")
    if words is None:
        lexicon: Lexicon = BundledLexicon(bundled or default, options.spelling)
    else:
        from doublets.wordlists.reading.reader import own_list

        lexicon = own_list(words, options)
    if frequencies is None and top is None and level is None:
        return lexicon
    from doublets.wordlists.frequencies import read_frequencies
    from doublets.wordlists.languages import in_language
    from doublets.wordlists.views import Commonest, Ranked, Young

    if frequencies is not None:
        lexicon = in_language(Ranked(lexicon, read_frequencies(as_path(frequencies), options)))
    if top is not None:
        lexicon = Commonest(lexicon, as_count(top))
    return Young(lexicon) if level is not None and as_choice("level", level, LEVELS) else lexicon
