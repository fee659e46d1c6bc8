"""Books that a printer accepts, and what a setter needs for a second volume."""

import csv
import json
import re
from pathlib import Path
from statistics import median

import pdfplumber
import pytest
from printed import MM, collisions, fonts_on, gaps_between_ladders, rails_on, share_of_boxes

import doublets
from doublets import BadRequest, NotEnoughPuzzles, Setter
from doublets.paper.book.trim import TRIMS
from doublets.paper.book.view import ENOUGH_FOR_THE_PRESS

SIZES = {"a4": (595, 842), "letter": (612, 792), "6x9": (432, 648), "8x10": (576, 720)}
INNER_INCHES = {150: 0.375, 300: 0.5, 500: 0.625, 700: 0.75, 828: 0.875}


def assert_meets_the_rules(least_type=7, every=1):
    with pdfplumber.open("out.pdf") as pdf:
        inner = 72 * next(inches for most, inches in INNER_INCHES.items() if len(pdf.pages) <= most)
        lines = []
        for page in (*pdf.pages[:6], *pdf.pages[6::every], pdf.pages[-1]):
            ink = [char for char in page.chars if char["text"].strip()] + page.lines
            left, right = (inner, 18) if page.page_number % 2 else (18, inner)
            assert all(left <= mark["x0"] and mark["x1"] <= page.width - right for mark in ink), page
            assert all(mark["top"] >= 18 and mark["bottom"] <= page.height - 18 for mark in ink), page
            assert all(char["size"] > least_type - 0.01 for char in page.chars), page
            assert collisions(page) == [], page
            assert all(font.startswith("doublets-") for font in fonts_on(page)), page
            assert all(gap >= 15 * MM - 0.1 for gap in gaps_between_ladders(page)), page
            lines += (line["linewidth"] for line in page.lines)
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
    contents = re.findall(r"(Easy|Medium|Hard|Answers)\s+(\d+)", pdf.pages[2].extract_text())
    assert len(contents) == 4
    for name, page in contents:
        assert (int(page) % 2, pdf.pages[int(page) - 1].extract_text().split()[0]) == (1, name)
    assert_meets_the_rules(every=max(number // 100, 1) * 3)


def test_the_front_pages_the_running_heads_and_the_experts_ladders(printed):
    line = "--layout book --related --number 15 --paper 6x9 --title Kin --subtitle <Two> --author"
    printed(line, "Someone")
    pdf, _ = printed(line, "A. Setter")  # an unedited book is replaced
    with pdfplumber.open("out.pdf") as book:
        title, credits, _, rules, *texts = (" ".join(page.extract_text().split()) for page in book.pages)
    assert re.fullmatch("Kin <Two> [A-Z ]+ A. Setter", title)
    assert all(text in credits for text in ("© 2027 A. Setter", "Kevin Atkinson", "Permission to use"))
    assert "C O R D change the third letter" in rules
    assert (texts[0], texts[1][:5]) == ("Easy Puzzles 1 to 3", "6 Kin")
    assert any(re.match(r"Hard \d+ ", text) for text in texts)
    puzzles, answers = " ".join(texts).split("Answers", 1)
    assert len(re.findall(r"\d+ steps", puzzles)) == 15
    assert re.search("(?i)›|expert", puzzles) is None
    assert re.search(r"Experts, in \d steps: \w+ ›", answers)
    assert (len(pdf.outline) > 0, len(pdf.pages[2]["/Annots"])) == (True, 4)
    assert_meets_the_rules()


@pytest.mark.parametrize("kind", ["--related --clues", "", "--clues", "--jumbled"])
@pytest.mark.parametrize("size", ["", "--large-print"])
@pytest.mark.parametrize("paper", ["6x9", "8x10", "letter", "a4"])
@pytest.mark.slow_but_first
def test_boxes_fill_most_of_the_usual_page(printed, paper, size, kind):
    printed(f"--layout book --number 20 --paper {paper} {size} {kind}")
    with pdfplumber.open("out.pdf") as pdf:
        pages = [page for page in pdf.pages[5:] if rails_on(page) and "Puzzles" not in page.extract_text()]
        assert median(map(share_of_boxes, pages)) >= 0.6
    assert_meets_the_rules(least_type=16 if size else 7)


@pytest.mark.parametrize("kind", ["--related --clues --instructions", "--jumbled --lang de"])
@pytest.mark.slow_but_first
def test_large_print_with_the_longest_texts(printed, kind):
    texts = [part for name in ("title", "subtitle", "author") for part in (f"--{name}", "Wide Words " * 10)]
    printed(f"--layout book --large-print --press --number 16 --paper 6x9 {kind}", *texts)
    assert_meets_the_rules(least_type=16)


def test_a_ladder_too_tall_for_large_print_goes_on_overleaf():
    (puzzle,) = Setter().generate(1, length=5, steps=10, seed=1)
    line = " ".join(f"{word} ({'a very long clue indeed ' * 4})" for word in puzzle.ladder)
    book = Setter().worksheet(pairs=[line], layout="book", paper="6x9", large_print=True, clues=True)
    assert (book.html.count(">10 steps<") > 1, book.html.count("note clue")) == (True, 9)


def test_the_inner_margin_grows_with_the_book():
    for trim in TRIMS.values():
        for pages, inches in INNER_INCHES.items():
            inner, outer = trim.margins(pages)
            assert (inner >= 25.4 * inches, outer >= 6.35) == (True, True)


def test_what_cannot_go_to_press_is_refused_with_its_cause():
    with pytest.raises(NotEnoughPuzzles, match="it needs 16 puzzles"):
        Setter().worksheet(5, layout="book", press=True)
    thinnest = Setter().worksheet(ENOUGH_FOR_THE_PRESS, layout="book", press=True, difficulty="easy")
    assert thinnest.save("b.html")[0].code == "press_needs_pdf"
    with pytest.raises(BadRequest, match=r"author=.*book"):
        Setter().worksheet(author="Me")
    with pytest.raises(BadRequest, match="large print"):
        Setter(["pseudointellectual", "pseudointellectuam", "pseudointellectubm"]).worksheet(
            pairs=["pseudointellectual pseudointellectubm"], layout="book", large_print=True, paper="6x9"
        )


@pytest.mark.slow
def test_each_size_has_its_own_page_limit():
    puzzles = Setter().generate(600, length="4-5", steps="8-10", seed=1)
    options = {"puzzles": puzzles, "layout": "book", "press": True, "large_print": True, "clues": True}
    with pytest.raises(BadRequest, match="letter paper may have 590 pages"):
        Setter().worksheet(paper="letter", **options)
    assert Setter().worksheet(paper="8x10", **options).html.count('class="page"') > 590


def test_a_pdf_tells_its_progress(printed):
    printed("--layout card")
    told = []
    Setter().worksheet(2, layout="card").save("c.pdf", progress=lambda *figures: told.append(figures))
    assert told == [(page, 4) for page in (1, 2, 3, 4)]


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
