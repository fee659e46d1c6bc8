"""Block lists, end words, puzzle words and pairs go through the same reader."""

import json
import re
from pathlib import Path

import pytest

from doublets import Setter

WORDS = "cat cot cog dot dog bat bag bog big dig pig pit pat"
FLAG = re.compile(r"--(form|column|header|names)")


@pytest.mark.parametrize(
    "text",
    [
        "hate\ngun\nfear - too scary, sorry\nwar",
        "Fear\n\nhate\ngun\nwar",
        "hate\nfear war\ngun",
        "hate, gun, war and fear",
        "hate\ngun\nfear.\nwar(s)",
        "hate, fear - too dark for them\ngun - too violent\nwar-grim",
        "Word: fear\nWord: hate\nWord: gun\nWord: war\nReason: too scary",
        "hate: fear, gun, war",
        "Scary: hate, fear\nViolent: gun, war",
        "hate,gun,1\nfear,war,2",
        "- HATE\n- Gun (a weapon)\n- fear!\n- war # too grim",
    ],
)
def test_a_block_list_errs_on_the_side_of_more_words(run, text):
    Path("block").write_text(text)
    for word in ("hate", "gun", "fear", "war"):
        outcome = run(f"generate --block block --to {word}", words=f"{WORDS} hate gun fear war")
        assert f"'{word}' is a blocked word" in outcome.err
    assert not FLAG.search(outcome.err)


@pytest.mark.parametrize("option", ["--end-words", "--puzzle-words"])
@pytest.mark.parametrize(
    "text", ["Pets\n\ncat\ndog", "cat\nice cream\ndog", '[{"en": "cat", "fr": "chat"}]', "a b,1"]
)
def test_advice_about_another_file_names_no_option_of_the_main_list(run, option, text):
    Path("other").write_text(text)
    told = run(f"generate --number 1 {option} other", words=WORDS).err
    assert "write just one word on each line" in told
    assert not FLAG.search(told)


@pytest.mark.parametrize("option", ["--end-words", "--puzzle-words"])
def test_definitions_in_another_file_are_clues(run, option):
    Path("other").write_text("cat: a pet of mine\ncot: my own bed\ncog: part of my clock\ndog: my other pet")
    assert (
        run(f"sheet --out s.html --clues --number 1 --steps 3 {option} other", words="cat cot cog dog").status
        == 0
    )
    assert "my own bed" in Path("s.html").read_text("utf-8")
    assert "Clue: my own bed" in run(f"play --to dog --steps 3 {option} other", stdin=b"?\n?\n?\n").out


def test_definitions_among_pairs_are_clues(run):
    Path("pairs").write_text("cat, cot (my own bed), cog, dog\ncog: part of my clock")
    assert run("sheet --out s.html --clues --pairs pairs", words=WORDS).status == 0
    assert all(clue in Path("s.html").read_text("utf-8") for clue in ("my own bed", "part of my clock"))


@pytest.mark.parametrize(
    "text",
    [
        "cat dog\npit bag",
        "Start\tEnd\ncat\tdog\npit\tbag",
        "Start word,End word,Steps\ncat,dog,3\npit,bag,3",
        "Week 5\nNo;Word 1;Word 2\n1;cat;dog\n2;pit;bag",
        "to,from\ndog,cat\nbag,pit",
        "sep=;\nsource;target\ncat;dog\npit;bag",
        "Week 5 ladders\n\n1. cat - dog\n2. pit - bag",
        "Word ladders\ncat dog\npit bag",
        "Ladders\n\nCAT → DOG\nPIT -> BAG",
        "• cat to dog\n• pit–bag",
        "From cat to dog\nTurn pit into bag",
        "first,last\ncat,dog\npit,bag",
        "```\ncat dog\npit bag\n```",
        "Cat into dog\n\npit-bag",
        "Monday: cat to dog\nTuesday: pit, bag",
        "cat,dog,from one pet to another\npit,bag,4  # later",
        '"cat","dog"\n"pit","bag"',
    ],
)
def test_pairs_as_people_write_them(run, text):
    Path("pairs.txt").write_text(text, "utf-8")
    outcome = run("solve --pairs pairs.txt --json", words=WORDS)
    answers = map(json.loads, outcome.out.splitlines())
    assert [(answer["start"], answer["end"]) for answer in answers] == [("cat", "dog"), ("pit", "bag")]
    assert outcome.status == 0
    assert all(re.search("for a heading|left out", told) for told in outcome.err.splitlines())


def test_our_own_csv_is_a_file_of_pairs(run):
    puzzles = run("generate --number 3 --from-date 2027-01-01 --out p.csv --json", words=WORDS).json[
        "puzzles"
    ]
    answers = map(json.loads, run("solve --pairs p.csv --json").out.splitlines())
    assert [(a["start"], a["end"], a["steps"]) for a in answers] == [
        (p["start"], p["end"], p["par"]) for p in puzzles
    ]


def test_a_pair_that_looks_like_a_header_is_not_lost_in_silence(run):
    Path("pairs").write_text("start end\ncat dog")
    assert "line 1, 'start end', for a heading" in run("solve --pairs pairs").err
    Path("pairs").write_text("Word Play\ncat dog\ncold warm")
    assert "line 1, 'Word Play', as a heading" in run("solve --pairs pairs").err
    Path("pairs").write_text("go to do")
    assert Setter().worksheet(pairs="pairs").puzzles[0].ladder == ("go", "to", "do")


@pytest.mark.parametrize("option", ["--end-words", "--puzzle-words", "--through"])
@pytest.mark.parametrize(
    "text",
    [
        "cat: furry pet\ncot: small bed\ncog: toothed wheel\ndog: barking pet",
        "cat - furry pet\ncot\ncog\ndog",
        "cat: furry pet\ncot: a bed\ncog\ndog",
    ],
)
def test_a_clue_that_was_kept_is_not_said_to_be_left_out(run, option, text):
    Path("other").write_text(text)
    told = run(f"generate --number 1 --steps 3 {option} other", words=WORDS).err
    assert "other: read 'furry pet' as a clue; if those are words" in told
    assert "left out" not in told


def test_a_word_that_was_left_out_is_named_before_any_clue(run):
    Path("other").write_text("cat: furry pet\ncot\nice cream\ncog\ndog")
    told = run("generate --number 1 --puzzle-words other", words=WORDS).err
    assert "left out 2 words, such as 'ice'" in told
