"""The pictures for young readers, and their font."""

import io
import re
import unicodedata
from pathlib import Path

import build_pictures
import pytest
from fontTools.ttLib import TTFont
from pypdf import PdfReader

from doublets import Setter
from doublets.paper.pictures import emoji_by_word, pictures
from doublets.wordlists.bundled import young_clues

WORDS = {picture: word for word, picture in pictures().items()}


def pictured(sheet):
    """Return the word of each picture on a sheet, from the top down."""
    return [WORDS[picture] for picture in re.findall(r'class="picture".*<div>(.)</div>', sheet.html)]


def test_many_young_words_have_a_picture_of_their_own():
    assert 200 <= len(pictures()) == len(set(emoji_by_word().values()))
    assert pictures().keys() <= young_clues().keys()


def test_the_font_has_each_picture_at_a_character_that_is_no_emoji():
    font = TTFont(build_pictures.FONT)
    glyphs = font.getBestCmap()
    assert {chr(code) for code in glyphs} == WORDS.keys()
    assert {unicodedata.category(picture) for picture in WORDS} == {"Co"}
    assert all(font["glyf"][glyph].numberOfContours for glyph in glyphs.values())
    assert {"COLR", "CBDT", "SVG ", "sbix"}.isdisjoint(font.keys())


def test_the_script_gives_the_committed_font(need):
    need(build_pictures.PACKAGE.exists(), "Noto Emoji (npm ci)")
    ours, again = TTFont(build_pictures.FONT), TTFont(io.BytesIO(build_pictures.picture_font()))
    for table in ("cmap", "glyf"):
        assert ours.getTableData(table) == again.getTableData(table)
    assert build_pictures.LICENCE.read_bytes() == (build_pictures.PACKAGE / "LICENSE").read_bytes()


def test_each_picture_stands_on_its_words_rung():
    ladder = ["cat", "cot", "dot", "dog", "log"]
    assert pictured(Setter().worksheet(pairs=[ladder], layout="infant")) == ["cat", "dog", "log"]
    assert pictured(Setter().worksheet(pairs=[ladder], layout="lesson")) == ["log", "dog", "cat"]


@pytest.mark.parametrize(
    ("ladder", "layout", "has_pictures"),
    [("cat bat bag", "infant", True), ("cat bat bag", "standard", False), ("did dad had", "infant", False)],
)
def test_only_a_sheet_with_pictures_carries_their_font_and_its_licence(ladder, layout, has_pictures):
    page = Setter().worksheet(pairs=[ladder], layout=layout, clues=True).html
    assert ("Google LLC" in page, len(page) > 120_000) == (has_pictures, has_pictures)


def test_a_word_with_the_teachers_own_clue_has_no_picture():
    Path("class.txt").write_text("bat: you play cricket with it\n")
    sheet = Setter(end_words="class.txt").worksheet(pairs=["cat bat bag"], layout="infant")
    assert pictured(sheet) == ["cat", "bag"]


def test_a_word_of_another_language_has_no_picture():
    Path("list").write_text(
        "hat: besitzt\nhut: auf dem Kopf\ngut: nicht schlecht\nmut\nwut\ntür\nfür", "utf-8"
    )
    assert pictured(Setter("list").worksheet(pairs=["hat hut gut"], layout="infant")) == []


@pytest.mark.parametrize("options", [{}, {"length": 4}, {"steps": 3}])
@pytest.mark.slow_but_first
def test_every_rung_of_an_infant_sheet_has_a_picture(options):
    setter, seen = Setter(), set()
    for seed in range(10):
        puzzles = setter.worksheet(layout="infant", seed=seed, **options).puzzles
        rungs = {word for puzzle in puzzles for word in puzzle.ladder[1:-1]}
        assert len(rungs) >= 6
        assert rungs <= pictures().keys()
        seen |= rungs
    assert len(seen) > 12  # more than two sheets' worth


@pytest.mark.parametrize(
    ("options", "spelling"), [({"stage": "phase-2"}, ""), ({"stage": "short-vowels", "practice": "a"}, "a")]
)
def test_a_stage_keeps_the_pictures_and_what_is_practised(options, spelling):
    puzzles = Setter().worksheet(layout="infant", seed=1, **options).puzzles
    assert all(spelling in "".join(puzzle.ladder[1:-1]) for puzzle in puzzles)
    assert sum(set(puzzle.ladder[1:-1]) <= pictures().keys() for puzzle in puzzles) >= 2


def test_a_long_sheet_is_made_up_with_other_ladders():
    puzzles = Setter().worksheet(15, layout="infant", seed=1).puzzles
    assert len({word for puzzle in puzzles for word in puzzle.ladder}) == 60
    assert 5 <= sum(set(puzzle.ladder[1:-1]) <= pictures().keys() for puzzle in puzzles) < 15


def test_a_pdf_has_the_pictures_in_our_font(run, need):
    need("WeasyPrint" not in run("sheet --layout infant --out s.pdf").err, "WeasyPrint and Pango")
    fonts = PdfReader("s.pdf").pages[0]["/Resources"]["/Font"].values()
    names = {font.get_object()["/BaseFont"].partition("+")[2] for font in fonts}
    assert names == {"Doublets-School", "Doublets-Pictures"}
