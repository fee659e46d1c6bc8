"""Cards for a newspaper's slot."""

import re
from pathlib import Path

import pdfplumber
import pytest
from printed import MM, collisions, fonts_on

from doublets import BadRequest, NotEnoughPuzzles, Setter

LONG = "chaos order"


def sizes_of(pdf):
    return {(round(page.mediabox.width / MM), round(page.mediabox.height / MM)) for page in pdf.pages}


def assert_legible():
    with pdfplumber.open("out.pdf") as cards:
        for page in cards.pages:
            ink = [char for char in page.chars if char["text"].strip()] + page.lines
            assert all(mark["x0"] > 2 * MM and mark["x1"] < page.width - 2 * MM for mark in ink), page
            assert all(mark["top"] > 2 * MM and mark["bottom"] < page.height - 2 * MM for mark in ink), page
            assert min(char["size"] for char in page.chars) > 6.99
            assert (collisions(page), page.images) == ([], [])
            assert all(font.startswith("doublets-") for font in fonts_on(page))


@pytest.mark.parametrize(
    ("kind", "size"),
    [
        ("--related --clues --size 60x70", (60, 70)),
        ("--related", (60, 100)),
        ("--jumbled", (90, 110)),
        ("--jumbled --size 70x90 --list fr", (70, 90)),
        ("--clues --instructions --length 5", (90, 110)),
        ("--others list --size 40x60", (40, 60)),
        ("--clues --size 200x120", (200, 120)),
    ],
)
@pytest.mark.slow_but_first
def test_the_cards_of_a_run_have_one_size_and_each_is_followed_by_its_answer(printed, kind, size):
    pdf, told = printed(f"--layout card --number 12 {kind}")
    assert (sizes_of(pdf), told.count("doublets:")) == ({size}, 1)
    assert [page.extract_text().startswith(("Answer", "Solution")) for page in pdf.pages] == [
        False,
        True,
    ] * 12
    assert_legible()


def test_a_card_has_its_number_or_date_and_the_rules():
    html = Setter().worksheet(2, layout="card", title="Rungs").html
    assert [html.count(text) for text in (">No. 2<", "change one letter", ">Rungs</p")] == [2, 2, 2]
    for lang, day in [("en", "January 9, 2027"), ("de", "9. Januar 2027")]:
        column = Setter().generate(2, from_date="2027-01-02", every=7, lang=lang)
        assert Setter().worksheet(puzzles=column, layout="card").html.count(f">{day}<") == 2


def test_without_a_size_all_cards_grow_to_hold_the_longest_ladder(printed):
    (tall,) = Setter().generate(1, length=5, steps=16, seed=1)
    Path("pairs").write_text(f"cat dog\n{tall.start} {tall.end}")
    pdf, _ = printed("--layout card --pairs pairs", seed=None)
    ((width, height),) = sizes_of(pdf)
    assert (len(pdf.pages), width, height > 100) == (4, 60, True)
    assert_legible()


def test_a_given_puzzle_that_does_not_fit_is_left_out_and_named():
    sheet = Setter().worksheet(pairs=[LONG, "cat dog"], layout="card", size=(60, 70))
    assert [puzzle.id for puzzle in sheet.puzzles] == ["cat-dog"]
    assert "60x70 mm cannot hold them legibly: chaos-order" in sheet.notices[-1]
    assert ">No. 1<" in sheet.html


@pytest.mark.parametrize("options", [{"pairs": [LONG]}, {"clues": True, "seed": 1}])
def test_a_slot_that_holds_no_puzzle_is_refused(options):
    with pytest.raises(NotEnoughPuzzles, match="30x40 mm"):
        Setter().worksheet(layout="card", size="30x40", **options)


@pytest.mark.parametrize(
    ("size", "cause"),
    [("90", "such as"), ("nanxinf", "such as"), ("3x4", "30 to 600"), ("90x9000", "30 to 600")],
)
def test_a_bad_size_is_refused(size, cause):
    with pytest.raises(BadRequest, match=cause):
        Setter().worksheet(layout="card", size=size)


def test_a_missing_clue_can_be_typed_into_the_html():
    html = Setter().worksheet(pairs=[LONG], layout="card", clues=True).html
    clues = re.findall('contenteditable="true".*?>(.*?)<', html)
    assert (len(clues), "" in clues) == (10, True)


def test_too_many_cards_are_refused_before_any_is_dealt():
    with pytest.raises(BadRequest, match="20,000"):
        Setter().worksheet(10**7, layout="card", size="90x120")


def test_only_a_card_has_a_size():
    with pytest.raises(BadRequest, match="card"):
        Setter().worksheet(size="90x120")
