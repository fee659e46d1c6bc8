"""Within a release, a seed deals the same puzzles, and they are as good as those without one."""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from doublets import Setter
from doublets.wordlists.bundled import ENGLISH

ENABLE = Path(__file__).parents[2] / "tools/sources/enable1.txt"
SHORT = [word for word in ENABLE.read_text("utf-8").split() if 3 <= len(word) <= 4]


@pytest.mark.parametrize("line", ["generate", "sheet --clues", "sheet --theme animals --number 3"])
@pytest.mark.slow_but_first
def test_a_seed_deals_the_same_whatever_the_order_of_pythons_sets(line):
    Path("wordlist.txt").write_text("\n".join(SHORT))
    results = set()
    for order in ("1", "2"):
        out = Path(f"{order}.json" if line == "generate" else f"{order}.html")
        command = [sys.executable, "-m", "doublets", *line.split(), "--seed", "7", "--out", out]
        subprocess.run(command, env=os.environ | {"PYTHONHASHSEED": order}, check=True)
        results.add(out.read_bytes())
    assert len(results) == 1


def test_a_seeded_sheet_on_an_own_list_has_no_grim_word_and_no_word_twice():
    setter = Setter(SHORT)
    for seed in range(8):
        words = [word for puzzle in setter.worksheet(seed=seed).puzzles for word in puzzle.ladder]
        assert len(words) == len(set(words))
        assert ENGLISH.labelled("grim").isdisjoint(words)


@pytest.mark.parametrize(
    "line",
    [
        "generate",
        "generate --through class.txt",
        "play",
        "chain --stage phase-3",
        "chain --stage phase-3 --out s.html",
        "sheet --out s.html",
        "sheet --layout lesson --out s.html",
        "sheet --layout book --number 9 --out s.html",
    ],
)
def test_a_deal_names_the_seed_that_repeats_it(run, line):
    def result(outcome):
        return Path("s.html").read_text("utf-8") if "--out" in line else outcome.out

    Path("class.txt").write_text("rain\npain\nmain\ntail")
    first = run(line)
    (seed,) = re.findall(r"--seed (\w+)", first.err)
    made, again = result(first), run(f"{line} --seed {seed}")
    assert (result(again), "--seed" in again.err) == (made, False)
    if "--out" in line:
        assert seed in made.partition("<body")[2]


def test_your_own_pairs_have_no_seed():
    sheet = Setter().worksheet(pairs=["cold warm"])
    assert (sheet.seed, "seed" in sheet.html.partition("<body")[2]) == (None, False)
