"""The bundled lists as the package serves them: ENABLE, what own lists borrow, and the daily calendar."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

from doublets import Solver
from doublets.puzzles.calendars.daily import SHIPPED_CALENDAR
from doublets.wordlists.bundled import NESTED, BundledLexicon
from doublets.wordlists.reading.options import ReadOptions
from doublets.wordlists.reading.reader import list_of

TOOLS = Path(__file__).resolve().parents[2] / "tools"


def test_an_own_list_borrows_the_bundled_familiarity():
    words = ["cafe", "wifi", "tech", "cake"]
    own = list_of(words, ReadOptions())
    assert list(map(own.familiarity, words)) == list(map(BundledLexicon().familiarity, words))
    assert own.is_english()


def test_the_daily_calendar_holds_on_todays_words(run):
    outcome = run("audit --puzzles", SHIPPED_CALENDAR)
    assert (outcome.status, outcome.err) == (0, "")
    days = json.loads(SHIPPED_CALENDAR.read_text("utf-8"))["puzzles"]
    assert {day["par"] for day in days} == {4, 5, 6, 7}


@pytest.mark.parametrize("line", ["check cake cafe safe", "check apt app ape"])
def test_everyday_rungs_are_legal_with_no_options(run, line):
    assert run(line).status == 0


def test_enable_is_a_list_of_its_own(run):
    assert run("neighbors --of aahs --list enable").out.split() == ["aals", "dahs", "hahs"]
    assert run("mixt mist --list enable").out == "mixt --> mist\n"
    assert "mixt" in Solver(bundled="enable")
    assert "emoji" not in Solver(bundled="enable")
    assert not any("mixt" in Solver(bundled=name) for name in NESTED)


def test_enable_accepts_mild_words_and_does_not_offer_them(run):
    assert run("check bell hell hill --list enable").status == 0
    assert "hell" not in run("neighbors --of bell --list enable").out.split()


def test_a_word_that_only_enable_has_is_pointed_to_it(run):
    outcome = run("mixt mist")
    assert outcome.status == 2
    assert "--list enable" in outcome.err


def test_puzzles_made_from_enable_open_on_it(run, tmp_path):
    assert run("generate --list enable --number 20 --seed 1 --out made.json").status == 0
    assert json.loads((tmp_path / "made.json").read_text("utf-8"))["list"]["name"] == "enable"
    outcome = run("audit --puzzles made.json --json")
    assert (outcome.status, outcome.err, outcome.json["list"]["name"]) == (0, "", "enable")


@pytest.mark.slow
def test_a_site_on_enable_has_that_list_alone_and_credits_it(run, tmp_path):
    assert run("site --list enable --out site").status == 0
    (settings,) = tmp_path.glob("site/**/data/site.json")
    assert json.loads(settings.read_text("utf-8"))["lists"] == ["enable"]
    assert "Alan Beale" in (tmp_path / "site/about.html").read_text("utf-8")
    assert (tmp_path / "site/licenses/ENABLE.txt").exists()


def test_the_build_refuses_another_file_as_enable(tmp_path):
    (tmp_path / "other.txt").write_text("cat\n")
    command = [sys.executable, "-B", TOOLS / "build_words.py", "--enable", "other.txt", "--out", "out"]
    result = subprocess.run(command, capture_output=True, text=True)
    assert result.returncode == 1
    assert "SHA-256" in result.stderr
    assert not (tmp_path / "out").exists()
