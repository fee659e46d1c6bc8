"""Where things land in a PDF. scripts/oldest runs these on the oldest WeasyPrint that we allow."""

import sys
import tomllib
from collections import defaultdict
from pathlib import Path
from types import SimpleNamespace

import pytest
from pypdf import PdfReader

from doublets.render.printing import OLDEST_WEASYPRINT


@pytest.mark.slow
@pytest.mark.parametrize("layout", ["standard", "infant", "book"])
def test_clues_stand_beside_the_boxes(run, need, layout):
    Path("list").write_text("kkkk\nkkkx: zzz zzz\nkkxx: zzz zzz\nkxxx: zzz zzz\nxxxx")
    Path("pairs").write_text("kkkk xxxx")
    outcome = run(f"sheet --words list --pairs pairs --clues --layout {layout} --out s.pdf")
    need("WeasyPrint" not in outcome.err, "WeasyPrint and Pango")
    page = PdfReader("s.pdf").pages[4 if layout == "book" else 0]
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
