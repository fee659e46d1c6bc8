"""Chance that repeats on every platform and Python version."""

import random
from collections.abc import Iterable, Sequence
from typing import TypeVar

T = TypeVar("T")


class Dice:
    """Random choices from a seed.

    It uses ``Random.random`` alone: Python promises its sequence for a seed, but not that of `shuffle`.
    """

    def __init__(self, seed: str) -> None:
        self._random = random.Random()
        self._random.seed(seed.encode(errors="backslashreplace"), version=2)

    def chance(self) -> float:
        """Return a number from 0 to below 1."""
        return self._random.random()

    def pick(self, items: Sequence[T]) -> T:
        return items[int(self._random.random() * len(items))]

    def shuffled(self, items: Iterable[T]) -> list[T]:
        return sorted(items, key=lambda _: self._random.random())


def fresh_seed() -> str:
    """Return a random seed that is short enough to copy from paper."""
    return str(random.SystemRandom().randrange(10**8))
