"""An option applies, or is refused; one that has nothing to act on is pointed out."""

import os
from pathlib import Path

import pytest

WORDS = "cat cot cog dot dog bat bag bog big dig pig pit pat"
KINDS = ["--length 3", "--steps 3", "--to dog", "--unique", "--difficulty hard", "--seed 1"]


@pytest.mark.parametrize(
    "line",
    [
        *(
            f"sheet --out s.html --puzzles p.json {option}"
            for option in [*KINDS, "--moves add", "--any-ends"]
        ),
        *(f"sheet --out s.html --pairs pairs {option}" for option in [*KINDS, "--puzzles p.json"]),
        *(f"play --puzzles p.json {option}" for option in [*KINDS, "--moves add"]),
        "sheet --out s.html --puzzles p.json --puzzles q.json",
        "sheet --out s.html --any-ends",
        "generate --block a --block b",
        "generate --words - --block -",
        "play --daily --steps 4",
        "play --block -",
        "cat dog --moves change --moves add",
        "cat dog --all --prefer familiar",
        "cat dog --format dot --count",
        "cat dog --format dot --all --limit 1",
        "cat dog --all --cost rarity",
        "cat dog --count --define",
        "words --report --length 3",
        "words --report --accepted",
        "check --answers a --from cat",
    ],
)
def test_an_option_that_cannot_apply_is_refused(run, line):
    run("generate --number 2 --out p.json", words=WORDS)
    Path("pairs").write_text("cat dog")
    outcome = run(line)
    assert (outcome.status, outcome.out) == (2, "")
    assert [word for word in line.split() if word.startswith("--")][-1] in outcome.err
    assert sorted(os.listdir()) == ["p.json", "pairs", "wordlist.txt"]


@pytest.mark.parametrize(
    ("line", "idle"),
    [
        ("cat dog --json", "--sep ,"),
        ("cat dog --count", "--prefer familiar"),
        ("cat dog", "--column 2"),
        ("stats --to dog", "--no-distances"),
        ("stats --length 2", "--any-ends"),
    ],
)
def test_an_idle_option_is_pointed_out_and_the_answer_stands(run, line, idle):
    outcome = run(f"{line} {idle}")
    assert outcome[:2] == run(line)[:2]
    assert f"{idle.split()[0]} has no effect" in outcome.err


def test_an_option_may_be_repeated_with_the_same_value(run):
    assert run("cat dog --list basic --list basic --avoid cog --avoid bat") == run(
        "cat dog --list basic --avoid cog,bat"
    )


def test_a_blocked_word_is_on_no_sheet_of_ones_own_pairs(run):
    Path("block").write_text("cot")
    Path("pairs").write_text("cat dog")
    assert run("sheet --out s.html --pairs pairs --block block", words=WORDS).status == 0
    assert "CAT → BAT → BAG → BOG → DOG" in Path("s.html").read_text("utf-8")
    Path("pairs").write_text("cat cot dot")
    assert "line 1: 'cot' is a blocked word" in run("sheet --out s.html --pairs pairs --block block").err


def test_columns_line_up_with_wide_letters(run):
    assert run("table --to 中文", words="中文 中a aa").out.splitlines() == [
        "word  steps  next",
        "中文      0  -",
        "中a       1  中文",
        "aa        2  中a",
    ]


@pytest.mark.parametrize(
    "line", ["generate --number 1 --out p.json", "sheet --number 1 --out s.html", "site --out site"]
)
def test_the_closing_line_names_a_list_that_was_picked_up(run, line):
    words = "cat cot cog dog dot bat bag bog big dig"
    assert "./wordlist.txt" in run(line, words=words).err.splitlines()[-1]
    assert "./wordlist.txt" not in run(f"{line} --words wordlist.txt").err
