"""Which list a command uses: the option; else ./wordlist.txt if there is one; else a bundled list."""

from __future__ import annotations

import os

from doublets.cli.terminal import tell_all
from doublets.wordlists.bundled import DEFAULT_LIST, BundledLexicon

TYPE_CHECKING = False
if TYPE_CHECKING:
    from doublets.lexicon import Lexicon
    from doublets.wordlists.options import ReadOptions

LOCAL_LIST = "wordlist.txt"


def choose_list(
    path: str | None, bundled: str | None, options: ReadOptions | None = None, default: str = DEFAULT_LIST
) -> Lexicon:
    if path is None and bundled is None and os.path.lexists(LOCAL_LIST):
        path = LOCAL_LIST
    if path is None:
        return BundledLexicon(bundled or default, options.spelling if options else None)
    return open_list(path, options)


def open_list(path: str, options: ReadOptions | None) -> Lexicon:
    """Read a user's list, and pass on what the reader has to say."""
    from doublets.wordlists.reader import read_list

    lexicon = read_list(path, options)
    tell_all(lexicon.notices)
    return lexicon
