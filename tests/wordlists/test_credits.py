"""Each source is credited where its terms ask."""

import hashlib
import html
import re
import sys
import tomllib
import zipfile
from pathlib import Path

import pytest

from doublets import Setter
from doublets.wordlists.bundled import LICENSES

ROOT = Path(__file__).parents[2]
UKACD = "Copyright (c) J Ross Beresford 1993-2000. All Rights Reserved."
# Each notice, its term in the package's licence expression, and whom it credits.
SOURCES = {
    "Andika.txt": ("OFL-1.1", "SIL International"),
    "ENABLE.txt": (None, "Alan Beale"),
    "Figtree.txt": ("OFL-1.1", "The Figtree Project Authors"),
    "Fraunces.txt": ("OFL-1.1", "The Fraunces Project Authors"),
    "NOTICE.txt": ("CC-BY-4.0", "Shutterstock"),
    "NotoEmoji.txt": ("OFL-1.1", "Google LLC"),
    "SCOWL.txt": ("LicenseRef-SCOWL", "Kevin Atkinson"),
    "UKACD.txt": ("LicenseRef-UKACD", UKACD),
    "WordNet.txt": ("LicenseRef-WordNet", "Princeton University"),
    "cmudict.txt": ("BSD-2-Clause", "Carnegie Mellon University"),
    "cuss.txt": ("MIT", "Titus Wormer"),
}
WORDS = "cat cot cog dog bat bag bog dot hat hot hog"


def test_the_readme_and_the_licence_expression_cover_every_notice():
    assert {path.name for path in Path(LICENSES).iterdir()} == set(SOURCES)
    expression = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["license"]
    assert set(expression.split(" AND ")) == {"CC-BY-SA-4.0", *(term for term, _ in SOURCES.values() if term)}
    for text in (ROOT / "README.md", Path(LICENSES, "NOTICE.txt")):
        words = " ".join(text.read_text("utf-8").split())
        assert [holder for _, holder in SOURCES.values() if holder not in words] == []


@pytest.mark.parametrize(
    ("language", "speller"), [("de", "Björn Jacke"), ("es", "Santiago Bosio"), ("fr", "Dicollecte")]
)
def test_a_language_credits_its_sources_in_the_readme_a_book_and_the_wheel(language, speller, installed):
    with zipfile.ZipFile(installed.wheel) as wheel:
        notice = wheel.read(f"doublets/wordlists/data/{language}/NOTICE.txt").decode()
    book = Setter(bundled=language).worksheet(6, layout="book", seed=1).html
    for text in ((ROOT / "README.md").read_text("utf-8"), notice, book):
        assert [name for name in ("Robyn Speer", "CC BY-SA 4.0", speller) if name not in text] == []
    assert "SCOWL" not in book


def test_the_ukacds_document_is_verbatim():
    """It is r/ukacd/readme.txt in the source of SCOWL 2020.12.07, with LF line ends."""
    document = Path(LICENSES, "UKACD.txt").read_bytes()
    assert UKACD.encode() in document
    assert hashlib.sha256(document).hexdigest().startswith("aae0f16868f20266")


def test_the_wheel_carries_the_notices(installed):
    with zipfile.ZipFile(installed.wheel) as wheel:
        carried = {Path(name).name for name in wheel.namelist() if ".dist-info/licenses/" in name}
    assert carried == {"LICENSE", *SOURCES}


def test_the_help_displays_the_ukacds_notice(run):
    assert f"{UKACD}\nThe words' licences are in {LICENSES}\n" in run("--help").out


@pytest.mark.parametrize("line", ["words --length 2", "graph --length 2", "table --to of"])
def test_a_person_who_exports_huge_is_shown_the_notice(run, monkeypatch, line):
    unattended = run(f"{line} --list huge")
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    attended = run(f"{line} --list huge")
    assert (attended.out, unattended.err, run(f"{line} --list large").err) == (unattended.out, "", "")
    assert UKACD in attended.err


def pages_of(run, options="", **keywords):
    assert run(f"site --out site {options}", **keywords).status == 0
    return {path.name: html.unescape(path.read_text("utf-8")) for path in Path("site").glob("*.html")}


@pytest.mark.parametrize(
    ("options", "words", "has_huge"),
    [
        ("--to dog", WORDS, False),
        pytest.param("", None, True, marks=pytest.mark.slow),
        pytest.param("--school", None, False, marks=pytest.mark.slow),
        pytest.param("--list enable", None, False, marks=pytest.mark.slow),
    ],
)
def test_a_site_links_its_licences_and_displays_the_notice_if_it_has_those_words(
    run, options, words, has_huge
):
    pages = pages_of(run, options, words=words)
    del pages["404.html"]
    assert {UKACD in page.partition("<footer>")[2] for page in pages.values()} == {has_huge}
    credits = pages["about.html"].partition('id="credits"')[2].partition("<footer>")[0]
    sources = {name: terms for name, terms in SOURCES.items() if has_huge or name != "UKACD.txt"}
    assert set(re.findall(r'href="licenses/(.*?)"', credits)) == set(sources)
    for name, (_, holder) in sources.items():
        assert holder in credits
        assert Path("site/licenses", name).read_bytes() == Path(LICENSES, name).read_bytes()


def test_only_a_site_ranked_by_wordfreq_credits_it(run):
    Path("lists").mkdir()
    Path("lists/counts").write_text("".join(f"{word},9\n" for word in WORDS.split()))
    assert "wordfreq" not in pages_of(run, "--to dog --frequencies lists/counts", words=WORDS)["about.html"]
    about = pages_of(run, "--to dog --frequencies en")["about.html"]
    assert all(credit in about for credit in ("Robyn Speer", "CC BY-SA 4.0", "SUBTLEX"))


def test_a_sheet_that_embeds_the_font_carries_its_licence():
    licence = Path(LICENSES, "Andika.txt").read_text("utf-8")
    assert licence in Setter().worksheet(pairs=["cat dog"], layout="infant").html
