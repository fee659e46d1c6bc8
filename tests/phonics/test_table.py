"""The table of split words."""

import subprocess
import sys
from pathlib import Path

import pytest
from chain_checker import LETTERS, is_split_right, sounds

from doublets.phonics.lesson import Lesson
from doublets.phonics.table import table
from doublets.wordlists.bundled import DATA, BundledLexicon, grim_words

WORDS = {"".join(word.units): word for word in table()}


@pytest.mark.slow
def test_rebuild_is_byte_for_byte(tmp_path):
    script = Path(__file__).parents[2] / "tools" / "build_phonics.py"
    subprocess.run([sys.executable, "-B", script, "--out", tmp_path], check=True)
    assert (tmp_path / "words.txt").read_bytes() == Path(DATA, "phonics", "words.txt").read_bytes()
    assert "Carnegie Mellon" in Path(DATA, "licenses", "cmudict.txt").read_text("ascii")


def test_every_word_is_said_as_it_is_split():
    assert len(WORDS) == len(table()) > 1200
    assert [text for text, w in WORDS.items() if not (sounds(w.units) and is_split_right(w.units))] == []


def test_every_word_is_a_puzzle_word_and_none_is_grim():
    lexicon = BundledLexicon("basic").puzzle_words()
    assert WORDS.keys() <= {word for length in range(2, 9) for word in lexicon.unpack(length)} - grim_words()


def test_single_letters_give_only_regular_words():
    usable = {"".join(word.units) for word in Lesson(tuple(LETTERS.split())).links}
    assert usable >= {"wag", "is", "his", "dog", "and", "box", "pink", "frog", "yes"}
    irregular = "was put to she car find cold ship of he ball son gem her my bell back sing quit want"
    assert usable & set(irregular.split()) == set()


@pytest.mark.parametrize("units", ["sh i p", "d u ck", "b e ll", "s t r i ng", "c a tch", "n igh t", "c ar"])
def test_a_spelling_is_one_unit_and_a_blend_is_not(units):
    assert WORDS[units.replace(" ", "")].units == tuple(units.split())


@pytest.mark.parametrize("pair", ["how low", "book boot", "pin pink", "as ask", "see sea"])
def test_a_step_changes_exactly_one_sound(pair):
    before, after = (WORDS[word] for word in pair.split())
    assert before.steps
    assert after not in dict(before.steps)
