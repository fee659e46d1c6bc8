"""The sizes of the bundled data. The manual and tools/README.md state them, so change those with these."""

from pathlib import Path

import build_words
import enable
import pytest
import scowl
from labelling import Label

from doublets import Solver, open_puzzles
from doublets.puzzles.calendars.daily import JUMBLED_CALENDAR, RELATED_CALENDAR, SHIPPED_CALENDAR
from doublets.wordlists.bundled import DATA


@pytest.mark.parametrize(
    ("name", "accepted", "offered"),
    [
        ("basic", 38_928, 38_796),
        ("common", 66_166, 65_781),
        ("large", 118_149, 117_519),
        ("huge", 254_033, 253_085),
        ("enable", 172_528, 171_735),
    ],
)
def test_the_sizes_of_the_lists(name, accepted, offered):
    solver = Solver(bundled=name)
    assert (len(solver.words(accepted=True)), len(solver.words())) == (accepted, offered)


@pytest.mark.parametrize(
    ("file", "size"),
    [
        ("words/grim.txt", 4606),
        ("words/peoples.txt", 279),
        ("words/unfit.txt", 9764),
        ("words/young.txt", 1531),
        ("phonics/words-us.txt", 1663),
        ("phonics/words-uk.txt", 1642),
    ],
)
def test_the_sizes_of_the_small_lists(file, size):
    assert len(Path(DATA, file).read_bytes().splitlines()) == size


@pytest.mark.parametrize(
    ("name", "shares"),
    [("common", [100, 100, 100, 100, 100, 100, 68]), ("large", [100, 95, 99, 99, 96, 72, 45])],
)
def test_the_share_of_each_length_that_has_a_definition(name, shares):
    solver = Solver(bundled=name)
    by_length = (solver.words(length) for length in range(1, 8))
    assert [100 * sum(bool(solver.define(w)) for w in words) // len(words) for words in by_length] == shares


@pytest.mark.parametrize(
    ("path", "first", "days"),
    [
        (SHIPPED_CALENDAR, "2026-12-24", 587),
        (RELATED_CALENDAR, "2026-12-21", 1057),
        (JUMBLED_CALENDAR, "2026-12-28", 581),
    ],
)
def test_the_calendars(path, first, days):
    calendar = open_puzzles(path)
    assert (str(calendar[0].date), len(calendar)) == (first, days)


def test_the_themes_and_the_sundays_of_the_related_pairs():
    related = open_puzzles(RELATED_CALENDAR)
    assert " ".join(sorted({day.theme for day in related})) == (
        "animals body carroll clothes feelings food games home music nature opposites phrases school stories "
        "time travel water weather work"
    )
    assert sum(day.theme == "carroll" for day in related) == 18
    assert {day.difficulty for day in related[6::7]} == {"medium"}


@pytest.mark.slow
def test_the_words_that_each_label_file_affects(need):
    need(scowl.FOLDER.exists(), "the Debian package scowl")
    witness = enable.read_enable(enable.FILE)
    before = scowl.read_places(scowl.FOLDER, witness=witness)
    after = build_words.relisted(before, witness)
    moved_to = [
        after[word].rank for word in after if word not in before or before[word].rank != after[word].rank
    ]
    no_puzzle_word = Label("adult", "nopuzzle", "unsaid").__contains__
    assert round(moved_to.count(scowl.COMMON), -2) == 2200
    assert (moved_to.count(scowl.BASIC), moved_to.count(scowl.LARGE)) == (4, 875)
    assert [sum(word in label for word in after) for label in map(Label, ("nonwords", "blocked"))] == [
        90,
        512,
    ]
    assert round(sum(map(no_puzzle_word, Solver(bundled="basic").words())), -2) == 2400
