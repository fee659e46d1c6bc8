"""Puzzles, sheets and sites in German, French and Spanish."""

import json
import re
from pathlib import Path

import pytest

import doublets
from doublets import BadRequest, Setter, Solver
from doublets.wordlists.frequencies import read_frequencies
from doublets.wordlists.reading.options import ReadOptions
from doublets.wordlists.rude import labels_of

WORDS = "hure kure kurz sure pure pute gute güte hüte hüne rute rune ruhe kuhe ruht rost rast rist"
GERMAN = WORDS.split()


def words_of(puzzles):
    return {word for puzzle in puzzles for word in puzzle.ladder}


@pytest.mark.parametrize(
    ("language", "rude", "harmless"),
    [
        ("de", "arsch ärsche hure huren fickt", "haus mond geld"),
        ("fr", "pute putes merde cul culs", "chat pomme mots"),
        ("es", "puta putas culo culos joder", "casa gato luna"),
    ],
)
def test_rude_words_are_labelled_with_their_inflections(language, rude, harmless):
    labels = labels_of(language)
    assert set(rude.split()) <= labels.rude
    assert (labels.rude | labels.grim).isdisjoint(harmless.split())


@pytest.mark.parametrize("tag", ["de", "de-AT", "DE"])
def test_a_language_keeps_its_rude_words_out_of_a_file_and_its_extensions(tag):
    setter = Setter(GERMAN)
    assert "hure" in words_of(setter.generate(12, steps="2-6", seed=1, lang="sv"))
    setter.generate(2, steps="2-6", seed=1, lang=tag).save("days.json")
    assert json.loads(Path("days.json").read_bytes())["lang"] == "de"
    assert "hure" not in words_of(setter.extend("days.json", 10))


def test_a_german_name_is_in_no_puzzle():
    words = ["geld", "gerd", "herd", "held", "hemd", "feld", "fell", "hell", "herr"]
    assert "gerd" in words_of(Setter(words).generate(8, steps="2-4", seed=1))
    puzzles = Setter(words).generate(8, steps="2-4", seed=1, lang="de")
    assert "gerd" not in words_of(puzzles)


def test_a_school_has_labels_only_with_the_language():
    def codes(**options):
        puzzles = doublets.generate(1, words=GERMAN, school=True, seed=1, **options)
        return [notice.code for notice in puzzles.notices]

    assert (codes(), codes(lang="de")) == (["no_school_labels"], [])


def test_the_command_says_once_that_a_school_has_no_labels(run):
    def told(more):
        return run(f"site --school --out public {more}", words=WORDS).err.count("--block")

    assert (told(""), told("--lang de")) == (1, 0)


@pytest.mark.parametrize(
    ("tag", "marked", "title"),
    [("de-AT", "de-AT", "Wortleitern"), ("fr", "fr", "Échelles de mots"), ("sv", "en", "Word ladders")],
)
def test_a_sheet_is_marked_with_the_language_of_its_text(tag, marked, title):
    html = Setter(GERMAN).worksheet(1, lang=tag, seed=1).html
    assert (f'<html lang="{marked}" dir="ltr">' in html, title in html) == (True, True)
    assert "Word ladders" in Setter(GERMAN).worksheet(1, seed=1).html


def test_words_in_a_language_without_a_catalogue_are_marked_as_such():
    html = Setter(["casa", "cosa", "rosa", "riso", "viso", "roso"]).worksheet(1, lang="it", seed=1).html
    assert set(re.findall(r'class="boxes" lang="(\w+)"', html)) == {"it"}
    assert '<html lang="en"' in html


def test_a_puzzle_files_language_holds_for_its_sheet_and_its_site():
    setter = Setter(GERMAN)
    setter.generate(3, lang="de", seed=1).save("days.json")
    assert "Wortleitern" in setter.worksheet(puzzles="days.json").html
    assert b'<html lang="de"' in setter.site(puzzles="days.json").files["index.html"]
    assert "Échelles de mots" in setter.worksheet(puzzles="days.json", lang="fr").html


def test_a_site_holds_no_catalogue_but_its_own():
    english, german = (b"".join(Setter(GERMAN).site(lang=tag).files.values()) for tag in ("en", "de"))
    assert (b"Buchstaben" in english, b"Buchstaben" in german, b"Give up" in german) == (False, True, False)


def test_a_task_is_set_in_the_files_language():
    task = json.loads(Setter(GERMAN).generate(1, lang="de", seed=1).text("tasks"))
    assert "Buchstaben" in task["prompt"]
    assert Solver(GERMAN).check(task["answer"], start=task["start"], end=task["end"], extract=True).valid


@pytest.mark.parametrize("tag", ["german!", "d", "de_"])
def test_a_tag_must_be_one(tag):
    with pytest.raises(BadRequest, match="language tag"):
        Setter(GERMAN).generate(1, lang=tag)


@pytest.mark.parametrize(
    ("language", "word"),
    [
        ("sr", "кућа"),
        ("hr", "kuća"),
        ("no", "hus"),
        ("tl", "bahay"),
        ("ro", "şi"),
        ("he", "שָׁלוֹם"),
        ("ar", "كِتَاب"),
    ],
)
@pytest.mark.slow_but_first
def test_wordfreq_matches_the_language_and_the_spelling(language, word):
    frequencies = read_frequencies(language, ReadOptions())
    assert frequencies.of(word) >= frequencies.everyday


@pytest.mark.parametrize("language", ["eu", "cy", "xx", "nosuchfile"])
def test_another_language_does_not_stand_in_for_one_that_wordfreq_lacks(language):
    with pytest.raises(BadRequest, match="none of wordfreq's languages"):
        read_frequencies(language, ReadOptions())
