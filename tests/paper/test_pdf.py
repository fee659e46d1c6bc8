"""Where things land in a PDF. scripts/oldest runs these on the oldest WeasyPrint that we allow."""

import re
import shutil
import subprocess
import sys
import tomllib
from collections import defaultdict
from pathlib import Path
from types import SimpleNamespace

import pytest
from pypdf import PdfReader

from doublets.paper.pdf import OLDEST_WEASYPRINT


@pytest.mark.parametrize("layout", ["standard", "infant"])
def test_clues_stand_beside_the_boxes(run, need, layout):
    Path("list").write_text("kkkk\nkkkx: zzz zzz\nkkxx: zzz zzz\nkxxx: zzz zzz\nxxxx")
    Path("pairs").write_text("kkkk xxxx")
    outcome = run(f"sheet --words list --pairs pairs --clues --layout {layout} --out s.pdf")
    need("WeasyPrint" not in outcome.err, "WeasyPrint and Pango")
    page = PdfReader("s.pdf").pages[0]
    # Each run of text is placed by a Tm, whose last two numbers are its x and y.
    lines = defaultdict(list)
    for operands, operator in page.get_contents().operations:
        if operator == b"Tm":
            lines[round(operands[5])].append(operands[4])
    top, bottom = (y for y in sorted(lines) if len(lines[y]) == 4 and y != min(lines))
    clues = [x for y in lines if top < y < bottom for x in lines[y]]
    assert len(clues) == 3
    assert min(clues) > max(lines[top])


def test_an_older_weasyprint_is_refused(run, monkeypatch):
    project = tomllib.loads((Path(__file__).parents[2] / "pyproject.toml").read_text("utf-8"))["project"]
    assert f"weasyprint>={OLDEST_WEASYPRINT}" in project["optional-dependencies"]["pdf"]
    monkeypatch.setitem(sys.modules, "weasyprint", SimpleNamespace(__version__=f"{OLDEST_WEASYPRINT - 1}.1"))
    outcome = run("sheet --number 1 --out s.pdf")
    assert (outcome.status, Path("s.pdf").exists()) == (2, False)
    assert f"WeasyPrint {OLDEST_WEASYPRINT} or newer" in outcome.err


@pytest.mark.parametrize("ladder", ["ספר ספל נפל", "قلب كلب كتب"])
def test_a_word_from_the_right_is_printed_from_the_right(run, need, ladder):
    Path("pairs").write_text(ladder, "utf-8")
    outcome = run("sheet --pairs pairs --out s.pdf", words=ladder)
    need("WeasyPrint" not in outcome.err, "WeasyPrint and Pango")
    need(shutil.which("pdftotext"), "pdftotext")
    boxes = subprocess.check_output(["pdftotext", "-l", "1", "-bbox", "s.pdf", "-"], text=True)
    letters = re.findall(r'xMin="([\d.]+)" yMin="([\d.]+)".*>([^\x00-\u04ff\u2000-\u2fff])</word>', boxes)
    top = min(float(y) for _, y, _ in letters)
    first_row = sorted((float(x), letter) for x, y, letter in letters if float(y) == top)
    assert "".join(letter for _, letter in reversed(first_row)) == ladder.split()[0]


def test_a_letter_that_no_font_has_is_refused(run, need):
    outcome = run("sheet --number 1 --out s.pdf --title", "Week \U0001e900")
    need("WeasyPrint" not in outcome.err, "WeasyPrint and Pango")
    assert (outcome.status, "U+1E900" in outcome.err, Path("s.pdf").exists()) == (2, True, False)


def test_a_missing_pango_is_told_from_a_missing_extra(run, monkeypatch):
    monkeypatch.setitem(sys.modules, "weasyprint", None)
    assert "pip install" in run("sheet --number 1 --out s.pdf").err
    monkeypatch.delitem(sys.modules, "weasyprint")
    Path("weasyprint.py").write_text("raise OSError('cannot load library pango')")
    monkeypatch.syspath_prepend(".")
    told = run("sheet --number 1 --out s.pdf").err
    assert ("Pango" in told, "pip install" in told) == (True, False)
