"""The site's words and meanings, in many small files, so that a page loads only what it needs."""

from collections.abc import Callable, Mapping, Set
from typing import Any

from doublets.puzzles.pool import Pool
from doublets.wordlists.bundled import ENABLE, NESTED, BundledLexicon
from doublets.wordlists.lexicon import Lexicon

Group = dict[str, Any]
WordFiles = dict[str, dict[int, list[Group]]]

OWN_LIST = "site"
# In characters. A sheet needs all the clues of one length, and a ladder only a few definitions.
CLUES_A_VOLUME, DEFINITIONS_A_VOLUME = 24_000, 11_000
_MAX_VOLUMES = 100


def site_lists(lexicon: Lexicon) -> dict[str, Lexicon]:
    """Return the lists that the solver offers, each contained in the next."""
    return {each.name if each.is_bundled else OWN_LIST: each for each in lexicon.nested_lists()}


def separate_lists(lexicon: Lexicon, pool: Pool) -> dict[str, Lexicon]:
    """Return the lists that the solver offers beside the nested ones."""
    if not lexicon.is_bundled or lexicon.name not in NESTED or pool.audience.is_school:
        return {}
    return {ENABLE: pool.audience.view(BundledLexicon(ENABLE, lexicon.spelling))}


def word_files(lexicon: Lexicon, pool: Pool) -> WordFiles:
    """Return the groups of words by kind of file and by length.

    Most questions need only "words", the solver's own list. "rare" has what the larger lists add to it.
    """
    lists = lexicon.nested_lists()
    usual = lists.index(lexicon)
    nested = {n: _word_groups(lists, pool, n) for n in lists[-1].lengths()}
    rare = {n: [group for group in groups if group["list"] > usual] for n, groups in nested.items()}
    files = {
        "words": {n: [group for group in groups if group["list"] <= usual] for n, groups in nested.items()},
        "rare": {n: groups for n, groups in rare.items() if groups},
    }
    for name, other in separate_lists(lexicon, pool).items():  # all else about a word is in the nested lists
        files[name] = {}
        for length in other.lengths():
            words = other.accepted().of_length(length)
            files[name][length] = _split({"list": 0}, words, {"mild": words - other.of_length(length)})
    return files


def list_size(files: WordFiles, number: int, *kinds: str) -> int:
    """Return how many words the list of that number offers."""
    groups = (group for kind in kinds for groups in files[kind].values() for group in groups)
    return sum(
        group["words"].count(" ") + 1 for group in groups if group["list"] <= number and "mild" not in group
    )


def _word_groups(lists: list[Lexicon], pool: Pool, length: int) -> list[Group]:
    """Return the words of one length, grouped by what is known about them.

    ``list`` is the index of the smallest list that has them; one past the last means that they are only ends.
    A hidden word is mild too, so that the site accepts it and never offers it.
    """
    largest = lists[-1]
    nested = [lexicon.accepted().of_length(length) for lexicon in lists]
    mild = nested[-1] - largest.of_length(length)
    marks = {
        "mild": mild,
        "puzzle": pool.puzzle_words(length),
        "grim": pool.audience.grim,
        "inflected": pool.vocabulary.inflected,
        "hidden": set(filter(pool.audience.hides, mild.union(largest.names(length)))),
    }
    by_familiarity = sorted(largest.by_familiarity(length).items())
    groups = []
    smaller: Set[str] = frozenset()
    for number, words in enumerate([*nested, frozenset(largest.names(length))]):
        added = words - smaller
        for familiarity, equals in by_familiarity:
            groups += _split({"list": number, "familiarity": familiarity}, added & equals, marks)
        smaller = words
    return groups


def _split(facts: Group, words: Set[str], marks: Mapping[str, Set[str]]) -> list[Group]:
    """Return some words in groups: each has the ``facts``, and the name of each mark that its words have."""
    parts = [(facts, words)] if words else []
    for name, marked in reversed(list(marks.items())):
        divided = []
        for known, some in parts:
            divided += [(known, some - marked), (known | {name: True}, some & marked)]
        parts = [(known, some) for known, some in divided if some]
    return [known | {"words": " ".join(sorted(some))} for known, some in parts]


def volumes(words: list[str], text_of: Callable[[str], str | None], least_size: int) -> list[dict[str, str]]:
    """Return the words' clues or definitions, cut up in their order like a large dictionary."""
    texts = {word: text for word in words if (text := text_of(word))}
    size = max(least_size, sum(map(len, texts.values())) // _MAX_VOLUMES + 1)
    found: dict[int, dict[str, str]] = {}
    filled = 0
    for word, text in texts.items():
        found.setdefault(filled // size, {})[word] = text
        filled += len(text)
    return list(found.values())
