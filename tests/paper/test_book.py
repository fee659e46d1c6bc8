import re
from collections import Counter
from html import unescape
from itertools import combinations

import networkx as nx
import pytest
from pypdf import PdfReader

from doublets import BadRequest, NotEnoughPuzzles, Setter
from doublets.puzzles.related_pairs import collection
from doublets.wordlists.bundled import ENGLISH

GRADES = ["easy", "medium", "hard"]


def ends_of(puzzles):
    return Counter(word for puzzle in puzzles for word in (puzzle.start, puzzle.end))


def sharing_three_words(puzzles):
    def threes(ladder):
        return {way[at : at + 3] for way in (ladder[:], ladder[::-1]) for at in range(len(ladder) - 2)}

    return [(a.id, b.id) for a, b in combinations(puzzles, 2) if threes(a.ladder) & threes(b.ladder)]


@pytest.mark.parametrize("kind", [{"related": True}, {}, {"length": 5}])
@pytest.mark.slow_but_first
def test_a_book_is_graded_and_repeats_nothing(kind):
    book = Setter().worksheet(layout="book", seed=1, **kind)
    grades = [puzzle.difficulty for puzzle in book.puzzles]
    assert grades == sorted(grades, key=GRADES.index)
    assert [grades.count(grade) for grade in GRADES] == [20, 40, 40]
    steps = [puzzle.goal for puzzle in book.puzzles]
    assert (steps, steps[0], steps[20], steps[60]) == (sorted(steps), 4, 5, 7)
    assert (len(ends_of(book.puzzles)), sharing_three_words(book.puzzles), book.notices) == (200, [], ())
    assert ENGLISH.labelled("grim").isdisjoint(ends_of(book.puzzles))


@pytest.mark.parametrize(("setter", "options"), [({"school": True}, {}), ({}, {"steps": "3-6"})])
def test_a_book_for_children_or_of_chosen_steps_has_even_grades(setter, options):
    puzzles = Setter(**setter).worksheet(30, layout="book", seed=1, **options).puzzles
    assert Counter(puzzle.difficulty for puzzle in puzzles) == dict.fromkeys(GRADES, 10)
    assert puzzles[0].goal == 3


@pytest.mark.parametrize("theme", ["food", "animals", "weather"])
def test_a_theme_repeats_no_end_until_it_nearly_must(theme):
    graph = nx.Graph(pair for pair, entry in collection().items() if entry.theme == theme)
    most = len(nx.max_weight_matching(graph, maxcardinality=True))
    puzzles = Setter().generate(most - 2, theme=theme, seed=1)
    assert max(ends_of(puzzles).values()) == 1


def test_given_puzzles_take_other_answers_and_what_cannot_be_helped_is_told():
    book = Setter().worksheet(pairs=["cold warm", "bold warm", "warm cold"], layout="book")
    assert sharing_three_words(book.puzzles) == []
    assert [notice.code for notice in book.notices] == ["puzzles_repeated"]
    book = Setter().worksheet(pairs=["cat cot cog dog", "bat cat cot cog"], layout="book")
    assert [notice.code for notice in book.notices] == ["answers_overlap"]


def test_a_small_theme_makes_a_smaller_book_and_credits_its_source():
    book = Setter().worksheet(layout="book", theme="carroll", paper="6 x 9")
    assert len(book.puzzles) == 18
    assert "are his" in book.html
    assert "written with artificial intelligence: the captions" in book.html
    assert "captions" not in Setter().worksheet(layout="book", pairs=["A CAT is no DOG"]).html


def test_an_experts_ladder_has_only_words_that_a_reader_may_know():
    html = Setter().worksheet(200, layout="book", related=True, seed=1).html
    ladders = [line.lower().split(" › ") for line in re.findall("Experts, in .*?: (.*?)<", html)]
    rungs = {word for ladder in ladders for word in ladder[1:-1]}
    assert len(ladders) > 20
    assert {ENGLISH.smallest_list(word) for word in rungs} == {"basic", "common"}
    assert (min(map(ENGLISH.familiarity, rungs)), rungs & ENGLISH.labelled("grim")) == (60, set())


def test_the_boxes_beside_a_shorter_word_are_blocked_out():
    blocked = [
        'fill="#555"' in Setter().worksheet(pairs=[line], layout="book").html
        for line in ("cat cot dot", "cat coat boat")
    ]
    assert blocked == [False, True]


def test_the_example_gives_no_answer_away():
    assert Setter().worksheet(layout="book", pairs=["cold warm"]).html.count("Here LESS becomes") == 1


def test_what_a_book_refuses():
    with pytest.raises(BadRequest, match="layout"):
        Setter().worksheet(paper="6x9")
    with pytest.raises(BadRequest, match="1,000"):
        Setter().worksheet(1001, layout="book")


@pytest.mark.parametrize("options", ["", "--clues", "--clues --paper letter --length 5-6"])
@pytest.mark.slow_but_first
def test_six_captioned_ladders_fit_one_page(run, need, options):
    for seed in range(2):
        outcome = run(f"sheet --related --out sheet.pdf --seed {seed} {options}")
        need("WeasyPrint" not in outcome.err, "WeasyPrint and Pango")
        assert len(PdfReader("sheet.pdf").pages) == 2


def test_a_sheet_deals_a_grim_end_only_when_asked():
    assert {"poop", "slum"} <= ENGLISH.labelled("grim")
    assert ENGLISH.labelled("grim").isdisjoint(ends_of(Setter().worksheet(900, seed=1, steps=3).puzzles))
    assert ends_of(Setter().worksheet(to="poop").puzzles)["poop"] == 6
    assert "slum" in ends_of(Setter(end_words=["slum", "skin"]).worksheet(1).puzzles)


@pytest.mark.parametrize("seed", [None, 1])
def test_an_own_list_deals_no_grim_word_even_where_that_leaves_too_few_puzzles(seed):
    setter = Setter(["poop", "prop", "drop", "drip", "trip", "trap", "tram"])
    assert "poop" not in ends_of(setter.worksheet(2, seed=seed).puzzles)
    with pytest.raises(NotEnoughPuzzles):
        setter.worksheet(len(setter.generate(8)), seed=seed)


def test_a_jumbled_book_has_its_own_rules_only():
    html = Setter().worksheet(6, layout="book", jumbled=True, seed=1).html.partition("<body")[2]
    assert [text for text in ("how many steps", "may differ", " becomes ") if text in html] == []
    assert "one letter from the next" in html


def test_a_jumbled_book_has_its_clues_out_of_order_and_no_word_before_the_answers():
    book = Setter().worksheet(3, layout="book", jumbled=True, seed=1)
    puzzles = book.html.partition('id="page-5"')[2].partition(">Answers<")[0]
    clues = [unescape(text) for text in re.findall('start clue".*?>(.*?)<', puzzles)]
    assert clues == [each.clues[at] for each in book.puzzles for at in each.order]
    assert (' word"' in puzzles, any(each.caption in puzzles for each in book.puzzles)) == (False, False)


@pytest.mark.slow
def test_pages_of_answers_count_towards_a_book_for_the_press():
    options = {"layout": "book", "paper": "6x9", "large_print": True, "press": True}
    (told,) = Setter().worksheet(14, jumbled=True, seed=1, **options).save("book.pdf")
    assert told.fields["count"] >= 24
