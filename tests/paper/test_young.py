"""The words, clues and sheets for young readers."""

import io
import re

import build_font
import pytest
from fontTools.ttLib import TTFont
from pypdf import PdfReader

from doublets import Setter, Solver
from doublets.paper.fonts import PRINT_FILES, SCHOOL
from doublets.wordlists.bundled import ENGLISH, BundledLexicon, young_clues

YOUNG = young_clues()


def stems(word):
    """The word, and what it could be a regular form of."""
    found = {word}
    for ending in ("'s", "s", "es", "ed", "ing", "er", "est"):
        if word.endswith(ending):
            stem = word.removesuffix(ending)
            found |= {
                stem,
                stem + "e",
                stem[:-1] if stem[-2:] == stem[-1:] * 2 else stem,
                re.sub("i$", "y", stem),
            }
    return found


def test_the_words_are_puzzle_words_and_their_clues_are_made_of_them():
    assert 1000 <= len(YOUNG) <= 1600
    assert set(YOUNG) - {"a", "i"} <= set(BundledLexicon().puzzle_words().ordered()) - ENGLISH.labelled(
        "grim"
    )
    assert {"cog", "fir", "bid"}.isdisjoint(YOUNG)
    for word, clue in YOUNG.items():
        used = re.findall(r"[a-z]+(?:'s)?", clue.lower())
        assert 0 < len(clue) <= 40, word
        assert [part for part in used if stems(part).isdisjoint(YOUNG) or word in stems(part)] == [], word


def test_young_puzzles_are_fair_on_all_words_and_need_only_young_ones(run):
    puzzles = run("generate --level young --number 60 --out p --json").json["puzzles"]
    everyone = Solver(bundled="large")
    for puzzle in puzzles:
        assert set(puzzle["ladder"]) <= set(YOUNG)
        assert everyone.check(puzzle["ladder"]).par == puzzle["par"] == len(puzzle["ladder"]) - 1
    assert run("audit --puzzles p --level young").status == 0
    assert "--level 'young'" in run("generate --extend p").err
    for puzzle in Setter(level="young").generate(theme="animals"):
        assert set(puzzle.ladder) <= set(YOUNG)


def test_the_level_applies_to_every_command(run):
    assert set(run("words --level young").out.split()) <= set(YOUNG)
    assert set(run("cat dog --level young --json").json["ladder"]) <= set(YOUNG)
    assert Solver(level="young").clue("cat") == YOUNG["cat"]
    assert "Solved" in run("play --level young --from cat --to dog", stdin=b"cot\ncog\ndog\n").out
    assert "English" in run("words --level young", words="haus maus").err


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_an_infant_sheet_is_in_lower_case_and_fills_its_page(run, need, paper):
    outcome = run(f"sheet --level young --layout infant --instructions --paper {paper} --out s.pdf --seed 1")
    need("WeasyPrint" not in outcome.err, "WeasyPrint and Pango")
    page, _key = PdfReader("s.pdf").pages
    depths = []
    text = page.extract_text(visitor_text=lambda _text, _cm, place, *_: depths.append(place[5] * 0.75))
    assert max(depths) > 0.85 * page.mediabox.height
    assert not re.search("[A-Z]{2}", text)
    assert "Doublets-School" in str([font.get_object() for font in page["/Resources"]["/Font"].values()])


def test_the_font_is_cut_from_debians(need):
    need(build_font.SOURCE.exists(), "Andika (Debian's fonts-sil-andika)")
    ours, again = TTFont(PRINT_FILES / SCHOOL), TTFont(io.BytesIO(build_font.school_font()))
    assert (ours.getBestCmap(), ours["hmtx"].metrics) == (again.getBestCmap(), again["hmtx"].metrics)
    assert build_font.LICENCE.read_text("utf-8") == build_font.licence_text()


def test_the_font_has_european_letters_and_no_reserved_name():
    font = TTFont(PRINT_FILES / SCHOOL)
    wanted = {*range(0xC0, 0x180), *map(ord, "ẀẁẂẃẄẅỲỳȘșȚțẞ“”’…→")}
    assert wanted - font.getBestCmap().keys() == {0x149}  # which Unicode deprecates, and Andika lacks
    names = {record.nameID for record in font["name"].names if re.search("Andika|SIL", str(record))}
    assert names == {0, 13}  # the copyright and the licence
    assert 'Reserved Font Names "Andika" and "SIL"' in build_font.LICENCE.read_text("utf-8")


@pytest.mark.parametrize("options", [{"layout": "infant"}, {"theme": "animals", "layout": "infant"}, {}])
@pytest.mark.slow_but_first
def test_no_word_comes_twice_on_a_sheet(options):
    setter = Setter(level="young")
    for seed in range(10):
        sheet = setter.worksheet(seed=seed, **options)
        words = [word for puzzle in sheet.puzzles for word in puzzle.ladder]
        assert len(set(words)) == len(words)
        assert (words[0].upper() in sheet.html.partition("<main")[2]) != bool(options)


def test_class_words_that_are_left_are_named():
    sheet = Setter(level="young", end_words=["ship", "cat", "because"]).worksheet(2, seed=1)
    assert [notice.fields for notice in sheet.notices] == [{"words": ["because"]}]
