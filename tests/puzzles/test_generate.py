import datetime
import hashlib
import json
import os
import random
from collections import Counter
from itertools import permutations
from pathlib import Path

import networkx as nx
import pytest
from checker import is_ladder, letters, wildcard_neighbors
from hypothesis import given, settings
from hypothesis import strategies as st
from oracle import EVERY_SET_OF_MOVES, graph_of, shortest_ladders, word_lists

from doublets import Solver
from doublets.puzzles.fair import stock


def pairs_of(document):
    return [frozenset((puzzle["start"], puzzle["end"])) for puzzle in document["puzzles"]]


def write(name, words):
    Path(name).write_text(json.dumps(words))


@settings(max_examples=80)
@given(
    word_lists(lengths=(3, 4), sizes=(25, 50)),
    st.sampled_from(EVERY_SET_OF_MOVES),
    st.sampled_from(["", "--unique", "--difficulty easy", "--difficulty medium"]),
    st.randoms(use_true_random=True),
)
def test_exactly_the_fair_puzzles_are_dealt(run, monkeypatch, words, moves, demand, dice):
    monkeypatch.setattr(stock, "BLOCK_SIZE", 7)
    counts = {word: dice.randint(1, 9) for word in words}
    blocked, *allowed = dice.sample(words, len(words) * 3 // 4)
    for name, content in (("all", counts), ("puzzle", [blocked, *allowed]), ("block", [blocked])):
        write(name, content)
    graph, median, expected = graph_of(words, moves), sorted(counts.values())[len(words) // 2], {}
    for start, end in permutations(allowed, 2):
        ladders = shortest_ladders(graph, start, end)
        fair = [ladder for ladder in ladders if set(ladder) <= set(allowed)]
        if not fair or not 2 <= (par := len(fair[0]) - 1) <= 5:
            continue
        a, b = letters(start), letters(end)
        detour = max(par - max(len(a), len(b)) + sum(map(str.__eq__, a, b)), 0)
        rare = all(min(counts[word] for word in ladder[1:-1]) < median for ladder in fair)
        points = par + detour + (len(ladders) == 1) + rare
        grade = "easy" if points <= 5 else "medium" if points <= 8 else "hard"
        if demand in ("", f"--difficulty {grade}") or (demand == "--unique" and len(ladders) == 1):
            expected[start, end] = (par, len(ladders), grade, fair)

    line = "generate --words all --puzzle-words puzzle --block block --length 3-4 --steps 2-5"
    line += f" --moves {moves} {demand}"
    number = len(set(map(frozenset, expected)))
    refused = run(f"{line} --json --seed 1 --number {number + 1}")
    assert (refused.status, refused.json["available"]) == (1, number)
    if number:
        document = run(f"{line} --json --seed 2 --number {number}").json
        assert len(set(pairs_of(document))) == number
        for puzzle in document["puzzles"]:
            *figures, fair = expected[puzzle["start"], puzzle["end"]]
            assert [puzzle["par"], puzzle["count"], puzzle["difficulty"]] == figures
            assert tuple(puzzle["ladder"]) in fair


def test_a_shortcut_through_accepted_words_spoils_a_puzzle(run):
    write("puzzle", ["cat", "bat", "bag", "bog", "dog"])
    outcome = run(
        "generate --puzzle-words puzzle --to dog --steps 1-9 --number 3 --json",
        words="cat bat bag bog dog cot cog",
    )
    assert sorted(puzzle["start"] for puzzle in outcome.json["puzzles"]) == ["bag", "bat", "bog"]
    refused = run("generate --puzzle-words puzzle --to dog --steps 1-9 --number 4")
    assert (refused.status, refused.out) == (1, "")
    assert "has 3 fair puzzles" in refused.err


def test_a_year_of_puzzles_holds_up(run):
    """YEAR_LIST may name another list to verify a year on, such as ENABLE."""
    accepted = Solver(
        os.environ.get("YEAR_LIST"), bundled=None if "YEAR_LIST" in os.environ else "large"
    ).words(5)
    write("large", accepted)
    document = run("generate --words large --number 365 --from-date 2027-03-01 --seed 7 --json").json
    graph = nx.Graph(wildcard_neighbors(accepted))
    for day, puzzle in enumerate(document["puzzles"]):
        assert puzzle["date"] == str(datetime.date(2027, 3, 1) + datetime.timedelta(day))
        assert is_ladder(puzzle["ladder"], puzzle["start"], puzzle["end"], graph)
        assert (
            puzzle["par"]
            == len(puzzle["ladder"]) - 1
            == nx.shortest_path_length(graph, puzzle["start"], puzzle["end"])
        )
        # Each word of a shortest ladder is at most half its length from one end.
        pair, half = (puzzle["start"], puzzle["end"]), puzzle["par"] // 2
        near = {word for end in pair for word in nx.single_source_shortest_path_length(graph, end, half)}
        assert puzzle["count"] == len(shortest_ladders(graph.subgraph(near), *pair))
    ends = Counter(word for pair in pairs_of(document) for word in pair)
    assert (len(ends), document["puzzles"][-1]["date"]) == (730, "2028-02-28")
    assert sum(word.endswith("s") for word in ends) < 73


def test_the_same_seed_gives_the_same_puzzles_everywhere(run):
    words = "cat cot cog dot dog bat bag bog big dig pig pit pat"
    ids = [puzzle["id"] for puzzle in run("generate --number 3 --seed 1 --json", words=words).json["puzzles"]]
    assert ids == ["dog-pat", "bog-pit", "pig-cog"]
    assert run("generate --number 3 --seed 2").out != run("generate --number 3 --seed 1").out


@pytest.mark.parametrize(
    ("options", "digest"),
    [
        ("--number 300", "c199ea5a4aa6e244"),
        ("--length 3-5 --difficulty hard --number 50", "f92829ee2c3a64a4"),
        ("--to aaa --moves change,remove --length 3-4 --number 40", "f030d789457b91c7"),
        ("--unique --length 5 --steps 4-9 --number 200", "5e4ceb3b8347897c"),
        ("--moves change,add --length 3-5 --number 500", "d487e40178500f32"),
    ],
)
def test_a_seed_deals_what_the_first_release_dealt(run, options, digest):
    chance = random.Random(1).random
    write(
        "counts",
        {
            "".join("abcdefg"[int(chance() * 7)] for _ in range(3 + n % 3)): int(chance() * 9)
            for n in range(2500)
        },
    )
    dealt = run(f"generate --words counts --seed 1 --format csv {options}").out
    assert hashlib.sha256(dealt.encode()).hexdigest()[:16] == digest


def test_bundled_puzzles_need_only_basic_words(run):
    basic = set(Solver(bundled="basic").words())
    for puzzle in run("generate --length 3-6 --number 40 --seed 1 --json").json["puzzles"]:
        assert set(puzzle["ladder"]) <= basic
        assert Solver(bundled="large").check(puzzle["ladder"]).par == puzzle["par"]


def test_end_words_begin_and_end_every_puzzle(run):
    write("class", ["rain", "snow", "wind", "cold", "warm", "qqqq"])
    outcome = run("generate --end-words class --number 2 --json")
    assert set().union(*pairs_of(outcome.json)) <= {"rain", "snow", "wind", "cold", "warm"}
    assert "qqqq" in outcome.err


@pytest.mark.parametrize(
    ("options", "status", "cause"),
    [
        ("--steps 90", 1, "has 0 fair puzzles"),
        ("--length 30", 1, "has 0 fair puzzles"),
        ("--length 3 --number 99999999", 1, "not the 99,999,999"),
        ("--number 20001", 2, "limit is 20,000"),
        ("--length 2", 2, "at least 3"),
        ("--steps 7-4", 2, "range"),
        ("--from-date 2027-02-30", 2, "YYYY-MM-DD"),
        ("--from-date 9999-12-30", 2, "9999"),
        ("--to poop --length 5", 2, "another length"),
        ("--out nowhere/puzzles.json", 2, "cannot write"),
    ],
)
def test_requests_that_cannot_be_met(run, options, status, cause):
    outcome = run(f"generate {options}")
    assert (outcome.status, outcome.out) == (status, "")
    assert cause in outcome.err


def test_long_puzzles_are_all_found(run):
    signs = "abcdefghijk"
    chain = " ".join(f"{signs[(n + 1) // 2]}{signs[n // 2]}z" for n in range(20))
    assert run("generate --steps 17-30 --number 7 --json", words=chain).json["available"] == 3 + 2 + 1
