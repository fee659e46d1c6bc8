"""Steps that add an ending, take it off or swap it."""

import re

import pytest

from doublets import BadRequest, Setter
from doublets.paper.ending_tasks import ending_task
from doublets.wordlists.bundled import young_clues, young_forms
from doublets.wordlists.endings import readings

SETTER = Setter()


@pytest.mark.parametrize(
    ("step", "told"),
    [
        ("jump jumping", "add -ing"),
        ("hop hopping", "double the p and add -ing"),
        ("big biggest", "double the g and add -est"),
        ("begin beginning", "double the n and add -ing"),
        ("visit visiting", "add -ing"),
        ("fix fixed", "add -ed"),
        ("bake baked", "drop the e and add -ed"),
        ("ice icing", "drop the e and add -ing"),
        ("see seeing", "add -ing"),
        ("cry cried", "change y to i and add -ed"),
        ("cry crying", "add -ing"),
        ("play played", "add -ed"),
        ("happy happily", "change y to i and add -ly"),
        ("lie lying", "change ie to y and add -ing"),
        ("wolf wolves", "change f to v and add -es"),
        ("fox foxes", "add -es"),
        ("hope hopeful", "add -ful"),
        ("hopped hop", "take off -ed and one p"),
        ("making make", "take off -ing and put back the e"),
        ("babies baby", "take off -es and change i back to y"),
        ("hopping hopped", "change -ing to -ed"),
        ("crying cried", "take off -ing, then change y to i and add -ed"),
        ("hop hoping", None),
        ("hopping hoped", None),
        ("corn corner", None),
        ("see seed", None),
        ("he her", None),
        ("she shed", None),
        ("hi his", None),
        ("hoped hopes", None),
    ],
)
def test_the_instruction_is_the_spelling_rule(step, told):
    assert ending_task(*step.split()) == told


@pytest.mark.parametrize("layout", ["standard", "infant", "lesson", "book", "card"])
def test_a_teachers_own_ladder_gets_it_unasked(layout):
    sheet = SETTER.worksheet(pairs=["top hop hopping hopped mopped"], layout=layout)
    assert "double the p and add -ing" in sheet.html
    assert "change -ing to -ed" in sheet.html


def test_it_is_no_move_of_a_game_and_no_licence_for_other_leaps():
    with pytest.raises(BadRequest, match="leaps"):
        SETTER.generate(pairs=["top hop hopping"])
    with pytest.raises(BadRequest, match="leaps"):
        SETTER.worksheet(pairs=["top hop hoping"])


def test_another_language_has_no_english_endings():
    words = ["hund", "mund", "munder", "wunder", "zunder"]
    assert "add 2 letters" in Setter(words).worksheet(pairs=[words], leaps=True).html


def test_each_young_form_obeys_the_rules_and_has_a_clue_in_young_words():
    young, forms = young_clues(), young_forms()
    assert {"clapping", "fatter", "cried", "wolves"} <= forms.keys()
    assert forms.keys().isdisjoint(["runned", "corner", "mouses", "singed"])
    for form, (stem, clue) in forms.items():
        assert stem in [reading.stem for reading in readings(form)], form
        for word in re.findall("[a-z]{2,}", clue.lower()):
            stems = {word, *(reading.stem for reading in readings(word))}
            assert stem not in stems, form
            assert not stems.isdisjoint(young), form
