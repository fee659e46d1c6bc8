"""All shortest ladders of one question: counted, listed, or ranked by how familiar their words are."""

from collections import Counter
from collections.abc import Callable, Iterator

from doublets.wordlists.ladder import Ladder

Familiarity = Callable[[str], float]


class Routes:
    """The layers of a search, with the steps between them."""

    def __init__(self, layers: list[set[str]], neighbors: Callable[[str], set[str]]) -> None:
        self._neighbors = neighbors
        self.layers = layers
        self.steps = len(layers) - 1
        (self.start,) = layers[0]
        (self.end,) = layers[-1]
        self._onward: dict[tuple[int, str], list[str]] = {}

    @property
    def repeats(self) -> list[str]:
        """The words that stand in more than one layer, as only ``via`` words can make them."""
        layers_of = Counter(word for layer in self.layers for word in layer)
        return sorted(word for word, layers in layers_of.items() if layers > 1)

    def onward(self, step: int, word: str) -> list[str]:
        """Return, in order, the words that can follow one that stands ``step`` steps from the start."""
        key = (step, word)
        if key not in self._onward:
            self._onward[key] = sorted(self.layers[step + 1] & self._neighbors(word))
        return self._onward[key]

    def count(self, within: list[set[str]] | None = None) -> int:
        """Return the number of ladders, or of those ``within`` narrower layers, without listing them."""
        layers = within or self.layers
        ways = {self.end: 1}  # from each word of a layer to the end
        for step in reversed(range(self.steps)):
            ways = {word: sum(ways.get(n, 0) for n in self.onward(step, word)) for word in layers[step]}
        return ways[self.start]

    def __iter__(self) -> Iterator[Ladder]:
        """Yield the ladders in alphabetical order. No branch is a dead end, so each comes at once."""
        ladder: list[str] = []
        choices = [iter([self.start])]  # for each step so far, the words still to try there
        while choices:
            word = next(choices[-1], None)
            step = len(choices) - 1
            del ladder[step:]
            if word is None:
                choices.pop()
            elif step == self.steps:
                yield Ladder([*ladder, word])
            else:
                ladder.append(word)
                choices.append(iter(self.onward(step, word)))

    def most_familiar(self, familiarity: Familiarity) -> Ladder:
        """Return the ladder whose rarest rung is commonest; then the commonest in sum; then the first.

        The two need a pass each. With the rungs 9-9-1 or 5-5-5 to go, the second is better; but after a rung
        of 1 both have the same rarest rung, and the first wins on its sum.
        """
        sums = self._best_sums(familiarity, floor=self._best_rarest_rung(familiarity))
        ladder = [self.start]
        for step in range(self.steps):
            best = sums[step + 1]
            choices = [word for word in self.onward(step, ladder[-1]) if word in best]
            ladder.append(max(choices, key=best.__getitem__))  # of equals, `max` takes the first
        return Ladder(ladder)

    def _best_rarest_rung(self, familiarity: Familiarity) -> float:
        """Return the greatest familiarity that all the rungs of some ladder reach."""
        rarest = {self.end: float("inf")}  # for each word of a layer, on its best way to the end
        for step in reversed(range(1, self.steps)):
            rarest = {
                word: min(familiarity(word), max(rarest[after] for after in self.onward(step, word)))
                for word in self.layers[step]
            }
        return max(rarest.values())

    def _best_sums(self, familiarity: Familiarity, floor: float) -> dict[int, dict[str, float]]:
        """Return, by step, the best sum from each word that has a way on with no rung below ``floor``."""
        sums: dict[int, dict[str, float]] = {self.steps: {self.end: 0}}
        for step in reversed(range(1, self.steps)):
            later = sums[step + 1]
            sums[step] = {}
            for word in self.layers[step]:
                rests = [later[after] for after in self.onward(step, word) if after in later]
                if rests and familiarity(word) >= floor:
                    sums[step][word] = familiarity(word) + max(rests)
        return sums
