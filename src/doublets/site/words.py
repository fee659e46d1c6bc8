"""The site's words and meanings, a file for each length, so that a page loads only what it needs."""

from collections.abc import Callable

from doublets.letters import split_letters
from doublets.lexicon import Lexicon
from doublets.puzzles.pool import Pool

OWN_LIST = "site"
_MAX_KEYS = 60


def site_lists(lexicon: Lexicon) -> dict[str, Lexicon]:
    """Return the lists that the solver offers, each contained in the next."""
    return {each.name if each.is_bundled else OWN_LIST: each for each in lexicon.nested_lists()}


def word_groups(lists: list[Lexicon], pool: Pool, length: int) -> list[dict[str, object]]:
    """Return the words of one length, grouped by what is known about them.

    ``list`` is the index of the smallest list that has them; one past the last means that they are only ends.
    """
    largest = lists[-1]
    homes = dict.fromkeys(largest.names(length), len(lists))
    for number, lexicon in reversed(list(enumerate(lists))):
        homes |= dict.fromkeys(lexicon.accepted().of_length(length), number)
    groups: dict[tuple[int, float, bool, bool], list[str]] = {}
    for word, home in sorted(homes.items()):
        mild = home < len(lists) and word not in largest
        groups.setdefault((home, largest.familiarity(word), mild, pool.is_puzzle_word(word)), []).append(word)
    return [
        {"list": home, "familiarity": familiarity, "mild": mild, "puzzle": puzzle, "words": " ".join(words)}
        for (home, familiarity, mild, puzzle), words in groups.items()
    ]


def texts_by_length(lexicon: Lexicon, text_of: Callable[[str], str | None]) -> dict[int, dict[str, str]]:
    """Return the words' clues or definitions, for the lengths that have any."""
    lengths = (
        (n, {w: text for w in lexicon.ordered([n]) if (text := text_of(w))}) for n in lexicon.lengths()
    )
    return {length: texts for length, texts in lengths if texts}


def keyboard_letters(lexicon: Lexicon, lengths: set[int]) -> list[str]:
    """Return the letters that the games may need, or none if they are too many for a keyboard."""
    letters = set(split_letters("".join(lexicon.ordered(sorted(lengths)))))
    return sorted(letters) if len(letters) <= _MAX_KEYS else []
