"""The rules of the puzzle, written apart from the product. Tests and benchmarks verify answers with it."""

import unicodedata
from collections.abc import Collection, Container, Sequence
from itertools import pairwise


def letters(word: str) -> list[str]:
    result: list[str] = []
    for character in word.replace("ς", "σ"):
        if unicodedata.category(character).startswith("M"):
            result[-1] += character
        else:
            result.append(character)
    return result


def is_step(before: str, after: str, moves: Collection[str] = ("change",)) -> bool:
    a, b = letters(before), letters(after)
    if len(a) == len(b):
        changed = sum(x != y for x, y in zip(a, b, strict=True))
        return ("change" in moves and changed == 1) or (
            "anagram" in moves and a != b and sorted(a) == sorted(b)
        )
    longer, shorter, move = (a, b, "remove") if len(a) > len(b) else (b, a, "add")
    return move in moves and any(longer[:at] + longer[at + 1 :] == shorter for at in range(len(longer)))


def is_ladder(
    ladder: Sequence[str], start: str, end: str, words: Container[str], moves: Collection[str] = ("change",)
) -> bool:
    joins_the_ends = (ladder[0], ladder[-1]) == (start, end)
    legal = all(is_step(before, after, moves) for before, after in pairwise(ladder))
    return joins_the_ends and legal and all(word in words for word in ladder[1:-1])


def wildcard_neighbors(words: Collection[str]) -> dict[str, list[str]]:
    """Return the classic graph of words with one character a letter, by the textbook dict of patterns."""
    buckets: dict[str, list[str]] = {}
    for word in words:
        for at in range(len(word)):
            buckets.setdefault(f"{word[:at]}_{word[at + 1 :]}", []).append(word)
    neighbors: dict[str, list[str]] = {word: [] for word in words}
    for bucket in buckets.values():
        if len(bucket) > 1:
            for word in bucket:
                neighbors[word] += [other for other in bucket if other != word]
    return neighbors


def island_of(start: str, words: set[str]) -> set[str]:
    """Return the words that changing, adding and removing letters lead to."""
    letters, island, queue = ["", *set("".join(words))], {start}, [start]
    for word in queue:
        cuts = [(word[:at], word[at + gone :]) for at in range(len(word) + 1) for gone in (0, 1)]
        found = (words & {head + letter + tail for head, tail in cuts for letter in letters}) - island
        island |= found
        queue += found
    return island
