"""The lesson layout, and what is dealt for it."""

import html
import re
from itertools import pairwise
from pathlib import Path

import pytest
from checker import is_step
from patterns import PATTERNS
from pypdf import PdfReader

from doublets import BadRequest, Setter, Solver
from doublets.paper.ladders import task
from doublets.puzzles.easy import EasyWords
from doublets.puzzles.pool import pool_of
from doublets.puzzles.related_pairs import collection
from doublets.solver.graph.adjacency import build_adjacency
from doublets.wordlists.bundled import ENGLISH, young_clues
from doublets.wordlists.moves import CLASSIC, RESIZING

SETTER, YOUNG = Setter(), young_clues()


def rows_of(sheet):
    """Return each page's rows from the bottom up, as their boxes and the texts beside them."""
    pages = re.findall(r'(?s)<section class="lesson">.*?</section>', sheet.html)
    return [
        [
            (re.findall(r'"box">(.*?)<', row), list(map(html.unescape, re.findall(r">(.*)</p>", row))))
            for row in re.findall(r"(?s)<tr.*?</tr>", page)[::-1]
        ]
        for page in pages
    ]


@pytest.mark.parametrize("seed", range(4))
def test_a_week_of_related_pairs_in_young_words(seed):
    sheet = SETTER.worksheet(layout="lesson", seed=seed)
    words = [word for puzzle in sheet.puzzles for word in puzzle.ladder]
    assert (len(sheet.puzzles), len(words), sheet.notices) == (5, len(set(words)), ())
    assert set(words) <= set(YOUNG) - ENGLISH.labelled("unfit")
    for puzzle, rows in zip(sheet.puzzles, rows_of(sheet), strict=True):
        steps = list(pairwise(puzzle.ladder))
        assert 7 <= len(steps) <= 10
        assert all(is_step(*step, ["change", "add", "remove"]) for step in steps)
        assert {len(before) == len(after) for before, after in steps} == {True, False}
        assert [boxes for boxes, _ in rows] == [list(puzzle.start), *([""] * len(word) for _, word in steps)]
        assert [texts[-2:] for _, texts in rows[1:]] == [
            [YOUNG[word], task(before, word)] for before, word in steps
        ]
        caption = collection()[puzzle.start, puzzle.end].caption
        assert rows[-1][1][0].replace("___", puzzle.end).lower() == caption.lower()
        assert puzzle.end not in re.findall(r"\w+", rows[-1][1][0].lower())


def test_the_options_of_a_dealer():
    puzzles = SETTER.worksheet(12, layout="lesson", theme="food", steps=5, moves="change", seed=1).puzzles
    assert {(puzzle.theme, puzzle.goal, len(set(map(len, puzzle.ladder)))) for puzzle in puzzles} == {
        ("food", 5, 1)
    }
    assert len({puzzle.id for puzzle in puzzles}) == 12
    assert {puzzle.difficulty for puzzle in SETTER.worksheet(layout="lesson", difficulty="hard").puzzles} == {
        "hard"
    }
    with pytest.raises(BadRequest, match="others= does not go with layout="):
        SETTER.worksheet(layout="lesson", others="list")


def test_a_caption_without_the_last_word_is_no_clue():
    sheet = SETTER.worksheet(layout="lesson", pairs=["cat cot dot dog: Two pets"])
    assert rows_of(sheet)[0][-1][1] == [YOUNG["dog"], "change the last letter"]
    assert "Two pets" in sheet.html.partition("<table")[0]


def test_a_rung_without_a_clue_shows_the_letters_that_settle_it():
    words = ["mund", "hund", "huld", "uld"]
    (rows,) = rows_of(Setter(words).worksheet(layout="lesson", pairs=[words]))
    assert [boxes for boxes, _ in rows[1:]] == [["h", "", "", ""], ["", "", "l", ""], ["u", "l", "d"]]


def test_words_that_obey_one_instruction_never_share_a_clue():
    easy = EasyWords(pool_of(SETTER))
    graph = build_adjacency(
        sorted(word for words in easy.by_cost().values() for word in words), CLASSIC | RESIZING
    )
    alike = {}
    for before in graph.words:
        for word in graph.words_beside(before):
            alike.setdefault((before, task(before, word), easy.pool.clues.clue(word)), []).append(word)
    assert len(alike) > 30_000
    assert {(clue, *sorted(words)) for (_, _, clue), words in alike.items() if len(words) > 1} == set()


LONGEST = [
    " ".join(Solver().solve("charge", "comedo")[:25]),
    "compartmentalize compartmentalized compartmentalizes",
]


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize(
    "options",
    [
        {"seed": 1},
        {"through": PATTERNS["tch"].split(), "title": "Spellings for the week after half term"},
        {"pairs": LONGEST},
        {"pairs": ["fry frying fried cried crying drying driest dry try tries trying"]},
    ],
)
@pytest.mark.slow_but_first
def test_each_ladder_has_one_page_with_name_and_date(run, need, paper, options):
    need("WeasyPrint" not in run("sheet --out s.pdf --number 1").err, "WeasyPrint and Pango")
    (sheet := SETTER.worksheet(layout="lesson", paper=paper, **options)).save(Path("s.pdf"))
    *pages, key = (page.extract_text() for page in PdfReader("s.pdf").pages)
    assert [page.count("Date") + page.count("Start here") for page in pages] == [2] * len(sheet.puzzles)
    assert key.startswith("Answer key")
    if "pairs" not in options:
        assert min(map(float, re.findall(r"font-size: ([\d.]+)mm", sheet.html))) >= 12  # for FETCHING
