"""What may be written over, and what happens when two write at once."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from doublets import Setter, open_puzzles
from doublets.puzzles.sources import fair

WORDS = "cat cot cog dot dog bat bag bog big dig pig pit pat"


@pytest.fixture
def calendar(run):
    run("generate --number 2 --from-date 2027-01-01 --seed 1 --out days.json", words=WORDS)
    return Path("days.json")


@pytest.mark.parametrize(
    "edit",
    [
        lambda text: text,
        lambda text: text.replace("01-02", "1-2"),
        lambda text: text.replace("]}\n", "]},\n"),
        lambda text: text.replace('"format": 1', '"format": 99'),
        lambda text: text[:100],
        lambda _: "id,date,start,end,par,count,difficulty,ladder\nx,2027-01-01,cat,cot,1,1,easy,cat cot\n",
        lambda _: "my notes",
    ],
)
@pytest.mark.parametrize("form", ["", "--format csv"])
def test_generate_replaces_no_calendar_and_no_file_of_another_kind(run, calendar, edit, form):
    calendar.write_text(text := edit(calendar.read_text()))
    outcome = run(f"generate --number 2 --seed 2 --out days.json {form}")
    assert (outcome.status, calendar.read_text()) == (2, text)
    assert "delete it first" in outcome.err


@pytest.mark.parametrize("kind", ["json", "csv", "jsonl"])
def test_a_replaced_volume_is_kept_under_a_numbered_name(run, kind):
    path, volumes = Path(f"second.{kind}"), []
    for number in (1, 2, 3):
        outcome = run(f"generate --related --number 2 --out {path}")
        assert (outcome.status, f"kept as second.{number - 1}.{kind}" in outcome.err) == (0, number > 1)
        path.write_bytes(path.read_bytes() + b"\n" * number)  # an edit
        volumes.append(path.read_bytes())
    assert [Path(f"second.{number}.{kind}").read_bytes() for number in (1, 2)] == volumes[:2]


def test_the_same_puzzles_again_need_no_copy():
    puzzles = Setter(WORDS.split()).generate(2)
    assert (puzzles.save("p.json"), puzzles.save("p.json"), os.listdir()) == ((), (), ["p.json"])


@pytest.mark.parametrize("name", ["p.json", "p.csv"])
def test_generate_replaces_an_empty_file_its_undated_puzzles_and_the_same_calendar(run, name):
    Path(name).touch()
    for options in (
        "--seed 1",
        "--seed 2",
        "--seed 3 --from-date 2027-01-01",
        "--seed 3 --from-date 2027-01-01",
    ):
        assert run(f"generate --number 2 --out {name} {options}", words=WORDS).status == 0
    assert "2027-01-02" in Path(name).read_text()


@pytest.mark.parametrize("line", ["generate --out p.json", "generate --extend p.json", "sheet --out s.html"])
def test_a_read_only_file_is_left_alone(run, line):
    run("generate --number 2 --out p.json", words=WORDS)
    run("sheet --number 2 --out s.html")
    path = Path(line.split()[-1])
    path.chmod(0o444)
    before = path.read_bytes()
    assert "read-only" in run(f"{line} --number 1").err
    assert path.read_bytes() == before


def test_an_input_is_not_replaced_even_if_it_is_ours_or_empty(run):
    Path("block").touch()
    run("generate --number 2 --out p.json", words=WORDS)
    assert "is an input" in run("generate --number 1 --block block --out block").err
    assert "is an input" in run("generate --number 1 --extend p.json --out p.json --format csv").err


def test_a_link_and_permissions_survive(run, calendar):
    calendar.chmod(0o600)
    Path("link.json").symlink_to("days.json")
    assert run("generate --extend link.json --number 1").status == 0
    assert (len(open_puzzles(calendar)), calendar.stat().st_mode & 0o777) == (3, 0o600)


@pytest.mark.parametrize("name", ["s.html", "s.pdf"])
def test_a_sheet_replaces_only_an_unedited_sheet(run, need, name):
    need(
        "WeasyPrint" not in run(f"sheet --number 1 --out {name} --title Wöche", words=WORDS).err, "WeasyPrint"
    )
    assert run(f"sheet --number 1 --out {name}").status == 0
    assert run(f"sheet --number 2 --out {name}").status == 0
    ours = Path(name).read_bytes()
    for content in (ours.replace(b"Name", b"Pupil") + b"%%EOF", b"<html>mine", b"%PDF-1.7\n%%EOF"):
        Path(name).write_bytes(content)
        assert (run(f"sheet --number 2 --out {name}").status, Path(name).read_bytes()) == (2, content)


def test_an_edit_made_during_an_extension_is_kept(calendar, monkeypatch):
    generate = fair.generate

    def edited_meanwhile(*arguments):
        monkeypatch.setattr(fair, "generate", generate)
        calendar.write_text(json.dumps(json.loads(calendar.read_text()) | {"note": "mine"}))
        return generate(*arguments)

    monkeypatch.setattr(fair, "generate", edited_meanwhile)
    Setter("wordlist.txt").extend(calendar, 2)
    assert (len(open_puzzles(calendar)), open_puzzles(calendar).to_dict()["note"]) == (4, "mine")


def test_extensions_at_once_lose_no_day(run):
    run("generate --number 2 --length 3 --from-date 2027-01-01 --out days.json")
    command = [sys.executable, "-m", "doublets", "generate", "--extend", "days.json", "--number", "50"]
    assert [process.wait() for process in [subprocess.Popen(command) for _ in range(5)]] == [0] * 5
    days = open_puzzles("days.json")
    assert len({day.date for day in days}) == len({day.id for day in days}) == 252
    assert os.listdir() == ["days.json"]


def test_an_extension_takes_another_block_list_only_if_it_blocks_as_much(run):
    for name, words in {"first": "pit", "less": "cat", "more": "pit\ncat"}.items():
        Path(name).write_text(words)
    run("generate --number 1 --block first --out days.json", words=WORDS)
    assert run("generate --number 1 --block less --extend days.json").status == 2
    outcome = run("generate --number 1 --block more --extend days.json")
    assert (outcome.status, "made with --block 'first', not 'more'" in outcome.err) == (0, True)


@pytest.mark.parametrize("option", ["--block", "--puzzle-words", "--end-words"])
@pytest.mark.parametrize("since", ["--out", "--extend"])
def test_an_extension_needs_the_word_files_that_the_puzzles_had(run, option, since):
    Path("some").write_text("pit" if option == "--block" else WORDS.replace(" ", "\n"))
    run("generate --number 1 --out days.json", words=WORDS)
    assert run(f"generate --number 1 {since} days.json {option} some").status == 0
    before = Path("days.json").read_text()
    outcome = run("generate --number 1 --extend days.json")
    assert (outcome.status, f"{option} 'some'" in outcome.err, Path("days.json").read_text()) == (
        2,
        True,
        before,
    )
    assert run(f"generate --number 1 --extend days.json {option} some").status == 0
