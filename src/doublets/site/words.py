"""The site's words and meanings, in many small files, so that a page loads only what it needs."""

from collections.abc import Callable
from typing import Any

from doublets.letters import split_letters
from doublets.lexicon import Lexicon
from doublets.puzzles.pool import Pool
from doublets.wordlists.bundled import ENABLE, BundledLexicon, young_clues

Group = dict[str, Any]

OWN_LIST = "site"
_MAX_KEYS, _FEWEST_YOUNG = 60, 500
_VOLUME_SIZE, _MAX_VOLUMES = 24_000, 100  # characters; files


def site_lists(lexicon: Lexicon) -> dict[str, Lexicon]:
    """Return the lists that the solver offers, each contained in the next."""
    return {each.name if each.is_bundled else OWN_LIST: each for each in lexicon.nested_lists()}


def separate_lists(lexicon: Lexicon, pool: Pool) -> dict[str, Lexicon]:
    """Return the lists that the solver offers beside the nested ones."""
    beside = lexicon.is_bundled and lexicon.name != ENABLE and not pool.audience.is_school
    return {ENABLE: pool.audience.view(BundledLexicon(ENABLE, lexicon.spelling))} if beside else {}


def word_files(lexicon: Lexicon, pool: Pool) -> dict[str, dict[int, list[Group]]]:
    """Return the groups of words by kind of file and by length.

    Most questions need only "words", the solver's own list. "rare" has what the larger lists add to it.
    """
    lists = lexicon.nested_lists()
    usual = lists.index(lexicon)
    nested = {n: _word_groups(lists, pool, n) for n in lists[-1].lengths()}
    rare = {n: [group for group in groups if group["list"] > usual] for n, groups in nested.items()}
    return {
        "words": {n: [group for group in groups if group["list"] <= usual] for n, groups in nested.items()},
        "rare": {n: groups for n, groups in rare.items() if groups},
        **{
            name: {n: _word_groups([other], pool, n) for n in other.lengths()}
            for name, other in separate_lists(lexicon, pool).items()
        },
    }


def _word_groups(lists: list[Lexicon], pool: Pool, length: int) -> list[Group]:
    """Return the words of one length, grouped by what is known about them.

    ``list`` is the index of the smallest list that has them; one past the last means that they are only ends.
    A hidden word is marked as mild, so that the site accepts it and never offers it.
    """
    largest = lists[-1]
    homes = dict.fromkeys(largest.names(length), len(lists))
    for number, lexicon in reversed(list(enumerate(lists))):
        homes |= dict.fromkeys(lexicon.accepted().of_length(length), number)
    groups: dict[tuple[int, float, bool, bool, bool], list[str]] = {}
    for word, home in sorted(homes.items()):
        mild = home < len(lists) and word not in largest
        facts = (home, largest.familiarity(word), mild, pool.is_puzzle_word(word), pool.is_grim(word))
        groups.setdefault(facts, []).append(word)
    keys = ("list", "familiarity", "mild", "puzzle", "grim")
    return [dict(zip(keys, facts, strict=True), words=" ".join(words)) for facts, words in groups.items()]


def volumes(lexicon: Lexicon, text_of: Callable[[str], str | None]) -> list[dict[str, str]]:
    """Return the words' clues or definitions, cut up in alphabetical order like a large dictionary.

    The rungs of a ladder mostly begin alike, so they lie in few volumes whatever their lengths.
    """
    texts = {word: text for word in lexicon.ordered() if (text := text_of(word))}
    size = max(_VOLUME_SIZE, sum(map(len, texts.values())) // _MAX_VOLUMES + 1)
    found: dict[int, dict[str, str]] = {}
    filled = 0
    for word, text in texts.items():
        found.setdefault(filled // size, {})[word] = text
        filled += len(text)
    return list(found.values())


def young_words(pool: Pool) -> dict[str, str]:
    """Return the puzzle words that young readers know, with their clues; none if they are too few."""
    told = pool.audience.told
    clues = {word: told(clue) or "" for word, clue in young_clues().items() if pool.is_puzzle_word(word)}
    return clues if len(clues) >= _FEWEST_YOUNG else {}


def keyboard_letters(lexicon: Lexicon, lengths: set[int]) -> list[str]:
    """Return the letters that the games may need, or none if they are too many for a keyboard."""
    letters = set(split_letters("".join(lexicon.ordered(sorted(lengths)))))
    return sorted(letters) if len(letters) <= _MAX_KEYS else []
