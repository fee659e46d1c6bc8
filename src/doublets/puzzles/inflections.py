"""Which English words look like plurals or past tenses. Such words make dull ends and rungs."""

_NO_PAST_TENSES = frozenset({"embed", "hatred", "naked", "sacred", "shed", "shred", "sled", "wicked"})


def looks_plural(word: str) -> bool:
    return word.endswith("s") and not word.endswith(("ss", "us", "is"))


def looks_inflected(word: str) -> bool:
    """Return whether a word looks like a plural, or a past tense in -ed.

    >>> [word for word in "bars tied baked bed seed sled bus".split() if looks_inflected(word)]
    ['bars', 'tied', 'baked']
    """
    looks_past = len(word) > 3 and word.endswith("ed") and not word.endswith("eed")
    return looks_plural(word) or (looks_past and word not in _NO_PAST_TENSES)
