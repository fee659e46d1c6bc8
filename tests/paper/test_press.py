"""Books that a printer accepts, cards, and what a setter needs for a second volume."""

import csv
import json
import re
from pathlib import Path

import pdfplumber
import pytest
from pypdf import PdfReader

import doublets
from doublets import BadRequest, NotEnoughPuzzles, Setter
from doublets.paper.book.paging import BOOK_PAPERS, margins

SIZES = {"a4": (595, 842), "letter": (612, 792), "6x9": (432, 648)}
INNER_INCHES = {150: 0.375, 300: 0.5, 500: 0.625, 700: 0.75, 828: 0.875}


@pytest.fixture
def printed(run, need):
    def printed(line, *more):
        outcome = run(f"sheet --out out.pdf --seed 1 {line}", *more)
        need("WeasyPrint" not in outcome.err, "WeasyPrint and Pango")
        assert outcome.status == 0, outcome.err
        return PdfReader("out.pdf"), outcome.err

    return printed


def lines_on(page):
    """WeasyPrint fills the space between a border's outer and inner rectangle."""
    for outer, inner in zip(page.rects, page.rects[1:], strict=False):
        gaps = [
            inner["x0"] - outer["x0"],
            outer["x1"] - inner["x1"],
            inner["y0"] - outer["y0"],
            outer["y1"] - inner["y1"],
        ]
        gaps = gaps if min(gaps) > -0.01 else [-gap for gap in gaps]
        yield from (gap for gap in gaps if min(gaps) > -0.01 and 0.01 < gap < 3)


def assert_meets_the_rules(least_type=7, every=1):
    with pdfplumber.open("out.pdf") as pdf:
        inner = 72 * next(inches for most, inches in INNER_INCHES.items() if len(pdf.pages) <= most)
        lines = []
        for page in (*pdf.pages[:6], *pdf.pages[6::every], pdf.pages[-1]):
            ink = [char for char in page.chars if char["text"].strip()] + page.rects
            left, right = (inner, 18) if page.page_number % 2 else (18, inner)
            assert all(left <= mark["x0"] and mark["x1"] <= page.width - right for mark in ink), page
            assert all(mark["top"] >= 18 and mark["bottom"] <= page.height - 18 for mark in ink), page
            assert all(char["size"] > least_type - 0.01 for char in page.chars), page
            lines += lines_on(page)
            page.close()
        assert min(lines) >= 0.75


@pytest.mark.parametrize(
    ("paper", "number", "kind"),
    [
        ("6x9", 24, "--related"),
        *(pytest.param(paper, 100, "--related", marks=pytest.mark.slow) for paper in SIZES),
        *(pytest.param(paper, 1000, "", marks=pytest.mark.slow) for paper in SIZES),
    ],
)
def test_a_book_for_the_press(printed, paper, number, kind):
    pdf, told = printed(f"--layout book --press --number {number} --paper {paper} {kind}")
    assert 24 <= len(pdf.pages) <= 828
    assert (f"the book has {len(pdf.pages)} pages" in told, "which text a model wrote" in told) == (
        True,
        True,
    )
    assert {(round(page.mediabox.width), round(page.mediabox.height)) for page in pdf.pages} == {SIZES[paper]}
    assert (pdf.outline, [page for page in pdf.pages if page.get("/Annots")]) == ([], [])
    for font in pdf.pages[4]["/Resources"]["/Font"].values():
        assert "/FontFile2" in font.get_object()["/DescendantFonts"][0].get_object()["/FontDescriptor"]
    for name, page in re.findall(
        r"(Easy|Medium|Hard|Answers).* (\d+)$", pdf.pages[2].extract_text(), re.MULTILINE
    ):
        assert (int(page) % 2, pdf.pages[int(page) - 1].extract_text().split()[0]) == (1, name)
    assert name == "Answers"
    assert_meets_the_rules(every=max(number // 100, 1) * 3)


def test_the_front_pages_the_steps_and_the_experts_ladders(printed):
    line = "--layout book --related --number 15 --paper 6x9 --title Kin --subtitle <Two> --author"
    printed(line, "Someone")
    pdf, _ = printed(line, "A. Setter")  # an unedited book is replaced
    title, credits, rules, *texts = (" ".join(page.extract_text().split()) for page in pdf.pages)
    assert title == "Kin <Two> A. Setter"
    assert all(text in credits for text in ("© 2027 A. Setter", "Kevin Atkinson", "Permission to use"))
    assert "C O R D change the third letter" in rules
    puzzles, answers = " ".join(texts).split("Answers")
    assert re.findall(r"\b(\d+)\. ", puzzles) == [str(number) for number in range(1, 16)]
    assert (len(re.findall(r"\d+ steps", puzzles)), re.search("(?i)→|expert", puzzles)) == (15, None)
    assert re.search(r"Experts, in \d steps: \w+ →", answers)
    assert (len(pdf.outline) > 0, len(pdf.pages[2]["/Annots"])) == (True, 4)
    assert_meets_the_rules()


@pytest.mark.parametrize("kind", ["--related --clues --instructions", "--jumbled"])
@pytest.mark.slow_but_first
def test_large_print(printed, kind):
    printed(f"--layout book --large-print --press --number 19 --paper 6x9 {kind}")
    assert_meets_the_rules(least_type=16)


def test_the_inner_margin_grows_with_the_book():
    for paper in BOOK_PAPERS.values():
        for pages, inches in INNER_INCHES.items():
            inner, outer = margins(paper, pages)
            assert (inner >= 25.4 * inches, outer >= 6.35) == (True, True)


def test_what_cannot_go_to_press_is_refused_with_its_cause():
    with pytest.raises(NotEnoughPuzzles, match="it needs 19 puzzles"):
        Setter().worksheet(9, layout="book", press=True)
    assert Setter().worksheet(19, layout="book", press=True).save("b.html")[0].code == "press_needs_pdf"
    with pytest.raises(BadRequest, match=r"author=.*book"):
        Setter().worksheet(author="Me")
    with pytest.raises(BadRequest, match="large print"):
        Setter().worksheet(layout="book", pairs=["nationalized rationalizes"], large_print=True, paper="6x9")


@pytest.mark.parametrize("kind", ["--related", "--jumbled", "--clues --instructions --length 5"])
@pytest.mark.slow_but_first
def test_a_card_is_cut_to_its_puzzle_and_followed_by_its_answer(printed, kind):
    pdf, _ = printed(f"--layout card --number 12 {kind}")
    assert [page.extract_text().startswith("Answer") for page in pdf.pages] == [False, True] * 12
    with pdfplumber.open("out.pdf") as cards:
        for page in cards.pages:
            assert 0 < page.height - max(mark["bottom"] for mark in page.rects) < 60
            assert max(mark["x1"] for mark in page.chars) < page.width < 300
            assert page.images == []


def pairs_of(puzzles):
    return {frozenset((each.start, each.end)) for each in puzzles}


@pytest.mark.parametrize("name", ["used.json", "used.csv", "used.jsonl"])
@pytest.mark.parametrize("kind", [{"length": 3}, {"theme": "food"}, {"jumbled": True}])
@pytest.mark.slow_but_first
def test_a_second_volume_has_no_pair_of_the_first(name, kind):
    first = doublets.generate(seed=1, **kind)
    first.save(name)
    second = doublets.generate(seed=1, skip=name, **kind)
    sheet = Setter().worksheet(seed=1, layout="book", number=9, skip=[name, second], **kind)
    assert len(pairs_of([*first, *second, *sheet.puzzles])) == 29


def test_skip_goes_either_way_round_and_guards_its_file(run):
    Path("used.txt").write_text("DOG cat\n")
    assert [each.id for each in doublets.generate(pairs=["cat dog", "pig sty"], skip="used.txt")] == [
        "pig-sty"
    ]
    run("generate --number 2 --out used.json")
    assert run("generate --skip used.txt --skip used.json --out used.json").status == 2
    assert "every one" in run("sheet --puzzles used.json --skip used.json --out s.html").err
    Path("bad.jsonl").write_text('{"start": "cat", "end": "dog"}\n{"start": "pi')
    assert "bad.jsonl, line 2" in run("generate --skip bad.jsonl").err


def test_clues_go_into_json_and_csv_and_an_edited_one_is_kept(run):
    Path("w.txt").write_text("word,definition\ncat,=1+1 pet\ncot,a small bed\ndot,a spot\ndog,it barks\n")
    line = "generate --words w.txt --number 1 --to dog --steps 3 --clues"
    assert run(f"{line} --json").json["puzzles"][0]["clues"] == [
        "=1+1 pet",
        "a small bed",
        "a spot",
        "it barks",
    ]
    (row,) = csv.DictReader(run(f"{line} --format csv").out.splitlines())
    assert (row["clue_1"], row["clue_4"]) == ("'=1+1 pet", "it barks")
    for seed in (1, 2):
        assert run(f"generate --clues --number 2 --seed {seed} --out c.json").status == 0
    document = json.loads(Path("c.json").read_text())
    document["puzzles"][0]["clues"][1] = "my own"
    Path("c.json").write_text(json.dumps(document))
    assert "my own" in Setter().worksheet(puzzles="c.json", clues=True).html
    assert Setter().extend("c.json", 1)[2].clues


def test_an_empty_file_to_skip_is_refused(run):
    Path("used.json").touch()
    outcome = run("generate --skip used.json")
    assert (outcome.status, "used.json has no words" in outcome.err) == (2, True)
