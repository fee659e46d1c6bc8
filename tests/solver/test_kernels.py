"""One suite for both twins of each kernel."""

import importlib
import importlib.util
import random
import signal
from array import array
from collections import Counter
from functools import partial
from itertools import accumulate, chain

import networkx as nx
import pytest
from checker import wildcard_neighbors
from hypothesis import given
from hypothesis import strategies as st
from oracle import EVERY_SET_OF_MOVES, graph_of, shortest_ladders

import doublets
from doublets.solver.graph.kernels import MOVE_BITS


@pytest.fixture(params=["python_kernels", "_native"], scope="module")
def kernels(request, need):
    name = f"doublets.solver.graph.{request.param}"
    need(importlib.util.find_spec(name), "the C extension, which needs a compiler")
    return importlib.import_module(name)


def numbers(items):
    return array("I", items).tobytes()


def arrays(graph):
    rows = [sorted(graph[node]) for node in range(len(graph))]
    return numbers(accumulate(map(len, rows), initial=0)), numbers(chain.from_iterable(rows))


@given(st.sets(st.text("abж𠀀", min_size=1, max_size=4), max_size=40), st.sampled_from(EVERY_SET_OF_MOVES))
def test_link(kernels, words, moves):
    words = sorted(words)
    expected = arrays(nx.convert_node_labels_to_integers(graph_of(words, moves)))
    text, bits = "".join(f"{word}\n" for word in words), sum(MOVE_BITS[move] for move in moves.split(","))
    links = len(expected[1]) // 4
    assert kernels.link(text, bits, links) == expected
    assert links == 0 or kernels.link(text, bits, links - 1) is None


GRAPHS = [nx.gnm_random_graph(n, m, seed=n) for n, m in [(1, 0), (9, 7), (40, 60), (257, 280), (700, 1500)]]


@pytest.mark.parametrize("graph", [*GRAPHS, nx.path_graph(300), nx.complete_graph(70)], ids=len)
def test_ladder_distances_and_sweep(kernels, graph):
    twin, dice = kernels.Graph(*arrays(graph)), random.Random(1)
    distances = dict(nx.all_pairs_shortest_path_length(graph))
    for _ in range(40):
        start, end = dice.choices(range(len(graph)), k=2)
        assert twin.ladder(start, end) == min(map(list, shortest_ladders(graph, start, end)), default=None)
        assert twin.distances(start) == [distances[start].get(node, -1) for node in graph]
    for sources in (list(graph), dice.choices(range(len(graph)), k=5), []):
        pairs = Counter(steps for source in sources for steps in distances[source].values())
        farthest = [max(distances[source].values()) for source in sources]
        assert twin.sweep(sources) == (farthest, [pairs[steps] for steps in range(len(pairs))])


@pytest.mark.parametrize("graph", [*GRAPHS, nx.path_graph(300), nx.empty_graph(0)], ids=len)
def test_structure(kernels, graph):
    islands = sorted(map(sorted, nx.connected_components(graph)))
    bridges = sorted(map(sorted, nx.bridges(graph)))
    expected = map(len, islands), chain(*islands), sorted(nx.articulation_points(graph)), chain(*bridges)
    assert kernels.Graph(*arrays(graph)).structure() == tuple(map(numbers, expected))


@pytest.mark.parametrize("graph", GRAPHS, ids=len)
@pytest.mark.parametrize("share", [0, 0.7, 1])
def test_reach(kernels, graph, share):
    dice = random.Random(1)
    rungs = bytes(dice.random() < share for _ in graph)
    by_rungs = nx.DiGraph(graph)

    def reach(source):
        def step(before, *_):
            return 1 if before == source or rungs[before] else None

        shortest = nx.single_source_shortest_path_length(graph, source)
        found = nx.single_source_dijkstra_path_length(by_rungs, source, weight=step)
        return max(steps for node, steps in found.items() if steps == shortest[node])

    sources = dice.choices(range(len(graph)), k=260)
    assert kernels.Graph(*arrays(graph)).reach(sources, rungs) == list(map(reach, sources))


# Every size of character; then bytes that are cut short, too long, a surrogate, and too high.
PIECES = [character.encode() for character in "abżA\n\n\0 א€\ufeff\ufffd𠀀\U0010ffff"]
PIECES += [
    b"\x80",
    b"\xc5",
    b"\xe2\x82",
    b"\xc1\xa1",
    b"\xe0\x85\xbc",
    b"\xed\xa0\x80",
    b"\xf4\x90\x80\x80",
    b"\xff",
]
any_bytes = st.lists(st.sampled_from(PIECES)).map(b"".join)


@given(any_bytes)
def test_characters(kernels, data):
    assert kernels.characters(data) == "".join(sorted(set(data.decode(errors="replace"))))


@given(any_bytes, st.sampled_from(["", "ab", "abżא€𠀀\ufffd"]))
def test_sift(kernels, data, letters):
    lines = data.split(b"\n")
    texts = [line.decode(errors="surrogateescape") for line in lines]
    words = [text for text in texts if text and not text.strip(letters)]
    blocks = {n: "\n".join(word for word in words if len(word) == n).encode() for n in map(len, words)}
    others = b"".join(line + b"\n" for line, text in zip(lines, texts, strict=True) if text not in words)
    assert kernels.sift(data, letters) == (blocks, len(words), others)


@pytest.mark.parametrize(
    ("offsets", "targets"),
    [([], []), ([1, 1], [0]), ([0, 2], [0]), ([0, 2, 1], [0]), ([0, 1], [1]), ([0, 1], [2**32 - 1])],
)
def test_a_malformed_graph_is_refused(kernels, offsets, targets):
    with pytest.raises(ValueError, match="offsets and targets"):
        kernels.Graph(numbers(offsets), numbers(targets))


def test_other_bad_arguments_are_refused(kernels):
    twin = kernels.Graph(*arrays(nx.path_graph(3)))
    for bad in (-1, 3, 2**70):
        for call in (lambda n: twin.ladder(0, n), twin.distances, lambda n: twin.sweep([0, n])):
            with pytest.raises(IndexError):
                call(bad)
    with pytest.raises(ValueError, match="too many sources"):
        twin.sweep([0] * (kernels.SWEEP_SOURCES + 1))
    with pytest.raises(ValueError, match="one byte for each word"):
        twin.reach([0], b"11")
    for arguments in (("cat", 1, 9), ("cat\n", 16, 9), ("cat\n", 1, -1)):
        with pytest.raises(ValueError, match="bad moves"):
            kernels.link(*arguments)


@pytest.mark.parametrize("seed", range(30))
def test_one_way_links_do_no_harm(kernels, seed):
    """They break the contract, so any answer will do that stays inside the graph (the sanitizers watch)."""
    twin = kernels.Graph(*arrays(nx.gnm_random_graph(12, 20, seed=seed, directed=True)))
    assert len(twin.sweep(list(range(12)))[0]) == 12
    assert len(twin.reach(list(range(12)), b"1" * 12)) == 12
    assert sorted(array("I", twin.structure()[1])) == list(range(12))
    for end in range(12):
        try:
            path = twin.ladder(0, end)
        except ValueError:
            continue
        assert path is None or path[-1] == end


def test_link_on_a_real_list(kernels):
    words = doublets.words("1-5")
    graph, anagrams = nx.Graph(wildcard_neighbors(words)), {}
    graph.add_nodes_from(words)
    for word in words:
        shorter = (word[:at] + word[at + 1 :] for at in range(len(word)))
        same_letters = anagrams.setdefault(tuple(sorted(word)), [])
        graph.add_edges_from((word, other) for other in [*shorter, *same_letters] if other in graph)
        same_letters.append(word)
    expected = arrays(nx.convert_node_labels_to_integers(graph, ordering="sorted"))
    assert kernels.link("".join(f"{word}\n" for word in words), 15, 10**7) == expected


def long_sweep(kernels):
    twin = kernels.Graph(*arrays(nx.path_graph(200_000)))
    return partial(twin.sweep, list(range(0, 200_000, 200)))


def dense_link(kernels):
    """One pass over few words, which gives 16 million links."""
    return partial(kernels.link, "".join(f"{chr(0x4E00 + n)}\n" for n in range(4000)), 1, 10**8)


@pytest.mark.parametrize("prepare", [long_sweep, dense_link])
def test_a_signal_stops_a_kernel_part_way(kernels, prepare):
    work = prepare(kernels)
    ticks = []

    def ask_for_tick():
        # One at a time: a repeating timer can interrupt its own handler, and the count then skips three.
        signal.setitimer(signal.ITIMER_VIRTUAL, 0.001)

    def tick(*_):
        # A kernel that ignored signals would return with only the first tick pending.
        ticks.append(1)
        if len(ticks) == 3:
            raise KeyboardInterrupt
        ask_for_tick()

    def work_while_ticking():
        ask_for_tick()
        try:
            work()
        finally:
            signal.setitimer(signal.ITIMER_VIRTUAL, 0)

    previous = signal.signal(signal.SIGVTALRM, tick)
    with pytest.raises(KeyboardInterrupt):
        work_while_ticking()
    signal.signal(signal.SIGVTALRM, previous)
