"""Rank the less familiar words of `common` by how many ladders between everyday words use them.

Read the top of a ranking, name the odd words in labels/rare.txt, rebuild, and rank again.
"""

import argparse
import random
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence, Set
from string import ascii_lowercase

from doublets.wordlists.bundled import EVERYDAY, BundledLexicon

Graph = Mapping[str, Sequence[str]]


def graph_of(words: Set[str], resize: bool) -> Graph:
    """Return each word's neighbours by a change, and with ``resize`` by adding or removing a letter too."""
    graph: dict[str, set[str]] = {word: set() for word in words}
    for word in words:
        for at in range(len(word)):
            middles = [*ascii_lowercase, ""] if resize else ascii_lowercase
            for other in {word[:at] + middle + word[at + 1 :] for middle in middles} & words - {word}:
                graph[word].add(other)
                graph[other].add(word)
    return {word: sorted(near) for word, near in graph.items()}


def shares(graph: Graph, target: str, starts: Set[str]) -> dict[str, float]:
    """Return each rung's share of the shortest ladders to the target, summed over the starts (Brandes)."""
    steps, ladders, order = {target: 0}, Counter({target: 1}), [target]
    for word in order:
        for other in graph[word]:
            if other not in steps:
                steps[other] = steps[word] + 1
                order.append(other)
            if steps[other] > steps[word]:
                ladders[other] += ladders[word]
    share = dict.fromkeys(order, 0.0)
    for word in reversed(order):
        for other in graph[word]:
            if 0 < steps[other] < steps[word]:
                share[other] += (share[word] + (word in starts)) * ladders[other] / ladders[word]
    return share


def ranking(graph: Graph, targets: Iterable[str], starts: Set[str]) -> list[tuple[str, float]]:
    """Return the words that are rungs, the busiest first, each with how many pairs' ladders it carries."""
    totals = dict.fromkeys(graph, 0.0)
    for target in targets:
        for word, share in shares(graph, target, starts).items():
            totals[word] += share
    return sorted((row for row in totals.items() if row[1]), key=lambda row: (-row[1], row[0]))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("lengths", type=int, nargs="+", metavar="LENGTH", help="the lengths of the words")
    add("--resize", action="store_true", help="also add and remove letters")
    add("--to", metavar="WORD", help="count only the ladders to this word")
    add("--targets", type=int, default=300, metavar="N", help="how many everyday words to sample as targets")
    add("--seed", type=int, default=1, metavar="N", help="the seed of that sample")
    add("--top", type=int, default=300, metavar="N", help="how many words to print")
    options = parser.parse_args()
    lexicon = BundledLexicon("common")
    words = {word for length in options.lengths for word in lexicon.unpack(length)}
    if options.to and options.to not in words:
        parser.error(f"`common` has no word {options.to!r} of those lengths")
    puzzle_words = lexicon.puzzle_words()
    everyday = {word for word in words if lexicon.familiarity(word) >= EVERYDAY and word in puzzle_words}
    sample = random.Random(options.seed).sample(sorted(everyday), min(options.targets, len(everyday)))
    rows = ranking(graph_of(words, options.resize), [options.to] if options.to else sample, everyday)
    for word, pairs in [row for row in rows if row[0] not in everyday][: options.top]:
        print(f"{word}\t{pairs:.1f}")


if __name__ == "__main__":
    main()
