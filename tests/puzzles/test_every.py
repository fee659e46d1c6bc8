"""A column whose puzzles are several days apart."""

import json
from pathlib import Path

import pytest

WEEKLY = "generate --number 3 --from-date 2027-01-02 --every 7 --seed 1 --out c.json"


def days():
    return [puzzle["date"][5:] for puzzle in json.loads(Path("c.json").read_text())["puzzles"]]


def test_an_extension_keeps_the_step_until_another_is_given(run):
    run(WEEKLY)
    assert run("generate --extend c.json --number 1").err.count("doublets:") == 1
    assert days() == ["01-02", "01-09", "01-16", "01-23"]
    run("generate --extend c.json --number 1 --every 14")
    run("generate --extend c.json --number 1")
    assert days()[4:] == ["02-06", "02-20"]


def test_only_a_missing_week_is_a_gap(run):
    run(WEEKLY)
    assert run("audit --puzzles c.json").err == ""
    Path("c.json").write_text(Path("c.json").read_text().replace("2027-01-16", "2027-01-23"))
    assert "no puzzle for 2027-01-16" in run("audit --puzzles c.json").err


def test_a_daily_game_of_a_weekly_file_says_what_fills_the_week(run):
    run(WEEKLY)
    assert "a puzzle every 7 days" in run("play --puzzles c.json --date 2027-01-09").err


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("--every 7", "--every goes with --from-date"),
        ("--every 0 --from-date 2027-01-02", "whole number"),
        ("--every 99999999 --from-date 2027-01-02", "9999"),
    ],
)
def test_a_step_that_dates_nothing_is_refused(run, options, cause):
    outcome = run(f"generate {options} --out c.json")
    assert (outcome.status, cause in outcome.err, Path("c.json").exists()) == (2, True, False)
