"""The distances between all pairs of words, a block of sources at a time, on threads."""

import os
import threading
from collections.abc import Callable
from itertools import zip_longest
from typing import NamedTuple

from doublets.solver.graph import kernels
from doublets.solver.graph.adjacency import Adjacency

Progress = Callable[[int], None]  # told how many more words are done


class Distances(NamedTuple):
    farthest: list[int]  # for each source, the steps to the word farthest from it
    pairs: list[int]  # the number of unordered pairs 1, 2, 3... steps apart


def all_pairs(adjacency: Adjacency, sources: list[int], progress: Progress = lambda _: None) -> Distances:
    """Return the distances among ``sources``, which are the words of one or more whole islands."""
    size = kernels.SWEEP_SOURCES
    blocks = [sources[first : first + size] for first in range(0, len(sources), size)]
    results: list[tuple[list[int], list[int]]] = [([], [])] * len(blocks)
    waiting = list(range(len(blocks)))
    failures: list[BaseException] = []

    def work() -> None:
        while not failures:
            try:
                number = waiting.pop()
            except IndexError:
                return
            try:
                results[number] = adjacency.graph.sweep(blocks[number])
                progress(len(blocks[number]))
            except BaseException as failure:
                failures.append(failure)

    # The calling thread works too, so Ctrl-C reaches a kernel; the others are daemons and delay no exit.
    threads = [
        threading.Thread(target=work, daemon=True) for _ in range(min(_thread_count(), len(blocks)) - 1)
    ]
    for thread in threads:
        thread.start()
    work()
    for thread in threads:
        if not failures:
            thread.join()
    if failures:
        raise failures[0]
    farthest = [steps for block, _ in results for steps in block]
    by_distance = zip_longest(*(pairs[1:] for _, pairs in results), fillvalue=0)
    return Distances(farthest, [sum(counts) // 2 for counts in by_distance])  # each pair was found twice


def _thread_count() -> int:
    if kernels.ENGINE != "C":
        return 1  # the Python kernels hold the GIL
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1
