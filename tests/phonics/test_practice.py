"""What is practised: several spellings, blends and word families."""

from itertools import pairwise
from pathlib import Path

import pytest

import doublets
from doublets.phonics.practice import read_practice
from doublets.phonics.taught import taught_by
from doublets.site.sheet_data import phonics_choices
from doublets.wordlists.audience import Audience
from doublets.wordlists.bundled import BundledLexicon


def dealt(**options):
    return doublets.chains(**{"number": 20, "seed": 1} | options)


@pytest.mark.parametrize(
    ("typed", "having", "lacking"),
    [
        ("-at", "at cat flat hats", "boat what eat bath late"),
        ("all", "ball small walls", "shall bell"),
        ("ing", "king string", "sink hinge"),
        ("-ake", "cake snakes", "back steak"),
        ("ost", "most post", "cost boost"),
        ("-ost (lost)", "cost frost", "most"),
        ("ea", "sea beach", "head bear"),
        ("c (city)", "ice race fence", "cat sit"),
        ("nk", "pink thanks", "knee"),
        ("ai, ay", "rain day", "said hair yacht"),
    ],
)
def test_a_word_has_a_pattern_by_its_letters_and_its_sounds(typed, having, lacking):
    practice, notices = read_practice(typed, "us")
    assert list(filter(practice.in_word, f"{having} {lacking}".split())) == having.split()
    assert notices == []


def test_a_glued_sound_is_taught_only_whole():
    taught = taught_by("old, all, ank", "digraphs", None)
    words = ["cold", "ball", "bank", "pink", "go", "salt", "post", "blank"]
    assert list(filter(taught.decodes, words)) == ["cold", "ball", "bank", "pink"]


@pytest.mark.parametrize("typed", ["-ank,-ink", "-ank -ink", "ank --practise -ink"])
def test_the_command_takes_a_family_that_begins_with_a_hyphen(run, typed):
    expected = [chain.to_dict() for chain in dealt(stage="digraphs", practice=["-ank", "-ink"], number=1)]
    assert run(f"chain --stage digraphs --practice {typed} --seed 1 --json").json["chains"] == expected


@pytest.mark.parametrize(
    ("stage", "typed"),
    [
        ("phase-5", "ai,ay"),
        ("phase-5", "oi,oy"),
        ("short-vowels", "-at,-an,-ig"),
        ("digraphs", "ing,ang,ung"),
    ],
)
def test_most_chains_have_each_of_several_patterns(stage, typed):
    practice, _ = read_practice(typed, taught_by("", stage, None).accent)
    found = [
        {name for word in c.words for name in practice.in_word(word)}
        for c in dealt(stage=stage, practice=typed)
    ]
    assert all(found)
    assert found.count(set(practice.names)) >= 16


@pytest.mark.parametrize("typed", ["a-e", "i-e", "o-e", "u-e", "a-e,i-e"])
@pytest.mark.parametrize("stage", ["silent-e", "phase-5"])
def test_chains_for_a_split_digraph_set_tap_against_tape(stage, typed):
    def has_contrast(chain):
        return any(f"{min(step)}e" == max(step) for step in pairwise(chain.words))

    assert sum(map(has_contrast, dealt(stage=stage, practice=typed))) >= 17


def test_a_stage_alone_shows_many_of_its_spellings_in_a_few_chains():
    newest = taught_by("", "phase-5", None).newest
    found = [newest.in_word(word) for chain in dealt(stage="phase-5", number=5) for word in chain.words]
    assert sum(map(bool, found)) > 40
    assert len(set().union(*found)) > 12


def test_what_chains_cannot_use_is_named_and_passed_over(run):
    plain = run("chain --stage phase-5 --practice ay --seed 1")
    outcome = run("chain --stage phase-5 --spellings cious,eigh --practice tion,ay,le --seed 1")
    assert (outcome.status, outcome.out) == (0, plain.out)
    assert [line.split()[3].strip("',:") for line in outcome.err.splitlines()] == [
        "cious",
        "eigh",
        "tion",
        "le",
    ]
    assert "the nearest is igh" in outcome.err
    assert "passed over 'tion'" in run("sheet --stage phase-3 --spellings tion --out s.html").err


def test_practice_is_called_idle_with_own_chains(run):
    Path("c.txt").write_text("at it")
    assert "--practice has no effect" in run("chain --chains c.txt --practise -at").err


@pytest.mark.slow
@pytest.mark.parametrize("accent", ["us", "uk"])
def test_all_that_the_page_offers_can_be_practised_at_phase_5(accent):
    choices = phonics_choices(Audience(BundledLexicon("large")))
    offered = [name for names in choices["practice"].values() for name in names]
    assert {"e_e", "oy", "oe", "ey", "ph", "st", "-at", "-ank", "-ild"} <= set(offered)
    for name in offered:
        practice, _ = read_practice(name, accent)
        chains = dealt(stage="phase-5", accent=accent, practice=name, number=2)
        assert all(any(map(practice.in_word, chain.words)) and not chain.notices for chain in chains), name
