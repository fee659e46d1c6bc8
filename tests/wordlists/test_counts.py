"""The number beside a word is read the right way up, and at its true size."""

from pathlib import Path

import pytest

from doublets.wordlists.reading.reader import read_list


def counts(text):
    Path("list").write_text(text, "utf-8")
    return read_list("list").counts


@pytest.mark.parametrize(
    "name", ["Frequency rank", "Ranking", "freq_rank", "FreqRank", "Rank (count)", "Position"]
)
@pytest.mark.parametrize("first", [0, 1])
def test_a_rank_under_any_name(name, first):
    ranks = {"ward": 200, "cold": first, "warm": 30}
    table = f"word,{name}\n" + "".join(f"{word},{rank}\n" for word, rank in ranks.items())
    for text in (table, str([{"word": word, name: rank} for word, rank in ranks.items()])):
        found = counts(text)
        assert found["cold"] > found["warm"] > found["ward"]


def test_a_count_goes_before_a_rank():
    assert counts("word,Frequency rank,Raw frequency\ncold,1,900\nwarm,2,50") == {"cold": 900, "warm": 50}


@pytest.mark.parametrize(
    ("cells", "numbers"),
    [
        ("5.200 3.100 150", [5200, 3100, 150]),
        ("5.200 3.141 8", [5200, 3141, 8]),
        ("1.234.567 5.200 3.100", [1234567, 5200, 3100]),
        ("1.234,5 5.200 3", [1234.5, 5200, 3]),
        ("5,200 3,100 150", [5200, 3100, 150]),
        ("5,234 3,25 4", [5.234, 3.25, 4]),
        ("5.234 3.25 150", [5.234, 3.25, 150]),
        ("5.234 0.125 150", [5.234, 0.125, 150]),
        ("5.234 3.125 4", [5.234, 3.125, 4]),
        ("5.200 3.100 4.000", [5.2, 3.1, 4]),
        ("1,234.5 5.200 150", [1234.5, 5.2, 150]),
    ],
)
def test_a_column_shows_what_its_points_and_commas_mean(cells, numbers):
    rows = zip(["cold", "warm", "ward"], cells.split(), strict=True)
    assert list(counts("word;count\n" + "\n".join(map(";".join, rows))).values()) == numbers


def test_whole_numbers_far_down_a_column_count_too():
    assert counts("word;count\n" + "cold;5.200\nwarm;3.100\n" * 9000 + "ward;150")["cold"] == 5200
