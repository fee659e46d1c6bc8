"""Own ladders as teachers write them."""

import json
from pathlib import Path

import pytest

from doublets import BadRequest, NotEnoughPuzzles, Setter
from doublets.paper.ladders import task

SETTER, LADDER = Setter(), ["ball", "call", "tall", "stall", "steal"]


@pytest.mark.parametrize(
    ("line", "caption"),
    [
        ("ball call tall stall steal", None),
        ("ball, call, tall, stall, steal", None),
        ("1. BALL -> CALL -> TALL -> STALL -> STEAL", None),
        ("Monday: ball call tall stall steal", None),
        ("ball call tall stall steal: Stop, thief!", "Stop, thief!"),
        ("ball,call,tall,stall,steal,Stop thief", "Stop thief"),
        ("ball\tcall\ttall\tstall\tsteal", None),
        ("ball\tcall\ttall\tstall\tsteal\tWell, well", "Well, well"),
        ("start,end,ladder\nball,steal,ball call tall stall steal", None),
    ],
)
def test_a_ladder_with_a_leap_however_it_is_written(run, line, caption):
    Path("p.txt").write_text(line)
    (puzzle,) = run("generate --pairs p.txt --leaps --json").json["puzzles"]
    assert (puzzle["ladder"], puzzle["caption"], puzzle["leaps"], puzzle["par"]) == (LADDER, caption, True, 4)


@pytest.mark.parametrize("line", ["ball call tall stall steal", "ball call tall stall steal: Thief"])
def test_without_the_option_the_error_names_it(run, line):
    Path("p.txt").write_text(line)
    outcome = run("generate --pairs p.txt")
    assert (outcome.status, "changes 2 letters at once; if you mean that, give --leaps" in outcome.err) == (
        2,
        True,
    )


@pytest.mark.parametrize(("line", "told"), [("cat cot pig", "a third"), ("cat cot cxxt coat", "not in")])
def test_a_leap_is_no_licence_for_anything(line, told):
    with pytest.raises(BadRequest, match=told):
        SETTER.generate(pairs=[line], leaps=True)


@pytest.mark.parametrize(
    ("step", "told"),
    [
        ("stall steal", "change 2 letters"),
        ("rain strain", "add 2 letters"),
        ("string ring", "take 2 letters away"),
        ("train rainy", "take 1 letter away, then add 1"),
    ],
)
def test_the_instruction(step, told):
    assert task(*step.split()) == told


@pytest.mark.parametrize("layout", ["standard", "infant", "lesson", "book"])
def test_every_layout_says_so_unasked(layout):
    assert "change 2 letters" in SETTER.worksheet(pairs=[LADDER], leaps=True, layout=layout).html


def test_a_file_keeps_its_leaps_for_sheets_but_not_for_games(run):
    SETTER.generate(pairs=[LADDER], leaps=True).save("p.json")
    assert "none changed" in run("audit --puzzles p.json").out
    assert list(SETTER.worksheet(puzzles="p.json").puzzles[0].ladder) == LADDER
    assert "suits a worksheet but no game" in run("play --puzzles p.json").err
    document = json.loads(Path("p.json").read_text())
    del document["puzzles"][0]["leaps"]
    Path("p.json").write_text(json.dumps(document))
    assert "1 changed" in run("audit --puzzles p.json").out


@pytest.mark.parametrize(
    "heading",
    [
        "Week 5 ladders",
        "week five",
        "Word Ladders",
        "Class 3B homework",
        "Room four",
        "Monday",
        "Mrs Hill's class",
    ],
)
@pytest.mark.parametrize("pairs", ["cat dog\ncold warm", "Cat Dog\nCold Warm"])
def test_a_heading_is_named_and_is_no_puzzle(heading, pairs):
    Path("p.txt").write_text(f"{heading}\n{pairs}\n")
    for leaps in (False, True):
        sheet = SETTER.worksheet(pairs="p.txt", leaps=leaps)
        assert [puzzle.id for puzzle in sheet.puzzles] == ["cat-dog", "cold-warm"]
        assert heading in str(sheet.notices)


def test_a_ladder_with_nothing_to_fill_in_is_not_printed():
    sheet = SETTER.worksheet(pairs=["cat cot", "cat dog"])
    assert ([puzzle.id for puzzle in sheet.puzzles], sheet.notices[0].code) == (
        ["cat-dog"],
        "nothing_to_fill",
    )
    with pytest.raises(BadRequest, match="no word to fill in between the ends: cat-cot"):
        SETTER.worksheet(pairs=["cat cot"])


def test_a_clue_that_is_cut_is_named():
    sheet = SETTER.worksheet(pairs=[f"cat cot ({'a very long clue ' * 9}) dot"], clues=True)
    assert [notice.code for notice in sheet.notices] == ["texts_shortened"]


@pytest.mark.parametrize("layout", ["infant", "lesson"])
def test_a_pair_that_needs_a_harder_word_is_left_off_a_young_sheet(layout):
    pairs = ["called pulled", "cat dog", "cats dogs", "cite city pity"]
    sheet = Setter().worksheet(pairs=pairs, layout=layout)
    assert [puzzle.start for puzzle in sheet.puzzles] == ["cat", "cats", "cite"]
    assert [(notice.code, notice.fields["words"]) for notice in sheet.notices] == [
        ("pair_too_hard", ["culled"])
    ]
    with pytest.raises(NotEnoughPuzzles, match="young readers may not know culled"):
        Setter().worksheet(pairs=pairs[:1], layout=layout)
    assert Setter().worksheet(pairs=pairs[:1]).puzzles[0].ladder[1] == "culled"
