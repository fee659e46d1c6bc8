"""Stages, accents, and spellings as schemes print them."""

import re
from itertools import pairwise

import pytest
from chain_checker import LETTERS, edit, sounds

import doublets
from doublets import BadRequest, NotEnoughPuzzles, Setter
from doublets.phonics.notation import read_spellings
from doublets.phonics.stages import STAGES
from doublets.phonics.taught import taught_by


def words_of(spellings=(), **options):
    return [
        word
        for chain in doublets.chains(spellings, **{"seed": 1, "number": 20} | options)
        for word in chain.words
    ]


@pytest.mark.parametrize(
    ("typed", "names"),
    [
        ("a-e, i–e, o_e, U - E", "a_e i_e o_e u_e"),
        ("s/ss/se -ck and ll-", "s ss se ck ll"),
        ("Set 1: /s/ /a/, /sh/", "s a sh"),
        ("/k/ c k /z/ s, short a /ă/", "c k s a"),
        ("Ss Aa Tt Pp", "s a t p"),
        ("ay (day), ee as in see, /ow/ (cow), oo [look]", "ay ee ow(cow) oo(book)"),
        ("ow (blow the snow); ea(bread); y (my); c(ice); ea (tea)", "ow(snow) ea(head) y(fly) c(cent) ea"),
        (
            "Set 1: s, a, t, p Set 2: i n\r\nWeek 3 - m\nConsonant digraphs: ch\nSet A: q",
            "s a t p i n m ch qu",
        ),
        ("1. s\n2. a\nBlends: st, bl", "s a st bl"),
        ("-at, -and and -ake; all ing ank -y", "-at -and -ake -all -ing -ank y(fly) y(happy)"),
        ("-ost, -ost (lost), ost as in most, -at (cat)", "-ost -ost(cost) -at"),
        ("s-a-t-p-i-n", "s a t p i n"),
        ("ﬀ\N{NO-BREAK SPACE}ll", "ff ll"),
    ],
)
def test_spellings_are_read_as_schemes_print_them(typed, names):
    assert read_spellings(typed, "uk") == (tuple(names.split()), [])


def test_an_example_that_does_not_tell_the_sound_is_refused():
    with pytest.raises(BadRequest, match=r"'long' does not tell .* one of oo\(moon\), oo\(book\)"):
        doublets.chains("oo (long)")


@pytest.mark.parametrize(("example", "phone"), [("cow", "AW"), ("snow", "OW")])
def test_a_spelling_is_narrowed_to_one_sound(example, phone):
    for spellings, practice in ((f"{LETTERS} ow({example})", "ow"), (LETTERS, f"ow({example})")):
        chains = doublets.chains(spellings, practice=practice, steps=4, number=5, seed=1)
        heard = {
            sounds(units)[units.index("ow")] for chain in chains for units in chain.units if "ow" in units
        }
        assert heard == {phone}


@pytest.mark.parametrize("stage", STAGES)
def test_a_stages_chains_keep_to_it_and_practise_what_it_adds(stage):
    chains = doublets.chains(stage=stage, accent="us", number=20, seed=1)
    known, newest = ({name.partition("(")[0] for name in names} for names in STAGES[stage][1::2])
    words = [(word, units) for chain in chains for word, units in zip(chain.words, chain.units, strict=True)]
    assert all(known.issuperset(units) for _, units in words)
    for chain in chains:
        heard = [sounds(units, word) for word, units in zip(chain.words, chain.units, strict=True)]
        assert all(edit(*step) for step in pairwise(heard))
    blended = [
        units
        for _, units in words
        if re.search("CC", "".join("V" if u[0] in "aeiou" else "C" for u in units))
    ]
    assert bool(blended) == STAGES[stage].blends
    news = blended if newest == {"blends"} else [units for _, units in words if newest.intersection(units)]
    assert len(news) > len(words) / 2


def test_phase_5_has_the_further_sounds_and_spellings():
    text = "find cold put field was school soup catch badge knot wrap lamb have her fast ball house more"
    words = text.split()
    assert list(filter(taught_by("", "phase-5", None).decodes, words)) == words
    assert list(filter(taught_by("", "phase-4", None).decodes, [*words, "corner", "ladder"])) == [
        "corner",
        "ladder",
    ]


def test_a_stage_has_its_accent_and_spellings_add_to_it(run):
    assert (
        words_of(stage="Phase 4")
        == words_of(stage="phase-4", accent="UK")
        != words_of(stage="phase-4", accent="us")
    )
    assert any("sh" in word for word in words_of("sh", stage="phase-2"))
    assert any("st" in word for word in words_of("st", stage="phase-2"))
    assert words_of("blends", stage="phase-2") != words_of(stage="phase-2")
    (chain,) = run("chain --stage phase3 --spellings a-e --practice a-e --seed 1 --json").json["chains"]
    assert sum("a_e" in units for units in chain["units"]) > 3
    assert "phase-5" in run("chain --stage phase-9").err


def test_saw_and_sore_share_no_british_chain():
    def together(accent):
        chains = doublets.chains(f"{LETTERS} ore", practice="aw", accent=accent, steps=5, number=20, seed=1)
        return any({"saw", "sore"} <= set(chain.words) for chain in chains)

    assert (together("us"), together("uk")) == (True, False)


@pytest.mark.parametrize("layout", ["standard", "infant", "lesson"])
def test_a_sheet_has_only_words_that_the_class_can_decode(layout):
    sheet = Setter().worksheet(stage="phase-2", layout=layout, seed=1)
    pattern = "[stpnmdgckrhbfl]?[aeiou](ck|ff|ll|ss|[stpnmdgbfl])"
    words = [word for puzzle in sheet.puzzles for word in puzzle.ladder]
    assert [
        word for word in words if not re.fullmatch(pattern, word) or word in ("put", "of", "ball", "mom")
    ] == []
    assert min(len(puzzle.ladder) for puzzle in sheet.puzzles) > (7 if layout == "lesson" else 3)
    assert sheet.notices == ()


def test_a_teachers_own_words_stay_and_those_beyond_the_class_are_named():
    sheet = Setter().worksheet(spellings=LETTERS, pairs=["cat dog", "cake bake bike"])
    assert sheet.notices == ("the class cannot decode these words yet: cake, bake, bike",)
    own = Setter(["vat", "fat", "fit", "wit", "was", "wag", "bag", "bat"]).worksheet(
        1, spellings=LETTERS, steps=3
    )
    assert "was" not in own.puzzles[0].ladder


def test_a_decodable_sheet_that_cannot_be_made_says_why():
    with pytest.raises(NotEnoughPuzzles, match="the ends too"):
        Setter().worksheet(stage="phase-3", to="cake")
    with pytest.raises(BadRequest, match="is not English"):
        Setter(["кот", "кит"]).worksheet(stage="phase-3")
