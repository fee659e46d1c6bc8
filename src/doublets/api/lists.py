"""From a caller's words, paths and reading options to lexicons."""

import os
from collections.abc import Iterable

from doublets.errors import BadRequest
from doublets.lexicon import Lexicon
from doublets.wordlists.bundled import BundledLexicon
from doublets.wordlists.options import ReadOptions

Words = str | os.PathLike[str] | Iterable[str]  # a path, some words, or a mapping from words to counts


def main_list(words: Words | None, bundled: str | None, default: str, options: ReadOptions) -> Lexicon:
    if words is None:
        return BundledLexicon(bundled or default, options.spelling)
    if bundled is not None:
        raise BadRequest("give either your own words or a bundled list, not both")
    return own_list(words, options)


def own_list(words: Words, options: ReadOptions) -> Lexicon:
    from doublets.wordlists.reader import list_of, read_list

    return read_list(words, options) if isinstance(words, str | os.PathLike) else list_of(words, options)
