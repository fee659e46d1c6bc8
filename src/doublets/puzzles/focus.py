"""What a sheet teaches, as far as dealing needs to know. `phonics/focus.py` knows the sounds."""

from collections.abc import Collection, Mapping

KEEPS, STRAYS, CLASHES = -1, 1, 12  # what a word adds to its cost, by how it goes with the week's sound


class Focus:
    """Practises nothing, and favours no word."""

    is_required = False  # whether each ladder must have one of the practice words

    @property
    def practice_words(self) -> frozenset[str]:
        """The words that children know and that have what is practised."""
        return frozenset()

    def is_met_by(self, words: Collection[str]) -> bool:
        """Return whether some words have a practice word, or need none."""
        return not self.is_required or not self.practice_words.isdisjoint(words)

    def extra_costs(self, class_words: Collection[str]) -> Mapping[str, int]:
        """Return what some words add to their cost beside a class's words. The favoured add less than 0."""
        return {}
