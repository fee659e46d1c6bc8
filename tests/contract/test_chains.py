"""The page's chains keep the command's promises, and the two agree wherever chance plays no part."""

import random
import re

import pytest
from chain_checker import DIGRAPHS, LETTERS, STAGES, TEAMS, assert_good_set, faults

import doublets
from doublets.phonics.costs import Costs
from doublets.phonics.families import families
from doublets.phonics.lesson import MAX_CHAINS, MAX_STEPS, Lesson
from doublets.phonics.own import own_chain
from doublets.phonics.practice import Practice
from doublets.phonics.spellings import ACCENTS, BLENDS, NAMES, written
from doublets.phonics.splitting import splits
from doublets.phonics.stages import STAGES as STAGE_NAMES
from doublets.phonics.taught import taught_by
from doublets.puzzles.dice import Dice
from doublets.wordlists.bundled import BundledLexicon


@pytest.fixture
def ask(in_node):
    return lambda kind, questions: in_node([{kind: each} for each in questions])


def test_a_hundred_chains_pass_the_checker(ask):
    lessons = [
        {"spellings": text.split(), "practice": practice and [practice], "number": 20}
        for text, practice in STAGES
    ]
    for chains, (spellings, practice) in zip(ask("lesson", lessons), STAGES, strict=True):
        assert_good_set(chains, spellings, practice)


def test_moves_narrow_the_steps(ask):
    (chains,) = ask("lesson", [{"spellings": LETTERS.split(), "moves": ["change"], "steps": 5, "number": 5}])
    assert [faults(chain, LETTERS, 5, ["change"]) for chain in chains] == [[]] * 5


@pytest.mark.parametrize("accent", ACCENTS)
def test_own_chains_are_split_and_judged_alike(in_node, accent):
    dice, real = random.Random(accent), BundledLexicon("common").ordered(range(1, 8))
    near = [word for chain in doublets.chains(stage="phase-5", number=20, seed=1) for word in chain.words]

    def word(at):
        made_up = "".join(dice.choices([*TEAMS.split(), *"aeiou", "e", "es", "é"], k=dice.randint(1, 4)))
        return dice.choice([near[at], near[at], dice.choice(real), made_up, "read", "constructor"])

    lines = [[word(at) for at in range(first, first + 10)] for first in list(range(0, 200, 10)) * 10]
    taught = taught_by("", dice.choice(["phase-3", "silent-e"]), accent)
    on_page = {"spellings": taught.names, "blends": taught.blends, "accent": accent}
    for words, answer in zip(lines, in_node([{"split": w, "taught": on_page} for w in lines]), strict=True):
        chain = own_chain(words, taught)
        told = {
            code: [n.fields for n in chain.notices if n.code == code]
            for code in ("not_one_sound", "not_decodable")
        }
        assert answer["units"] == chain.to_dict()["units"]
        assert answer["leaps"] == [[*fields.values()] for fields in told["not_one_sound"]]
        assert set(answer["untaught"]) == {
            word for fields in told["not_decodable"] for word in fields["words"]
        }


@pytest.mark.parametrize("accent", ACCENTS)
def test_the_same_words_have_what_is_practised(in_node, accent):
    dice = random.Random(accent)
    words = dice.sample(BundledLexicon("basic").ordered(range(2, 8)), 1500)
    names = (*NAMES, *BLENDS, "blends", *dice.sample(sorted(families(accent)), 200))
    (found,) = in_node([{"practised": names, "accent": accent, "within": words}])
    assert found == [list(Practice(names, accent).in_word(word)) for word in words]
    assert sum(name.startswith("-") for each in found for name in each) > 100


def test_the_same_words_are_decodable(ask):
    classes = [taught_by("", stage, accent) for stage in STAGE_NAMES for accent in ACCENTS]
    classes.append(taught_by("all ank ing old ake", "digraphs", None))
    questions = [{"spellings": each.names, "blends": each.blends, "accent": each.accent} for each in classes]
    assert ask("decodable", questions) == [sorted(each.words()) for each in classes]


@pytest.mark.parametrize("stage", ["phase-4", "silent-e"])
def test_a_stage_favours_what_it_adds(ask, stage):
    taught = taught_by("", stage, "us")
    (chains,) = ask("lesson", [{"spellings": taught.names, "stage": stage, "number": 20}])
    parts = [splits(written(units), "us")[0] for chain in chains for units in chain]
    assert sum(bool(taught.newest.in_parts(each)) for each in parts) > len(parts) / 2


@pytest.mark.parametrize(
    ("stage", "practice"),
    [("phase-5", ""), ("silent-e", "a_e i_e"), ("phase-3", "ai -ank st"), ("blends", ""), ("phase-2", "sh")],
)
def test_steps_cost_the_same(in_node, stage, practice):
    taught = taught_by("", stage, None)
    lesson = Lesson(taught, practice=tuple(practice.split()))
    words = {word.text: word for word in lesson.links}
    texts = [chain.words for chain in doublets.chains(stage=stage, practice=practice, number=12, seed=1)]
    costs, expected = Costs(lesson), []
    for walk in (tuple(map(words.get, chain)) for chain in texts):
        of_steps = [costs.of_step(walk[:at], word) for at, word in enumerate(walk)]
        expected.append(pytest.approx([*of_steps, costs.of_walk(walk)]))
        costs.note_dealt(walk)
    asked = {"spellings": taught.names, "blends": taught.blends, "accent": taught.accent}
    asked |= {"stage": stage, "practice": lesson.practice}
    assert in_node([{"costed": texts[: at + 1]} | asked for at in range(len(texts))]) == expected


@pytest.mark.parametrize(
    ("spellings", "blends"),
    [
        ("s a t p i n", True),
        ("sp o n sh ow h l t", False),
        ("a_e c(cent) r p l y(fly) f", True),
        ("b t s i -ank -old", False),
    ],
)
def test_the_same_words_and_steps_are_usable(ask, spellings, blends):
    links = Lesson(taught_by(spellings, None, None, blends=blends)).links
    steps = {frozenset({word.units, after.units}) for word in links for after in links[word]}
    lesson = {"spellings": spellings.split(), "blends": blends, "steps": 1}
    every, too_many = ask("lesson", [lesson | {"number": len(steps)}, lesson | {"number": len(steps) + 1}])
    assert {frozenset(map(tuple, chain)) for chain in every} == steps
    assert "too few words" in too_many


@pytest.mark.slow
def test_the_same_lessons_fail_and_the_same_spellings_help(ask):
    dice = Dice("lessons")
    lessons = [
        {
            "spellings": dice.shuffled([*DIGRAPHS.split(), "st", "ee", "oo", "ow(cow)", "a_e"])[
                : dice.pick(range(1, 22))
            ],
            "steps": dice.pick([3, 9, 15]),
            "number": dice.pick([1, 5]),
            "practice": dice.pick(
                [[], [], *map(str.split, ["sh", "ai ay", "zz", "nd", "ow", "i_e", "-ank -old", "ph"])]
            ),
            "accent": dice.pick(ACCENTS),
            "moves": dice.pick([None, ["change"], ["change", "remove"]]),
            "blends": dice.pick([True, False]),
        }
        for _ in range(40)
    ]

    def in_python(lesson):
        try:
            return len(doublets.chains(**lesson, seed=1))
        except doublets.NotEnoughPuzzles as shortage:
            return advice_in(str(shortage))

    def advice_in(message):
        return "".join(re.findall("adding .* enough|no further", message.lower()))

    expected = [in_python(lesson) for lesson in lessons]
    assert [advice_in(a) if isinstance(a, str) else len(a) for a in ask("lesson", lessons)] == expected
    assert all(kind in str(expected) for kind in ("5", "would be enough", "would help"))


def test_the_page_has_the_commands_limits(ask):
    usual = {"spellings": LETTERS.split()}
    changes = [{"steps": MAX_STEPS + 1}, {"number": MAX_CHAINS + 1}, {"steps": 0}]
    limits = ask("lesson", [usual | change for change in changes])
    assert limits == [f"Ask for 1 to {MAX_CHAINS} chains of 1 to {MAX_STEPS} steps."] * 3
