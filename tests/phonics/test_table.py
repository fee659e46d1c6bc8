"""The tables of split words."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from chain_checker import LETTERS, pronunciations, sounds

from doublets.phonics.lesson import Lesson
from doublets.phonics.spellings import ACCENTS, units_of, written
from doublets.phonics.splitting import splits
from doublets.phonics.table import table
from doublets.phonics.taught import taught_by
from doublets.wordlists.bundled import DATA, ENGLISH, BundledLexicon

WORDS = {accent: {word.text: word for word in table(accent)} for accent in ACCENTS}


def usable(spellings, stage=None, accent=None):
    return {word.text for word in Lesson(taught_by(spellings, stage, accent)).links}


@pytest.mark.slow
def test_rebuild_is_byte_for_byte_and_leaves_no_disagreement(need, tmp_path):
    need(shutil.which("espeak-ng"), "espeak-ng")
    script = Path(__file__).parents[2] / "tools" / "build_phonics.py"
    subprocess.run([sys.executable, "-B", script, "--out", tmp_path / "new"], check=True)
    built, kept = (
        {f.name: f.read_bytes() for f in d.iterdir()} for d in (tmp_path / "new", Path(DATA, "phonics"))
    )
    assert built == kept
    assert "Carnegie Mellon" in Path(DATA, "licenses", "cmudict.txt").read_text("ascii")


def test_every_american_word_of_a_stage_is_said_as_it_is_split():
    words = usable("wh ph kn wr mb dd gg nn tt ure", "vowel-teams")
    assert len(words) > 1500
    assert [word for word in words if not sounds(WORDS["us"][word].units, word)] == []


@pytest.mark.parametrize("accent", ACCENTS)
def test_every_word_is_an_everyday_one_that_is_not_grim_and_splits_one_way(accent):
    lexicon = BundledLexicon("common").accepted()
    assert all(text in lexicon and text not in ENGLISH.labelled("grim") for text in WORDS[accent])
    assert [text for text, word in WORDS[accent].items() if splits(text, accent) != [word.parts]] == []


@pytest.mark.parametrize("accent", ACCENTS)
def test_most_words_of_one_syllable_are_split_and_keep_their_letters(accent):
    def is_short(word):
        return any(sum(p[-1].isdigit() for p in way) == 1 for way in pronunciations().get(word, [])[:1])

    words = [*filter(is_short, BundledLexicon("common").accepted().ordered())]
    words = [word for word in words if not word.endswith("ed")]
    found = {word: ways for word in words if (ways := splits(word, accent))}
    assert len(found) > 0.88 * len(words) > 4000
    assert [word for word, ways in found.items() if {written(units_of(way)) for way in ways} != {word}] == []


def test_single_letters_give_only_regular_words():
    assert usable(LETTERS) >= {"wag", "is", "his", "dog", "and", "box", "pink", "frog", "yes"}
    irregular = (
        "was put to she car find cold ship of he ball son gem her my bell back sing quit want made cent"
    )
    assert usable(LETTERS) & set(irregular.split()) == set()


def test_the_accents_differ_in_words_and_in_sounds():
    us, uk = (usable("", "phase-5", accent) for accent in ACCENTS)
    assert us - uk >= {"mom", "gray", "math"}
    assert uk - us >= {"grey", "pram", "been"}
    assert uk >= {"mum", "pant", "mass", "ant", "hand"}
    us, uk = (usable("", "phase-4", accent) for accent in ACCENTS)
    assert us - uk >= {"fast", "bath", "grass", "plant", "ask"}
    assert [WORDS[a]["saw"].sounds == WORDS[a]["sore"].sounds for a in ACCENTS] == [False, True]


@pytest.mark.parametrize(
    "units",
    [
        *(
            "sh i p",
            "d u ck",
            "b e ll",
            "s t r i ng",
            "c a tch",
            "n igh t",
            "c ar",
            "m a_e k",
            "r a_e c",
            "k ey",
        ),
        *(
            "c r y",
            "h ea d",
            "d a n ce",
            "l ar ge",
            "h ou se",
            "h a ve",
            "b a_e th",
            "c are",
            "v a t",
            "b e t s",
        ),
        *("c a_e k s", "r a bb i t", "s u n s e t", "f u nn y", "z a t", "v o_e p", "qu i_e m"),
    ],
)
@pytest.mark.parametrize("accent", ACCENTS)
def test_a_spelling_is_one_unit_and_a_blend_is_not(units, accent):
    assert units_of(splits(written(tuple(units.split())), accent)[0]) == tuple(units.split())


@pytest.mark.parametrize(
    "word", ["yacht", "one", "said", "the", "eight", "cafe", "poor", "xqz", "café", "it's", ""]
)
def test_some_words_have_no_split(word):
    assert splits(word, "us") == splits(word, "uk") == []


@pytest.mark.parametrize("pair", ["how low", "book boot", "pin pink", "as ask", "see sea", "head heat"])
def test_a_step_changes_exactly_one_sound(pair):
    before, after = (WORDS["us"][word] for word in pair.split())
    assert before.steps
    assert after not in dict(before.steps)


def test_mad_to_made_is_one_step():
    assert dict(WORDS["us"]["mad"].steps)[WORDS["us"]["made"]] == "change"
