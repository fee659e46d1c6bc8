"""What stands on a sheet beside its ladders: headings, the word bank, lines to write on, and the key."""

import re

import pytest

from doublets import Setter

SETTER = Setter()


def pages_of(sheet):
    return re.findall(r'(?s)<section class="(?:puzzles|lesson)">.*?</section>', sheet.html)


def bank_of(page):
    return re.findall(r">(\w+)</span>", "".join(re.findall(r'<p class="bank">.*', page)))


def test_every_page_has_a_title_a_name_line_and_its_share_of_the_ladders():
    pages = pages_of(SETTER.worksheet(12, clues=True, seed=1))
    assert [(page.count("<h1"), page.count("Name"), page.count("<h2")) for page in pages] == [(1, 1, 6)] * 2


def test_only_a_short_lesson_has_lines_to_write_on():
    pages = pages_of(
        SETTER.worksheet(layout="lesson", pairs=["cat cot dot dog", "cat cot dot dog log leg peg pen"])
    )
    assert ["Write a sentence" in page for page in pages] == [True, False]


@pytest.mark.parametrize(
    ("layout", "banks"),
    [
        ("standard", [["CARD", "CORD", "COT", "DOT", "WARD"]]),
        ("lesson", [["cot", "dog", "dot"], ["card", "cord", "ward", "warm"]]),
    ],
)
def test_a_word_bank_has_the_missing_words_of_its_page_in_alphabetical_order(layout, banks):
    options = {"pairs": ["cat cot dot dog", "cold cord card ward warm"], "layout": layout}
    assert list(map(bank_of, pages_of(SETTER.worksheet(word_bank=True, **options)))) == banks
    assert "Word bank" not in SETTER.worksheet(**options).html


def test_a_book_refuses_a_word_bank(run):
    outcome = run("sheet --out s.html --layout book --word-bank")
    assert (outcome.status, "--word-bank does not go with --layout book" in outcome.err) == (2, True)


def test_a_jumbled_key_answers_the_clues_in_their_order():
    sheet = SETTER.worksheet(1, jumbled=True, seed=1)
    (puzzle,), (page, key) = sheet.puzzles, sheet.html.split('class="key"')
    assert re.findall(r"<span>(\w)</span></div><div>\n<p class=\"clue\"", page) == list("abcde")
    answers = [puzzle.ladder[step].upper() for step in puzzle.order]
    assert re.findall(r"(\w)\) <bdi[^>]*>(\w+)", key) == list(zip("abcde", answers, strict=True))


def test_the_key_has_only_the_answer_where_rare_words_are_shorter():
    sheet = SETTER.worksheet(pairs=["cat bat bag bog dog"])
    assert sheet.puzzles[0].goal > sheet.puzzles[0].par
    assert re.findall(r"<p.*?>(.*?)</p>", sheet.html.partition("<ol")[2]) == ["CAT → BAT → BAG → BOG → DOG"]
