"""The C kernels answer as their Python twins do, and stay within their memory on any arguments."""

import importlib
import random
from array import array
from collections.abc import Callable
from contextlib import suppress
from itertools import accumulate
from typing import Any

from doublets.solver.graph import python_kernels

TWINS: list[Any] = [importlib.import_module("doublets.solver.graph._native"), python_kernels]


def seeds() -> list[bytes]:
    """The first two bytes of an input are the moves and a source. The rest serves as text and as a graph."""
    texts = ["cat\ncot\ncog\ndog\nact\nat\ncoat", "żaba\nżab\nbaża\n𠀀中\n𠀁中\n\n€", "\2\1\1\1\2\0\0"]
    return [bytes([moves, 1]) + text.encode() for moves in (1, 7, 15) for text in texts]


def mutated(data: bytes, dice: random.Random) -> bytes:
    """Return the input with more words, each near one that it has, so that the graph grows."""
    for _ in range(dice.randint(1, 30)):
        word = dice.choice(data[2:].split(b"\n"))
        at = dice.randint(0, len(word))
        data += b"\n" + word[:at] + dice.choice([b"", b"a", b"b", b"c"]) + word[at + dice.randint(0, 1) :]
    return data


def _agreed(call: Callable[[Any], Any], twins: list[Any] = TWINS) -> Any:
    """Return what both twins give, which may be the same kind of refusal."""
    results = []
    for twin in twins:
        try:
            results.append(call(twin))
        except (ValueError, IndexError) as error:
            results.append(type(error))
    assert results[0] == results[1], f"the twins differ: {results}"
    return results[0]


def _graph_calls(data: bytes, source: int, words: int) -> list[Callable[[Any], Any]]:
    sources = [byte % max(words, 1) for byte in data[: len(data) % 300]]
    rungs = bytes(byte % 3 for byte in data[:words])
    return [
        lambda graph: graph.ladder(source, words - 1),
        lambda graph: graph.distances(source),
        lambda graph: graph.sweep(sources),
        lambda graph: graph.reach(sources, rungs),
        lambda graph: graph.structure(),
    ]


def check(data: bytes) -> None:
    (moves, source), data = data[:2].ljust(2, b"\0"), data[2:]
    text = data.decode(errors="ignore")
    _agreed(lambda twin: twin.characters(data))
    _agreed(lambda twin: twin.sift(data, text[:source].replace("\n", "")))

    words = sorted(set(text.split()))
    lines, limit = "".join(f"{word}\n" for word in words), 10**6 if moves < 128 else source
    linked = _agreed(lambda twin: twin.link(lines, moves % 17, limit))
    if isinstance(linked, tuple) and moves % 17 & 6 in (0, 6):  # with both add and remove, or neither
        graphs = [twin.Graph(*linked) for twin in TWINS]
        for call in _graph_calls(data, source, len(words)):
            _agreed(call, graphs)

    # Repeated words and one-way links break the contract, so any answer will do that the sanitizers let by.
    with suppress(ValueError):
        TWINS[0].link(data.decode(errors="surrogateescape") + "\n" * (source % 2), moves % 16, 10**5)
    offsets = array("I", accumulate((byte % 4 for byte in data[:source]), initial=0))
    targets = array("I", (byte % len(offsets) for byte in data[source:][: offsets[-1]]))
    arrays = (offsets.tobytes(), targets.tobytes()) if moves < 192 else (data[:source], data[source:])
    if _agreed(lambda twin: bool(twin.Graph(*arrays))) is True:
        for call in _graph_calls(data, moves % len(offsets), len(offsets) - 1):
            with suppress(ValueError, IndexError):
                call(TWINS[0].Graph(*arrays))
