"""Sheets that practise some spellings."""

import re

import pytest

from doublets import BadRequest, NotEnoughPuzzles, Setter
from doublets.phonics.practice import Practice
from doublets.phonics.stages import STAGES

SETTER = Setter()
# What is typed, and how its words look.
PRACTICE = {
    "ai,ay": "ai|ay",
    "a-e": "a.e",
    "st": "st",
    "-ank": "anks?$",
    "-at,-ig": "(at|ig)s?$",
    "igh": "igh",
}


@pytest.mark.parametrize("practice", PRACTICE)
@pytest.mark.parametrize("options", [{}, {"layout": "infant"}, {"layout": "lesson"}, {"stage": "phase-4"}])
@pytest.mark.slow_but_first
def test_every_ladder_has_words_with_it(practice, options):
    sheet = SETTER.worksheet(3, practice=practice, seed=1, **options)
    assert (len(sheet.puzzles), sheet.notices) == (3, ())
    for puzzle in sheet.puzzles:
        assert any(re.search(PRACTICE[practice], word) for word in puzzle.ladder[1:])


@pytest.mark.parametrize(
    "options", [{"layout": "book"}, {"layout": "card"}, {"layout": "card", "size": "90x120"}]
)
@pytest.mark.slow_but_first
def test_books_and_cards_practise_too(options):
    puzzles = SETTER.worksheet(12, practice="ai", seed=1, **options).puzzles
    assert ["ai" in " ".join(puzzle.ladder) for puzzle in puzzles] == [True] * 12


@pytest.mark.parametrize("layout", ["standard", "lesson"])
def test_related_pairs_practise_too(layout):
    puzzles = SETTER.worksheet(3, related=True, practice="oa", layout=layout, seed=1).puzzles
    assert [bool(puzzle.caption and "oa" in " ".join(puzzle.ladder)) for puzzle in puzzles] == [True] * 3


@pytest.mark.parametrize("layout", ["standard", "infant", "lesson"])
@pytest.mark.parametrize("stage", ["phase-3", "phase-4", "silent-e", "r-vowels"])
@pytest.mark.slow_but_first
def test_a_stage_alone_favours_what_it_adds(stage, layout):
    newest = Practice(STAGES[stage].newest, STAGES[stage].accent)
    puzzles = SETTER.worksheet(stage=stage, layout=layout, seed=1).puzzles
    words = [word for puzzle in puzzles for word in puzzle.ladder]
    assert sum(bool(newest.in_word(word)) for word in words) > len(words) / 2


def test_the_command_names_what_it_passes_over(run):
    outcome = run("sheet --practice -ank,tion --out s.html --seed 1")
    assert (outcome.status, "tion" in outcome.err) == (0, True)


def test_a_teachers_ladder_without_it_is_named():
    (notice,) = SETTER.worksheet(pairs=["cat cot dot", "rain main mail"], practice="ai").notices
    assert (notice.code, notice.fields["example"]) == ("not_practising", "cat-dot")


def test_a_spelling_that_no_ladder_has_is_named():
    sheet = SETTER.worksheet(practice="oy,ph", stage="phase-5", seed=1)
    assert not any("ph" in word for puzzle in sheet.puzzles for word in puzzle.ladder)
    assert [each.fields["practice"] for each in sheet.notices if each.code == "not_practised"] == [["ph"]]


def test_a_hopeless_request_names_its_cause():
    with pytest.raises(NotEnoughPuzzles, match="practice"):
        SETTER.worksheet(practice="igh", length=3)
    with pytest.raises(BadRequest, match="English"):
        Setter(["hund", "mund", "wund", "zund"]).worksheet(practice="ai")
