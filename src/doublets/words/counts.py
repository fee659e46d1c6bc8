"""How common words are, by numbers that a file or a corpus gives them."""

from __future__ import annotations


class Counts(dict[str, float]):
    """A number for each word, larger for the commoner ones."""

    _extremes: tuple[float, float] | None = None

    def median(self) -> float:
        return sorted(self.values())[len(self) // 2]

    def rarity(self, count: float) -> int:
        """Return 1 for the largest count, and 1 more each time it halves. No count is half the smallest.

        >>> counts = Counts(cat=80, cot=20)
        >>> counts.rarity(80), counts.rarity(20), counts.rarity(0)
        (1, 3, 4)
        """
        from math import log2

        if self._extremes is None:
            positive = [value for value in self.values() if value > 0] or [1]
            self._extremes = min(positive), max(positive)
        least, most = self._extremes
        return 1 + round(log2(most) - (log2(count) if count > 0 else log2(least) - 1))
