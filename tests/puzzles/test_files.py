import csv
import errno
import io
import json
import os
from pathlib import Path

import pytest

WORDS = "cat cot cog dot dog bat bag bog big dig pig pit pat"

# A file as the first release writes it. Every later release must open it whole.
FORMAT_1 = {
    "format": 1,
    "list": {"name": "wordlist.txt", "fingerprint": "0000000000000000"},
    "request": {
        "lengths": [3, 3],
        "steps": [3, 3],
        "moves": ["change"],
        "to": None,
        "unique": False,
        "difficulty": None,
    },
    "seed": "1",
    "puzzles": [
        {
            "id": "cat-dog",
            "date": "2028-02-28",
            "start": "cat",
            "end": "dog",
            "par": 3,
            "count": 2,
            "difficulty": "easy",
            "moves": ["change"],
            "ladder": ["cat", "cot", "cog", "dog"],
            "note": "mine",
        }
    ],
}


@pytest.fixture
def stored():
    Path("days.json").write_text(json.dumps(FORMAT_1))
    return Path("days.json")


def test_extend_appends_by_the_files_own_settings(run, stored):
    assert run("generate --extend days.json --number 6", words=WORDS).status == 0
    first, *added = json.loads(stored.read_text())["puzzles"]
    assert first == FORMAT_1["puzzles"][0]
    assert [puzzle["date"] for puzzle in added[:2]] == ["2028-02-29", "2028-03-01"]
    assert {puzzle["par"] for puzzle in added} == {3}
    assert len({frozenset(puzzle["id"].split("-")) for puzzle in [first, *added]}) == 7
    assert run("audit --puzzles days.json").status == 0


@pytest.mark.parametrize(
    ("options", "words", "cause"),
    [
        ("--number 999", WORDS, "unused fair"),
        ("--from-date 2028-02-28", WORDS, "already runs"),
        ("", None, "--words"),
    ],
)
def test_a_refused_extension_leaves_the_file_alone(run, stored, options, words, cause):
    assert cause in run(f"generate --extend days.json {options}", words=words).err
    assert json.loads(stored.read_text()) == FORMAT_1


def test_a_failed_write_leaves_the_file_whole(run, stored, monkeypatch):
    def full_disk(_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(os, "fsync", full_disk)
    assert "No space left" in run("generate --extend days.json --number 1", words=WORDS).err
    assert json.loads(stored.read_text()) == FORMAT_1
    assert sorted(os.listdir()) == ["days.json", "wordlist.txt"]


@pytest.mark.parametrize(
    ("call", "code"),
    [
        ("os.chmod", errno.EPERM),
        ("os.chmod", errno.ENOTSUP),
        ("os.fsync", errno.EINVAL),
        ("os.fsync", errno.ENOTSUP),
        ("fcntl.flock", errno.ENOLCK),
    ],
)
def test_a_share_that_lacks_a_call_is_written_all_the_same(run, stored, monkeypatch, call, code):
    def refuse(*_, **__):
        raise OSError(code, os.strerror(code))

    monkeypatch.setattr(call, refuse)
    assert run("generate --extend days.json --number 1", words=WORDS).status == 0
    assert len(json.loads(stored.read_text())["puzzles"]) == 2
    assert sorted(os.listdir()) == ["days.json", "wordlist.txt"]


@pytest.mark.usefixtures("stored")
@pytest.mark.parametrize(
    ("words", "options", "changes"),
    [
        ("cat cot cog dot dog zip", "", set()),
        ("cat bat bag bog dog", "", {"par", "uniqueness"}),
        ("cat cot cog dog", "", {"uniqueness"}),
        ("cat cot cog dot dog", "--block cot.txt", {"fairness"}),
        ("cat cot dot dog dat", "", {"ladder"}),
        ("cat dog", "", {"par"}),
        ("cat cot cog", "", {"words"}),
    ],
)
def test_audit_names_what_changed(run, words, options, changes):
    Path("cot.txt").write_text("cot")
    outcome = run(f"audit --puzzles days.json --json {options}", words=words)
    assert {kind for puzzle in outcome.json["changed"] for kind in puzzle["changes"]} == changes
    assert outcome.status == bool(changes)
    assert ("2028-02-28 cat-dog" in run(f"audit --puzzles days.json {options}").out) == bool(changes)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("cat dog", "not JSON"),
        ("[]", "not a puzzle file"),
        (json.dumps(FORMAT_1 | {"format": 2}), "format '2'"),
        (json.dumps(FORMAT_1 | {"puzzles": [7]}), "puzzle 1"),
        (json.dumps(FORMAT_1 | {"request": {"lengths": [9, 1]}}), "lengths"),
        (json.dumps(FORMAT_1).replace('"cot"', '"<b>"'), "is not a word"),
        (json.dumps(FORMAT_1).replace("02-28", "02-31"), "puzzle 1"),
    ],
    ids=range(7),
)
def test_a_faulty_puzzle_file_is_refused(run, text, cause):
    Path("days.json").write_text(text)
    outcome = run("audit --puzzles days.json")
    assert outcome.status == 2
    assert cause in outcome.err


def test_csv_has_the_same_puzzles_as_json(run):
    rows = csv.DictReader(io.StringIO(run("generate --seed 1 --number 3 --format csv", words=WORDS).out))
    puzzles = run("generate --seed 1 --number 3 --json").json["puzzles"]
    assert [(row["id"], row["ladder"].split()) for row in rows] == [(p["id"], p["ladder"]) for p in puzzles]


@pytest.mark.usefixtures("stored")
def test_an_outdated_calendar_is_played_by_todays_list(run):
    line = "play --daily --puzzles days.json --date 2028-02-28"
    longer = run(line, words="cat bat bag bog dog")
    assert "turn cat into dog. Par is 4 steps" in longer.out
    assert "doublets audit" in longer.err
    substitute = run(line, words="pit pig big bog").out
    assert "#1: turn pit into bog" in substitute or "#1: turn bog into pit" in substitute
    assert "too few substitutes" in run(line, words="cat dog").err


@pytest.mark.parametrize(
    "options", ["--out wordlist.txt", "--out days.json", "--extend days.json --out ./days.json --format csv"]
)
def test_out_never_overwrites_an_input_or_a_calendar(run, stored, options):
    assert run(f"generate --number 1 {options}", words=WORDS).status == 2
    assert json.loads(stored.read_text()) == FORMAT_1
    assert Path("wordlist.txt").read_text().split() == WORDS.split()
