"""The command's default for ``--words``: ./wordlist.txt, if there is one and no list is named."""

import os

LOCAL_LIST = "wordlist.txt"


def words_path(words: str | None, bundled: str | None) -> str | None:
    return LOCAL_LIST if words is None and bundled is None and os.path.lexists(LOCAL_LIST) else words


def local_list_remark(words: str | None, bundled: str | None) -> str:
    """Return what a closing line adds if the list was picked up unasked."""
    return "" if words_path(words, bundled) == words else f", from the words of ./{LOCAL_LIST}"
