"""The kernels in plain Python. They state the contract that the C twins in ``native/`` also keep.

A graph is two arrays of 32-bit numbers: the neighbours of word n are ``targets[offsets[n]:offsets[n + 1]]``,
in order.
"""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator

ENGINE = "Python"
SWEEP_SOURCES = 4096  # the most sources that one call of `sweep` or `reach` takes

# The bits of ``moves``.
_CHANGE = 1
_ADD = 2
_REMOVE = 4
_ANAGRAM = 8
_COMMON = "\nabcdefghijklmnopqrstuvwxyz"


def characters(data: bytes) -> str:
    """Return the distinct characters of UTF-8, in order. U+FFFD stands for bad bytes.

    >>> characters("żaba".encode())
    'abż'
    """
    text = data.decode(errors="replace")
    unusual = text.encode().translate(None, _COMMON.encode()).decode()  # little is left to visit one by one
    common = [character for character in _COMMON if character in text]
    return "".join(sorted({*common, *unusual}))


def sift(data: bytes, letters: str) -> tuple[dict[int, bytes], int, bytes]:
    """Return the lines of UTF-8 that have only these letters, their number, and the other lines.

    The first come in a block for each length. Each of the others keeps its newline.

    >>> sift(b"cat\\nRat\\nat\\nact", "act")
    ({2: b'at', 3: b'cat\\nact'}, 3, b'Rat\\n')
    """
    in_ascii = bytes(byte for byte in letters.encode() if byte < 128)
    lines = data.decode(errors="surrogateescape").split("\n")
    others = []
    if "" in lines or data.translate(None, in_ascii + b"\n"):  # quicker than asking each line
        fits = frozenset(letters).issuperset
        others = [line for line in lines if not (line and fits(line))]
        lines = [line for line in lines if line and fits(line)]
    groups: dict[int, list[str]] = {}
    for line in lines:
        try:  # faster than setdefault, which makes a list for every line
            groups[len(line)].append(line)
        except KeyError:
            groups[len(line)] = [line]
    blocks = {length: "\n".join(groups[length]).encode() for length in sorted(groups)}
    return blocks, len(lines), "\n".join([*others, ""]).encode(errors="surrogateescape")


def link(text: str, moves: int, max_links: int) -> tuple[bytes, bytes] | None:
    """Return offsets and targets for distinct words, a line each, or None past ``max_links`` links."""
    from array import array
    from itertools import accumulate, chain

    if not 0 <= moves <= 15 or not 0 <= max_links < 2**32 or (text and not text.endswith("\n")):
        raise ValueError("bad moves, bad limit, or a last word without its newline")
    words = text.split("\n")[:-1]
    rows: list[list[int]] = [[] for _ in words]
    links = 0
    for clique in _cliques(words, moves):
        links += len(clique) * (len(clique) - 1)
        if links > max_links:
            return None
        for at, number in enumerate(clique):
            rows[number] += clique[:at] + clique[at + 1 :]
    if moves & (_ADD | _REMOVE):
        for longer, shorter in _removals(words):
            if moves & _REMOVE:
                rows[longer].append(shorter)
            if moves & _ADD:
                rows[shorter].append(longer)
    offsets = array("I", accumulate(map(len, rows), initial=0))
    if offsets[-1] > max_links:
        return None
    return offsets.tobytes(), array("I", chain.from_iterable(map(sorted, rows))).tobytes()


def _cliques(words: list[str], moves: int) -> Iterator[list[int]]:
    """Yield the groups of words that differ in just one place, and the groups of anagrams."""
    by_length: dict[int, list[int]] = {}
    for number, word in enumerate(words):
        by_length.setdefault(len(word), []).append(number)
    for length, numbers in by_length.items():
        same_length = [words[number] for number in numbers]
        if moves & _CHANGE:
            for at in range(length):
                yield from _groups(numbers, [word[:at] + word[at + 1 :] for word in same_length])
        if moves & _ANAGRAM:
            yield from _groups(numbers, ["".join(sorted(word)) for word in same_length])


def _groups(numbers: list[int], keys: list[str]) -> Iterator[list[int]]:
    """Yield the groups of two or more numbers whose keys are equal."""
    first: dict[str, int] = {}
    groups: dict[int, list[int]] = {}
    for number, leader in zip(numbers, map(first.setdefault, keys, numbers), strict=True):
        if leader != number:
            groups.setdefault(leader, [leader]).append(number)
    yield from groups.values()


def _removals(words: list[str]) -> Iterator[tuple[int, int]]:
    """Yield the numbers of each word and of each word that it becomes by losing a letter."""
    numbers = {word: number for number, word in enumerate(words)}
    for number, word in enumerate(words):
        for shorter in numbers.keys() & {word[:at] + word[at + 1 :] for at in range(len(word))}:
            yield number, numbers[shorter]


class Graph:
    """An immutable graph of numbered words."""

    def __init__(self, offsets: bytes, targets: bytes) -> None:
        from itertools import pairwise

        if not offsets or len(offsets) % 4 or len(targets) % 4:
            raise ValueError("offsets and targets are arrays of 32-bit numbers")
        starts = memoryview(offsets).cast("I").tolist()
        ends = memoryview(targets).cast("I").tolist()
        ordered = starts[0] == 0 and starts[-1] == len(ends) and starts == sorted(starts)
        if not ordered or max(ends, default=-1) >= len(starts) - 1:
            raise ValueError("offsets and targets do not describe a graph")
        self._rows = [ends[first:last] for first, last in pairwise(starts)]

    def _check(self, *numbers: int) -> None:
        if not all(0 <= number < len(self._rows) for number in numbers):
            raise IndexError("no word has that number")

    def _around(self, level: set[int]) -> set[int]:
        """Return the neighbours of all the words of a level."""
        return set().union(*map(self._rows.__getitem__, level))

    def ladder(self, start: int, end: int) -> list[int] | None:
        """Return the shortest path that has the lowest numbers, read from the start. Links go both ways."""
        self._check(start, end)
        ahead, behind = [{start}], [{end}]
        seen_ahead, seen_behind = {start}, {end}
        while ahead[-1].isdisjoint(behind[-1]):
            forward = len(ahead[-1]) <= len(behind[-1])
            levels, seen = (ahead, seen_ahead) if forward else (behind, seen_behind)
            levels.append(self._around(levels[-1]) - seen)
            if not levels[-1]:
                return None
            seen |= levels[-1]
        ahead[-1] &= behind.pop()
        for depth in reversed(range(1, len(ahead) - 1)):
            ahead[depth] &= self._around(ahead[depth + 1])
        path = [start]
        for level in ahead[1:] + behind[::-1]:
            onward = level.intersection(self._rows[path[-1]])
            if not onward:
                raise ValueError("a link goes only one way")
            path.append(min(onward))
        return path

    def distances(self, source: int) -> list[int]:
        """Return the steps from the source to every word; -1 where there is no ladder."""
        self._check(source)
        steps = [-1] * len(self._rows)
        steps[source] = 0
        queue = [source]
        for number in queue:
            for neighbor in self._rows[number]:
                if steps[neighbor] < 0:
                    steps[neighbor] = steps[number] + 1
                    queue.append(neighbor)
        return steps

    def sweep(self, sources: list[int]) -> tuple[list[int], list[int]]:
        """Search from all the sources at once, one bit for each. Links go both ways.

        Return each source's greatest distance, and the number of (source, word) pairs at each distance.
        """
        fresh = self._bits_of(sources)
        reached = dict(fresh)
        farthest = [0] * len(sources)
        pairs = []
        alive = (1 << len(sources)) - 1  # the sources that are still finding new words
        while fresh:
            pairs.append(sum(map(int.bit_count, fresh.values())))
            fresh = self._spread(fresh.get, self._around(set(fresh)), reached)
            still_alive = 0
            for bits in fresh.values():
                still_alive |= bits
            _set_steps(farthest, alive & ~still_alive, len(pairs) - 1)
            alive = still_alive
        return farthest, pairs

    def _bits_of(self, sources: list[int]) -> dict[int, int]:
        """Return the bits of each source: bit n stands for ``sources[n]``."""
        self._check(*sources)
        if len(sources) > SWEEP_SOURCES:
            raise ValueError("too many sources for one sweep")
        bits: dict[int, int] = {}
        for bit, source in enumerate(sources):
            bits[source] = bits.get(source, 0) | 1 << bit
        return bits

    def _spread(
        self, fresh: Callable[[int], int | None], candidates: set[int], reached: dict[int, int]
    ) -> dict[int, int]:
        """Return, for each candidate, the sources that reach it for the first time."""
        arrivals = {}
        for number in candidates:
            before = now = reached.get(number, 0)
            for bits in filter(None, map(fresh, self._rows[number])):  # of each neighbour that has fresh ones
                now |= bits
            if now != before:
                reached[number] = now
                arrivals[number] = now ^ before
        return arrivals

    def reach(self, sources: list[int], rungs: bytes) -> list[int]:
        """Return, for each source, the steps of its longest shortest path that has only rungs inside it.

        ``rungs`` has a byte for each word, which is not 0 for a rung. Links go both ways.
        """
        fresh = self._bits_of(sources)
        if len(rungs) != len(self._rows):
            raise ValueError("rungs has one byte for each word")
        reached = dict(fresh)
        by_rungs = fresh  # the part of the newest level that paths of rungs alone have reached
        farthest = [0] * len(sources)
        steps = 0
        alive = (1 << len(sources)) - 1
        while alive:
            arrivals = self._pushed(fresh, alive).items()
            fresh = {number: new for number, bits in arrivals if (new := bits & ~reached.get(number, 0))}
            reached.update({number: reached.get(number, 0) | bits for number, bits in fresh.items()})
            arrivals = self._pushed(by_rungs, alive).items()
            by_rungs = {}
            still_alive = 0
            for number, bits in arrivals:
                new = bits & fresh.get(number, 0)
                still_alive |= new
                if new and rungs[number]:
                    by_rungs[number] = new
            _set_steps(farthest, alive & ~still_alive, steps)
            alive = still_alive
            steps += 1
        return farthest

    def _pushed(self, level: dict[int, int], alive: int) -> dict[int, int]:
        """Return, for each neighbour of a level, the living sources that the level hands to it."""
        arrivals: dict[int, int] = {}
        for number, bits in level.items():
            if living := bits & alive:
                for neighbor in self._rows[number]:
                    arrivals[neighbor] = arrivals.get(neighbor, 0) | living
        return arrivals

    def structure(self) -> tuple[bytes, bytes, bytes, bytes]:
        """Return arrays of the islands' sizes, their members, the cut words, and the bridges' two ends.

        All are in order; islands go by their first words. Links go both ways.
        """
        from array import array
        from itertools import chain

        depth = [0] * len(self._rows)  # 0 until a word is visited
        low = [0] * len(self._rows)
        cuts: set[int] = set()
        bridges: list[tuple[int, int]] = []
        islands = []
        for root in range(len(self._rows)):
            if not depth[root]:
                islands.append(sorted(self._explore(root, depth, low, cuts, bridges)))
        return (
            array("I", map(len, islands)).tobytes(),
            array("I", chain(*islands)).tobytes(),
            array("I", sorted(cuts)).tobytes(),
            array("I", chain(*sorted(bridges))).tobytes(),
        )

    def _explore(
        self, root: int, depth: list[int], low: list[int], cuts: set[int], bridges: list[tuple[int, int]]
    ) -> list[int]:
        """Return the root's island, and note its cut words and bridges.

        This is Hopcroft and Tarjan's depth-first search, with an explicit stack. ``low`` is the least depth
        that a word's subtree links to; if that is not above the parent, the subtree hangs on it alone.
        """
        depth[root] = 1
        island = [root]
        root_children = 0
        stack = [(root, -1, iter(self._rows[root]))]
        while stack:
            word, parent, neighbors = stack[-1]
            for neighbor in neighbors:
                if not depth[neighbor]:
                    depth[neighbor] = low[neighbor] = depth[word] + 1
                    island.append(neighbor)
                    stack.append((neighbor, word, iter(self._rows[neighbor])))
                    break
                if depth[neighbor] < low[word] and neighbor != parent:
                    low[word] = depth[neighbor]
            else:
                stack.pop()
                if parent < 0:
                    continue
                low[parent] = min(low[parent], low[word])
                if parent == root:
                    root_children += 1
                if low[word] >= depth[parent] and (parent != root or root_children > 1):
                    cuts.add(parent)
                if low[word] > depth[parent]:
                    bridges.append((min(parent, word), max(parent, word)))
        return island


def _set_steps(farthest: list[int], finished: int, steps: int) -> None:
    """Give the steps to each source whose bit is set in ``finished``."""
    while finished:
        bit = finished.bit_length() - 1
        farthest[bit] = steps
        finished ^= 1 << bit
