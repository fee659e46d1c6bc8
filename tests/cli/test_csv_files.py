"""Excel reads a CSV file as UTF-8 only if it begins with a byte-order mark."""

import subprocess
import sys
from codecs import BOM_UTF8
from pathlib import Path

import pytest

FRENCH = "côte cite cité mité mimé"
GENERATE = "generate --number 1 --steps 4 --seed 1"


@pytest.mark.parametrize("line", [GENERATE, "table --to cite", "graph"])
def test_only_the_start_of_a_file_is_marked(run, line):
    piped = run(f"{line} --format csv", words=FRENCH).out.encode()
    command = [sys.executable, "-m", "doublets", *line.split(), "--format", "csv"]
    assert subprocess.check_output(command) == piped
    for mode in ("wb", "ab"):
        with open("out.csv", mode) as file:
            subprocess.run(command, stdout=file, check=True)
    assert Path("out.csv").read_bytes() == BOM_UTF8 + piped + piped


def test_ascii_needs_no_mark(run):
    run(f"{GENERATE} --out p.csv", words="cote cite mite mine mint")
    with open("edges.csv", "wb") as file:
        subprocess.run(
            [sys.executable, "-m", "doublets", "graph", "--format", "csv"], stdout=file, check=True
        )
    assert Path("p.csv").read_bytes().startswith(b"id,")
    assert Path("edges.csv").read_bytes().startswith(b"source,")


def test_a_marked_file_is_still_ours_to_read_and_replace(run):
    run(f"{GENERATE} --out p.csv", words=FRENCH)
    assert Path("p.csv").read_bytes() == BOM_UTF8 + run(f"{GENERATE} --format csv").out.encode()
    solved = run("solve --pairs p.csv")
    assert (set(solved.out.split()), solved.err) == ({*FRENCH.split(), "-->"}, "")
    assert run("generate --number 1 --steps 3 --out p.csv").status == 0
    assert run(f"{GENERATE} --out p.json").status == 0
    assert Path("p.json").read_bytes().startswith(b"{")


def test_a_marked_table_is_a_word_list(run):
    Path("table.csv").write_text(run("table --to cite --format csv", words=FRENCH).out, "utf-8-sig")
    assert set(run("words --words table.csv --column word").out.split()) == set(FRENCH.split())


def test_a_marked_file_keeps_its_captions_and_days(run):
    Path("pairs").write_text("côte,mimé,Un été", "utf-8")
    run("generate --pairs pairs --out p.csv", words=FRENCH)
    assert run("generate --pairs p.csv --json").json["puzzles"][0]["caption"] == "Un été"
    run(f"{GENERATE} --out p.csv")
    assert "Un été" in Path("p.1.csv").read_text("utf-8-sig")
    calendar = f"{GENERATE} --from-date 2027-01-01"
    Path("days.csv").write_text(run(f"{calendar} --format csv").out, "utf-8")
    assert run(f"{calendar} --out days.csv").status == 0
    assert Path("days.csv").read_bytes().startswith(BOM_UTF8)
    assert run(f"{GENERATE} --out days.csv").status == 2
