"""Chains from the library and the command."""

import dataclasses
import math
import pickle
import re

import pytest
from chain_checker import DIGRAPHS, LETTERS, STAGES, TEAMS, assert_good_set, faults, practice_share
from hypothesis import assume, given, settings
from hypothesis import strategies as st

import doublets
from doublets import DoubletsError, NotEnoughPuzzles
from doublets.phonics.chain import script
from doublets.phonics.chains import ChainOptions
from doublets.phonics.lesson import PLENTY, chain_words_with


def units_of(spellings, **options):
    return [chain.units for chain in doublets.chains(spellings, **{"seed": 1} | options)]


@pytest.mark.parametrize(("spellings", "practice"), STAGES)
def test_a_hundred_chains_pass_the_checker(spellings, practice):
    assert_good_set(units_of(spellings, number=20, practice=practice), spellings, practice)


@pytest.mark.parametrize(
    "chain", ["w-a-s w-a-g", "s-h-i-p h-i-p", "c-a-r c-a-t", "h-ow l-ow", "s-ee s-ea", "c-a-t d-o-g", "a-t"]
)
def test_the_checker_finds_faults(chain):
    assert faults([word.split("-") for word in chain.split()], TEAMS, 1)


@settings(max_examples=30)
@given(
    st.lists(st.sampled_from(TEAMS.split()), min_size=1, max_size=30, unique=True),
    st.integers(1, 12),
    st.sampled_from([("change",), ("add", "remove"), ("change", "add"), ("change", "add", "remove")]),
    st.booleans(),
)
def test_a_request_is_met_or_its_advice_is_true(taught, steps, moves, practising):
    practice = taught[0] if practising else None
    try:
        chains = units_of(taught, steps=steps, moves=moves, practice=practice, number=2)
    except NotEnoughPuzzles as shortage:
        advice = shortage.args[0].fields["advice"].fields
        assume(advice)
        if "steps" in advice:
            steps = advice["steps"]
        else:
            assert advice["spelling"] not in taught
            taught = [*taught, advice["spelling"], *advice.get("others", [])]
            assume(set(taught) <= set(TEAMS.split()))  # the checker knows no others
        chains = units_of(taught, steps=steps, moves=moves, practice=practice, number=2, seed="other")
    assert [faults(chain, " ".join(taught), steps, moves) for chain in chains] == [[], []]
    if practice and len(chain_words_with(practice, "us")) >= PLENTY:
        assert all(practice_share(chain, practice) > 0.5 for chain in chains)


def test_the_first_set_gives_long_chains_and_many():
    assert faults(units_of("s a t p i n", steps=22)[0], "s a t p i n", 22) == []
    assert len(set(map(frozenset, units_of("s a t p i n", number=100)))) == 100


def test_blends_are_few_unless_named_and_can_be_kept_out():
    def blends(spellings, **options):
        words = ["".join(units) for chain in units_of(spellings, number=10, **options) for units in chain]
        return [run for word in words for run in re.findall("[^aeiou]{2,}", word)]

    assert 0 < len(blends(LETTERS)) < 30
    assert blends(f"{LETTERS} st").count("st") > 2 * blends(LETTERS).count("st")
    assert blends(LETTERS, practice="st").count("st") > 50
    assert blends(LETTERS, blends=False) == []
    assert set(blends(f"{LETTERS} st", blends=False)) == {"st"}


def test_a_blend_brings_its_letters_and_practice_counts_as_taught():
    assert faults(units_of("st a p i n")[0], "s a t p i n", 9) == []
    assert practice_share(units_of("s a t p i n", practice="SH")[0], "sh") > 0.5


def test_the_command_gives_the_librarys_chains_however_spellings_are_typed(run):
    expected = [chain.to_dict() for chain in doublets.chains(["s", "a", "t", "p", "i", "n", "qu"], seed=7)]
    for typed in (["s,a,t,p,i,n,qu"], ["S, A, T", "p", "i,n,", "Q"], ["s a t", "--spellings", "p i n qu"]):
        assert run("chain --seed 7 --json --spellings", *typed).json == {"seed": "7", "chains": expected}


def test_an_unseeded_run_can_be_repeated(run):
    line = f"chain --json --practise ch --spellings {DIGRAPHS}"
    first = run(line).json
    assert run(line, "--seed", first["seed"]).json == first
    assert units_of(DIGRAPHS, seed=1) != units_of(DIGRAPHS, seed=2)


def test_the_script():
    (chain,) = doublets.chains(chains=["sip ship shop"])
    assert script(chain) == [
        ("Write sip. Which sounds do you hear?", "/s/ /i/ /p/"),
        ("Change sip to ship. Which sound changed?", "/s/ to /sh/, the first sound"),
        ("Change ship to shop. Which sound changed?", "/i/ to /o/, the middle sound"),
    ]
    assert script(doublets.chains(chains=["sip slip lip lick"])[0])[1:] == [
        ("Change sip to slip. Which sound was added?", "/l/, the second sound"),
        ("Change slip to lip. Which sound was taken away?", "/s/, the first sound"),
        ("Change lip to lick. Which sound changed?", "/p/ to /k/, the last sound, written ck"),
    ]


@pytest.mark.parametrize("stage", ["phase-5", "vowel-teams"])
def test_a_dealt_chain_has_the_script_of_the_same_words_typed(stage):
    dealt = doublets.chains(stage=stage, number=20, seed=1)
    typed = doublets.chains(stage=stage, chains=[chain.words for chain in dealt])
    assert list(map(script, dealt)) == list(map(script, typed))


@pytest.mark.parametrize(
    ("line", "status", "message"),
    [
        ("--spellings s,a,t,p", 1, "too few words for 1 chain of 9 steps; adding i would be enough"),
        ("--spellings s,a,t", 1, "adding p would help, and with i as well there would be enough"),
        ("--spellings s,a,t,p,i,n --moves add", 1, "but --steps 3 works"),
        ("--spellings s,a,t,p,i,n --practice kn,wr", 1, "too few words with kn, wr"),
        ("--spellings s,a,ui", 1, "passed over 'ui'"),
        ("--spellings tion", 2, "passed over 'tion'"),
        ("--spellings s,a --moves anagram", 2, "anagram is not one of its moves"),
        ("--spellings s,a --steps 31", 2, "--steps can be at most 30"),
        ("--spellings s,a --number 101", 2, "--number can be at most 100"),
        ("--spellings ,", 2, "as in --spellings s,a,t,p,i,n"),
        ("", 2, "name the spellings"),
    ],
)
def test_refusals(run, line, status, message):
    outcome = run(f"chain {line}")
    assert (outcome.status, outcome.out) == (status, "")
    assert message in outcome.err


def test_a_shortage_is_json_too(run):
    outcome = run("chain --spellings s,a,t --seed 1 --json")
    assert (outcome.status, outcome.json) == (1, {"seed": "1", "available": 0, "chains": []})


def test_a_chain_is_frozen_and_pickles():
    (chain,) = doublets.chains("s a t p i n")
    assert pickle.loads(pickle.dumps(chain)) == chain
    with pytest.raises(dataclasses.FrozenInstanceError):
        chain.words = ()


def test_any_argument_gives_chains_or_a_doublets_error():
    crashes = []
    for key in ["spellings", *ChainOptions.__annotations__]:
        for junk in [None, "", "\ud800", -1, 0, 2.5, math.nan, True, [], [None], {}, object(), b"s"]:
            try:
                doublets.chains(**{"spellings": "s a t p i n", "steps": 2, key: junk})
            except DoubletsError:
                continue
            except Exception as error:
                crashes.append((key, junk, error))
    assert crashes == []
