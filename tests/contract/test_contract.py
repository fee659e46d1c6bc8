"""The cases of lists and letters, and seeded variations of them, replayed by Python and by Node."""

import json
import random
import re
from functools import cache
from pathlib import Path

import pytest

from doublets import Solver, WordListError
from doublets.wordlists.letters import split_letters
from doublets.wordlists.reading.options import ReadOptions
from doublets.wordlists.reading.reader import list_of

HERE = Path(__file__).parent
CONTRACT = json.loads((HERE / "layouts.json").read_text("utf-8"))
WORDS, LAYOUTS = CONTRACT["words"], CONTRACT["layouts"]
LETTERS = json.loads((HERE / "letters.json").read_text("utf-8"))["cases"]
LABELS = re.findall(
    r"\w+",
    "word words name list week term text count rank score hint clue answer number length total my easy hard "
    "date title start end the of to in for and or entry index letters steps meaning",
)
ADVICE = {
    "try_no_header": {"header": False},
    "try_definitions": {"form": "definitions"},
    "try_column": {"form": "words"},
    "try_words": {"form": "words"},
    "try_all_words": {"form": "words", "header": False},
}


def read(text, **options):
    Path("list.txt").write_text(text, "utf-8")
    return Solver("list.txt", **options)


@cache
def answer(text):
    try:
        solver = read(text)
    except WordListError as error:
        return {"refusal": str(error)}
    return {"words": solver.words(), "notice": any(n.code != "entries_left_out" for n in solver.notices)}


@pytest.fixture(scope="module")
def everyday():
    """Return a function that draws different everyday words, a fifth of them such as headers are made of."""
    dice = random.Random(1)
    words = [word for word in Solver(bundled="basic").words("3-7") if not word.endswith(("s", "ed", "ing"))]
    four = [word for word in words if len(word) == 4]

    def everyday(number, but=()):
        pool, drawn = dice.choice([words, four]), {}
        while len(drawn) < number:
            if (word := dice.choice(LABELS if dice.random() < 0.2 else pool)) not in but:
                drawn[word] = None
        return list(drawn)

    return everyday


@pytest.fixture(scope="module")
def varied(everyday):
    """Every layout with other words in it: the layout, the text and its words."""

    def with_words(text, words):
        def swap(match):
            word = words[WORDS.index(match[0].lower())]
            return word.upper() if match[0].isupper() else word.title() if match[0].istitle() else word

        return re.sub("(?i)" + "|".join(WORDS), swap, text.replace("ｗａｒｍ", "warm"))

    draws = ((case, everyday(5, re.findall("[a-z]+", case["text"].lower()))) for case in LAYOUTS * 8)
    return [(case, with_words(case["text"], words), sorted(words)) for case, words in draws]


@pytest.fixture(scope="module")
def grids(everyday):
    dice, grids = random.Random(2), []
    for _ in range(2000):
        width, between = dice.randint(1, 7), dice.choice([", ", ",", " ", "\t", "; ", "  ", " | "])
        words = everyday(dice.randint(4, 40))
        case = dice.choice([str, str, str, str.upper, str.title, str.capitalize])
        text = "\n".join(case(between.join(words[at : at + width])) for at in range(0, len(words), width))
        grids.append((text[0].upper() + text[1:] if dice.random() < 0.15 else text, sorted(words)))
    return grids


@pytest.mark.parametrize("case", LAYOUTS, ids=lambda case: case["text"][:30])
def test_a_layout_gives_its_words_and_a_notice_only_if_in_doubt(case):
    solver = read(case["text"])
    assert (solver.words(), bool(solver.notices)) == (WORDS, case.get("notice", False))


def test_the_page_reads_a_layouts_words_or_says_what_to_paste(in_node):
    answers = in_node(LAYOUTS)
    for case, got in zip(LAYOUTS, answers, strict=True):
        if case.get("page_refuses"):
            assert "Paste the words one a line" in got["refusal"], case
        else:
            assert set(WORDS) <= {*got["words"], *got["left_out"]}, case
    read_by_page = [got["words"] for got in answers if "words" in got]
    assert read_by_page.count(WORDS) > len(read_by_page) * 0.9


def test_every_layout_of_everyday_words_gives_the_right_words_or_a_notice(varied):
    wrong = [(text, got) for _, text, words in varied if (got := answer(text)).get("words") != words]
    assert [text for text, got in wrong if got.get("notice") is False] == []
    assert len(wrong) < len(varied) * 0.02


@pytest.mark.slow
def test_a_grid_of_words_is_words(grids):
    wrong = [(text, got) for text, words in grids if (got := answer(text)).get("words") != words]
    assert [text for text, got in wrong if not got.get("notice")] == []
    assert len(wrong) <= len(grids) * 0.005


def test_on_the_page_each_word_of_a_variation_is_read_or_shown_as_left_out(in_node, varied, grids):
    cases = [(text, words) for case, text, words in varied if not case.get("page_refuses")] + grids
    answers = in_node([{"text": text} for text, _ in cases])
    for (text, words), got in zip(cases, answers, strict=True):
        assert set(words) <= {*got.get("words", ()), *got.get("left_out", ())}, (text, got)
    right = sum(got["words"] == words for (_, words), got in zip(cases, answers, strict=True))
    assert right > len(cases) * 0.9


def test_the_advised_option_brings_the_lost_word_back(varied):
    texts = [text for _, text, _ in varied[::3] if "words" in answer(text)]
    told = [(text, n) for text in texts for n in read(text).notices if n.code == "words_left_out"]
    advised = [(text, notice) for text, notice in told if notice.fields["advice"].code in ADVICE]
    assert len(advised) > max(len(told) * 0.9, 50)
    for text, notice in advised:
        assert notice.fields["example"] in read(text, **ADVICE[notice.fields["advice"].code]), text


def test_words_are_spelled_alike(in_node):
    keys = ("fold_accents", "turkish", "keep_letters")
    lexicons = [
        list_of(case["list"], ReadOptions(**{k: case[k] for k in keys if k in case})) for case in LETTERS
    ]
    questions = [
        case | {"keep": lexicon.spelling.keep_letters}
        for case, lexicon in zip(LETTERS, lexicons, strict=True)
    ]
    for case, lexicon, page in zip(LETTERS, lexicons, in_node(questions), strict=True):
        word = lexicon.spelling.word(case["typed"])
        ours = {
            "spelled": word,
            "letters": list(split_letters(word)),
            "capitals": lexicon.spelling.capitals(word),
        }
        expected = {key: case[key] for key in ours} | {"words": [case["spelled"]]}
        assert ours | {"words": lexicon.ordered()} == page == expected
