"""Sets of end words as big integers, so that one ``&`` or ``|`` works on thousands of them at once."""

from collections import defaultdict
from collections.abc import Iterable

from doublets.wordlists.letters import split_letters

EndSet = int  # bit n stands for the n-th word of an `Ends`


class Ends:
    """Some end words, each with a bit.

    >>> ends = Ends(["cat", "cot", "dog"])
    >>> bin(ends.set_of(["cat", "dog"])), ends.first(0b110)
    ('0b101', 'cot')
    >>> ends.by_differences("cog") == {1: ends.set_of(["cot", "dog"]), 2: ends.set_of(["cat"])}
    True
    """

    def __init__(self, words: list[str]) -> None:
        self.words = words
        self._bits = {word: 1 << n for n, word in enumerate(words)}
        self._of_length: dict[int, EndSet] = defaultdict(int)
        self._with_letter: dict[tuple[int, str], EndSet] = defaultdict(int)
        for word, bit in self._bits.items():
            letters = split_letters(word)
            self._of_length[len(letters)] |= bit
            for place_and_letter in enumerate(letters):
                self._with_letter[place_and_letter] |= bit

    def set_of(self, words: Iterable[str]) -> EndSet:
        """Return the set of those of the words that are here."""
        return sum(self._bits.get(word, 0) for word in set(words))

    def first(self, ends: EndSet) -> str:
        """Return the first word of a set that is not empty."""
        return self.words[(ends & -ends).bit_length() - 1]

    def from_place(self, place: int) -> EndSet:
        """Return the set of the word at this place and all after it."""
        return -1 << max(place, 0)

    def of_length(self, length: int) -> EndSet:
        """Return the set of the words with this many letters."""
        return self._of_length.get(length, 0)

    def by_differences(self, word: str) -> dict[int, EndSet]:
        """Return the words in sets, by the number of places in which they differ from ``word``."""
        letters = split_letters(word)
        by_matches = [-1]  # by_matches[n] has the words that match in n of the places seen so far
        for place_and_letter in enumerate(letters):
            same = self._with_letter.get(place_and_letter, 0)
            staying, gaining = [*by_matches, 0], [0, *by_matches]
            by_matches = [stay & ~same | gain & same for stay, gain in zip(staying, gaining, strict=True)]
        result: dict[int, EndSet] = defaultdict(int)
        for length, of_length in self._of_length.items():
            for matches, matching in enumerate(by_matches):
                if matching & of_length:
                    result[max(length, len(letters)) - matches] |= matching & of_length
        return result
