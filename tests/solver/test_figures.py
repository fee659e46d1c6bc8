import csv
import io
import shutil
import subprocess
from collections import Counter

import igraph
import networkx as nx
import pytest
from checker import is_ladder, letters, wildcard_neighbors
from hypothesis import given, settings
from hypothesis import strategies as st
from oracle import graph_of, word_lists

import doublets

TWO_WAY_MOVES = ["change", "anagram", "add,remove", "change,anagram", "change,add,remove,anagram"]


def expected_figures(graph):
    islands = sorted(nx.connected_components(graph), key=lambda island: (-len(island), min(island)))
    distances = {
        (a, b): n for a, row in nx.all_pairs_shortest_path_length(graph) for b, n in row.items() if a < b
    }
    largest, diameter = nx.Graph(graph.subgraph(islands[0])), max(distances.values(), default=0)
    histogram = Counter(steps for (a, _), steps in distances.items() if a in largest)
    farthest = nx.eccentricity(largest)
    extremes = sorted(list(pair) for pair, steps in distances.items() if steps == diameter)
    return {
        "words": len(graph),
        "edges": graph.number_of_edges(),
        "components": len(islands),
        "largest_component": len(largest),
        "isolated_words": sorted(nx.isolates(graph)),
        "max_degree": max(degree for _, degree in graph.degree),
        "cut_word_list": sorted(nx.articulation_points(graph)),
        "bridge_list": sorted(map(sorted, nx.bridges(graph))),
        "diameter": diameter,
        "extreme_pairs": extremes,
        "extreme_pair_count": len(extremes),
        "radius": nx.radius(largest, farthest),
        "center": sorted(nx.center(largest, farthest)),
        "mean_distance": pytest.approx(nx.average_shortest_path_length(largest)),
        "histogram": sorted(map(list, histogram.items())),
    }


@settings(max_examples=60)
@given(word_lists(lengths=(1, 4), sizes=(1, 45)), st.sampled_from(TWO_WAY_MOVES))
def test_figures_equal_networkx(run, words, moves):
    figures = run(f"stats --json --header no --moves {moves}", words=" ".join(words)).json
    expected = expected_figures(graph_of(words, moves).to_undirected())
    assert {key: figures[key] for key in expected} == expected
    if figures["diameter"]:
        assert len(figures["longest_ladder"]) == figures["diameter"] + 1
        assert is_ladder(figures["longest_ladder"], *figures["extreme_pairs"][0], words, moves.split(","))
    for row in figures.get("lengths", ()):
        assert row["words"] == sum(len(letters(word)) == row["length"] for word in words)


def test_figures_of_a_real_list(run):
    figures = run("stats --length 3 --json").json
    expected = expected_figures(nx.Graph(wildcard_neighbors(doublets.words(3))))
    assert {key: figures[key] for key in expected} == expected


@pytest.mark.slow
def test_more_sources_than_one_sweep_takes(run):
    words = " ".join(f"{n:013b}".replace("0", "a").replace("1", "b") for n in range(2**13))
    figures = run("stats --json", words=words).json
    assert (figures["diameter"], figures["radius"], figures["extreme_pair_count"]) == (13, 13, 2**12)
    assert figures["histogram"][1] == [2, 2**13 * 78 // 2]


def test_the_longest_ladder_may_lie_outside_the_largest_island(run):
    figures = run("stats --length 3 --json", words="bat cat fat hat mat dog dig pig pin").json
    assert (figures["largest_component"], figures["radius"], figures["diameter"]) == (5, 1, 3)


def test_hardest_starts(run):
    outcome = run("stats --to dog --json", words="bag bat cat cot dot dog zip")
    assert outcome.json["to"]["hardest"][0] == ["bag", 5]
    assert "bag --> bat --> cat --> cot --> dot --> dog" in run("stats --to dog").out


def test_tables_and_a_length_without_words(run):
    assert "bag-dog" in run("stats --length 3", words="bag bat cat cot dot dog lamp").out
    assert run("stats").out.splitlines()[3].split()[:2] == ["all", "7"]
    assert run("stats --length 9 --json").status == 1
    assert run("stats --no-distances --json").json["diameter"] is None


WORDS = "node edge graph code côde mode zzzz"  # the first three are DOT keywords


def test_igraph_finds_a_word_in_graphml(run, tmp_path):
    (tmp_path / "words.graphml").write_text(run("graph --format graphml", words=WORDS).out, "utf-8")
    graph = igraph.Graph.Read_GraphML("words.graphml")
    assert graph.vs[graph.get_shortest_path("côde", "mode")]["name"] == ["côde", "code", "mode"]


def test_networkx_opens_graphml_and_csv(run):
    expected = graph_of(WORDS.split(), "change").to_undirected()
    graph = nx.parse_graphml(run("graph --format graphml", words=WORDS).out)
    assert (set(graph), set(map(frozenset, graph.edges))) == (
        set(expected),
        set(map(frozenset, expected.edges)),
    )
    rows = csv.DictReader(io.StringIO(run("graph --length 4 --format csv").out))
    assert {frozenset(row.values()) for row in rows} == set(map(frozenset, expected.edges))


@pytest.mark.parametrize(
    ("command", "nodes", "edges"),
    [
        ("graph --format dot", 7, 4),
        ("node côde --format dot", 3, 2),
        ("node code --via côde --format dot", 4, 3),
    ],
)
def test_graphviz_opens_dot(run, need, command, nodes, edges):
    dot = need(shutil.which("dot"), "Graphviz")
    plain = subprocess.run(
        [dot, "-Tplain"], input=run(command, words=WORDS).out.encode(), capture_output=True, check=True
    )
    kinds = Counter(line.split()[0] for line in plain.stdout.decode().splitlines())
    assert (kinds["node"], kinds["edge"]) == (nodes, edges)
