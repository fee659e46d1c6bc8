"""The command's default for ``--words``: ./wordlist.txt, if there is one and no list is named."""

import os

LOCAL_LIST = "wordlist.txt"


def words_path(words: str | None, bundled: str | None) -> str | None:
    return LOCAL_LIST if words is None and bundled is None and os.path.lexists(LOCAL_LIST) else words
